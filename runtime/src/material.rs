//! A shader with values for its properties.

use std::collections::BTreeMap;
use std::sync::Arc;

use shaderport_manifest::{
    KeywordRequest, Manifest, MemberType, Property, PropertyKind, Resource, SettingValue, Shader, TextureDimension,
};

use crate::error::ensure;
use crate::scene::Value;
use crate::{Error, Result, Texture};

/// The vectors that go with a texture, in the order of the material block.
pub(crate) const TEXTURE_VECTORS: [&str; 3] = ["_ST", "_TexelSize", "_HDR"];

/// What one object is drawn with.
#[derive(Clone, Debug)]
pub struct Material {
    shader: Arc<Shader>,
    pub(crate) values: Values,
    /// Enabled besides the keywords that properties set.
    pub keywords: Vec<String>,
    pub queue: i32,
}

/// Values by name. Those that are not a material's own are the globals.
#[derive(Clone, Debug, Default)]
pub struct Values {
    pub numbers: BTreeMap<String, Value>,
    pub textures: BTreeMap<String, Texture>,
    /// For `StructuredBuffer`s. One that is not set reads zeros.
    pub buffers: BTreeMap<String, wgpu::Buffer>,
}

impl Material {
    /// A material with the shader's defaults.
    pub fn new(shader: impl Into<Arc<Shader>>) -> Self {
        let shader: Arc<Shader> = shader.into();
        Self { values: Values::default(), keywords: Vec::new(), queue: shader.manifest.queue, shader }
    }

    /// The shader that it wears.
    pub fn shader(&self) -> &Arc<Shader> {
        &self.shader
    }

    /// Sets a property, a texture's `_ST` vector or a uniform. Colours are in sRGB.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) -> Result<()> {
        let value = value.into();
        self.check_name(name)?;
        check_numbers(&self.shader.manifest, name, &value)?;
        self.values.numbers.insert(name.into(), value);
        Ok(())
    }

    /// Sets a texture property, or any other texture that the shader reads.
    pub fn set_texture(&mut self, name: &str, texture: Texture) -> Result<()> {
        self.check_name(name)?;
        let wanted = texture_dimension(&self.shader.manifest, name).ok_or_else(|| not_a_texture(name))?;
        ensure!(wanted == texture.dimension, "`{name}` takes a {wanted:?} texture, not a {:?} one", texture.dimension);
        self.values.textures.insert(name.into(), texture);
        Ok(())
    }

    fn check_name(&self, name: &str) -> Result<()> {
        if self.shader.manifest.property(name).is_some() {
            return Ok(());
        }
        check_known("property or uniform", name, &names(&self.shader.manifest))
    }

    /// A value that was set, or else the property's default.
    pub(crate) fn value(&self, name: &str) -> Option<Value> {
        self.values.numbers.get(name).cloned().or_else(|| match &self.shader.manifest.property(name)?.kind {
            PropertyKind::Color { default } | PropertyKind::Vector { default } => Some((*default).into()),
            _ => self.shader.manifest.property(name)?.default_number().map(Value::Number),
        })
    }

    /// Every keyword that is on, given those of the engine.
    pub(crate) fn enabled_keywords(&self, engine: impl Iterator<Item = String>) -> Vec<String> {
        keyword_request(engine, &self.keywords, &self.values.numbers).resolve(&self.shader.manifest.properties)
    }
}

pub(crate) fn keyword_request(
    engine: impl Iterator<Item = String>,
    own: &[String],
    values: &BTreeMap<String, Value>,
) -> KeywordRequest {
    let numbers = values.iter().filter_map(|(name, value)| Some((name.clone(), value.number()?)));
    KeywordRequest {
        enabled: engine.chain(own.iter().cloned()).collect(),
        disabled: Vec::new(),
        values: numbers.collect(),
    }
}

