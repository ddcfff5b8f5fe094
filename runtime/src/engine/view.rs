//! Cameras as matrices, with reversed depth.

use glam::{Mat4, Vec3, Vec4};

use crate::scene::Camera;

/// A camera and the picture that it draws.
#[derive(Clone, Copy)]
pub(crate) struct View {
    /// From the world to axes in which the camera looks down -z.
    pub view: Mat4,
    /// With y upward, whether or not the picture is flipped.
    pub projection: Mat4,
    pub near: f32,
    pub far: f32,
    pub size: [u32; 2],
    /// Whether the picture's first row is its bottom one, as in Unity's render textures.
    pub flipped: bool,
}

impl View {
    pub fn of(camera: &Camera, size: [u32; 2]) -> Self {
        let (aspect, near, far) = (size[0] as f32 / size[1] as f32, camera.near, camera.far);
        let projection = match camera.orthographic_size {
            Some(half) => orthographic(Vec3::new(-half * aspect, -half, near), Vec3::new(half * aspect, half, far)),
            None => perspective(camera.field_of_view, aspect, near, far),
        };
        Self { view: view_matrix(camera.pose()), projection, near, far, size, flipped: true }
    }

    pub fn is_orthographic(&self) -> bool {
        self.projection.w_axis.w != 0.0
    }

    /// From the camera's own axes, in which it looks along +z, to the world's.
    pub fn pose(&self) -> Mat4 {
        self.view.inverse() * FLIP_Z
    }

    /// The corners of the space that the camera sees.
    pub fn corners(&self) -> [Vec3; 8] {
        let to_world = (self.projection * self.view).inverse();
        let corner =
            |bits: usize| Vec3::new((bits & 1) as f32 * 2.0 - 1.0, (bits & 2) as f32 - 1.0, (bits >> 2) as f32);
        std::array::from_fn(|bits| to_world.project_point3(corner(bits)))
    }
}

const FLIP_Z: Mat4 = Mat4::from_cols(Vec4::X, Vec4::Y, Vec4::NEG_Z, Vec4::W);

/// For an eye that looks along the +z of its pose.
pub(crate) fn view_matrix(pose: Mat4) -> Mat4 {
    FLIP_Z * pose.inverse()
}

pub(crate) fn perspective(degrees: f32, aspect: f32, near: f32, far: f32) -> Mat4 {
    let zoom = 1.0 / (degrees.to_radians() / 2.0).tan();
    let depth = near / (far - near);
    Mat4::from_cols(
        Vec4::X * (zoom / aspect),
        Vec4::Y * zoom,
        Vec4::new(0.0, 0.0, depth, -1.0),
        Vec4::Z * (far * depth),
    )
}

/// Shows a box whose z is the distance in front of the eye.
pub(crate) fn orthographic(min: Vec3, max: Vec3) -> Mat4 {
    let (size, sum) = (max - min, max + min);
    Mat4::from_translation(Vec3::new(-sum.x, -sum.y, max.z) / size) * Mat4::from_scale(Vec3::new(2.0, 2.0, 1.0) / size)
}
