//! Gathers a frame's uniform blocks in a few large buffers, which are bound at dynamic offsets.

use std::num::NonZeroU64;

use shaderport_manifest::{BlockName, engine};

use super::lavapipe;
use crate::Gpu;

const CHUNK_SIZE: usize = 1 << 20;

/// Where a block lies.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Slot {
    chunk: usize,
    pub offset: u32,
}

pub(crate) struct Uniforms {
    gpu: Gpu,
    alignment: usize,
    chunks: Vec<Chunk>,
    current: usize,
    pub storage_blocks: &'static [BlockName],
    /// Of the object group, which is the same for every program.
    pub object_layout: wgpu::BindGroupLayout,
}

struct Chunk {
    bytes: Vec<u8>,
    buffer: wgpu::Buffer,
    object_group: wgpu::BindGroup,
}

impl Uniforms {
    pub fn new(gpu: &Gpu) -> Self {
        let (storage_blocks, limits) = (lavapipe::storage_blocks(&gpu.device), gpu.device.limits());
        let ty = binding_type(storage_blocks.contains(&BlockName::Object), engine::size(engine::OBJECT));
        let entries = &[wgpu::BindGroupLayoutEntry {
            binding: 0,
            visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
            ty,
            count: None,
        }];
        Self {
            gpu: gpu.clone(),
            alignment: limits.min_uniform_buffer_offset_alignment.max(limits.min_storage_buffer_offset_alignment)
                as usize,
            storage_blocks,
            chunks: Vec::new(),
            current: 0,
            object_layout: gpu
                .device
                .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries }),
        }
    }

    pub fn push(&mut self, block: &[u8]) -> Slot {
        let end = |chunk: &Chunk| chunk.bytes.len().next_multiple_of(self.alignment);
        if self.chunks.get(self.current).is_some_and(|chunk| end(chunk) + block.len() > CHUNK_SIZE) {
            self.current += 1;
        }
        if self.current == self.chunks.len() {
            self.chunks.push(self.new_chunk());
        }
        let chunk = &mut self.chunks[self.current];
        let offset = end(chunk);
        chunk.bytes.resize(offset, 0);
        chunk.bytes.extend_from_slice(block);
        Slot { chunk: self.current, offset: offset as u32 }
    }

    pub fn buffer(&self, slot: Slot) -> &wgpu::Buffer {
        &self.chunks[slot.chunk].buffer
    }

    pub fn object_group(&self, slot: Slot) -> &wgpu::BindGroup {
        &self.chunks[slot.chunk].object_group
    }

    /// Queues the blocks for the next submission, and starts afresh.
    pub fn flush(&mut self) {
        for chunk in self.chunks.iter_mut().take(self.current + 1) {
            self.gpu.queue.write_buffer(&chunk.buffer, 0, &chunk.bytes);
            chunk.bytes.clear();
        }
        self.current = 0;
    }

    fn new_chunk(&self) -> Chunk {
        let mut usage = wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST;
        usage.set(wgpu::BufferUsages::STORAGE, !self.storage_blocks.is_empty());
        let buffer = self.gpu.buffer(CHUNK_SIZE as u64, usage);
        let entries = &[wgpu::BindGroupEntry { binding: 0, resource: binding(&buffer, engine::size(engine::OBJECT)) }];
        let object_group = self.gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.object_layout,
            entries,
        });
        Chunk { bytes: Vec::new(), buffer, object_group }
    }
}

pub(super) fn binding_type(is_storage: bool, size: u32) -> wgpu::BindingType {
    let ty = if is_storage {
        wgpu::BufferBindingType::Storage { read_only: true }
    } else {
        wgpu::BufferBindingType::Uniform
    };
    wgpu::BindingType::Buffer { ty, has_dynamic_offset: true, min_binding_size: NonZeroU64::new(size.into()) }
}

pub(super) fn binding(buffer: &wgpu::Buffer, size: u32) -> wgpu::BindingResource<'_> {
    wgpu::BindingResource::Buffer(wgpu::BufferBinding { buffer, offset: 0, size: NonZeroU64::new(size.into()) })
}
