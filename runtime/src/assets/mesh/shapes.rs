//! The built-in meshes.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};

use super::{MeshData, UV_SETS, Vertex};

const SEGMENTS: u32 = 64;

pub(super) fn named(name: &str) -> Option<MeshData> {
    let arc = |angle: f32| Vec2::new(angle.sin(), -angle.cos());
    Some(match name {
        "quad" => MeshData::rectangle(Vec3::ZERO, Vec3::X, Vec3::Y, 1),
        "plane" => MeshData::rectangle(Vec3::ZERO, Vec3::NEG_X * 10.0, Vec3::NEG_Z * 10.0, 100),
        "cube" => cube(),
        "sphere" => lathe(SEGMENTS / 2, |v| (arc(v * PI) / 2.0, arc(v * PI))),
        "torus" => lathe(SEGMENTS / 2, |v| (Vec2::X * 0.35 + arc(v * TAU) * 0.15, arc(v * TAU))),
        "capsule" => lathe(SEGMENTS, |v| {
            let normal = arc((v.min(0.25) + (v - 0.75).max(0.0)) * TAU);
            (normal / 2.0 + Vec2::Y * (v.clamp(0.25, 0.75) * 2.0 - 1.0), normal)
        }),
        "cylinder" => cylinder(),
        _ => return None,
    })
}

impl MeshData {
    /// A flat sheet whose u runs along `right` and v along `up`, as seen from its front.
    pub(crate) fn rectangle(center: Vec3, right: Vec3, up: Vec3, cells: u32) -> Self {
        let normal = up.cross(right).normalize();
        sheet(cells, cells, |uv| (center + right * (uv.x - 0.5) + up * (uv.y - 0.5), normal, right.normalize()))
    }
}

fn cube() -> MeshData {
    let mut mesh = MeshData::default();
    for (normal, up) in crate::assets::cubemap::FACES {
        mesh.append(MeshData::rectangle(normal / 2.0, normal.cross(up), up, 1));
    }
    mesh
}

fn cylinder() -> MeshData {
    let mut mesh = lathe(SEGMENTS / 2, |v| (Vec2::new(0.5, 2.0 * v - 1.0), Vec2::X));
    for side in [-1.0, 1.0] {
        let mut cap = lathe(1, |v| (Vec2::new(0.25 + side * (0.25 - v / 2.0), side), Vec2::Y * side));
        for vertex in &mut cap.vertices {
            vertex.uvs = [[0.5 + vertex.position[0], 0.5 + vertex.position[2] * side]; UV_SETS];
            vertex.tangent = [1.0, 0.0, 0.0, -1.0];
        }
        mesh.append(cap);
    }
    mesh
}

/// Turns an outline about the y axis. `outline` gives the point and normal at v, as (radius, height).
fn lathe(rows: u32, outline: impl Fn(f32) -> (Vec2, Vec2)) -> MeshData {
    sheet(SEGMENTS, rows, |uv| {
        let (sin, cos) = (uv.x * TAU).sin_cos();
        let turn = |point: Vec2| Vec3::new(-sin * point.x, point.y, cos * point.x);
        let (point, normal) = outline(uv.y);
        (turn(point), turn(normal), Vec3::new(-cos, 0.0, -sin))
    })
}

/// A grid of cells. `surface` gives the position, normal and tangent at a uv.
fn sheet(columns: u32, rows: u32, surface: impl Fn(Vec2) -> (Vec3, Vec3, Vec3)) -> MeshData {
    let stride = columns + 1;
    let vertex = |index: u32| {
        let uv = Vec2::new((index % stride) as f32 / columns as f32, (index / stride) as f32 / rows as f32);
        let (position, normal, tangent) = surface(uv);
        let (position, normal, tangent) = (position.into(), normal.into(), tangent.extend(-1.0).into());
        Vertex { position, normal, tangent, uvs: [uv.into(); UV_SETS], ..Vertex::DEFAULT }
    };
    let corners = (0..columns * rows).map(|cell| cell / columns * stride + cell % columns);
    MeshData {
        vertices: (0..stride * (rows + 1)).map(vertex).collect(),
        indices: corners.flat_map(|at| [at, at + stride, at + 1, at + 1, at + stride, at + stride + 1]).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_triangle_is_clockwise_from_the_side_that_its_normals_face() {
        for name in MeshData::BUILT_IN {
            let mesh = named(name).unwrap();
            for triangle in mesh.indices.as_chunks::<3>().0 {
                let [a, b, c] = triangle.map(|index| Vec3::from(mesh.vertices[index as usize].position));
                let normal = Vec3::from(mesh.vertices[triangle[0] as usize].normal);
                assert!((b - a).cross(c - a).dot(normal) > -1e-7, "{name}");
            }
        }
    }

    #[test]
    fn a_ray_meets_the_near_side() {
        let cube = named("cube").unwrap();
        assert_eq!(cube.hit(Vec3::new(0.1, 0.2, -2.0), Vec3::Z), Some(1.5));
        assert_eq!(cube.hit(Vec3::new(0.6, 0.2, -2.0), Vec3::Z), None);
    }
}
