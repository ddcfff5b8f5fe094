//! Makes bind groups, with a stand-by for each resource that nothing supplies.

use image::{Rgba, RgbaImage};
use shaderport_manifest::{ColorSpace, SampleType, SamplerState, SamplerType, TextureDimension};

use super::scope::Scope;
use super::{convert, uniforms};
use crate::assets::generated::default_color;
use crate::cache::Cache;
use crate::scene::TextureSettings;
use crate::{Gpu, Result, Texture};

/// How many elements a structured buffer that is not set has.
const EMPTY_BUFFER_LENGTH: u64 = 1024;

/// The resource at one binding.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Bound {
    Uniforms(wgpu::Buffer, u32),
    Texture(wgpu::TextureView),
    Sampler(wgpu::Sampler),
    Storage(wgpu::Buffer),
}

pub(super) struct Bindings {
    gpu: Gpu,
    groups: Cache<(wgpu::BindGroupLayout, Vec<(u32, Bound)>), wgpu::BindGroup>,
    samplers: Cache<(SamplerState, SamplerType), wgpu::Sampler>,
    plain_textures: Cache<([u8; 4], ColorSpace, TextureDimension), wgpu::TextureView>,
    empty_textures: Cache<(wgpu::TextureFormat, TextureDimension), wgpu::TextureView>,
    empty_buffers: Cache<(String, u32), wgpu::Buffer>,
}

impl Bindings {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            gpu: gpu.clone(),
            groups: Cache::new(2),
            samplers: Cache::new(u32::MAX),
            plain_textures: Cache::new(u32::MAX),
            empty_textures: Cache::new(u32::MAX),
            empty_buffers: Cache::new(2),
        }
    }

    pub fn group(&mut self, layout: &wgpu::BindGroupLayout, resources: Vec<(u32, Bound)>) -> wgpu::BindGroup {
        self.groups.get((layout.clone(), resources), |(layout, resources)| {
            let entries = resources.iter().map(|(binding, bound)| wgpu::BindGroupEntry {
                binding: *binding,
                resource: match bound {
                    Bound::Uniforms(buffer, size) => uniforms::binding(buffer, *size),
                    Bound::Texture(view) => wgpu::BindingResource::TextureView(view),
                    Bound::Sampler(sampler) => wgpu::BindingResource::Sampler(sampler),
                    Bound::Storage(buffer) => buffer.as_entire_binding(),
                },
            });
            self.gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout,
                entries: &entries.collect::<Vec<_>>(),
            })
        })
    }

    pub fn texture(
        &mut self,
        scope: &Scope,
        name: &str,
        dimension: TextureDimension,
        sample_type: SampleType,
    ) -> Result<Bound> {
        let fits = |texture: &Texture| {
            let is_depth = texture.view.texture().format().has_depth_aspect();
            texture.dimension == dimension
                && (sample_type == SampleType::UnfilterableFloat || is_depth == (sample_type == SampleType::Depth))
        };
        let default = match scope.texture(name) {
            Ok(texture) if fits(texture) => return Ok(Bound::Texture(texture.view.clone())),
            Err(default) if dimension == TextureDimension::D2 => default,
            _ => "gray",
        };
        Ok(Bound::Texture(match sample_type {
            SampleType::Depth => self.empty_texture(wgpu::TextureFormat::Depth32Float, dimension),
            SampleType::Sint => self.empty_texture(wgpu::TextureFormat::Rgba8Sint, dimension),
            SampleType::Uint => self.empty_texture(wgpu::TextureFormat::Rgba8Uint, dimension),
            SampleType::Float | SampleType::UnfilterableFloat => {
                let is_data = default.eq_ignore_ascii_case("bump") || default.starts_with("linear");
                let color_space =
                    if is_data { ColorSpace::Gamma } else { scope.material.shader().manifest.conventions.color_space };
                self.plain_texture(default_color(default), color_space, dimension)?
            }
        }))
    }

    pub fn sampler(
        &mut self,
        scope: &Scope,
        texture: Option<&str>,
        state: Option<SamplerState>,
        r#type: SamplerType,
    ) -> Bound {
        let state = state.or_else(|| Some(scope.texture(texture?).ok()?.sampler));
        let state = state.unwrap_or_else(|| TextureSettings::default().sampler());
        Bound::Sampler(
            self.samplers.get((state, r#type), |_| self.gpu.device.create_sampler(&convert::sampler(state, r#type))),
        )
    }

    pub fn buffer(&mut self, scope: &Scope, name: &str, stride: u32) -> Bound {
        let make = |_: &_| self.gpu.buffer(u64::from(stride) * EMPTY_BUFFER_LENGTH, wgpu::BufferUsages::STORAGE);
        Bound::Storage(
            scope.buffer(name).cloned().unwrap_or_else(|| self.empty_buffers.get((name.into(), stride), make)),
        )
    }

    pub fn end_frame(&mut self) {
        self.groups.end_frame();
        self.empty_buffers.end_frame();
    }

    fn plain_texture(
        &mut self,
        color: [u8; 4],
        color_space: ColorSpace,
        dimension: TextureDimension,
    ) -> Result<wgpu::TextureView> {
        self.plain_textures.try_get((color, color_space, dimension), |_| {
            let images = vec![RgbaImage::from_pixel(4, 4, Rgba(color)).into(); least_layers(dimension) as usize];
            let settings = TextureSettings { mipmaps: Some(false), ..Default::default() };
            Ok(Texture::upload(&self.gpu, images, dimension, &settings, color_space)?.view)
        })
    }

    fn empty_texture(&mut self, format: wgpu::TextureFormat, dimension: TextureDimension) -> wgpu::TextureView {
        self.empty_textures.get((format, dimension), |_| {
            let texture = self.gpu.device.create_texture(&wgpu::TextureDescriptor {
                label: None,
                size: wgpu::Extent3d { width: 1, height: 1, depth_or_array_layers: least_layers(dimension) },
                mip_level_count: 1,
                sample_count: 1,
                dimension: convert::view_dimension(dimension).compatible_texture_dimension(),
                format,
                usage: wgpu::TextureUsages::TEXTURE_BINDING,
                view_formats: &[],
            });
            Texture::clamped(&texture, dimension).view
        })
    }
}

fn least_layers(dimension: TextureDimension) -> u32 {
    if matches!(dimension, TextureDimension::Cube | TextureDimension::CubeArray) { 6 } else { 1 }
}
