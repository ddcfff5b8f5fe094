//! Decodes a texture's files into layers of texels, as Unity's importer would.

use std::io::Cursor;
use std::path::Path;

use glam::Vec3;
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageFormat, ImageReader, Rgba, RgbaImage};
use shaderport_manifest::TextureDimension;

use super::{Files, cubemap, generated, is_path, unity};
use crate::error::{About, ensure};
use crate::scene::{Alpha, TextureSettings};
use crate::{Error, Result};

/// The images of one texture, each top row first and either 8-bit or floating-point RGBA.
pub(crate) struct Layers {
    pub images: Vec<DynamicImage>,
    /// With the gaps filled from the `.meta` file.
    pub settings: TextureSettings,
}

/// The width and height of an image file.
pub fn image_size(path: &Path, files: &Files) -> Result<[u32; 2]> {
    let bytes = files.read(path)?;
    Ok(decoder(path, &bytes).about(path.display())?.dimensions().into())
}

/// `bumpy` says that the texture is a normal map unless its settings know better.
pub(crate) fn load(
    settings: &TextureSettings,
    dimension: TextureDimension,
    bumpy: bool,
    files: &Files,
    max_side: u32,
) -> Result<Layers> {
    let first = settings.files().next().ok_or_else(|| Error::new("a texture needs an image"))?;
    let mut settings = settings.clone().or(&unity::import_settings(Path::new(first), files)?);
    if *settings.normal_map.get_or_insert(bumpy || settings.height_scale.is_some()) {
        (settings.srgb, settings.alpha) = (Some(false), Some(Alpha::None));
    }
    let decoded = settings.files().map(|file| Ok(convert(decode(file, files, max_side)?, &settings)));
    let images = arrange(decoded.collect::<Result<_>>()?, &settings, dimension).about(first)?;
    Ok(Layers { images, settings })
}

fn decoder<'a>(path: &Path, bytes: &'a [u8]) -> Result<impl ImageDecoder + use<'a>> {
    // TGA files have no signature, and other files are often misnamed.
    let format = image::guess_format(bytes).or_else(|_| ImageFormat::from_path(path)).ok();
    let format = format.filter(ImageFormat::reading_enabled);
    let format = format.ok_or_else(|| Error::new("it is not a PNG, JPEG, TGA, TIFF, BMP, HDR or EXR image"))?;
    ImageReader::with_format(Cursor::new(bytes), format).into_decoder().about("the image is damaged")
}

fn decode(name: &str, files: &Files, max_side: u32) -> Result<DynamicImage> {
    if !is_path(name) {
        return generated::named(name).ok_or_else(|| Error::unknown("texture", name, generated::NAMES));
    }
    let bytes = files.read(Path::new(name))?;
    let decoder = decoder(Path::new(name), &bytes).about(name)?;
    let (width, height) = decoder.dimensions();
    ensure!(width.max(height) <= max_side, "{name}: it is {width} by {height}, and this device allows {max_side}");
    ensure!(width.min(height) > 0, "{name}: the image is empty");
    DynamicImage::from_decoder(decoder).about(format_args!("{name}: the image is damaged"))
}

fn convert(image: DynamicImage, settings: &TextureSettings) -> DynamicImage {
    let is_float = matches!(image, DynamicImage::ImageRgb32F(_) | DynamicImage::ImageRgba32F(_));
    let image = match settings.height_scale {
        Some(scale) => return normals_from_height(&image, scale).into(),
        None if is_float => return image.into_rgba32f().into(),
        None if settings.alpha == Some(Alpha::None) && image.color().has_alpha() => image.into_rgb8().into(),
        None => image,
    };
    let mut texels = image.into_rgba8();
    if settings.alpha == Some(Alpha::Gray) {
        for Rgba([r, g, b, a]) in texels.pixels_mut() {
            *a = ((u16::from(*r) + u16::from(*g) + u16::from(*b)) / 3) as u8;
        }
    }
    texels.into()
}

fn normals_from_height(image: &DynamicImage, scale: f32) -> RgbaImage {
    let heights = image.to_luma32f();
    let (width, height) = heights.dimensions();
    let at = |x: u32, y: u32| heights[(x % width, y % height)].0[0] * scale * 32.0;
    RgbaImage::from_fn(width, height, |x, y| {
        let slope = Vec3::new(at(x + width - 1, y) - at(x + 1, y), at(x, y + 1) - at(x, y + height - 1), 2.0);
        Rgba((slope.normalize() * 127.5 + 128.0).extend(255.0).to_array().map(|channel| channel as u8))
    })
}

fn arrange(
    images: Vec<DynamicImage>,
    settings: &TextureSettings,
    dimension: TextureDimension,
) -> Result<Vec<DynamicImage>> {
    use TextureDimension::{Cube, CubeArray, D2, D2Array, D3};
    let shape = |image: &DynamicImage| (image.dimensions(), image.color());
    ensure!(images.iter().all(|image| shape(image) == shape(&images[0])), "the images differ in size or format");
    match dimension {
        D2 if settings.image.is_some() => Ok(images),
        Cube | CubeArray if settings.image.is_some() => cubemap::faces(&images[0]),
        Cube | CubeArray if settings.faces.is_some() => {
            ensure!(images[0].width() == images[0].height(), "a cubemap's faces must be square");
            Ok(images)
        }
        D3 | D2Array if settings.image.is_some() => slices(&images[0], settings.grid),
        D3 | D2Array if !settings.layers.is_empty() => Ok(images),
        _ if settings.faces.is_some() => {
            Err(Error::new("it is a cubemap, and the shader wants another kind of texture"))
        }
        _ => Err(Error::new("it has layers, and the shader wants another kind of texture")),
    }
}

/// Cuts an image into slices, row by row from its top left.
fn slices(image: &DynamicImage, grid: Option<[u32; 2]>) -> Result<Vec<DynamicImage>> {
    let (width, height) = image.dimensions();
    let [columns, rows] = grid.unwrap_or([width / width.min(height), height / width.min(height)]);
    ensure!(
        width.is_multiple_of(columns) && height.is_multiple_of(rows),
        "it does not divide into {columns} by {rows} slices"
    );
    let (width, height) = (width / columns, height / rows);
    Ok((0..columns * rows).map(|i| image.crop_imm(i % columns * width, i / columns * height, width, height)).collect())
}
