//! Prepares a skybox material's draws.

use glam::{Mat4, Vec3};
use shaderport_manifest::{CullMode, State};

use super::recorder::Target;
use super::{Frame, Viewpoint};
use crate::draw::{Call, Slot, Surface};
use crate::engine::{Lighting, push_object};
use crate::{Files, Gpu, Mesh, MeshData, Result};

/// The forward and up directions of the faces that six passes draw: front, back, left, right, up and down.
const SIDES: [(Vec3, Vec3); 6] = [
    (Vec3::Z, Vec3::Y),
    (Vec3::NEG_Z, Vec3::Y),
    (Vec3::X, Vec3::Y),
    (Vec3::NEG_X, Vec3::Y),
    (Vec3::Y, Vec3::NEG_Z),
    (Vec3::NEG_Y, Vec3::Z),
];

/// Both reach 1 from the centre, so that a position is a direction.
#[derive(Clone)]
pub(super) struct Meshes {
    dome: Mesh,
    sides: [Mesh; 6],
}

impl Meshes {
    pub fn new(gpu: &Gpu) -> Self {
        let mut dome = MeshData::load("sphere", &Files::default()).expect("the sphere is built in");
        dome.vertices.iter_mut().for_each(|vertex| vertex.position = vertex.normal);
        let mut dome = Mesh::new(gpu, &dome);
        // Skybox shaders read the direction from the first uv set too.
        let attributes = &mut dome.streams[0].attributes;
        attributes[2] = wgpu::VertexAttribute { shader_location: 2, ..attributes[0] };
        let side = |(forward, up): (Vec3, Vec3)| {
            Mesh::new(gpu, &MeshData::rectangle(forward, up.cross(forward) * 2.0, up * 2.0, 1))
        };
        Self { dome, sides: SIDES.map(side) }
    }
}

impl Frame<'_> {
    /// The calls, and the object block that keeps the sky around the camera.
    pub(super) fn skybox_calls(&mut self, lighting: &Lighting, target: &Target) -> Result<(Vec<Call>, Slot)> {
        let Some(material) = self.world.skybox.map(|index| &self.world.materials[index]) else {
            return Ok((Vec::new(), self.identity));
        };
        let passes: Vec<_> =
            material.shader().manifest.draw_passes().filter(|pass| pass.light_mode != "shadowcaster").collect();
        let from = Viewpoint {
            adjust: &|state: &mut State| state.primitive.cull_mode = CullMode::None,
            ..self.viewpoint(target)
        };
        let meshes = self.renderer.sky.clone();
        let calls = passes.iter().enumerate().map(|(index, pass)| {
            let mesh = if passes.len() == SIDES.len() { &meshes.sides[index] } else { &meshes.dome };
            self.call(Surface { material, mesh, mirrored: false }, pass, lighting.unlit(), from)
        });
        let calls = calls.collect::<Result<_>>()?;
        let around_camera = Mat4::from_translation(self.view.pose().w_axis.truncate())
            * Mat4::from_scale(Vec3::splat(self.view.far / 2.0));
        Ok((calls, push_object(&mut self.renderer.drawer.uniforms, around_camera)))
    }
}
