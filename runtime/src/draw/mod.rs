//! Turns one pass of a material, on one mesh, into wgpu's objects. All of them are kept between frames.

mod bindings;
mod call;
pub(crate) mod convert;
mod flips;
mod lavapipe;
mod pipeline;
mod scope;
mod uniforms;

use std::sync::Arc;

use bindings::{Bindings, Bound};
use call::BundleKey;
pub(crate) use call::{Call, Draw};
pub(crate) use flips::Flips;
pub(crate) use pipeline::Attachments;
use pipeline::{FixedState, Module, PipelineKey, ProgramId};
pub(crate) use scope::EngineTextures;
use scope::Scope;
use shaderport_manifest::{BlockName, DrawPass, FRAME_GROUP, MATERIAL_GROUP, Program, Resource, State, engine};
pub(crate) use uniforms::{Slot, Uniforms};

use crate::cache::Cache;
use crate::error::About;
use crate::scene::variants::Keywords;
use crate::{Error, Gpu, Material, Mesh, Result, Stream, Values};

/// What all the draws of one render pass share.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub attachments: Attachments,
    /// Whether the front of an object that is not mirrored runs counter-clockwise in the target.
    pub counter_clockwise: bool,
    pub frame: Slot,
    pub globals: &'a Values,
    pub keywords: &'a [String],
    pub textures: &'a EngineTextures,
    /// Changes every pass's state.
    pub adjust: &'a dyn Fn(&mut State),
}

/// The light that a pass is drawn for.
#[derive(Clone)]
pub(crate) struct Lit {
    pub block: Slot,
    pub keywords: Keywords,
    pub textures: EngineTextures,
}

/// What objects that differ only in their transforms share.
#[derive(Clone, Copy)]
pub(crate) struct Surface<'a> {
    pub material: &'a Material,
    pub mesh: &'a Mesh,
    pub mirrored: bool,
}

pub(crate) struct Drawer {
    pub gpu: Gpu,
    pub uniforms: Uniforms,
    bindings: Bindings,
    modules: Cache<ProgramId, Module>,
    pipelines: Cache<PipelineKey, wgpu::RenderPipeline>,
    bundles: Cache<BundleKey, wgpu::RenderBundle>,
    default_vertex: Stream,
    flips: Flips,
}

impl Drawer {
    /// A pipeline outlives `lifetime` frames that do not use it.
    pub fn new(gpu: &Gpu, lifetime: u32, flips: Flips) -> Self {
        Self {
            gpu: gpu.clone(),
            uniforms: Uniforms::new(gpu),
            bindings: Bindings::new(gpu),
            modules: Cache::new(lifetime),
            pipelines: Cache::new(lifetime),
            bundles: Cache::new(1),
            default_vertex: Stream::defaults(gpu),
            flips,
        }
    }

    pub fn call(&mut self, surface: Surface, pass: &DrawPass, lit: &Lit, context: &Context) -> Result<Call> {
        self.prepare(surface, pass, lit, context).about(&surface.material.shader().manifest.name)
    }

    /// Queues the frame's uniforms, and drops what is no longer used.
    pub fn end_frame(&mut self) {
        self.uniforms.flush();
        self.bindings.end_frame();
        self.modules.end_frame();
        self.pipelines.end_frame();
        self.bundles.end_frame();
    }

    fn prepare(&mut self, surface: Surface, pass: &DrawPass, lit: &Lit, context: &Context) -> Result<Call> {
        let Surface { material, mesh, mirrored } = surface;
        let shader = material.shader();
        let engine = lit.keywords.iter().map(|&keyword| keyword.into()).chain(context.keywords.iter().cloned());
        let variant = pass.variant(&material.enabled_keywords(engine)).map_err(|keywords| {
            let keywords = keywords.join(" ");
            Error::new(format_args!(
                "the variant [{keywords}] of its {} pass was not built; build it with `--scene`",
                pass.light_mode
            ))
        })?;
        let (id, program) =
            (ProgramId(Arc::clone(shader), variant.program), &shader.manifest.programs[variant.program]);

        let scope = Scope { material, globals: context.globals, engine: [&lit.textures, context.textures] };
        let mut state = match &pass.settings[..] {
            [] => pass.state.clone(),
            settings => State::from_settings(settings, |name| scope.number(name)).map_err(Error::new)?,
        };
        (context.adjust)(&mut state);

        let (gpu, wgsl) = (&self.gpu, &shader.modules[variant.program]);
        let make = |id: &_| {
            let wgsl = lavapipe::declare_as_storage(wgsl.clone(), self.uniforms.storage_blocks);
            gpu.checked(|| Ok(Module::new(&gpu.device, id, self.flips.apply(&wgsl)?, &self.uniforms)))
        };
        let module = self.modules.try_get(id.clone(), make)?;
        let streams = mesh.feed(program.vertex_inputs.iter().map(|input| input.location), &self.default_vertex);
        let key = PipelineKey {
            program: id,
            streams: streams.iter().map(|stream| (stream.stride, stream.attributes.clone())).collect(),
            state: FixedState::new(
                &state,
                program,
                context.attachments,
                context.counter_clockwise != mirrored,
                gpu.device.features(),
            )?,
        };
        let pipeline = self.pipelines.try_get(key, |key| gpu.checked(|| Ok(key.create(&gpu.device, &module))))?;

        let mut group = |group: u32| self.group(program, group, &module, &scope, [context.frame, lit.block]);
        Ok(Call {
            pipeline,
            groups: [group(FRAME_GROUP)?, group(MATERIAL_GROUP)?],
            stencil_reference: state.stencil_reference,
            vertices: streams.into_iter().map(|stream| stream.buffer).collect(),
            indices: mesh.indices.clone(),
            count: mesh.count,
        })
    }

    fn group(
        &mut self,
        program: &Program,
        group: u32,
        module: &Module,
        scope: &Scope,
        [frame, light]: [Slot; 2],
    ) -> Result<(wgpu::BindGroup, Vec<u32>)> {
        let mut bindings: Vec<_> = program.bindings.iter().filter(|binding| binding.group == group).collect();
        bindings.sort_by_key(|binding| binding.binding);
        let (mut resources, mut offsets) = (Vec::new(), Vec::new());
        for binding in bindings {
            let bound = match &binding.resource {
                Resource::Uniforms { block } => {
                    let mut push = |bytes: Vec<u8>| (self.uniforms.push(&bytes), bytes.len() as u32);
                    let (slot, size) = match block {
                        BlockName::Frame => (frame, engine::size(engine::FRAME)),
                        BlockName::Light => (light, engine::size(engine::LIGHT)),
                        BlockName::Material => push(scope.material_block()),
                        BlockName::Globals => push(scope.globals_block(&program.globals)),
                        BlockName::Object => return Err(Error::new("its object block is outside the object group")),
                    };
                    offsets.push(slot.offset);
                    Bound::Uniforms(self.uniforms.buffer(slot).clone(), size)
                }
                Resource::Texture { name, view_dimension, sample_type } => {
                    self.bindings.texture(scope, name, *view_dimension, *sample_type)?
                }
                Resource::Sampler { r#type, texture, state, .. } => {
                    self.bindings.sampler(scope, texture.as_deref(), *state, *r#type)
                }
                Resource::Buffer { name, stride, .. } => self.bindings.buffer(scope, name, *stride),
            };
            resources.push((binding.binding, bound));
        }
        Ok((self.bindings.group(&module.groups[group as usize], resources), offsets))
    }
}
