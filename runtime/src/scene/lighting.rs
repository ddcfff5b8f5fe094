//! A scene's lights, ambient light and fog.

use glam::{Mat4, Vec3};
use serde::{Deserialize, Serialize};

use super::{is_default, orientation};

/// Red, green, blue and alpha in sRGB, as Unity's colour picker shows them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<f32>")]
pub struct Color(pub [f32; 4]);

/// A light, which shines along its own +z.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Light {
    pub r#type: LightType,
    pub position: [f32; 3],
    pub rotation: [f32; 3],
    pub color: Color,
    pub intensity: f32,
    pub range: f32,
    pub spot_angle: f32,
    pub shadows: Shadows,
    pub shadow_strength: f32,
    pub cookie: Option<String>,
    pub cookie_size: f32,
    #[serde(skip_serializing_if = "is_default")]
    pub per_vertex: bool,
}

/// The shape of a light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LightType {
    Directional,
    Point,
    Spot,
}

/// The shadows that a light casts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shadows {
    None,
    Hard,
    Soft,
}

/// The light that comes from all around.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ambient {
    pub sky: Color,
    pub equator: Color,
    pub ground: Color,
    pub reflection: Option<String>,
}

/// Fog, for the shaders that apply it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fog {
    pub mode: FogMode,
    pub color: Color,
    pub density: f32,
    pub start: f32,
    pub end: f32,
}

/// How fog thickens with distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FogMode {
    Linear,
    Exp,
    Exp2,
}

impl Color {
    const fn gray(level: f32) -> Self {
        Self([level, level, level, 1.0])
    }
}

impl TryFrom<Vec<f32>> for Color {
    type Error = &'static str;

    fn try_from(numbers: Vec<f32>) -> Result<Self, Self::Error> {
        match numbers[..] {
            [r, g, b] => Ok(Self([r, g, b, 1.0])),
            [r, g, b, a] => Ok(Self([r, g, b, a])),
            _ => Err("a colour has three or four numbers"),
        }
    }
}

impl Default for Light {
    fn default() -> Self {
        Self {
            r#type: LightType::Directional,
            position: [0.0; 3],
            rotation: [50.0, -30.0, 0.0],
            color: Color::gray(1.0),
            intensity: 1.0,
            range: 10.0,
            spot_angle: 30.0,
            shadows: Shadows::None,
            shadow_strength: 1.0,
            cookie: None,
            cookie_size: 10.0,
            per_vertex: false,
        }
    }
}

impl Default for Ambient {
    fn default() -> Self {
        Self { sky: Color::gray(0.35), equator: Color::gray(0.25), ground: Color::gray(0.15), reflection: None }
    }
}

impl Default for Fog {
    fn default() -> Self {
        Self { mode: FogMode::Exp2, color: Color::gray(0.5), density: 0.05, start: 0.0, end: 30.0 }
    }
}

impl Light {
    /// Takes the light's own axes to the world's.
    pub fn pose(&self) -> Mat4 {
        Mat4::from_rotation_translation(orientation(self.rotation), self.position.into())
    }

    /// The unit vector against the light's beam.
    pub fn backward(&self) -> Vec3 {
        orientation(self.rotation) * Vec3::NEG_Z
    }

    pub(crate) fn is_directional(&self) -> bool {
        self.r#type == LightType::Directional
    }

    pub(crate) fn casts_shadows(&self) -> bool {
        self.shadows != Shadows::None
    }

    /// The index of the light that a base pass takes: the brightest directional one without a cookie.
    pub(crate) fn main(lights: &[Self]) -> Option<usize> {
        let brightness =
            |light: &Self| light.intensity * Vec3::from_slice(&light.color.0).dot([0.3, 0.59, 0.11].into());
        let suns = lights.iter().enumerate().filter(|(_, light)| light.is_directional() && light.cookie.is_none());
        suns.rev().max_by(|(_, a), (_, b)| brightness(a).total_cmp(&brightness(b))).map(|(index, _)| index)
    }
}
