//! Textures on the GPU.

use half::f16;
use image::DynamicImage;
use shaderport_manifest::{ColorSpace, SamplerState, TextureDimension};
use wgpu::TextureFormat;

use crate::assets;
use crate::draw::convert;
use crate::error::{About, ensure};
use crate::scene::{TextureSettings, Wrap};
use crate::{Files, Gpu, Result};

/// A texture with its sampling. Its first row is the bottom one, except in a cubemap's faces.
#[derive(Clone, Debug, PartialEq)]
pub struct Texture {
    pub view: wgpu::TextureView,
    pub dimension: TextureDimension,
    pub sampler: SamplerState,
}

impl Texture {
    /// Imports image files as a texture of the given shape.
    pub fn load(
        gpu: &Gpu,
        settings: &TextureSettings,
        dimension: TextureDimension,
        color_space: ColorSpace,
        files: &Files,
    ) -> Result<Self> {
        Self::import(gpu, settings, dimension, false, color_space, files)
    }

    /// Uploads a picture, with Unity's default import settings.
    pub fn from_image(gpu: &Gpu, image: image::RgbaImage, color_space: ColorSpace) -> Result<Self> {
        Self::upload(gpu, vec![image.into()], TextureDimension::D2, &TextureSettings::default(), color_space)
    }

    pub(crate) fn import(
        gpu: &Gpu,
        settings: &TextureSettings,
        dimension: TextureDimension,
        bumpy: bool,
        color_space: ColorSpace,
        files: &Files,
    ) -> Result<Self> {
        let layers =
            assets::image::load(settings, dimension, bumpy, files, gpu.device.limits().max_texture_dimension_2d)?;
        let name = settings.files().next().expect("an image was loaded");
        Self::upload(gpu, layers.images, dimension, &layers.settings, color_space).about(name)
    }

    /// Takes images of one size, top row first, in 8-bit or floating-point RGBA.
    pub(crate) fn upload(
        gpu: &Gpu,
        images: Vec<DynamicImage>,
        dimension: TextureDimension,
        settings: &TextureSettings,
        color_space: ColorSpace,
    ) -> Result<Self> {
        let (is_volume, limits) = (dimension == TextureDimension::D3, gpu.device.limits());
        let size = wgpu::Extent3d {
            width: images[0].width(),
            height: images[0].height(),
            depth_or_array_layers: images.len() as u32,
        };
        let max_layers = if is_volume { limits.max_texture_dimension_3d } else { limits.max_texture_array_layers };
        ensure!(
            size.depth_or_array_layers <= max_layers,
            "it has {} layers, and this device allows {max_layers}",
            images.len()
        );
        let format = match color_space {
            _ if images[0].as_rgba32f().is_some() => TextureFormat::Rgba16Float,
            ColorSpace::Linear if settings.srgb != Some(false) => TextureFormat::Rgba8UnormSrgb,
            _ => TextureFormat::Rgba8Unorm,
        };
        let has_mipmaps = settings.mipmaps != Some(false) && !is_volume;
        let drawable = if has_mipmaps { wgpu::TextureUsages::RENDER_ATTACHMENT } else { wgpu::TextureUsages::empty() };
        let descriptor = wgpu::TextureDescriptor {
            label: None,
            size,
            mip_level_count: if has_mipmaps { size.max_mips(wgpu::TextureDimension::D2) } else { 1 },
            sample_count: 1,
            dimension: convert::view_dimension(dimension).compatible_texture_dimension(),
            format,
            usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST | drawable,
            view_formats: &[],
        };
        let is_cube = matches!(dimension, TextureDimension::Cube | TextureDimension::CubeArray);
        let layers: Vec<_> = images.into_iter().map(|image| texels(image, !is_cube, color_space)).collect();
        let bytes = layers.concat();
        let bytes_per_row = Some(bytes.len() as u32 / size.height / size.depth_or_array_layers);
        gpu.checked(|| {
            let texture = gpu.device.create_texture(&descriptor);
            let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row, rows_per_image: Some(size.height) };
            gpu.queue.write_texture(texture.as_image_copy(), &bytes, layout, size);
            if has_mipmaps {
                gpu.draw_mipmaps(&texture);
            }
            Ok(Self { sampler: settings.sampler(), ..Self::clamped(&texture, dimension) })
        })
    }

    /// Samples a texture as Unity does its render textures: bilinear and clamped.
    pub fn clamped(texture: &wgpu::Texture, dimension: TextureDimension) -> Self {
        let view =
            wgpu::TextureViewDescriptor { dimension: Some(convert::view_dimension(dimension)), ..Default::default() };
        let sampler = TextureSettings { wrap: Some(Wrap::Clamp), ..Default::default() }.sampler();
        Self { view: texture.create_view(&view), dimension, sampler }
    }

    /// The `_TexelSize` vector.
    pub(crate) fn texel_size(&self) -> [f32; 4] {
        let (width, height) = (self.view.texture().width() as f32, self.view.texture().height() as f32);
        [1.0 / width, 1.0 / height, width, height]
    }
}

/// One mip level of one layer.
pub(crate) fn layer_view(texture: &wgpu::Texture, layer: u32, level: u32) -> wgpu::TextureView {
    texture.create_view(&wgpu::TextureViewDescriptor {
        dimension: Some(wgpu::TextureViewDimension::D2),
        base_array_layer: layer,
        array_layer_count: Some(1),
        base_mip_level: level,
        mip_level_count: Some(1),
        ..Default::default()
    })
}

fn texels(image: DynamicImage, bottom_first: bool, color_space: ColorSpace) -> Vec<u8> {
    let row_count = image.height() as usize;
    let bytes = match image.as_rgba32f() {
        // HDR files hold linear light, which a gamma project stores raised to 1 / 2.2.
        Some(floats) => {
            let power = if color_space == ColorSpace::Gamma { 1.0 / 2.2 } else { 1.0 };
            let stored =
                |(index, &value): (usize, &f32)| if index % 4 < 3 && value > 0.0 { value.powf(power) } else { value };
            floats
                .iter()
                .enumerate()
                .map(stored)
                .flat_map(|value| f16::from_f32(value).min(f16::MAX).to_le_bytes())
                .collect()
        }
        None => image.into_bytes(),
    };
    if bottom_first { bytes.rchunks(bytes.len() / row_count).collect::<Vec<_>>().concat() } else { bytes }
}
