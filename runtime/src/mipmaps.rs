//! Draws each mip level of a texture from the one before.

use std::collections::HashMap;

use crate::Gpu;
use crate::texture::layer_view;

/// wgpu's own blitter would do, but that it filters only when it magnifies.
const WGSL: &str = "
@group(0) @binding(0) var larger: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

@vertex fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4(vec2f(vec2(index & 2, (index << 1) & 2)) * 2 - 1, 0, 1);
}

@fragment fn halve(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    return textureSample(larger, bilinear, pixel.xy / vec2f(max(textureDimensions(larger) / 2, vec2(1))));
}";

/// A pipeline for each format so far.
#[derive(Default)]
pub(crate) struct Mipmapper(HashMap<wgpu::TextureFormat, wgpu::RenderPipeline>);

impl Mipmapper {
    pub fn draw(&mut self, gpu: &Gpu, texture: &wgpu::Texture) {
        let (device, linear) = (&gpu.device, wgpu::FilterMode::Linear);
        let pipeline = self.0.entry(texture.format()).or_insert_with(|| pipeline(device, texture.format()));
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: linear,
            min_filter: linear,
            ..Default::default()
        });
        let mut encoder = device.create_command_encoder(&Default::default());
        for layer in 0..texture.depth_or_array_layers() {
            for level in 1..texture.mip_level_count() {
                let [larger, view] = &[level - 1, level].map(|level| layer_view(texture, layer, level));
                let entries = &[
                    wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(larger) },
                    wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::Sampler(&sampler) },
                ];
                let layout = &pipeline.get_bind_group_layout(0);
                let color_attachments = &[Some(wgpu::RenderPassColorAttachment {
                    view,
                    depth_slice: None,
                    resolve_target: None,
                    ops: Default::default(),
                })];
                let mut pass =
                    encoder.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() });
                pass.set_pipeline(pipeline);
                pass.set_bind_group(
                    0,
                    &device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries }),
                    &[],
                );
                pass.draw(0..3, 0..1);
            }
        }
        gpu.queue.submit([encoder.finish()]);
    }
}

fn pipeline(device: &wgpu::Device, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl(WGSL.into()),
    });
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("mipmaps"),
        layout: None,
        vertex: wgpu::VertexState { module, entry_point: None, compilation_options: Default::default(), buffers: &[] },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(format.into())],
        }),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}
