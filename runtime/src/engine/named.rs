//! The engine's uniforms by name, for a host that packs its own blocks.

use std::collections::BTreeMap;

use glam::Vec4;
use serde::Serialize;
use shaderport_manifest::engine;

use super::{Block, View, frame_block};
use crate::Scene;
use crate::scene::{Light, variants};

type Named = BTreeMap<String, Vec<f32>>;

/// What a scene's lights, ambient light and fog give a shader that draws no shadows and no `ForwardAdd` pass.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct NamedValues {
    keywords: Vec<String>,
    /// For the pass that takes the main light.
    base: Named,
    /// For every other pass.
    unlit: Named,
}

impl NamedValues {
    pub fn of(scene: &Scene) -> Self {
        let (lights, color_space, view) = (&scene.lights, scene.color_space, View::of(&scene.camera, scene.size));
        let main = Light::main(lights);
        let others = lights.iter().enumerate().filter(|&(index, _)| Some(index) != main).map(|(_, light)| light);
        let main = main.map(|index| &lights[index]);
        let mut base = Block::lit_by(main, None, color_space);
        base.set_additional_lights(others.clone().map(|light| (light, None)), color_space);
        let mut unlit = base.clone();
        unlit.set_eight_lights(main.into_iter().chain(others), view.view, color_space);

        let keywords = variants::base(lights, false, false).into_iter().map(String::from);
        let frame = frame_block(scene, &view);
        let [base, unlit] = [base, unlit].map(|light| frame.named().chain(light.named()).collect());
        Self { keywords: keywords.chain(scene.common_keywords()).collect(), base, unlit }
    }
}

impl Block {
    /// The members that are not zero.
    fn named(&self) -> impl Iterator<Item = (String, Vec<f32>)> {
        engine::members(self.entries).filter_map(|member| {
            let rows =
                &self.rows[member.offset as usize / size_of::<Vec4>()..][..member.size() as usize / size_of::<Vec4>()];
            rows.iter().any(|&row| row != Vec4::ZERO).then(|| (member.name.into(), bytemuck::cast_slice(rows).into()))
        })
    }
}
