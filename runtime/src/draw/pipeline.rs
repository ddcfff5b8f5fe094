//! Makes render pipelines from a manifest's programs and state.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use shaderport_manifest::{
    Binding, BlockName, FRAME_GROUP, MATERIAL_GROUP, Manifest, Program, Resource, Shader, State, engine,
};

use super::{Uniforms, convert, uniforms};
use crate::Result;
use crate::error::ensure;

/// What a render pass draws into.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Attachments {
    pub color: Option<wgpu::TextureFormat>,
    pub depth: Option<wgpu::TextureFormat>,
    pub samples: u32,
}

/// One program of a shader, compared by the shader's address.
#[derive(Clone)]
pub(super) struct ProgramId(pub Arc<Shader>, pub usize);

impl PartialEq for ProgramId {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) && self.1 == other.1
    }
}

impl Eq for ProgramId {}

impl Hash for ProgramId {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (Arc::as_ptr(&self.0), self.1).hash(hasher);
    }
}

/// A program on the device.
#[derive(Clone)]
pub(super) struct Module {
    module: wgpu::ShaderModule,
    layout: wgpu::PipelineLayout,
    /// Of the frame group and the material group.
    pub groups: [wgpu::BindGroupLayout; 2],
}

impl Module {
    pub fn new(device: &wgpu::Device, id: &ProgramId, wgsl: Cow<str>, uniforms: &Uniforms) -> Self {
        let (manifest, label) = (&id.0.manifest, Some(id.0.manifest.name.as_str()));
        let program = &manifest.programs[id.1];
        let groups = [FRAME_GROUP, MATERIAL_GROUP].map(|group| {
            let bindings = program.bindings.iter().filter(|binding| binding.group == group);
            let entries: Vec<_> = bindings.map(|binding| layout_entry(binding, manifest, program, uniforms)).collect();
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label, entries: &entries })
        });
        let bind_group_layouts = &[&groups[0], &groups[1], &uniforms.object_layout].map(Some);
        Self {
            module: device
                .create_shader_module(wgpu::ShaderModuleDescriptor { label, source: wgpu::ShaderSource::Wgsl(wgsl) }),
            layout: device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                label,
                bind_group_layouts,
                immediate_size: 0,
            }),
            groups,
        }
    }
}

fn layout_entry(
    binding: &Binding,
    manifest: &Manifest,
    program: &Program,
    uniforms: &Uniforms,
) -> wgpu::BindGroupLayoutEntry {
    let ty = match binding.resource {
        Resource::Uniforms { block } => uniforms::binding_type(
            uniforms.storage_blocks.contains(&block),
            match block {
                BlockName::Frame => engine::size(engine::FRAME),
                BlockName::Light => engine::size(engine::LIGHT),
                BlockName::Object => engine::size(engine::OBJECT),
                BlockName::Material => manifest.material.size,
                BlockName::Globals => program.globals.size,
            },
        ),
        Resource::Texture { view_dimension, sample_type, .. } => wgpu::BindingType::Texture {
            sample_type: convert::sample_type(sample_type),
            view_dimension: convert::view_dimension(view_dimension),
            multisampled: false,
        },
        Resource::Sampler { r#type, .. } => wgpu::BindingType::Sampler(convert::sampler_type(r#type)),
        Resource::Buffer { writable, .. } => wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Storage { read_only: !writable },
            has_dynamic_offset: false,
            min_binding_size: None,
        },
    };
    let visibility = wgpu::ShaderStages::from_bits_truncate(binding.visibility);
    wgpu::BindGroupLayoutEntry { binding: binding.binding, visibility, ty, count: None }
}

/// Everything that tells one pipeline from another.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct PipelineKey {
    pub program: ProgramId,
    pub streams: Vec<(u64, Vec<wgpu::VertexAttribute>)>,
    pub state: FixedState,
}

/// A pass's state as it applies to particular attachments.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct FixedState {
    primitive: wgpu::PrimitiveState,
    depth_stencil: Option<wgpu::DepthStencilState>,
    multisample: wgpu::MultisampleState,
    target: Option<wgpu::ColorTargetState>,
}

impl FixedState {
    pub fn new(
        state: &State,
        program: &Program,
        into: Attachments,
        counter_clockwise: bool,
        features: wgpu::Features,
    ) -> Result<Self> {
        let (depth, target, unclipped_depth) = (&state.depth_stencil, state.target(0), state.primitive.unclipped_depth);
        ensure!(
            !unclipped_depth || features.contains(wgpu::Features::DEPTH_CLIP_CONTROL),
            "`ZClip False` needs a device with the DEPTH_CLIP_CONTROL feature"
        );
        let writes_color = into.color.is_some() && program.targets.contains(&0);
        Ok(Self {
            primitive: wgpu::PrimitiveState {
                front_face: if counter_clockwise { wgpu::FrontFace::Ccw } else { wgpu::FrontFace::Cw },
                cull_mode: convert::cull_mode(state.primitive.cull_mode),
                unclipped_depth,
                ..Default::default()
            },
            depth_stencil: into.depth.map(|format| wgpu::DepthStencilState {
                format,
                depth_write_enabled: Some(depth.depth_write_enabled),
                depth_compare: Some(convert::compare(depth.depth_compare)),
                stencil: if format.has_stencil_aspect() { convert::stencil(depth) } else { Default::default() },
                bias: wgpu::DepthBiasState {
                    constant: depth.depth_bias,
                    slope_scale: depth.depth_bias_slope_scale,
                    clamp: 0.0,
                },
            }),
            multisample: wgpu::MultisampleState {
                count: into.samples,
                mask: !0,
                alpha_to_coverage_enabled: state.alpha_to_coverage_enabled && into.samples > 1 && writes_color,
            },
            target: into.color.map(|format| wgpu::ColorTargetState {
                format,
                blend: target.blend.map(convert::blend).filter(|_| writes_color),
                write_mask: wgpu::ColorWrites::from_bits_truncate(if writes_color { target.write_mask } else { 0 }),
            }),
        })
    }
}

impl PipelineKey {
    pub fn create(&self, device: &wgpu::Device, module: &Module) -> wgpu::RenderPipeline {
        let (manifest, state) = (&self.program.0.manifest, &self.state);
        let program = &manifest.programs[self.program.1];
        let step_mode = wgpu::VertexStepMode::Vertex;
        let buffers = self.streams.iter().map(|(stride, attributes)| {
            Some(wgpu::VertexBufferLayout { array_stride: *stride, step_mode, attributes })
        });
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(&manifest.name),
            layout: Some(&module.layout),
            vertex: wgpu::VertexState {
                module: &module.module,
                entry_point: Some(&program.vertex_entry),
                compilation_options: Default::default(),
                buffers: &buffers.collect::<Vec<_>>(),
            },
            fragment: Some(wgpu::FragmentState {
                module: &module.module,
                entry_point: Some(&program.fragment_entry),
                compilation_options: Default::default(),
                targets: if state.target.is_some() { std::slice::from_ref(&state.target) } else { &[] },
            }),
            primitive: state.primitive,
            depth_stencil: state.depth_stencil.clone(),
            multisample: state.multisample,
            multiview_mask: None,
            cache: None,
        })
    }
}
