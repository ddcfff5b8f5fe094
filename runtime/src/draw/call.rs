//! Records draws into a render pass.
//!
//! wgpu validates and tracks every command of a pass, in every frame. So a long list of draws goes into a render
//! bundle, which is replayed for as long as the list stays the same. Objects may move, since only their blocks change.

use rustc_hash::FxHashMap;
use shaderport_manifest::OBJECT_GROUP;

use super::{Attachments, Drawer, Slot};

/// Fewer draws than this cost little either way.
const LEAST_IN_A_BUNDLE: usize = 100;

/// A draw that lacks only its object.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Call {
    pub(super) pipeline: wgpu::RenderPipeline,
    /// The frame group and the material group, each with its dynamic offsets.
    pub(super) groups: [(wgpu::BindGroup, Vec<u32>); 2],
    pub(super) stencil_reference: u32,
    pub(super) vertices: Vec<wgpu::Buffer>,
    pub(super) indices: Option<(wgpu::Buffer, wgpu::IndexFormat)>,
    pub(super) count: u32,
}

/// A call, and the block of the object to draw with it.
pub(crate) type Draw<'a> = (&'a Call, Slot);

/// A list of draws that owns its calls, each of them once.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct BundleKey {
    calls: Vec<Call>,
    draws: Vec<(usize, Slot)>,
}

impl BundleKey {
    fn new(draws: &[Draw]) -> Self {
        let (mut calls, mut indices) = (Vec::new(), FxHashMap::default());
        let mut index_of = |call: &Call| {
            *indices.entry(std::ptr::from_ref(call)).or_insert_with(|| {
                calls.push(call.clone());
                calls.len() - 1
            })
        };
        Self { draws: draws.iter().map(|&(call, object)| (index_of(call), object)).collect(), calls }
    }
}

/// Serves passes and bundles. wgpu's trait for both would have the calls outlive a host's pass.
macro_rules! encode {
    ($encoder:ident, $draws:expr, $uniforms:expr) => {
        for alike in $draws.chunk_by(|a, b| std::ptr::eq(a.0, b.0)) {
            let call = alike[0].0;
            $encoder.set_pipeline(&call.pipeline);
            for ((group, offsets), index) in call.groups.iter().zip(0..) {
                $encoder.set_bind_group(index, group, offsets);
            }
            for (buffer, index) in call.vertices.iter().zip(0..) {
                $encoder.set_vertex_buffer(index, buffer.slice(..));
            }
            if let Some((buffer, format)) = &call.indices {
                $encoder.set_index_buffer(buffer.slice(..), *format);
            }
            for &(_, object) in alike {
                $encoder.set_bind_group(OBJECT_GROUP, $uniforms.object_group(object), &[object.offset]);
                match call.indices {
                    Some(_) => $encoder.draw_indexed(0..call.count, 0, 0..1),
                    None => $encoder.draw(0..call.count, 0..1),
                }
            }
        }
    };
}

impl Drawer {
    /// A bundle needs to know the pass's attachments, and to be free to write its depth. Without them, none is made.
    pub fn record(&mut self, pass: &mut wgpu::RenderPass, attachments: Option<Attachments>, draws: &[Draw]) {
        for draws in draws.chunk_by(|a, b| a.0.stencil_reference == b.0.stencil_reference) {
            pass.set_stencil_reference(draws[0].0.stencil_reference);
            let Some(attachments) = attachments.filter(|_| draws.len() >= LEAST_IN_A_BUNDLE) else {
                encode!(pass, draws, self.uniforms);
                continue;
            };
            let bundle = self.bundles.get(BundleKey::new(draws), |_| {
                let mut encoder = bundle_encoder(&self.gpu.device, attachments);
                encode!(encoder, draws, self.uniforms);
                encoder.finish(&Default::default())
            });
            pass.execute_bundles([&bundle]);
        }
    }
}

fn bundle_encoder<'a>(device: &wgpu::Device, attachments: Attachments) -> wgpu::RenderBundleEncoder<'a> {
    let Attachments { color, depth, samples } = attachments;
    device.create_render_bundle_encoder(&wgpu::RenderBundleEncoderDescriptor {
        color_formats: color.map(Some).as_slice(),
        depth_stencil: depth.map(|format| wgpu::RenderBundleDepthStencil {
            format,
            depth_read_only: false,
            stencil_read_only: false,
        }),
        sample_count: samples,
        ..Default::default()
    })
}
