//! Meshes on the GPU.

use std::mem::offset_of;

use shaderport_manifest::VERTEX_SEMANTICS;
use wgpu::VertexFormat::{Float32x2, Float32x3, Float32x4};
use wgpu::util::DeviceExt;

use crate::{Gpu, MeshData, Vertex};

/// Triangles in buffers, which may be the caller's own.
#[derive(Clone, Debug)]
pub struct Mesh {
    pub streams: Vec<Stream>,
    pub indices: Option<(wgpu::Buffer, wgpu::IndexFormat)>,
    /// How many indices to draw, or vertices if there are none.
    pub count: u32,
}

/// A vertex buffer. Its attributes' locations are those of [`VERTEX_SEMANTICS`].
#[derive(Clone, Debug)]
pub struct Stream {
    pub buffer: wgpu::Buffer,
    pub stride: u64,
    pub attributes: Vec<wgpu::VertexAttribute>,
}

impl Mesh {
    /// Uploads a mesh.
    pub fn new(gpu: &Gpu, data: &MeshData) -> Self {
        let indices = upload(gpu, bytemuck::cast_slice(&data.indices), wgpu::BufferUsages::INDEX);
        Self {
            streams: vec![Stream::new(gpu, &data.vertices)],
            indices: Some((indices, wgpu::IndexFormat::Uint32)),
            count: data.indices.len() as u32,
        }
    }

    /// The streams that feed these locations. A missing uv set repeats the last one before it, and `defaults` has
    /// whatever else is missing.
    pub(crate) fn feed(&self, locations: impl Iterator<Item = u32>, defaults: &Stream) -> Vec<Stream> {
        let mut feeds: Vec<_> =
            self.streams.iter().chain([defaults]).map(|all| Stream { attributes: Vec::new(), ..all.clone() }).collect();
        let is_uv =
            |location: u32| VERTEX_SEMANTICS.get(location as usize).is_some_and(|name| name.starts_with("TEXCOORD"));
        for shader_location in locations {
            let substitutes = (0..=shader_location)
                .rev()
                .filter(|&other| other == shader_location || (is_uv(other) && is_uv(shader_location)));
            let mut own = substitutes.flat_map(|location| {
                self.streams
                    .iter()
                    .enumerate()
                    .filter_map(move |(index, stream)| Some((index, stream.attribute(location)?)))
            });
            if let Some((index, attribute)) =
                own.next().or(defaults.attribute(shader_location).map(|found| (self.streams.len(), found)))
            {
                feeds[index].attributes.push(wgpu::VertexAttribute { shader_location, ..attribute });
            }
        }
        feeds.retain(|stream| !stream.attributes.is_empty());
        feeds
    }
}

impl Stream {
    fn new(gpu: &Gpu, vertices: &[Vertex]) -> Self {
        let attributes = VERTEX_SEMANTICS.iter().zip(0..).map(|(&semantic, shader_location)| {
            let (format, offset) = match semantic {
                "POSITION" => (Float32x3, offset_of!(Vertex, position)),
                "NORMAL" => (Float32x3, offset_of!(Vertex, normal)),
                "TANGENT" => (Float32x4, offset_of!(Vertex, tangent)),
                "COLOR" => (Float32x4, offset_of!(Vertex, color)),
                other => {
                    let set: usize = other.trim_start_matches("TEXCOORD").parse().unwrap_or(0);
                    (Float32x2, offset_of!(Vertex, uvs) + set * size_of::<[f32; 2]>())
                }
            };
            wgpu::VertexAttribute { format, offset: offset as u64, shader_location }
        });
        // Nothing is skinned, so blend weights and indices are left to the defaults, whose uv is zero.
        let is_default = vertices == [Vertex::DEFAULT];
        let kept = |attribute: &wgpu::VertexAttribute| {
            is_default || !VERTEX_SEMANTICS[attribute.shader_location as usize].starts_with("BLEND")
        };
        let buffer = upload(gpu, bytemuck::cast_slice(vertices), wgpu::BufferUsages::VERTEX);
        Self { buffer, stride: size_of::<Vertex>() as u64, attributes: attributes.filter(kept).collect() }
    }

    /// Gives every vertex Unity's default for each attribute.
    pub(crate) fn defaults(gpu: &Gpu) -> Self {
        Self { stride: 0, ..Self::new(gpu, &[Vertex::DEFAULT]) }
    }

    fn attribute(&self, location: u32) -> Option<wgpu::VertexAttribute> {
        self.attributes.iter().copied().find(|attribute| attribute.shader_location == location)
    }
}

fn upload(gpu: &Gpu, contents: &[u8], usage: wgpu::BufferUsages) -> wgpu::Buffer {
    gpu.device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage })
}
