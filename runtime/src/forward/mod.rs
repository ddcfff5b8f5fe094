//! Unity's forward renderer: depth textures, shadows, the objects in order, image effects.
//!
//! Everything is drawn as Unity draws into a render texture, bottom row first, and turned over at the end.

mod camera;
mod effects;
mod internal;
mod prepasses;
mod recorder;
mod shadows;
mod skybox;
pub(crate) mod world;

use std::sync::Arc;

pub(crate) use effects::{chosen_passes, effect_square, effect_squares};
use glam::Mat4;
use internal::InternalShaders;
use recorder::{Recorder, Target};
use shaderport_manifest::{DrawPass, Shader, TextureDimension};
use world::{Batch, World};

use crate::cache::Cache;
use crate::draw::{Call, Context, Drawer, EngineTextures, Flips, Lit, Slot, Surface};
use crate::engine::{self, Block, LightTextures, Lighting, View};
use crate::{Gpu, Material, Mesh, Result, Texture};

/// How many frames an unused pipeline is kept for: enough to drag a slider to and fro over a keyword.
const PIPELINE_LIFETIME: u32 = 8;

/// A texture to draw into: its purpose, size with layers, format, samples and shape.
type TargetKey = (String, [u32; 3], wgpu::TextureFormat, u32, TextureDimension);

/// What outlives a frame.
pub(crate) struct Renderer {
    drawer: Drawer,
    internal: InternalShaders,
    light_textures: LightTextures,
    targets: Cache<TargetKey, Texture>,
    faces: Cache<(wgpu::TextureView, u32), wgpu::TextureView>,
    /// Three vertices with no attributes, for programs that cover the screen by vertex index.
    triangle: Mesh,
    /// `effect_square` chooses between them.
    effect_squares: [Mesh; 2],
    sky: skybox::Meshes,
}

/// One frame in the making.
struct Frame<'a> {
    renderer: &'a mut Renderer,
    world: &'a World<'a>,
    encoder: wgpu::CommandEncoder,
    view: View,
    block: Block,
    camera: Slot,
    keywords: Vec<String>,
    /// The engine's textures that have been drawn so far.
    textures: EngineTextures,
    /// The object block of each item.
    objects: Vec<Slot>,
    identity: Slot,
}

/// How one render pass differs from the camera's.
#[derive(Clone, Copy)]
struct Viewpoint<'a> {
    target: &'a Target,
    frame: Slot,
    flipped: bool,
    adjust: &'a dyn Fn(&mut shaderport_manifest::State),
}

impl Renderer {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            drawer: Drawer::new(gpu, PIPELINE_LIFETIME, Flips::default()),
            internal: InternalShaders::new(),
            light_textures: LightTextures::new(gpu),
            targets: Cache::new(1),
            faces: Cache::new(1),
            triangle: Mesh { streams: Vec::new(), indices: None, count: 3 },
            effect_squares: effect_squares().map(|square| Mesh::new(gpu, &square)),
            sky: skybox::Meshes::new(gpu),
        }
    }

    /// Draws a frame and submits it.
    pub fn render(&mut self, world: &World, output: &wgpu::TextureView) -> Result<()> {
        let commands = Frame::new(self, world, output).draw(output);
        self.drawer.end_frame();
        self.targets.end_frame();
        self.faces.end_frame();
        self.drawer.gpu.queue.submit([commands?]);
        Ok(())
    }
}

impl<'a> Frame<'a> {
    fn new(renderer: &'a mut Renderer, world: &'a World, output: &wgpu::TextureView) -> Self {
        let view = View::of(&world.scene.camera, [output.texture().width(), output.texture().height()]);
        let block = engine::frame_block(world.scene, &view);
        let uniforms = &mut renderer.drawer.uniforms;
        Self {
            camera: block.push(uniforms),
            identity: engine::push_object(uniforms, Mat4::IDENTITY),
            objects: world.items.iter().map(|item| engine::push_object(uniforms, item.transform)).collect(),
            encoder: renderer.drawer.gpu.device.create_command_encoder(&Default::default()),
            keywords: world.scene.common_keywords().collect(),
            textures: Vec::new(),
            renderer,
            world,
            view,
            block,
        }
    }

