//! What a scene file holds. `docs/scenes.md` describes each key.

mod check;
mod controls;
mod input;
mod lighting;
mod material;
mod paths;
mod texture;
pub(crate) mod variants;

use std::collections::BTreeMap;
use std::path::Path;

pub use controls::Controls;
use glam::{EulerRot, Mat4, Quat, Vec3};
pub use input::{Input, Wave};
pub use lighting::{Ambient, Color, Fog, FogMode, Light, LightType, Shadows};
pub use material::{MaterialSettings, StandIns, Value};
use serde::{Deserialize, Serialize};
use shaderport_manifest::ColorSpace;
pub use texture::{Alpha, Filter, TextureSettings, Wrap};

use crate::error::About;
use crate::{Error, Files, Result};

/// Everything that a picture depends on, but for the contents of files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scene {
    pub format: u32,
    pub size: [u32; 2],
    pub samples: u32,
    pub time: f32,
    pub color_space: ColorSpace,
    #[serde(skip_serializing_if = "is_default")]
    pub hdr: bool,
    pub background: Color,
    pub image: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub keywords: Vec<String>,
    pub camera: Camera,
    pub ambient: Ambient,
    pub fog: Option<Fog>,
    pub skybox: Option<Skybox>,
    #[serde(skip_serializing_if = "is_default")]
    pub lights: Vec<Light>,
    #[serde(skip_serializing_if = "is_default")]
    pub objects: Vec<Object>,
    #[serde(skip_serializing_if = "is_default")]
    pub effects: Vec<Effect>,
    /// The main material, which whatever names no material wears.
    pub material: MaterialSettings,
    #[serde(skip_serializing_if = "is_default")]
    pub materials: BTreeMap<String, MaterialSettings>,
    #[serde(skip_serializing_if = "is_default")]
    pub globals: BTreeMap<String, Value>,
    #[serde(skip_serializing_if = "is_default")]
    pub textures: BTreeMap<String, TextureSettings>,
    #[serde(skip_serializing_if = "is_default")]
    pub stand_ins: StandIns,
    #[serde(skip_serializing_if = "is_default")]
    pub inputs: BTreeMap<String, Input>,
}

/// The scene's point of view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Camera {
    pub position: [f32; 3],
    pub rotation: [f32; 3],
    pub look_at: Option<[f32; 3]>,
    pub field_of_view: f32,
    pub orthographic_size: Option<f32>,
    pub near: f32,
    pub far: f32,
}

/// A mesh that wears a material.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Object {
    pub mesh: String,
    pub material: Option<String>,
    pub position: [f32; 3],
    pub rotation: [f32; 3],
    pub scale: [f32; 3],
    #[serde(skip_serializing_if = "is_default")]
    pub spin: [f32; 3],
    #[serde(skip_serializing_if = "is_default")]
    pub fit: bool,
    pub cast_shadows: bool,
    pub receive_shadows: bool,
}

/// A material that is drawn behind everything.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Skybox {
    pub material: Option<String>,
}

/// A material that is applied to the finished picture.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effect {
    pub material: Option<String>,
    pub pass: Option<usize>,
}

impl Default for Scene {
    fn default() -> Self {
        Self {
            format: 1,
            size: [800, 600],
            samples: 1,
            time: 0.0,
            color_space: ColorSpace::Gamma,
            hdr: false,
            background: Color([0.12, 0.14, 0.18, 1.0]),
            image: None,
            keywords: Vec::new(),
            camera: Camera::default(),
            ambient: Ambient::default(),
            fog: None,
            skybox: None,
            lights: Vec::new(),
            objects: Vec::new(),
            effects: Vec::new(),
            material: MaterialSettings::default(),
            materials: BTreeMap::new(),
            globals: BTreeMap::new(),
            textures: BTreeMap::new(),
            stand_ins: StandIns::default(),
            inputs: BTreeMap::new(),
        }
    }
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            position: [0.0, 0.0, -2.0],
            rotation: [0.0; 3],
            look_at: None,
            field_of_view: 40.0,
            orthographic_size: None,
            near: 0.1,
            far: 100.0,
        }
    }
}

