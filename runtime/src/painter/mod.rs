//! Draws materials into another program's render pass.

mod host;

use glam::Mat4;
pub use host::{Eye, Host};
use shaderport_manifest::{KeywordRequest, Manifest, TextureDimension};

use crate::draw::{Attachments, Context, Drawer, EngineTextures, Slot, Surface};
use crate::engine::{self, LightTextures, Lighting, Step};
use crate::error::ensure;
use crate::material::textures_read;
use crate::scene::{Ambient, Fog, Light};
use crate::{Gpu, Material, Mesh, Result, Scene, Texture, Values};

/// How many frames an unused pipeline is kept for, since objects come in and out of a game's view.
const PIPELINE_LIFETIME: u32 = 3600;

/// What a [`Stage`](crate::Stage) makes in passes of its own, and a painter needs to be given.
const SCREEN_TEXTURES: [&str; 4] =
    ["_CameraDepthTexture", "_CameraDepthNormalsTexture", "_CameraNormalsTexture", "_CameraOpaqueTexture"];

/// Draws materials into the caller's render pass, in the caller's conventions.
pub struct Painter {
    /// Seconds: `_Time.y`.
    pub time: f32,
    /// In the host's axes, and without shadows or cookies. At first there is one directional light.
    pub lights: Vec<Light>,
    pub ambient: Ambient,
    /// A cubemap in place of the ambient colours.
    pub reflection: Option<Texture>,
    pub fog: Option<Fog>,
    pub globals: Values,
    host: Host,
    drawer: Drawer,
    light_textures: LightTextures,
}

/// One frame of a [`Painter`]. Drop it, submit the passes that it drew into, and only then begin the next.
pub struct Painting<'a> {
    painter: &'a mut Painter,
    scene: Scene,
    textures: EngineTextures,
    frame: Slot,
    lighting: Lighting,
}

impl Painter {
    /// A painter for passes that look like `host`.
    pub fn new(gpu: &Gpu, host: Host) -> Self {
        Self {
            time: 0.0,
            lights: vec![Light::default()],
            ambient: Ambient::default(),
            reflection: None,
            fog: None,
            globals: Values::default(),
            host,
            drawer: Drawer::new(gpu, PIPELINE_LIFETIME, host.flips()),
            light_textures: LightTextures::new(gpu),
        }
    }

    /// The variants that a shader must be compiled with to be drawn under the present lights and fog.
    pub fn keyword_requests(&self) -> Vec<KeywordRequest> {
        self.scene().requests_of(&Default::default())
    }

    /// Copies one of the host's 2D textures, which must allow `COPY_SRC`, for a material to use.
    pub fn texture(&self, source: &wgpu::Texture) -> Result<Texture> {
        let gpu = &self.drawer.gpu;
        let (size, format, mip_level_count) = (source.size(), source.format(), source.mip_level_count());
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let dimension = wgpu::TextureDimension::D2;
        gpu.checked(|| {
            let copy = gpu.device.create_texture(&wgpu::TextureDescriptor {
                label: None,
                size,
                mip_level_count,
                sample_count: 1,
                dimension,
                format,
                usage,
                view_formats: &[],
            });
            let mut encoder = gpu.device.create_command_encoder(&Default::default());
            for mip_level in 0..mip_level_count {
                let level = size.mip_level_size(mip_level, dimension);
                let row = |texture, y| wgpu::TexelCopyTextureInfo {
                    mip_level,
                    origin: wgpu::Origin3d { x: 0, y, z: 0 },
                    ..wgpu::Texture::as_image_copy(texture)
                };
                for y in 0..level.height {
                    let from = if self.host.uv_from_top { level.height - 1 - y } else { y };
                    encoder.copy_texture_to_texture(
                        row(source, from),
                        row(&copy, y),
                        wgpu::Extent3d { height: 1, ..level },
                    );
                }
            }
            gpu.queue.submit([encoder.finish()]);
            Ok(Texture {
                sampler: crate::scene::TextureSettings::default().sampler(),
                ..Texture::clamped(&copy, TextureDimension::D2)
            })
        })
    }

