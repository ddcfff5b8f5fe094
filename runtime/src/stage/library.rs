//! The meshes and textures that a stage has loaded.

use std::sync::Arc;

use shaderport_manifest::{ColorSpace, TextureDimension};

use crate::assets::{generated, is_path};
use crate::cache::Cache;
use crate::error::About;
use crate::scene::TextureSettings;
use crate::{Bounds, Error, Files, Gpu, Mesh, MeshData, Result, Scene, Texture};

/// How many frames an unused file is kept for. The shaders of a folder share stand-ins, though not every one uses each.
const LIFETIME: u32 = 64;

#[derive(Clone)]
pub(super) struct LoadedMesh {
    pub data: Arc<MeshData>,
    pub mesh: Mesh,
    pub bounds: Bounds,
}

pub(super) struct Library {
    gpu: Gpu,
    files: Files,
    meshes: Cache<String, LoadedMesh>,
    /// By the text of their settings, which hold floats.
    textures: Cache<(String, TextureDimension, bool, ColorSpace), Texture>,
    canvases: Cache<[u32; 2], wgpu::TextureView>,
}

impl Library {
    pub fn new(gpu: &Gpu, files: Files) -> Self {
        Self {
            gpu: gpu.clone(),
            files,
            meshes: Cache::new(LIFETIME),
            textures: Cache::new(LIFETIME),
            canvases: Cache::new(1),
        }
    }

    pub fn mesh(&mut self, name: &str) -> Result<LoadedMesh> {
        self.meshes.try_get(name.into(), |_| {
            let data = MeshData::load(name, &self.files)?;
            let mesh = self.gpu.checked(|| Ok(Mesh::new(&self.gpu, &data))).about(name)?;
            Ok(LoadedMesh { mesh, bounds: data.bounds(), data: data.into() })
        })
    }

    pub fn texture(&mut self, scene: &Scene, name: &str, dimension: TextureDimension, bumpy: bool) -> Result<Texture> {
        let settings = texture_settings(scene, name)?;
        let import = |_: &_| Texture::import(&self.gpu, &settings, dimension, bumpy, scene.color_space, &self.files);
        self.textures.try_get((format!("{settings:?}"), dimension, bumpy, scene.color_space), import)
    }

    pub fn canvas(&mut self, size: [u32; 2]) -> Result<wgpu::TextureView> {
        self.canvases.try_get(size, |_| self.gpu.canvas(size, wgpu::TextureFormat::Rgba8Unorm))
    }

    pub fn end_frame(&mut self) {
        self.meshes.end_frame();
        self.textures.end_frame();
        self.canvases.end_frame();
    }

    pub fn clear(&mut self) {
        self.meshes.clear();
        self.textures.clear();
    }
}

/// The texture that a name from `[textures]`, a path or a built-in name stands for.
pub(super) fn texture_settings(scene: &Scene, name: &str) -> Result<TextureSettings> {
    match scene.textures.get(name) {
        Some(settings) => Ok(TextureSettings { tiling: None, offset: None, ..settings.clone() }),
        None if is_path(name) || generated::NAMES.contains(&name) => Ok(TextureSettings::of(name)),
        None => Err(Error::unknown("texture", name, scene.textures.keys().map(String::as_str).chain(generated::NAMES))),
    }
}