impl Default for Object {
    fn default() -> Self {
        Self {
            mesh: "sphere".into(),
            material: None,
            position: [0.0; 3],
            rotation: [0.0; 3],
            scale: [1.0; 3],
            spin: [0.0; 3],
            fit: false,
            cast_shadows: true,
            receive_shadows: true,
        }
    }
}

impl Scene {
    /// Reads a scene file. Its paths come back relative to the working directory.
    pub fn load(path: &Path, files: &Files) -> Result<Self> {
        let mut scene = Self::from_toml(&files.read_text(path)?).about(path.display())?;
        scene.rebase(path.parent().unwrap_or(path));
        Ok(scene)
    }

    /// Parses a scene, leaving its paths as they are written.
    pub fn from_toml(text: &str) -> Result<Self> {
        let scene: Self = toml::from_str(text).map_err(|error| Error::new(error.to_string().trim_end()))?;
        scene.check()?;
        scene.check_materials()?;
        Ok(scene)
    }

    /// The text of a scene file.
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("a scene has only text keys")
    }

    /// The main material, under no name, and then the others.
    pub fn all_materials(&self) -> impl Iterator<Item = (Option<&str>, &MaterialSettings)> {
        let named = self.materials.iter().map(|(name, material)| (Some(name.as_str()), material));
        std::iter::once((None, &self.material)).chain(named)
    }

    /// The material of each object, effect and skybox.
    pub fn material_uses(&self) -> impl Iterator<Item = &Option<String>> {
        let (objects, effects) =
            (self.objects.iter().map(|object| &object.material), self.effects.iter().map(|effect| &effect.material));
        objects.chain(effects).chain(self.skybox.iter().map(|skybox| &skybox.material))
    }

    /// The material with a name, or else the main one.
    pub fn material_named(&self, name: &Option<String>) -> Result<&MaterialSettings> {
        let Some(name) = name else { return Ok(&self.material) };
        self.materials
            .get(name)
            .ok_or_else(|| Error::unknown("material", name, self.materials.keys().map(String::as_str)))
    }

    /// The name of the shader that a material wears.
    pub fn shader_of<'a>(&'a self, material: &'a MaterialSettings) -> Option<&'a str> {
        material.shader.as_deref().or(self.material.shader.as_deref())
    }
}

impl Camera {
    /// Takes the camera's own axes, in which it looks along +z, to the world's.
    pub fn pose(&self) -> Mat4 {
        let position = Vec3::from(self.position);
        let rotation = self.look_at.map_or(self.rotation, |target| rotation_toward(Vec3::from(target) - position));
        Mat4::from_rotation_translation(orientation(rotation), position)
    }

    /// The origin and direction of the ray through a point of the picture, which runs from (0, 0) at its top left to
    /// (1, 1).
    pub fn ray(&self, [x, y]: [f32; 2], aspect: f32) -> (Vec3, Vec3) {
        let across = Vec3::new((2.0 * x - 1.0) * aspect, 1.0 - 2.0 * y, 0.0);
        let (origin, direction) = match self.orthographic_size {
            Some(size) => (across * size, Vec3::Z),
            None => (Vec3::ZERO, across * (self.field_of_view.to_radians() / 2.0).tan() + Vec3::Z),
        };
        (self.pose().transform_point3(origin), self.pose().transform_vector3(direction).normalize())
    }
}

impl Object {
    /// Takes the object's own axes to the world's at a time.
    pub fn transform(&self, time: f32) -> Mat4 {
        let rotation = Vec3::from(self.rotation) + Vec3::from(self.spin) * time;
        Mat4::from_scale_rotation_translation(self.scale.into(), orientation(rotation.into()), self.position.into())
    }
}

/// The turn that Unity's Euler degrees describe.
pub fn orientation(degrees: [f32; 3]) -> Quat {
    let [x, y, z] = degrees.map(f32::to_radians);
    Quat::from_euler(EulerRot::YXZ, y, x, z)
}

/// The Euler degrees that turn +z toward a direction, without roll.
pub fn rotation_toward(direction: Vec3) -> [f32; 3] {
    let pitch = (-direction.y).atan2(direction.x.hypot(direction.z));
    [pitch.to_degrees(), direction.x.atan2(direction.z).to_degrees(), 0.0]
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