    fn draw(mut self, output: &wgpu::TextureView) -> Result<wgpu::CommandBuffer> {
        let (world, scene) = (self.world, self.world.scene);
        self.textures = self.renderer.light_textures.reflections(scene, world.reflection.as_ref())?;
        self.draw_prepasses()?;
        let shadows = self.draw_shadows()?;
        let lights = scene.lights.iter().zip(&world.cookies);
        let textures = lights
            .map(|(light, cookie)| self.renderer.light_textures.of(light, cookie.as_ref()))
            .collect::<Result<_>>()?;
        let lighting = Lighting::new(&mut self.renderer.drawer.uniforms, scene, &self.view, textures, &shadows);
        let picture = self.draw_camera(&lighting)?;
        let picture = self.draw_effects(picture, lighting.unlit())?;
        self.present(picture, output)?;
        Ok(self.encoder.finish())
    }

    /// A texture to draw into, which is the same from frame to frame.
    fn texture(
        &mut self,
        purpose: &str,
        size @ [width, height, layers]: [u32; 3],
        format: wgpu::TextureFormat,
        samples: u32,
        dimension: TextureDimension,
    ) -> Texture {
        let make = |_: &_| {
            Texture::clamped(&self.renderer.drawer.gpu.attachment([width, height], layers, format, samples), dimension)
        };
        self.renderer.targets.get((purpose.into(), size, format, samples, dimension), make)
    }

    fn screen_texture(&mut self, purpose: &str, format: wgpu::TextureFormat) -> Texture {
        self.multisampled_screen_texture(purpose, format, 1)
    }

    fn multisampled_screen_texture(&mut self, purpose: &str, format: wgpu::TextureFormat, samples: u32) -> Texture {
        let [width, height] = self.view.size;
        self.texture(purpose, [width, height, 1], format, samples, TextureDimension::D2)
    }

    fn viewpoint<'t>(&self, target: &'t Target) -> Viewpoint<'t> {
        Viewpoint { target, frame: self.camera, flipped: true, adjust: &|_| {} }
    }

    /// The frame block with other matrices than the camera's.
    fn push_matrices(&mut self, view: Mat4, projection: Mat4, flipped: bool) -> Slot {
        let mut block = self.block.clone();
        block.set_matrices(view, projection, flipped);
        block.push(&mut self.renderer.drawer.uniforms)
    }

    fn lit_by(&mut self, block: &Block) -> Lit {
        Lit { block: block.push(&mut self.renderer.drawer.uniforms), keywords: Vec::new(), textures: Vec::new() }
    }

    fn no_light(&mut self) -> Lit {
        self.lit_by(&Block::lit_by(None, None, self.world.scene.color_space))
    }

    fn call(&mut self, surface: Surface, pass: &DrawPass, lit: &Lit, from: Viewpoint) -> Result<Call> {
        let context = Context {
            attachments: from.target.attachments(),
            counter_clockwise: from.flipped,
            frame: from.frame,
            globals: &self.world.globals,
            keywords: &self.keywords,
            textures: &self.textures,
            adjust: from.adjust,
        };
        self.renderer.drawer.call(surface, pass, lit, &context)
    }

    /// Prepares one of the renderer's own passes that cover the target.
    fn covering_call(&mut self, material: &Material, lit: &Lit, target: &Target) -> Result<Call> {
        let mesh = &self.renderer.triangle.clone();
        self.call(
            Surface { material, mesh, mirrored: false },
            only_pass(material.shader()),
            lit,
            self.viewpoint(target),
        )
    }

    fn cover(&mut self, material: &Material, lit: &Lit, target: &Target) -> Result<()> {
        let call = self.covering_call(material, lit, target)?;
        Recorder::new(&mut self.encoder, &mut self.renderer.drawer, target).draw(&call, self.identity);
        Ok(())
    }

    /// Draws the objects in one render pass, each with the calls that `calls_of` gives its batch.
    fn draw_objects(
        &mut self,
        target: &Target,
        mut calls_of: impl FnMut(&mut Self, &'a Batch) -> Result<Vec<Call>>,
    ) -> Result<()> {
        let world = self.world;
        let calls = world.batches.iter().map(|batch| calls_of(self, batch)).collect::<Result<Vec<_>>>()?;
        let mut recorder = Recorder::new(&mut self.encoder, &mut self.renderer.drawer, target);
        for (item, &object) in world.items.iter().zip(&self.objects) {
            for call in &calls[item.batch] {
                recorder.draw(call, object);
            }
        }
        Ok(())
    }
}

fn only_pass(shader: &Arc<Shader>) -> &DrawPass {
    shader.manifest.draw_passes().next().expect("an internal shader has a pass")
}
