//! A texture's files and import settings.

use serde::{Deserialize, Serialize};
use shaderport_manifest::{self as manifest, AddressMode, SamplerState};

use super::is_default;

/// How to import a texture. What is left out comes from its `.meta` file, and then from Unity's defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TextureSettings {
    pub image: Option<String>,
    pub faces: Option<[String; 6]>,
    #[serde(skip_serializing_if = "is_default")]
    pub layers: Vec<String>,
    pub grid: Option<[u32; 2]>,
    pub filter: Option<Filter>,
    pub wrap: Option<Wrap>,
    pub wrap_v: Option<Wrap>,
    pub anisotropy: Option<u16>,
    pub mipmaps: Option<bool>,
    pub srgb: Option<bool>,
    pub normal_map: Option<bool>,
    pub height_scale: Option<f32>,
    pub alpha: Option<Alpha>,
    pub tiling: Option<[f32; 2]>,
    pub offset: Option<[f32; 2]>,
}

/// How texels are blended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Filter {
    Point,
    Bilinear,
    Trilinear,
}

/// What lies beyond a texture's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wrap {
    Repeat,
    Clamp,
    Mirror,
}

/// Where a texture's alpha comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Alpha {
    None,
    Stored,
    Gray,
}

impl TextureSettings {
    /// Unity's default import of an image file.
    pub fn of(image: &str) -> Self {
        Self { image: Some(image.into()), ..Self::default() }
    }

    /// The `_ST` vector.
    pub fn scale_offset(&self) -> [f32; 4] {
        let ([x, y], [z, w]) = (self.tiling.unwrap_or([1.0; 2]), self.offset.unwrap_or_default());
        [x, y, z, w]
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = &String> {
        self.image.iter().chain(self.faces.iter().flatten()).chain(&self.layers)
    }

    /// Fills the import settings that are left out.
    pub(crate) fn or(self, other: &Self) -> Self {
        Self {
            grid: self.grid.or(other.grid),
            filter: self.filter.or(other.filter),
            wrap: self.wrap.or(other.wrap),
            wrap_v: self.wrap_v.or(self.wrap).or(other.wrap_v),
            anisotropy: self.anisotropy.or(other.anisotropy),
            mipmaps: self.mipmaps.or(other.mipmaps),
            srgb: self.srgb.or(other.srgb),
            normal_map: self.normal_map.or(other.normal_map),
            height_scale: self.height_scale.or(other.height_scale),
            alpha: self.alpha.or(other.alpha),
            ..self
        }
    }

    pub(crate) fn sampler(&self) -> SamplerState {
        use manifest::Filter::{Linear, Nearest};
        let address = |wrap| match wrap {
            None | Some(Wrap::Repeat) => AddressMode::Repeat,
            Some(Wrap::Clamp) => AddressMode::ClampToEdge,
            Some(Wrap::Mirror) => AddressMode::MirrorRepeat,
        };
        let max_anisotropy = self.anisotropy.unwrap_or(1).clamp(1, 16);
        let (filter, mipmap_filter) = match self.filter.unwrap_or(Filter::Bilinear) {
            Filter::Point => (Nearest, Nearest),
            Filter::Bilinear if max_anisotropy == 1 => (Linear, Nearest),
            Filter::Bilinear | Filter::Trilinear => (Linear, Linear),
        };
        let address_modes = [self.wrap, self.wrap_v.or(self.wrap), self.wrap].map(address);
        SamplerState { filter, mipmap_filter, address_modes, max_anisotropy }
    }
}
