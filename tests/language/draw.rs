//! Draws one triangle over a 4 by 4 target of floats, with every binding that the manifest lists full of zeros.

use shaderport_manifest::{Resource, Shader};
use shaderport_runtime::Gpu;
use wgpu::util::DeviceExt;
use wgpu::{BindingResource, BufferUsages, TextureFormat};

const SIDE: u32 = 4;
const ROW_BYTES: u32 = wgpu::COPY_BYTES_PER_ROW_ALIGNMENT;
/// What a discarded pixel keeps.
const BACKGROUND: f64 = -77.0;

pub struct Canvas {
    gpu: Gpu,
    target: wgpu::TextureView,
    corners: wgpu::Buffer,
    zeros: wgpu::Buffer,
    blank: wgpu::TextureView,
    sampler: wgpu::Sampler,
}

impl Canvas {
    pub fn new() -> Self {
        let gpu = Gpu::open().unwrap();
        let buffer = |contents: &[u8], usage| {
            gpu.device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage })
        };
        let corners = [[-1.0_f32, -1.0, 0.5, 1.0], [-1.0, 3.0, 0.5, 1.0], [3.0, -1.0, 0.5, 1.0]];
        let corners: Vec<u8> = corners.iter().flatten().flat_map(|number| number.to_ne_bytes()).collect();
        Self {
            target: gpu.canvas([SIDE; 2], TextureFormat::Rgba32Float).unwrap(),
            corners: buffer(&corners, BufferUsages::VERTEX),
            zeros: buffer(&[0; 4096], BufferUsages::UNIFORM | BufferUsages::STORAGE),
            blank: gpu.canvas([1; 2], TextureFormat::Rgba8Unorm).unwrap(),
            sampler: gpu.device.create_sampler(&Default::default()),
            gpu,
        }
    }

    pub fn draw(&self, shader: &Shader) -> Vec<f32> {
        let (device, pipeline) = (&self.gpu.device, self.pipeline(shader));
        let mut encoder = device.create_command_encoder(&Default::default());
        let background = wgpu::Color { r: BACKGROUND, g: BACKGROUND, b: BACKGROUND, a: BACKGROUND };
        let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(background), store: wgpu::StoreOp::Store };
        let attachment =
            wgpu::RenderPassColorAttachment { view: &self.target, depth_slice: None, resolve_target: None, ops };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        pass.set_pipeline(&pipeline);
        for group in 0..3 {
            let bindings = shader.manifest.programs[0].bindings.iter().filter(|binding| binding.group == group);
            let entries: Vec<_> = bindings
                .map(|bound| wgpu::BindGroupEntry { binding: bound.binding, resource: self.resource(&bound.resource) })
                .collect();
            if !entries.is_empty() {
                let layout = &pipeline.get_bind_group_layout(group);
                pass.set_bind_group(
                    group,
                    &device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries }),
                    &[],
                );
            }
        }
        pass.set_vertex_buffer(0, self.corners.slice(..));
        pass.draw(0..3, 0..1);
        drop(pass);
        self.read(encoder)
    }

    fn resource(&self, resource: &Resource) -> BindingResource<'_> {
        match resource {
            Resource::Texture { .. } => BindingResource::TextureView(&self.blank),
            Resource::Sampler { .. } => BindingResource::Sampler(&self.sampler),
            Resource::Uniforms { .. } | Resource::Buffer { .. } => self.zeros.as_entire_binding(),
        }
    }

    fn pipeline(&self, shader: &Shader) -> wgpu::RenderPipeline {
        let (device, program) = (&self.gpu.device, &shader.manifest.programs[0]);
        let source = wgpu::ShaderSource::Wgsl(shader.modules[0].as_str().into());
        let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let attributes = &wgpu::vertex_attr_array![0 => Float32x4];
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(&program.vertex_entry),
                compilation_options: Default::default(),
                buffers: &[Some(wgpu::VertexBufferLayout {
                    array_stride: 16,
                    step_mode: Default::default(),
                    attributes,
                })],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(&program.fragment_entry),
                compilation_options: Default::default(),
                targets: &[Some(TextureFormat::Rgba32Float.into())],
            }),
            primitive: wgpu::PrimitiveState { front_face: wgpu::FrontFace::Cw, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }

    fn read(&self, mut encoder: wgpu::CommandEncoder) -> Vec<f32> {
        let (size, usage) = (u64::from(SIDE * ROW_BYTES), BufferUsages::COPY_DST | BufferUsages::MAP_READ);
        let buffer = &self.gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(ROW_BYTES), ..Default::default() };
        let texture = self.target.texture();
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer, layout },
            texture.size(),
        );
        self.gpu.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., Result::unwrap);
        self.gpu.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        let bytes = buffer.get_mapped_range(..).unwrap();
        let rows = bytes.chunks(ROW_BYTES as usize).flat_map(|row| row[..16 * SIDE as usize].as_chunks().0);
        rows.map(|&word| f32::from_ne_bytes(word)).collect()
    }
}
