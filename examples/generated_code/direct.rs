//! Draws `direct.wgsl` with plain wgpu.

use glam::{Mat4, Vec3};
use shaderport_manifest::{Manifest, PropertyKind};
use shaderport_runtime::{Eye, Gpu, Mesh, Painter, Texture};
use wgpu::util::DeviceExt;

use crate::{Case, FORMAT};

pub struct Direct {
    pipeline: wgpu::RenderPipeline,
    group: wgpu::BindGroup,
}

impl Direct {
    /// `textures` are the case's two and the reflection.
    pub fn new(gpu: &Gpu, case: &Case, mesh: &Mesh, uniforms: &[f32], textures: [&Texture; 3]) -> Self {
        let device = &gpu.device;
        let contents: Vec<u8> = uniforms.iter().flat_map(|number| number.to_ne_bytes()).collect();
        let buffer = device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
            label: None,
            contents: &contents,
            usage: wgpu::BufferUsages::UNIFORM,
        });
        let (linear, repeat) = (wgpu::FilterMode::Linear, wgpu::AddressMode::Repeat);
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: linear,
            min_filter: linear,
            address_mode_u: repeat,
            address_mode_v: repeat,
            ..Default::default()
        });
        let texture = |index: usize, view_dimension| {
            let ty =
                wgpu::BindingType::Texture { sample_type: Default::default(), view_dimension, multisampled: false };
            (ty, wgpu::BindingResource::TextureView(&textures[index].view))
        };
        let resources = [
            (
                wgpu::BindingType::Buffer { ty: Default::default(), has_dynamic_offset: false, min_binding_size: None },
                buffer.as_entire_binding(),
            ),
            texture(0, wgpu::TextureViewDimension::D2),
            texture(1, wgpu::TextureViewDimension::D2),
            texture(2, wgpu::TextureViewDimension::Cube),
            (wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering), wgpu::BindingResource::Sampler(&sampler)),
        ];
        let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
        let (types, entries): (Vec<_>, Vec<_>) = resources
            .into_iter()
            .zip(0..)
            .map(|((ty, resource), binding)| {
                (
                    wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None },
                    wgpu::BindGroupEntry { binding, resource },
                )
            })
            .unzip();
        let layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &types });
        let group =
            device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout: &layout, entries: &entries });

        let (module, stream) = (&device.create_shader_module(wgpu::include_wgsl!("direct.wgsl")), &mesh.streams[0]);
        let vertices = wgpu::VertexBufferLayout {
            array_stride: stream.stride,
            step_mode: Default::default(),
            attributes: &stream.attributes[..5],
        };
        let blend = case.blend.map(|(src_factor, dst_factor)| {
            let part = wgpu::BlendComponent { src_factor, dst_factor, operation: wgpu::BlendOperation::Add };
            wgpu::BlendState { color: part, alpha: part }
        });
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &[Some(&layout)],
                ..Default::default()
            })),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(&format!("{}_vertex", case.name)),
                compilation_options: Default::default(),
                buffers: &[Some(vertices)],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(&format!("{}_fragment", case.name)),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState { format: FORMAT, blend, write_mask: case.write_mask })],
            }),
            primitive: wgpu::PrimitiveState {
                front_face: wgpu::FrontFace::Cw,
                cull_mode: case.cull_mode,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        Self { pipeline, group }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, mesh: &Mesh, times: usize) {
        let (indices, format) = mesh.indices.as_ref().expect("the built-in meshes have indices");
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.group, &[]);
        pass.set_vertex_buffer(0, mesh.streams[0].buffer.slice(..));
        pass.set_index_buffer(indices.slice(..), *format);
        (0..times).for_each(|_| pass.draw_indexed(0..mesh.count, 0, 0..1));
    }
}

/// The numbers of `Uniforms`, from what the painter draws with and the shader's defaults.
pub fn uniforms(painter: &Painter, eye: &Eye, model: Mat4, manifest: &Manifest) -> Vec<f32> {
    let (light, ambient) = (&painter.lights[0], &painter.ambient);
    let linear = |color: [f32; 4]| Vec3::from_slice(&color).map(|c| ((c + 0.055) / 1.055).powf(2.4)).extend(0.0);
    let [sky, equator, ground] = [ambient.sky.0, ambient.equator.0, ambient.ground.0].map(linear);
    let color = match manifest.property("_Color").map(|property| &property.kind) {
        Some(PropertyKind::Color { default }) => *default,
        _ => [1.0; 4],
    };
    let matrices = [eye.projection * eye.view, model, model.inverse().transpose()].map(|matrix| matrix.to_cols_array());
    let vectors = [
        eye.view.inverse().w_axis.with_w(painter.time).into(),
        light.backward().extend(0.0).into(),
        light.color.0,
        ambient.sky.0,
        equator.into(),
        ((sky - ground) / 2.0).into(),
        ((sky + ground) / 2.0 - equator).into(),
        [1.0, 1.0, 0.0, 0.0],
        color,
        [1.0, 1.0, 0.0, 0.0],
    ];
    let numbers = manifest.properties.iter().filter_map(|property| property.default_number()).chain([0.0; 4]).take(4);
    [matrices.concat(), vectors.concat(), numbers.collect()].concat()
}
