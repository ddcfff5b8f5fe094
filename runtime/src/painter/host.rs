//! How a program's render pass and conventions differ from Unity's.

use glam::{Mat4, Vec3, Vec4};
use shaderport_manifest::{ColorSpace, State};

use crate::MeshData;
use crate::draw::Flips;
use crate::engine::View;
use crate::scene::Light;

/// The far plane that shaders are told of when a projection has none.
const FARTHEST: f32 = 1e6;

/// What a program's render pass draws into, and what its matrices and vertices mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Host {
    pub color_format: wgpu::TextureFormat,
    pub depth_format: Option<wgpu::TextureFormat>,
    pub samples: u32,
    /// What shaders must have been compiled for.
    pub color_space: ColorSpace,
    /// Whether depth is 1 at the near plane and 0 at the far one.
    pub reversed_depth: bool,
    /// Whether the axes are right-handed, with cameras looking down -z; otherwise they look down +z.
    pub right_handed: bool,
    /// Whether v = 0 is an image's top.
    pub uv_from_top: bool,
    pub front_face: wgpu::FrontFace,
}

/// A camera, in the host's conventions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eye {
    /// From the world to the camera's axes.
    pub view: Mat4,
    pub projection: Mat4,
    /// Of the target, in pixels.
    pub size: [u32; 2],
}

impl Host {
    /// The conventions of glTF and of most wgpu programs: right-handed, uv from the top, counter-clockwise fronts and
    /// depth from 0 to 1. A target that is sRGB or floating-point is taken to hold linear light.
    pub fn new(color_format: wgpu::TextureFormat, depth_format: Option<wgpu::TextureFormat>) -> Self {
        use wgpu::TextureFormat::{Rg11b10Ufloat, Rgba16Float, Rgba32Float};
        let is_linear = color_format.is_srgb() || matches!(color_format, Rg11b10Ufloat | Rgba16Float | Rgba32Float);
        Self {
            color_format,
            depth_format,
            samples: 1,
            color_space: if is_linear { ColorSpace::Linear } else { ColorSpace::Gamma },
            reversed_depth: false,
            right_handed: true,
            uv_from_top: true,
            front_face: wgpu::FrontFace::Ccw,
        }
    }

    pub(super) fn flips(&self) -> Flips {
        Flips { depth: !self.reversed_depth, x: self.right_handed, v: self.uv_from_top }
    }

    /// Takes the host's axes to Unity's, and back.
    fn mirror(&self) -> Mat4 {
        Mat4::from_scale(Vec3::new(if self.right_handed { -1.0 } else { 1.0 }, 1.0, 1.0))
    }

    pub(super) fn unity_transform(&self, transform: Mat4) -> Mat4 {
        self.mirror() * transform * self.mirror()
    }

    pub(super) fn unity_light(&self, light: &Light) -> Light {
        let position = self.mirror().transform_point3(light.position.into()).into();
        let rotation =
            Vec3::from(light.rotation) * if self.right_handed { Vec3::new(1.0, -1.0, -1.0) } else { Vec3::ONE };
        Light { position, rotation: rotation.into(), ..light.clone() }
    }

    pub(super) fn unity_view(&self, eye: &Eye) -> View {
        let to_minus_z = Mat4::from_scale(Vec3::new(1.0, 1.0, if self.right_handed { 1.0 } else { -1.0 }));
        let reverse = if self.reversed_depth {
            Mat4::IDENTITY
        } else {
            Mat4::from_cols(Vec4::X, Vec4::Y, Vec4::NEG_Z, Vec4::Z + Vec4::W)
        };
        let projection = reverse * eye.projection * to_minus_z;
        let [near, far] = [1.0, 0.0]
            .map(|depth| projection.inverse() * Vec4::new(0.0, 0.0, depth, 1.0))
            .map(|point| -point.z / point.w.abs());
        View {
            view: to_minus_z * eye.view * self.mirror(),
            projection,
            near,
            far: far.min(FARTHEST),
            size: eye.size,
            flipped: false,
        }
    }

    pub(super) fn adjust(&self, state: &mut State) {
        if !self.reversed_depth {
            let depth = &mut state.depth_stencil;
            depth.depth_compare = depth.depth_compare.mirrored();
            (depth.depth_bias, depth.depth_bias_slope_scale) = (-depth.depth_bias, -depth.depth_bias_slope_scale);
        }
    }

    /// Brings a mesh from Unity's conventions, which [`MeshData::load`] gives, to the host's.
    pub fn convert(&self, mut mesh: MeshData) -> MeshData {
        for vertex in &mut mesh.vertices {
            if self.right_handed {
                let [tangent_x, .., tangent_w] = &mut vertex.tangent;
                [&mut vertex.position[0], &mut vertex.normal[0], tangent_x, tangent_w]
                    .into_iter()
                    .for_each(|value| *value = -*value);
            }
            if self.uv_from_top {
                vertex.uvs.iter_mut().for_each(|[_, v]| *v = 1.0 - *v);
            }
        }
        if self.front_face == wgpu::FrontFace::Ccw {
            mesh.indices.as_chunks_mut::<3>().0.iter_mut().for_each(|triangle| triangle.swap(1, 2));
        }
        mesh
    }
}
