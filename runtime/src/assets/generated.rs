//! Images that come from a formula rather than a file.

use glam::{Vec2, Vec4};
use image::{DynamicImage, Rgba, RgbaImage};

use super::cubemap;
use crate::scene::Ambient;

/// The textures that a scene may name without a file.
pub(crate) const NAMES: [&str; 7] = ["white", "black", "gray", "red", "bump", "checker", "particle"];

/// The colour of the default texture that a property names.
pub(crate) fn default_color(name: &str) -> [u8; 4] {
    match name.to_ascii_lowercase().as_str() {
        "white" => [255; 4],
        "black" => [0; 4],
        "red" => [255, 0, 0, 0],
        "bump" => [128, 128, 255, 255],
        _ => [128; 4],
    }
}

pub(super) fn named(name: &str) -> Option<DynamicImage> {
    NAMES.contains(&name).then(|| match name {
        "checker" => {
            RgbaImage::from_fn(256, 256, |x, y| gray(if (x / 32 + y / 32) % 2 == 0 { 235 } else { 150 })).into()
        }
        "particle" => disc(1.0),
        plain => RgbaImage::from_pixel(4, 4, Rgba(default_color(plain))).into(),
    })
}

fn gray(level: u8) -> Rgba<u8> {
    Rgba([level, level, level, 255])
}

/// A point light's brightness by the square of its distance over its range.
pub(crate) fn falloff_table() -> DynamicImage {
    const SIZE: u32 = 1024;
    let falloff = |squared: f32| ((1.0 - squared) / 0.36).min(1.0) / (1.0 + 25.0 * squared);
    RgbaImage::from_fn(SIZE, 1, |x, _| Rgba([byte(falloff(x as f32 / (SIZE - 1) as f32)); 4])).into()
}

/// The soft disc of a spot light that has no cookie.
pub(crate) fn spot_cookie() -> DynamicImage {
    disc(0.25)
}

/// White that fades to nothing over the outer `softness` of its radius.
fn disc(softness: f32) -> DynamicImage {
    const SIZE: u32 = 128;
    let radius = |x: u32, y: u32| (Vec2::new(x as f32, y as f32) * 2.0 / (SIZE - 1) as f32 - 1.0).length();
    let smooth = |t: f32| t * t * (3.0 - 2.0 * t);
    RgbaImage::from_fn(SIZE, SIZE, |x, y| Rgba([byte(smooth(((1.0 - radius(x, y)) / softness).clamp(0.0, 1.0))); 4]))
        .into()
}

/// What a mirror sees in a scene that gives no reflection.
pub(crate) fn ambient_faces(ambient: &Ambient) -> Vec<DynamicImage> {
    let faces = cubemap::paint(16, |direction| {
        let pole = if direction.y > 0.0 { ambient.sky } else { ambient.ground };
        Vec4::from(ambient.equator.0).lerp(pole.0.into(), direction.y.abs())
    });
    faces.into_iter().map(|face| face.into_rgba8().into()).collect()
}

fn byte(fraction: f32) -> u8 {
    (fraction * 255.0).round() as u8
}