/// Every name that a shader takes a value under.
pub(crate) fn names(manifest: &Manifest) -> Vec<String> {
    let textures = manifest.properties.iter().filter(|property| matches!(property.kind, PropertyKind::Texture { .. }));
    let vectors = textures.flat_map(|texture| TEXTURE_VECTORS.map(|suffix| texture.name.clone() + suffix));
    let uniforms =
        manifest.programs.iter().flat_map(|program| &program.globals.members).map(|member| member.name.to_string());
    let in_state = manifest.draw_passes().flat_map(|pass| &pass.settings).filter_map(|setting| match &setting.value {
        SettingValue::Property(name) => Some(name.clone()),
        SettingValue::Number(_) => None,
    });
    let properties = manifest.properties.iter().map(|property| property.name.clone());
    properties
        .chain(vectors)
        .chain(uniforms)
        .chain(in_state)
        .chain(textures_read(manifest).map(|(name, _)| name.into()))
        .collect()
}

pub(crate) fn check_known(what: &str, name: &str, known: &[String]) -> Result<()> {
    if known.iter().any(|other| other == name) {
        Ok(())
    } else {
        Err(Error::unknown(what, name, known.iter().map(String::as_str)))
    }
}

/// The textures that a shader's programs bind.
pub(crate) fn textures_read(manifest: &Manifest) -> impl Iterator<Item = (&str, TextureDimension)> {
    manifest.programs.iter().flat_map(|program| &program.bindings).filter_map(|binding| match &binding.resource {
        Resource::Texture { name, view_dimension, .. } => Some((name.as_str(), *view_dimension)),
        _ => None,
    })
}

/// The shape of the texture that a shader takes under a name.
pub(crate) fn texture_dimension(manifest: &Manifest, name: &str) -> Option<TextureDimension> {
    let as_read = textures_read(manifest).find(|(other, _)| *other == name).map(|(_, dimension)| dimension);
    as_read.or_else(|| match manifest.property(name)?.kind {
        PropertyKind::Texture { dimension, .. } => Some(dimension),
        _ => None,
    })
}

/// Whether a texture property expects a normal map.
pub(crate) fn is_bumpy(property: &Property) -> bool {
    matches!(&property.kind, PropertyKind::Texture { default, .. } if default.eq_ignore_ascii_case("bump"))
}

pub(crate) fn not_a_texture(name: &str) -> Error {
    Error::new(format_args!("`{name}` takes numbers, not a texture"))
}

/// Refuses a value that does not fit what the shader declares under its name.
pub(crate) fn check_numbers(manifest: &Manifest, name: &str, value: &Value) -> Result<()> {
    ensure!(texture_dimension(manifest, name).is_none(), "`{name}` takes a texture, not numbers");
    let member = manifest.programs.iter().find_map(|program| program.globals.member(name));
    let (counts, wanted) = match (manifest.property(name).map(|property| &property.kind), member) {
        (Some(PropertyKind::Color { .. }), _) => (3..=4, "three or four numbers"),
        (Some(PropertyKind::Vector { .. }), _) => (1..=4, "up to four numbers"),
        (Some(_), _) => (1..=1, "one number"),
        (None, None) => (1..=4, "up to four numbers"),
        (None, Some(member)) => match member.r#type {
            MemberType::F32 | MemberType::I32 => (1..=1, "one number"),
            MemberType::Vec4f => (1..=4, "up to four numbers"),
            MemberType::Mat4x4f => (16..=16, "sixteen numbers"),
        },
    };
    let length = member.and_then(|member| member.count);
    let elements = value.elements(length.is_some());
    ensure!(!matches!(value, Value::Texture(_)), "{}", not_a_texture(name));
    ensure!(
        elements.len() <= length.unwrap_or(1) as usize,
        "`{name}` has room for {} values, not {}",
        length.unwrap_or(1),
        elements.len()
    );
    ensure!(elements.iter().all(|element| counts.contains(&element.len())), "`{name}` takes {wanted}");
    Ok(())
}
