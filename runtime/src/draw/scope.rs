//! Finds each uniform and texture by name: in the material, then among the globals, then from the engine.

use shaderport_manifest::{Block, ColorSpace, MemberType, Property, PropertyKind};

use crate::engine::to_linear;
use crate::material::TEXTURE_VECTORS;
use crate::scene::Value;
use crate::{Material, Texture, Values};

/// Textures that the engine supplies, by name.
pub(crate) type EngineTextures = Vec<(String, Texture)>;

pub(super) struct Scope<'a> {
    pub material: &'a Material,
    pub globals: &'a Values,
    pub engine: [&'a EngineTextures; 2],
}

impl Scope<'_> {
    /// The texture of a name, or else the name of the default texture that takes its place.
    pub fn texture(&self, name: &str) -> Result<&Texture, &str> {
        if let Some(texture) = self.material.values.textures.get(name) {
            return Ok(texture);
        }
        if let Some(PropertyKind::Texture { default, .. }) = self.property(name).map(|property| &property.kind) {
            return Err(default);
        }
        let from_engine =
            || self.engine.into_iter().flatten().find(|(other, _)| other == name).map(|(_, texture)| texture);
        // Without a cookie or a shadow map, nothing is in the light's way.
        let default = if name.starts_with("_LightTexture") || name == "_ShadowMapTexture" { "white" } else { "gray" };
        self.globals.textures.get(name).or_else(from_engine).ok_or(default)
    }

    pub fn buffer(&self, name: &str) -> Option<&wgpu::Buffer> {
        self.globals.buffers.get(name)
    }

    pub fn number(&self, name: &str) -> f32 {
        self.value(name).and_then(|value| value.number()).unwrap_or(0.0)
    }

    pub fn material_block(&self) -> Vec<u8> {
        let manifest = &self.material.shader().manifest;
        let mut bytes = vec![0; manifest.material.size as usize];
        for property in &manifest.properties {
            let r#type =
                if matches!(property.kind, PropertyKind::Integer { .. }) { MemberType::I32 } else { MemberType::F32 };
            write(&mut bytes, property.offset, r#type, &self.stored(property));
        }
        bytes
    }

    pub fn globals_block(&self, block: &Block) -> Vec<u8> {
        let mut bytes = vec![0; block.size as usize];
        for member in &block.members {
            let is_vector = member.r#type == MemberType::Vec4f;
            let Some(value) =
                self.value(&member.name).or_else(|| self.texture_vector(&member.name).filter(|_| is_vector))
            else {
                continue;
            };
            for (element, index) in value.elements(member.count.is_some()).iter().zip(0..member.count.unwrap_or(1)) {
                let room = element.len().min(member.r#type.size() as usize / 4);
                write(&mut bytes, member.offset + index * member.r#type.size(), member.r#type, &element[..room]);
            }
        }
        bytes
    }

    fn property(&self, name: &str) -> Option<&Property> {
        self.material.shader().manifest.property(name)
    }

    fn value(&self, name: &str) -> Option<Value> {
        self.material.value(name).or_else(|| self.globals.numbers.get(name).cloned())
    }

    /// The numbers that a property has in the material block.
    fn stored(&self, property: &Property) -> Vec<f32> {
        let numbers = |value: Option<Value>| value.and_then(|value| value.numbers()).unwrap_or_default();
        if let PropertyKind::Texture { .. } = property.kind {
            let vector = |name: String| numbers(self.material.value(&name).or_else(|| self.texture_vector(&name)));
            let padded = |suffix| vector(property.name.clone() + suffix).into_iter().chain([0.0; 4]).take(4);
            return TEXTURE_VECTORS.into_iter().flat_map(padded).collect();
        }
        let mut numbers = numbers(self.material.value(&property.name));
        let is_color = matches!(property.kind, PropertyKind::Color { .. });
        if is_color {
            numbers.resize(4, 1.0);
        }
        let is_srgb = (is_color && property.attribute("HDR").is_none()) || property.attribute("Gamma").is_some();
        if is_srgb && self.material.shader().manifest.conventions.color_space == ColorSpace::Linear {
            numbers.iter_mut().take(3).for_each(|number| *number = to_linear(*number));
        }
        numbers
    }

    /// What a name such as `_MainTex_TexelSize` holds unless it is set.
    fn texture_vector(&self, name: &str) -> Option<Value> {
        if let Some(texture) = name.strip_suffix("_TexelSize") {
            return Some(self.texture(texture).map_or([0.25, 0.25, 4.0, 4.0], Texture::texel_size).into());
        }
        (name.ends_with("_ST") || name.ends_with("_HDR")).then(|| [1.0, 1.0, 0.0, 0.0].into())
    }
}

fn write(bytes: &mut [u8], offset: u32, r#type: MemberType, numbers: &[f32]) {
    let words = bytes.as_chunks_mut().0.iter_mut().skip(offset as usize / 4);
    for (word, &number) in words.zip(numbers) {
        *word = if r#type == MemberType::I32 { (number as i32).to_ne_bytes() } else { number.to_ne_bytes() };
    }
}
