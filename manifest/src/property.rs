//! The entries of a shader's `Properties` block.

json_types! { "camelCase":
    pub struct Property {
        pub name: String,
        /// The text that an inspector shows.
        pub label: String,
        #[serde(flatten)]
        pub kind: PropertyKind,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub attributes: Vec<Attribute>,
        /// In bytes, in the material block. A texture has three vectors there: `_ST`, `_TexelSize` and `_HDR`.
        pub offset: u32,
    }

    #[serde(tag = "type")]
    pub enum PropertyKind {
        /// ShaderLab's `Float`, and its `Int`, which is a float too.
        Float { default: f32 },
        /// The limits bind a slider, not the value.
        Range { default: f32, min: f32, max: f32 },
        Integer { default: i32 },
        /// In sRGB. In linear colour space the host converts it, unless it is `[HDR]`.
        Color { default: [f32; 4] },
        Vector { default: [f32; 4] },
        /// The default is `white`, `black`, `gray`, `linearGray`, `red` or `bump`; any other word means gray.
        Texture { dimension: TextureDimension, default: String },
    }

    /// `[Name(first, second)]` before a property.
    pub struct Attribute {
        pub name: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub arguments: Vec<String>,
    }
}

json_types! { "kebab-case":
    #[derive(Copy, Eq, Hash)]
    pub enum TextureDimension {
        #[serde(rename = "2d")]
        D2,
        #[serde(rename = "2d-array")]
        D2Array,
        #[serde(rename = "3d")]
        D3,
        Cube,
        CubeArray,
    }
}

impl Property {
    /// Finds an attribute in any letter case, with or without Unity's `Material` prefix.
    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| {
            attribute.name.strip_prefix("Material").unwrap_or(&attribute.name).eq_ignore_ascii_case(name)
        })
    }

    /// The default of a property that holds one number.
    pub fn default_number(&self) -> Option<f32> {
        match self.kind {
            PropertyKind::Float { default } | PropertyKind::Range { default, .. } => Some(default),
            PropertyKind::Integer { default } => Some(default as f32),
            _ => None,
        }
    }
}
