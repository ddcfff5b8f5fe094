//! Makes a cubemap's six faces from one image, in the layouts that Unity's importer knows.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, Vec4};
use image::imageops::sample_bilinear;
use image::{DynamicImage, GenericImageView, Rgba, Rgba32FImage};

use crate::{Error, Result};

/// The forward and up directions of each face.
pub(crate) const FACES: [(Vec3, Vec3); 6] = [
    (Vec3::X, Vec3::Y),
    (Vec3::NEG_X, Vec3::Y),
    (Vec3::Y, Vec3::NEG_Z),
    (Vec3::NEG_Y, Vec3::Z),
    (Vec3::Z, Vec3::Y),
    (Vec3::NEG_Z, Vec3::Y),
];

/// The layout follows from the image's proportions.
pub(super) fn faces(image: &DynamicImage) -> Result<Vec<DynamicImage>> {
    let (width, height) = image.dimensions();
    let cut =
        |side: u32, cells: [(u32, u32); 6]| cells.map(|(x, y)| image.crop_imm(x * side, y * side, side, side)).to_vec();
    Ok(if width == 6 * height {
        cut(height, std::array::from_fn(|face| (face as u32, 0)))
    } else if height == 6 * width {
        cut(width, std::array::from_fn(|face| (0, face as u32)))
    } else if 3 * width == 4 * height {
        cut(width / 4, [(2, 1), (0, 1), (1, 0), (1, 2), (1, 1), (3, 1)])
    } else if 4 * width == 3 * height {
        let mut faces = cut(width / 3, [(2, 1), (0, 1), (1, 0), (1, 2), (1, 1), (1, 3)]);
        faces[5] = faces[5].rotate180();
        faces
    } else if width == 2 * height {
        project(image, height / 2, |way| Vec2::new(0.5 - way.z.atan2(way.x) / TAU, way.y.clamp(-1.0, 1.0).acos() / PI))
    } else if width == height {
        project(image, height / 2, |way| (way - Vec3::Z).normalize_or(Vec3::X).truncate() * Vec2::new(0.5, -0.5) + 0.5)
    } else {
        return Err(Error::new(format_args!(
            "{width} by {height} is not a cubemap's layout: 2:1, 1:1, 4:3, 3:4, 6:1 or 1:6"
        )));
    })
}

/// `place` says where in the image, from its top left, a direction is seen.
fn project(image: &DynamicImage, side: u32, place: impl Fn(Vec3) -> Vec2) -> Vec<DynamicImage> {
    let source = image.to_rgba32f();
    let faces = paint(side.max(1), |direction| {
        let at = place(direction).clamp(Vec2::ZERO, Vec2::ONE);
        sample_bilinear(&source, at.x, at.y).map_or(Vec4::ZERO, |texel| texel.0.into())
    });
    let like_source = |face: DynamicImage| if image.as_rgba8().is_some() { face.into_rgba8().into() } else { face };
    faces.into_iter().map(like_source).collect()
}

/// Six faces that show `color` of each unit direction.
pub(super) fn paint(side: u32, color: impl Fn(Vec3) -> Vec4) -> Vec<DynamicImage> {
    let across = |texel: u32| (2 * texel + 1) as f32 / side as f32 - 1.0;
    let face = |(forward, up): (Vec3, Vec3)| {
        let direction = |x, y| (forward + up.cross(forward) * across(x) - up * across(y)).normalize();
        Rgba32FImage::from_fn(side, side, |x, y| Rgba(color(direction(x, y)).into())).into()
    };
    FACES.map(face).into()
}
