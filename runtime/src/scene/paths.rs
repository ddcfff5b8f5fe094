//! The paths in a scene, which change when the scene moves.

use std::path::Path;

use super::{Scene, Value};
use crate::assets::{is_path, normalize};

impl Scene {
    /// Replaces every path. Names of textures, built-in meshes and built-in shaders stay.
    pub fn map_paths(&mut self, mut map: impl FnMut(&str) -> String) {
        let Self { image, ambient, lights, objects, material, materials, globals, textures, stand_ins, .. } = self;
        let mut paths: Vec<&mut String> = Vec::new();
        let mut values: Vec<&mut Value> = globals.values_mut().collect();
        for material in materials.values_mut().chain([material]) {
            paths.extend(material.shader.as_mut().filter(|shader| Self::is_shader_file(shader)));
            values.extend(material.values.values_mut());
        }
        let in_values = values.into_iter().filter_map(|value| match value {
            Value::Texture(name) => Some(name),
            _ => None,
        });
        let used_textures = in_values
            .chain(image)
            .chain(&mut ambient.reflection)
            .chain(lights.iter_mut().flat_map(|light| &mut light.cookie))
            .chain([&mut stand_ins.normal, &mut stand_ins.color, &mut stand_ins.cube].into_iter().flatten());
        paths.extend(used_textures.filter(|name| is_path(name) && !textures.contains_key(*name)));
        paths.extend(objects.iter_mut().map(|object| &mut object.mesh).filter(|mesh| is_path(mesh)));
        for texture in textures.values_mut() {
            let files = texture.image.iter_mut().chain(texture.faces.iter_mut().flatten()).chain(&mut texture.layers);
            paths.extend(files.filter(|file| is_path(file)));
        }
        for path in paths {
            *path = map(path);
        }
    }

    /// Puts `folder` in front of every relative path, but for those of embedded files.
    pub fn rebase(&mut self, folder: &Path) {
        self.map_paths(|path| {
            if path.starts_with('@') { path.into() } else { normalize(&folder.join(path)).to_string_lossy().into() }
        });
    }

    /// Whether a material's `shader` names a file rather than a built-in shader.
    pub fn is_shader_file(shader: &str) -> bool {
        Path::new(shader).extension().is_some()
    }
}
