//! Triangle meshes in memory, in Unity's axes and with clockwise front faces.

mod fbx;
mod gltf;
mod part;
mod shapes;

use std::path::Path;

use glam::{Mat4, Vec3};

use super::{Files, extension, is_path};
use crate::error::{About, ensure};
use crate::{Error, Result};

/// How many uv sets a vertex has.
pub const UV_SETS: usize = 8;

/// One vertex. A uv set that its file lacks repeats the last one present.
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub position: [f32; 3],
    pub normal: [f32; 3],
    pub tangent: [f32; 4],
    pub color: [f32; 4],
    pub uvs: [[f32; 2]; UV_SETS],
}

impl Vertex {
    /// What Unity gives a shader for each attribute that a mesh lacks.
    pub const DEFAULT: Self = Self {
        position: [0.0; 3],
        normal: [0.0, 0.0, 1.0],
        tangent: [1.0, 0.0, 0.0, 1.0],
        color: [1.0; 4],
        uvs: [[0.0; 2]; UV_SETS],
    };
}

/// A triangle list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MeshData {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

/// A box along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl MeshData {
    /// The names of the meshes that need no file.
    pub const BUILT_IN: [&str; 7] = ["sphere", "cube", "quad", "plane", "cylinder", "capsule", "torus"];

    /// Makes a built-in mesh, or reads a glTF, OBJ or FBX file.
    pub fn load(name: &str, files: &Files) -> Result<Self> {
        if !is_path(name) {
            return shapes::named(name).ok_or_else(|| Error::unknown("built-in mesh", name, Self::BUILT_IN));
        }
        let path = Path::new(name);
        let parts = match extension(path).as_str() {
            "gltf" | "glb" => gltf::read(&files.read(path)?, path, files),
            "obj" => fbx::read(&files.read(path)?, ufbx::FileFormat::Obj),
            "fbx" => fbx::read(&files.read(path)?, ufbx::FileFormat::Fbx),
            _ => Err(Error::new("a mesh must be a .gltf, .glb, .obj or .fbx file")),
        };
        let mut mesh = Self::default();
        for part in parts.about(name)? {
            mesh.append(part.finish().about(name)?);
        }
        ensure!(!mesh.indices.is_empty(), "{name}: it holds no triangles");
        Ok(mesh)
    }

    /// The box around every vertex.
    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.vertices.iter().map(|vertex| vertex.position.into()))
    }

    /// How many lengths of `direction` a ray travels to the nearest triangle, from either side.
    pub fn hit(&self, origin: Vec3, direction: Vec3) -> Option<f32> {
        let hit = |triangle: &[u32; 3]| {
            let [a, b, c] = triangle.map(|index| Vec3::from(self.vertices[index as usize].position));
            let (across, up) = (direction.cross(c - a), (origin - a).cross(b - a));
            let [u, v, distance] =
                [(origin - a).dot(across), direction.dot(up), (c - a).dot(up)].map(|x| x / (b - a).dot(across));
            (u >= 0.0 && v >= 0.0 && u + v <= 1.0 && distance > 0.0).then_some(distance)
        };
        self.indices.as_chunks().0.iter().filter_map(hit).min_by(f32::total_cmp)
    }

    fn append(&mut self, other: Self) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(other.vertices);
        self.indices.extend(other.indices.into_iter().map(|index| first + index));
    }
}

impl Bounds {
    pub(crate) fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        let nothing = Self { min: Vec3::INFINITY, max: Vec3::NEG_INFINITY };
        points.into_iter().fold(nothing, |all, point| Self { min: all.min.min(point), max: all.max.max(point) })
    }

    /// The middle of the box.
    pub fn center(&self) -> Vec3 {
        self.min.midpoint(self.max)
    }

    /// The box around this one once it is moved.
    pub fn transformed(&self, transform: Mat4) -> Self {
        let center = transform.transform_point3(self.center());
        let half = transform.abs().transform_vector3((self.max - self.min) / 2.0);
        Self { min: center - half, max: center + half }
    }

    /// Centres the box and scales its longest side to 1.
    pub(crate) fn fitting(&self) -> Mat4 {
        Mat4::from_scale(Vec3::splat(1.0 / (self.max - self.min).max_element()))
            * Mat4::from_translation(-self.center())
    }

    pub(crate) fn distance(&self, point: Vec3) -> f32 {
        point.distance(point.max(self.min).min(self.max))
    }
}
