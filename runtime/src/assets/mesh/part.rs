//! Brings one piece of a model file into Unity's axes, and fills in the normals and tangents that it lacks.

use std::collections::HashMap;

use glam::{Mat3, Mat4, Vec3};

use super::{MeshData, Vertex};
use crate::Result;
use crate::error::ensure;

/// A mesh as a right-handed file stores it, with counter-clockwise front faces and v running upward.
pub(super) struct Part {
    pub mesh: MeshData,
    pub transform: Mat4,
    pub has_normals: bool,
    pub has_tangents: bool,
}

impl Part {
    pub fn finish(self) -> Result<MeshData> {
        let Self { mut mesh, transform, has_normals, has_tangents } = self;
        let in_range = mesh.indices.iter().all(|&index| (index as usize) < mesh.vertices.len());
        ensure!(in_range && mesh.indices.len().is_multiple_of(3), "a triangle names a vertex that is not there");
        ensure!(
            mesh.vertices.iter().all(|vertex| Vec3::from(vertex.position).is_finite()),
            "a position is not a number"
        );
        apply(Mat4::from_scale(Vec3::new(-1.0, 1.0, 1.0)) * transform, &mut mesh);
        if !has_normals {
            add_normals(&mut mesh);
        }
        Ok(if has_tangents { mesh } else { with_tangents(&mesh) })
    }
}

fn apply(transform: Mat4, mesh: &mut MeshData) {
    let (for_normals, sign) = (Mat3::from_mat4(transform).inverse().transpose(), transform.determinant().signum());
    for vertex in &mut mesh.vertices {
        vertex.position = transform.transform_point3(vertex.position.into()).into();
        vertex.normal = (for_normals * Vec3::from(vertex.normal)).normalize_or_zero().into();
        let tangent = transform.transform_vector3(Vec3::from_slice(&vertex.tangent)).normalize_or_zero();
        vertex.tangent = tangent.extend(vertex.tangent[3] * sign).into();
    }
    if sign < 0.0 {
        mesh.indices.chunks_exact_mut(3).for_each(|triangle| triangle.swap(1, 2));
    }
}

fn add_normals(mesh: &mut MeshData) {
    let mut sums = vec![Vec3::ZERO; mesh.vertices.len()];
    for triangle in mesh.indices.as_chunks::<3>().0 {
        let [a, b, c] = triangle.map(|index| Vec3::from(mesh.vertices[index as usize].position));
        triangle.iter().for_each(|&index| sums[index as usize] += (b - a).cross(c - a));
    }
    for (vertex, sum) in mesh.vertices.iter_mut().zip(sums) {
        vertex.normal = sum.normalize_or(Vec3::Z).into();
    }
}

/// MikkTSpace gives each corner its own tangent, so the corners are parted and then the equal ones joined again.
fn with_tangents(mesh: &MeshData) -> MeshData {
    let mut corners = Corners(mesh.indices.iter().map(|&index| mesh.vertices[index as usize]).collect());
    bevy_mikktspace::generate_tangents(&mut corners).expect("its error type has no values");
    let (mut vertices, mut known) = (Vec::new(), HashMap::new());
    let indices = corners.0.iter().map(|corner| {
        *known.entry(bytemuck::bytes_of(corner)).or_insert_with(|| {
            vertices.push(*corner);
            vertices.len() as u32 - 1
        })
    });
    MeshData { indices: indices.collect(), vertices }
}

struct Corners(Vec<Vertex>);

impl bevy_mikktspace::Geometry for Corners {
    fn num_faces(&self) -> usize {
        self.0.len() / 3
    }

    fn num_vertices_of_face(&self, _: usize) -> usize {
        3
    }

    fn position(&self, face: usize, corner: usize) -> [f32; 3] {
        self.0[3 * face + corner].position
    }

    fn normal(&self, face: usize, corner: usize) -> [f32; 3] {
        self.0[3 * face + corner].normal
    }

    fn tex_coord(&self, face: usize, corner: usize) -> [f32; 2] {
        self.0[3 * face + corner].uvs[0]
    }

    fn set_tangent(&mut self, space: Option<bevy_mikktspace::TangentSpace>, face: usize, corner: usize) {
        self.0[3 * face + corner].tangent = space.map_or(Vertex::DEFAULT.tangent, |space| space.tangent_encoded());
    }
}
