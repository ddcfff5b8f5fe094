//! Applies image effects as `Graphics.Blit` does, and hands over the finished picture.

use glam::{Mat4, Vec3};
use shaderport_manifest::{ColorSpace, CullMode, DrawPass, Manifest, State};
use wgpu::TextureFormat::Depth32Float;

use super::recorder::{Recorder, Target, copy};
use super::{Frame, Viewpoint};
use crate::draw::{Lit, Surface};
use crate::engine::orthographic;
use crate::error::ensure;
use crate::{MeshData, Result, Texture};

impl Frame<'_> {
    pub(super) fn draw_effects(&mut self, mut source: Texture, lit: &Lit) -> Result<Texture> {
        let world = self.world;
        let frame = self.push_matrices(
            Mat4::IDENTITY,
            orthographic(Vec3::new(0.0, 0.0, -1.0), Vec3::new(1.0, 1.0, 100.0)),
            true,
        );
        for (turn, &(material, pass)) in world.effects.iter().enumerate() {
            let mut material = world.materials[material].clone();
            material.values.numbers.remove("_MainTex_ST");
            material.values.textures.extend(["_MainTex", "_BlitTexture"].map(|name| (name.into(), source.clone())));

            // A pass that blends or discards shows the picture as it was.
            let result = self.screen_texture(["odd effects", "even effects"][turn % 2], self.color_format());
            copy(&mut self.encoder, source.view.texture(), result.view.texture());
            let depth = Some(self.screen_texture("depth for effects", Depth32Float).view);
            let target = &Target { color: Some(result.view.clone()), depth, ..Target::default() };
            let from = Viewpoint {
                target,
                frame,
                flipped: true,
                adjust: &|state: &mut State| state.primitive.cull_mode = CullMode::None,
            };

            let manifest = &material.shader().manifest;
            let calls = chosen_passes(manifest, pass)?.into_iter().map(|pass| {
                let reads_vertices =
                    pass.variants.iter().any(|variant| !manifest.programs[variant.program].vertex_inputs.is_empty());
                let square = &self.renderer.effect_squares[effect_square(manifest)];
                let mesh = &if reads_vertices { square } else { &self.renderer.triangle }.clone();
                self.call(Surface { material: &material, mesh, mirrored: false }, pass, lit, from)
            });
            let calls = calls.collect::<Result<Vec<_>>>()?;
            let mut recorder = Recorder::new(&mut self.encoder, &mut self.renderer.drawer, target);
            calls.iter().for_each(|call| recorder.draw(call, self.identity));
            source = result;
        }
        Ok(source)
    }

    /// Writes the picture top row first and opaque, with the bytes that a screen should show.
    pub(super) fn present(&mut self, picture: Texture, output: &wgpu::TextureView) -> Result<()> {
        let is_linear = self.world.scene.color_space == ColorSpace::Linear;
        let curve = f32::from(is_linear) - f32::from(output.texture().format().is_srgb());
        let (material, lit) = (self.copying(&picture, [1.0, curve, 1.0, 0.0]), self.no_light());
        self.cover(
            &material,
            &lit,
            &Target { color: Some(output.clone()), clear: Some(wgpu::Color::BLACK), ..Target::default() },
        )
    }
}

/// The square from 0 to 1 that `Graphics.Blit` projects, and the one that covers clip space as it is.
pub(crate) fn effect_squares() -> [MeshData; 2] {
    [(Vec3::new(0.5, 0.5, 0.0), 1.0), (Vec3::ZERO, 2.0)]
        .map(|(center, side)| MeshData::rectangle(center, Vec3::X * side, Vec3::Y * side, 1))
}

/// An effect that reads no projection, as those of the post-processing stack do not, expects clip space.
pub(crate) fn effect_square(manifest: &Manifest) -> usize {
    let projections = ["unity_MatrixVP", "glstate_matrix_projection"];
    usize::from(projections.iter().all(|name| manifest.engine.frame.member(name).is_none()))
}

pub(crate) fn chosen_passes(manifest: &Manifest, index: Option<usize>) -> Result<Vec<&DrawPass>> {
    let passes = manifest.draw_passes();
    let Some(index) = index else { return Ok(passes.filter(|pass| pass.light_mode != "shadowcaster").collect()) };
    let passes: Vec<_> = passes.collect();
    ensure!(
        index < passes.len(),
        "{}: there is no pass {index}; it has {}, counted from 0",
        manifest.name,
        passes.len()
    );
    Ok(vec![passes[index]])
}
