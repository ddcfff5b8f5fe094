//! The values that Unity's engine gives shaders, and which passes it draws under which light.

mod frame;
mod light;
mod lighting;
mod named;
mod passes;
mod view;

pub(crate) use frame::frame_block;
use glam::{Mat4, Vec4};
pub(crate) use light::{Shadow, caster_block};
pub(crate) use lighting::{LightTextures, Lighting, Reach, Step};
pub(crate) use named::NamedValues;
pub use passes::has_forward_pass;
pub(crate) use passes::{caster_pass, depth_passes, normals_pass};
use shaderport_manifest::{ColorSpace, engine};
pub(crate) use view::{View, orthographic, perspective, view_matrix};

use crate::draw::{Slot, Uniforms};
use crate::scene::Color;

/// The contents of one of the engine's uniform blocks.
#[derive(Clone)]
pub(crate) struct Block {
    entries: &'static [engine::Entry],
    rows: Vec<Vec4>,
}

impl Block {
    fn new(entries: &'static [engine::Entry]) -> Self {
        Self { entries, rows: vec![Vec4::ZERO; engine::size(entries) as usize / size_of::<Vec4>()] }
    }

    fn member(&mut self, name: &str) -> &mut [Vec4] {
        let member = engine::members(self.entries).find(|member| member.name == name).expect("the block has it");
        let rows = &mut self.rows[member.offset as usize / size_of::<Vec4>()..];
        &mut rows[..member.size() as usize / size_of::<Vec4>()]
    }

    fn set(&mut self, name: &str, vector: impl Into<Vec4>) {
        self.member(name)[0] = vector.into();
    }

    fn set_matrix(&mut self, name: &str, matrix: Mat4) {
        self.member(name)[..4].copy_from_slice(&rows(matrix));
    }

    pub fn push(&self, uniforms: &mut Uniforms) -> Slot {
        uniforms.push(bytemuck::cast_slice(&self.rows))
    }
}

/// Writes the object block. There is one for every object, so it is laid out without looking up names.
pub(crate) fn push_object(uniforms: &mut Uniforms, transform: Mat4) -> Slot {
    let mut block = [Vec4::ZERO; engine::size(engine::OBJECT) as usize / size_of::<Vec4>()];
    block[..4].copy_from_slice(&rows(transform));
    block[4..8].copy_from_slice(&rows(transform.inverse_or_zero()));
    block[8].w = if is_mirroring(transform) { -1.0 } else { 1.0 };
    uniforms.push(bytemuck::cast_slice(&block))
}

pub(crate) fn is_mirroring(transform: Mat4) -> bool {
    transform.determinant() < 0.0
}

fn rows(matrix: Mat4) -> [Vec4; 4] {
    bytemuck::cast(matrix.transpose())
}

/// Unity's sRGB curve, which goes on as a plain power above 1.
pub(crate) fn to_linear(value: f32) -> f32 {
    match value {
        ..=0.04045 => value / 12.92,
        ..1.0 => ((value + 0.055) / 1.055).powf(2.4),
        _ => value.powf(2.2),
    }
}

/// A colour as shaders and targets hold it.
pub(crate) fn working_color(Color([r, g, b, a]): Color, color_space: ColorSpace) -> Vec4 {
    match color_space {
        ColorSpace::Gamma => Vec4::new(r, g, b, a),
        ColorSpace::Linear => Vec4::new(to_linear(r), to_linear(g), to_linear(b), a),
    }
}
