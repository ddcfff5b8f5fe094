//! Reads FBX and OBJ files.

use glam::{DMat4, DVec4};

use super::part::Part;
use super::{MeshData, UV_SETS, Vertex};
use crate::{Error, Result};

pub(super) fn read(bytes: &[u8], file_format: ufbx::FileFormat) -> Result<Vec<Part>> {
    let options = ufbx::LoadOpts {
        file_format,
        ignore_animation: true,
        ignore_embedded: true,
        generate_missing_normals: true,
        index_error_handling: ufbx::IndexErrorHandling::AbortLoading,
        target_axes: ufbx::CoordinateAxes::right_handed_y_up(),
        target_unit_meters: 1.0,
        ..Default::default()
    };
    let damaged = |error: ufbx::Error| Error::new(format_args!("the file is damaged: {}", error.description));
    let scene = ufbx::load_memory(bytes, options).map_err(damaged)?;
    Ok(scene.nodes.iter().filter_map(|node| Some(part(node.mesh.as_ref()?, &node.geometry_to_world))).collect())
}

fn part(mesh: &ufbx::Mesh, m: &ufbx::Matrix) -> Part {
    let (mut indices, mut face_indices) = (Vec::new(), Vec::new());
    for &face in mesh.faces.iter() {
        let triangles = ufbx::triangulate_face_vec(&mut face_indices, mesh, face);
        indices.extend(&face_indices[..3 * triangles as usize]);
    }
    let transform = DMat4::from_cols(
        DVec4::new(m.m00, m.m10, m.m20, 0.0),
        DVec4::new(m.m01, m.m11, m.m21, 0.0),
        DVec4::new(m.m02, m.m12, m.m22, 0.0),
        DVec4::new(m.m03, m.m13, m.m23, 1.0),
    );
    let vertices = (0..mesh.num_indices).map(|corner| vertex(mesh, corner)).collect();
    Part {
        mesh: MeshData { vertices, indices },
        transform: transform.as_mat4(),
        has_normals: true,
        has_tangents: false,
    }
}

fn vertex(mesh: &ufbx::Mesh, corner: usize) -> Vertex {
    let single = |v: ufbx::Vec3| [v.x as f32, v.y as f32, v.z as f32];
    let (position, normal) = (single(mesh.vertex_position[corner]), single(mesh.vertex_normal[corner]));
    let mut vertex = Vertex { position, normal, ..Vertex::DEFAULT };
    if mesh.vertex_color.exists {
        let color = mesh.vertex_color[corner];
        vertex.color = [color.x, color.y, color.z, color.w].map(|channel| channel as f32);
    }
    for (index, set) in mesh.uv_sets.iter().take(UV_SETS).enumerate() {
        vertex.uvs[index..].fill([set.vertex_uv[corner].x as f32, set.vertex_uv[corner].y as f32]);
    }
    vertex
}
