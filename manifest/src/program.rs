//! One WGSL module and what it needs from the host.

use std::borrow::Cow;

use crate::TextureDimension;

/// The bind group of the `frame` and `light` blocks and of the engine's textures.
pub const FRAME_GROUP: u32 = 0;
/// The bind group of the `material` and `globals` blocks and of every other resource.
pub const MATERIAL_GROUP: u32 = 1;
/// The bind group of the `object` block.
pub const OBJECT_GROUP: u32 = 2;

/// The semantic that each vertex location carries.
pub const VERTEX_SEMANTICS: [&str; 14] = [
    "POSITION",
    "NORMAL",
    "TEXCOORD0",
    "TEXCOORD1",
    "TANGENT",
    "COLOR",
    "TEXCOORD2",
    "TEXCOORD3",
    "TEXCOORD4",
    "TEXCOORD5",
    "TEXCOORD6",
    "TEXCOORD7",
    "BLENDWEIGHT",
    "BLENDINDICES",
];

json_types! { "camelCase":
    pub struct Program {
        /// The module's file, beside the manifest.
        pub file: String,
        pub vertex_entry: String,
        pub fragment_entry: String,
        pub vertex_inputs: Vec<VertexInput>,
        /// The colour targets that the fragment stage writes, each as four floats.
        pub targets: Vec<u32>,
        pub writes_depth: bool,
        pub bindings: Vec<Binding>,
        /// Uniforms that are neither properties nor the engine's. They start at zero.
        pub globals: Block,
    }

    /// A vertex attribute. The module reads floats; any `float32` format fits.
    pub struct VertexInput {
        pub semantic: Cow<'static, str>,
        pub location: u32,
    }

    pub struct Binding {
        pub group: u32,
        pub binding: u32,
        /// WebGPU's `GPUShaderStage` bits: 1 for the vertex stage, 2 for the fragment stage.
        pub visibility: u32,
        #[serde(flatten)]
        pub resource: Resource,
    }

    #[serde(tag = "kind", rename_all_fields = "camelCase")]
    pub enum Resource {
        Uniforms { block: BlockName },
        Texture { name: String, view_dimension: TextureDimension, sample_type: SampleType },
        /// Takes the import settings of `texture`, unless the sampler's own name spells out a `state`.
        Sampler { name: String, r#type: SamplerType, texture: Option<String>, state: Option<SamplerState> },
        /// A structured buffer, read-only unless `writable`; `stride` is the size of an element in bytes.
        Buffer { name: String, stride: u32, writable: bool },
    }

    /// A sampler such as `sampler_PointClamp`. A comparison passes where the reference is nearer: `greater-equal`.
    #[derive(Copy, Eq, Hash)]
    pub struct SamplerState {
        pub filter: Filter,
        pub mipmap_filter: Filter,
        /// For u, v and w.
        pub address_modes: [AddressMode; 3],
        pub max_anisotropy: u16,
    }

    /// The layout of a uniform buffer.
    #[derive(Default)]
    pub struct Block {
        /// In bytes.
        pub size: u32,
        pub members: Vec<Member>,
    }

    pub struct Member {
        pub name: Cow<'static, str>,
        pub r#type: MemberType,
        /// In bytes.
        pub offset: u32,
        /// The length of an array, whose elements are `vec4f` or `mat4x4f`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub count: Option<u32>,
    }
}

json_types! { "lowercase":
    #[derive(Copy, Eq, Hash)]
    pub enum BlockName {
        Frame,
        Light,
        Material,
        Globals,
        Object,
    }

    /// How a uniform is stored. The module converts it to the type that the author declared.
    #[derive(Copy, Eq, Hash)]
    pub enum MemberType {
        F32,
        I32,
        Vec4f,
        /// Row by row. A smaller matrix takes the upper left corner.
        Mat4x4f,
    }
}

json_types! { "kebab-case":
    #[derive(Copy, Eq, Hash)]
    pub enum SampleType {
        Float,
        UnfilterableFloat,
        Depth,
        Sint,
        Uint,
    }

    #[derive(Copy, Eq, Hash)]
    pub enum SamplerType {
        Filtering,
        NonFiltering,
        Comparison,
    }

    #[derive(Copy, Eq, Hash)]
    pub enum Filter {
        Nearest,
        Linear,
    }

    #[derive(Copy, Eq, Hash)]
    pub enum AddressMode {
        ClampToEdge,
        Repeat,
        MirrorRepeat,
    }
}

impl BlockName {
    /// The block's group and binding, the same in every module.
    pub const fn place(self) -> (u32, u32) {
        match self {
            Self::Frame => (FRAME_GROUP, 0),
            Self::Light => (FRAME_GROUP, 1),
            Self::Material => (MATERIAL_GROUP, 0),
            Self::Globals => (MATERIAL_GROUP, 1),
            Self::Object => (OBJECT_GROUP, 0),
        }
    }
}

impl MemberType {
    /// In bytes.
    pub const fn size(self) -> u32 {
        match self {
            Self::F32 | Self::I32 => 4,
            Self::Vec4f => 16,
            Self::Mat4x4f => 64,
        }
    }
}

impl Member {
    /// In bytes.
    pub fn size(&self) -> u32 {
        self.r#type.size() * self.count.unwrap_or(1)
    }
}

impl Block {
    /// WebGPU's base limit on a uniform buffer, in bytes.
    pub const MAX_SIZE: u32 = 65_536;

    pub fn member(&self, name: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.name == name)
    }

    /// Appends a member at its natural alignment. The block's size stays a multiple of 16.
    pub fn push(&mut self, name: impl Into<Cow<'static, str>>, r#type: MemberType, count: Option<u32>) -> &Member {
        let end = self.members.last().map_or(0, |last| last.offset + last.size());
        let member = Member { name: name.into(), r#type, offset: end.next_multiple_of(r#type.size().min(16)), count };
        self.size = (member.offset + member.size()).next_multiple_of(16);
        self.members.push(member);
        &self.members[self.members.len() - 1]
    }
}
