//! Reads glTF files.

use std::collections::HashSet;
use std::path::Path;

use glam::Mat4;
use gltf::accessor::{DataType, Dimensions};
use gltf::mesh::Mode;
use gltf::{Accessor, Gltf, Primitive, Semantic, buffer};

use super::part::Part;
use super::{MeshData, UV_SETS, Vertex};
use crate::error::{About, ensure};
use crate::{Error, Files, Result};

pub(super) fn read(bytes: &[u8], path: &Path, files: &Files) -> Result<Vec<Part>> {
    let Gltf { document, mut blob } = Gltf::from_slice(bytes).about("the file is damaged")?;
    let buffers = document.buffers().map(|buffer| match buffer.source() {
        buffer::Source::Uri(uri) if !uri.starts_with("data:") => {
            let name = urlencoding::decode(uri).about(uri)?;
            Ok(buffer::Data(files.read(&path.with_file_name(&*name))?.into()))
        }
        inline => buffer::Data::from_source_and_blob(inline, None, &mut blob).about("a buffer is damaged"),
    });
    let buffers = buffers.collect::<Result<Vec<_>>>()?;
    let scene = document.default_scene().or(document.scenes().next());
    let mut pending: Vec<_> = scene.iter().flat_map(|scene| scene.nodes()).map(|node| (node, Mat4::IDENTITY)).collect();
    let (mut parts, mut seen) = (Vec::new(), HashSet::new());
    pending.reverse();
    while let Some((node, parent)) = pending.pop() {
        ensure!(seen.insert(node.index()), "node {} is in the scene twice", node.index());
        let transform = parent * Mat4::from_cols_array_2d(&node.transform().matrix());
        for primitive in node.mesh().iter().flat_map(|mesh| mesh.primitives()) {
            parts.push(part(&primitive, &buffers, transform)?);
        }
        pending.extend(node.children().map(|child| (child, transform)));
    }
    Ok(parts)
}

fn part(primitive: &Primitive, buffers: &[buffer::Data], transform: Mat4) -> Result<Part> {
    let attributes = primitive.attributes().map(|(semantic, accessor)| (Some(semantic), accessor));
    for (semantic, accessor) in attributes.chain(primitive.indices().map(|accessor| (None, accessor))) {
        ensure!(
            is_readable(semantic, &accessor),
            "accessor {} is damaged, compressed or of the wrong type",
            accessor.index()
        );
    }
    let reader = primitive.reader(|buffer| buffers.get(buffer.index()).map(|data| &data[..]));
    let positions = reader.read_positions().ok_or_else(|| Error::new("a mesh has no positions"))?;
    let mut vertices: Vec<_> = positions.map(|position| Vertex { position, ..Vertex::DEFAULT }).collect();
    let has_normals = fill(&mut vertices, reader.read_normals(), |vertex, normal| vertex.normal = normal);
    let has_tangents = fill(&mut vertices, reader.read_tangents(), |vertex, tangent| vertex.tangent = tangent);
    fill(&mut vertices, reader.read_colors(0).map(|all| all.into_rgba_f32()), |vertex, color| vertex.color = color);
    for set in 0..UV_SETS {
        let uvs = reader.read_tex_coords(set as u32).map(|all| all.into_f32());
        fill(&mut vertices, uvs, |vertex, [u, v]| vertex.uvs[set..].fill([u, 1.0 - v]));
    }
    let order: Vec<u32> = match reader.read_indices() {
        Some(indices) => indices.into_u32().collect(),
        None => (0..vertices.len() as u32).collect(),
    };
    let indices = match primitive.mode() {
        Mode::Triangles => order,
        Mode::TriangleStrip => {
            order.windows(3).enumerate().flat_map(|(i, at)| [at[0], at[1 + i % 2], at[2 - i % 2]]).collect()
        }
        Mode::TriangleFan => order.windows(2).skip(1).flat_map(|at| [order[0], at[0], at[1]]).collect(),
        _ => return Err(Error::new("it holds points or lines, and only triangles can be drawn")),
    };
    Ok(Part { mesh: MeshData { vertices, indices }, transform, has_normals, has_tangents })
}

/// The glTF reader trusts types and lengths, and panics on wrong ones. No semantic means the indices.
fn is_readable(semantic: Option<Semantic>, accessor: &Accessor) -> bool {
    use DataType::{F32, U8, U16, U32};
    use Dimensions::{Scalar, Vec2, Vec3, Vec4};
    let typed = match (semantic, accessor.data_type(), accessor.dimensions()) {
        (None, U8 | U16 | U32, Scalar)
        | (Some(Semantic::Positions | Semantic::Normals), F32, Vec3)
        | (Some(Semantic::Tangents), F32, Vec4)
        | (Some(Semantic::TexCoords(_)), U8 | U16 | F32, Vec2)
        | (Some(Semantic::Colors(_)), U8 | U16 | F32, Vec3 | Vec4) => true,
        (semantic, ..) => matches!(semantic, Some(Semantic::Joints(_) | Semantic::Weights(_))),
    };
    let fits = |view: buffer::View| {
        let stride = view.stride().unwrap_or(accessor.size());
        let last = accessor.count().checked_sub(1).and_then(|last| last.checked_mul(stride));
        let end = last.map(|last| last.saturating_add(accessor.offset()).saturating_add(accessor.size()));
        stride >= accessor.size() && end.is_some_and(|end| end <= view.length())
    };
    typed && accessor.view().is_some_and(fits)
}

/// Sets an attribute of every vertex, and says whether the file has it.
fn fill<T>(vertices: &mut [Vertex], values: Option<impl Iterator<Item = T>>, set: impl Fn(&mut Vertex, T)) -> bool {
    values.map(|values| vertices.iter_mut().zip(values).for_each(|(vertex, value)| set(vertex, value))).is_some()
}
