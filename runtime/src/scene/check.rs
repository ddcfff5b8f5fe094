//! What makes a scene wrong, beyond its syntax.

use std::collections::BTreeMap;
use std::sync::Arc;

use shaderport_manifest::Shader;

use super::{Input, Scene};
use crate::Result;
use crate::error::{About, ensure};
use crate::material::{self, check_known};

impl Scene {
    /// Refuses numbers that nothing can be drawn with.
    pub(crate) fn check(&self) -> Result<()> {
        ensure!(self.format == 1, "the scene has format {}, and this release reads format 1", self.format);
        ensure!(!self.size.contains(&0), "`size` must be at least 1 by 1");
        ensure!(matches!(self.samples, 1 | 4), "`samples` must be 1 or 4");
        ensure!(self.time.is_finite(), "`time` must be a finite number");
        let camera = &self.camera;
        let is_angle = |degrees: f32| degrees > 0.0 && degrees < 180.0;
        ensure!(is_angle(camera.field_of_view), "the camera's `field_of_view` must lie between 0 and 180");
        ensure!(camera.near > 0.0 && camera.near < camera.far, "the camera's `near` must lie between 0 and `far`");
        ensure!(camera.orthographic_size.is_none_or(|size| size > 0.0), "`orthographic_size` must be above 0");
        for light in &self.lights {
            ensure!(
                light.range > 0.0 && light.cookie_size > 0.0,
                "a light's `range` and `cookie_size` must be above 0"
            );
            ensure!(is_angle(light.spot_angle), "a light's `spot_angle` must lie between 0 and 180");
            ensure!(!(light.per_vertex && light.is_directional()), "a directional light cannot be `per_vertex`");
        }
        ensure!(self.fog.as_ref().is_none_or(|fog| fog.start < fog.end), "the fog's `start` must lie before its `end`");
        for (name, texture) in &self.textures {
            let sources = [texture.image.is_some(), texture.faces.is_some(), !texture.layers.is_empty()];
            let count = sources.into_iter().filter(|&given| given).count();
            ensure!(count == 1, "texture `{name}` needs exactly one of `image`, `faces` and `layers`");
        }
        for (name, input) in &self.inputs {
            if let Input::Time { period, .. } = input {
                ensure!(*period > 0.0, "input `{name}` needs a `period` above 0");
                ensure!(input.at(0.0).is_some(), "input `{name}` needs as many numbers in `from` as in `to`");
            }
        }
        Ok(())
    }

    /// Refuses the name of a material that is not there.
    pub(super) fn check_materials(&self) -> Result<()> {
        self.material_uses().try_for_each(|name| self.material_named(name).map(drop))
    }

    /// Refuses a value that no shader would read, which is most often a misspelt name.
    pub fn check_names(&self, shaders: &BTreeMap<String, Arc<Shader>>) -> Result<()> {
        let mut all = Vec::new();
        for (_, settings) in self.all_materials() {
            let Some(shader) = self.shader_of(settings).and_then(|name| shaders.get(name)) else { continue };
            let known = material::names(&shader.manifest);
            settings
                .values
                .keys()
                .try_for_each(|name| check_known("property or uniform", name, &known))
                .about(&shader.manifest.name)?;
            all.extend(known);
        }
        self.globals.keys().chain(self.inputs.keys()).try_for_each(|name| check_known("property or global", name, &all))
    }
}
