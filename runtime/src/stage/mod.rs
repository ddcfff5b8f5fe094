//! Draws a whole scene, frame after frame.

mod bake;
mod library;
mod resolve;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use bake::Baked;
use glam::Vec3;
use image::RgbaImage;
use library::Library;
use shaderport_manifest::Shader;

use crate::forward::Renderer;
use crate::{Files, Gpu, MeshData, Result, Scene};

/// Compiled shaders, under the names that a scene's materials give them.
pub type Shaders = BTreeMap<String, Arc<Shader>>;

/// Draws scenes on one device.
///
/// The scene and its shaders are arguments of each frame, so anything in them may change between frames. Meshes,
/// textures and pipelines are made when a frame first needs them, and dropped when frames no longer do.
pub struct Stage {
    gpu: Gpu,
    library: Library,
    renderer: Renderer,
}

impl Stage {
    /// A stage that reads meshes and textures from `files`.
    pub fn new(gpu: &Gpu, files: Files) -> Self {
        Self { gpu: gpu.clone(), library: Library::new(gpu, files), renderer: Renderer::new(gpu) }
    }

    /// Draws a scene into a texture of any size and colour format, and submits the work.
    pub fn render(&mut self, scene: &Scene, shaders: &Shaders, output: &wgpu::TextureView) -> Result<()> {
        scene.check()?;
        let result =
            self.gpu.checked(|| self.renderer.render(&resolve::world(scene, shaders, &mut self.library)?, output));
        self.library.end_frame();
        result
    }

    /// Draws a scene at its own size and reads the picture back.
    pub fn picture(&mut self, scene: &Scene, shaders: &Shaders) -> Result<RgbaImage> {
        let canvas = self.library.canvas(scene.size)?;
        self.render(scene, shaders, &canvas)?;
        self.gpu.read(canvas.texture())
    }

    /// Has the next frame read its meshes and textures again.
    pub fn reload_files(&mut self) {
        self.library.clear();
    }

    /// The mesh that an object's `mesh` names.
    pub fn mesh(&mut self, name: &str) -> Result<Arc<MeshData>> {
        Ok(self.library.mesh(name)?.data)
    }

    /// The nearest world position on any object under a point of the picture, which runs from (0, 0) at its top left
    /// to (1, 1).
    pub fn pick(&mut self, scene: &Scene, point: [f32; 2], aspect: f32) -> Result<Option<Vec3>> {
        let (origin, direction) = scene.camera.ray(point, aspect);
        let mut distances = Vec::new();
        for object in &scene.objects {
            let mesh = self.library.mesh(&object.mesh)?;
            let to_object = resolve::transform(object, &mesh.bounds, scene.time).inverse();
            distances.extend(mesh.data.hit(to_object.transform_point3(origin), to_object.transform_vector3(direction)));
        }
        Ok(distances.into_iter().min_by(f32::total_cmp).map(|distance| origin + direction * distance))
    }
}