    /// Begins a frame.
    pub fn begin(&mut self, eye: &Eye) -> Result<Painting<'_>> {
        let scene = self.scene();
        scene.check()?;
        let is_plain = |light: &Light| !light.casts_shadows() && light.cookie.is_none();
        ensure!(scene.lights.iter().all(is_plain), "a light with shadows or a cookie needs a `Stage`");
        let textures = self.light_textures.reflections(&scene, self.reflection.as_ref())?;
        let (frame, lighting) = self.look(&scene, eye)?;
        Ok(Painting { painter: self, scene, textures, frame, lighting })
    }

    fn scene(&self) -> Scene {
        Scene {
            time: self.time,
            color_space: self.host.color_space,
            lights: self.lights.iter().map(|light| self.host.unity_light(light)).collect(),
            ambient: self.ambient.clone(),
            fog: self.fog.clone(),
            ..Scene::default()
        }
    }

    fn look(&mut self, scene: &Scene, eye: &Eye) -> Result<(Slot, Lighting)> {
        let (view, uniforms) = (self.host.unity_view(eye), &mut self.drawer.uniforms);
        let textures = scene.lights.iter().map(|light| self.light_textures.of(light, None)).collect::<Result<_>>()?;
        let shadows: Vec<_> = scene.lights.iter().map(|_| None).collect();
        Ok((
            engine::frame_block(scene, &view).push(uniforms),
            Lighting::new(uniforms, scene, &view, textures, &shadows),
        ))
    }

    fn check(&self, manifest: &Manifest) -> Result<()> {
        let (name, wanted) = (&manifest.name, self.host.color_space);
        ensure!(
            manifest.conventions.color_space == wanted,
            "{name}: the target needs shaders compiled for `ColorSpace::{wanted:?}`"
        );
        let mut needed =
            textures_read(manifest).map(|(texture, _)| texture).filter(|texture| SCREEN_TEXTURES.contains(texture));
        needed.try_for_each(|texture| self.require(manifest, texture))
    }

    fn require(&self, manifest: &Manifest, texture: &str) -> Result<()> {
        ensure!(
            self.globals.textures.contains_key(texture),
            "{}: it reads `{texture}`; put that in the painter's globals, or draw with a `Stage`",
            manifest.name
        );
        Ok(())
    }
}

impl Painting<'_> {
    /// Changes the camera for the draws that follow.
    pub fn look(&mut self, eye: &Eye) -> Result<()> {
        (self.frame, self.lighting) = self.painter.look(&self.scene, eye)?;
        Ok(())
    }

    /// Draws a mesh once for each transform, with every pass of the material. It leaves the pass's pipeline, stencil
    /// reference, vertex and index buffers and first three bind groups changed.
    pub fn draw(
        &mut self,
        pass: &mut wgpu::RenderPass,
        material: &Material,
        mesh: &Mesh,
        transforms: &[Mat4],
    ) -> Result<()> {
        let (painter, manifest) = (&mut *self.painter, &material.shader().manifest);
        painter.check(manifest)?;
        let (host, steps) = (painter.host, self.lighting.steps(manifest, false)?);
        let context = Context {
            attachments: Attachments {
                color: Some(host.color_format),
                depth: host.depth_format,
                samples: host.samples,
            },
            counter_clockwise: host.front_face == wgpu::FrontFace::Ccw,
            frame: self.frame,
            globals: &painter.globals,
            keywords: &self.scene.common_keywords().collect::<Vec<_>>(),
            textures: &self.textures,
            adjust: &|state| host.adjust(state),
        };
        for alike in transforms.chunk_by(|a, b| engine::is_mirroring(*a) == engine::is_mirroring(*b)) {
            let (surface, mut calls) =
                (Surface { material, mesh, mirrored: engine::is_mirroring(alike[0]) }, Vec::new());
            for step in &steps {
                match step {
                    Step::Draw { pass, lit, .. } => calls.push(painter.drawer.call(surface, pass, lit, &context)?),
                    Step::Grab(texture) => painter.require(manifest, texture)?,
                }
            }
            let uniforms = &mut painter.drawer.uniforms;
            let objects = alike.iter().map(|&transform| engine::push_object(uniforms, host.unity_transform(transform)));
            let draws: Vec<_> = objects.flat_map(|object| calls.iter().map(move |call| (call, object))).collect();
            painter.drawer.record(pass, None, &draws);
        }
        Ok(())
    }
}

impl Drop for Painting<'_> {
    fn drop(&mut self) {
        self.painter.drawer.end_frame();
    }
}
