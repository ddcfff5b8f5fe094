//! The keywords that a scene's lights, shadows and fog turn on.
//!
//! The renderer picks variants with the same functions that tell the compiler which to build.

use std::collections::{BTreeMap, HashSet};

use shaderport_manifest::KeywordRequest;

use super::{FogMode, Light, LightType, MaterialSettings, Scene, Shadows};
use crate::material::keyword_request;

/// The engine's keywords for one pass.
pub(crate) type Keywords = Vec<&'static str>;

impl Scene {
    /// Each shader that the scene names, with the variants that it must have.
    pub fn keyword_requests(&self) -> BTreeMap<String, Vec<KeywordRequest>> {
        let mut shaders = BTreeMap::<String, Vec<KeywordRequest>>::new();
        for (_, material) in self.all_materials() {
            if let Some(shader) = self.shader_of(material) {
                shaders.entry(shader.into()).or_default().extend(self.requests_of(material));
            }
        }
        shaders
    }

    /// The variants that one material needs in this scene.
    pub fn requests_of(&self, material: &MaterialSettings) -> Vec<KeywordRequest> {
        let request = |engine: Keywords| {
            let engine = engine.into_iter().map(String::from).chain(self.common_keywords());
            keyword_request(engine, &material.keywords, &material.values)
        };
        self.situations().into_iter().map(request).collect()
    }

    /// The keywords of every pass.
    pub(crate) fn common_keywords(&self) -> impl Iterator<Item = String> {
        let fog = self.fog.as_ref().map(|fog| match fog.mode {
            FogMode::Linear => "FOG_LINEAR",
            FogMode::Exp => "FOG_EXP",
            FogMode::Exp2 => "FOG_EXP2",
        });
        fog.map(String::from).into_iter().chain(self.keywords.iter().cloned())
    }

    /// Every way in which a pass may come to be drawn. The usual one is first.
    fn situations(&self) -> Vec<Keywords> {
        let main = Light::main(&self.lights);
        let mut all = Vec::new();
        for shadowed in [true, false] {
            all.extend([false, true].map(|unadded| base(&self.lights, shadowed, unadded)));
            let others =
                self.lights.iter().enumerate().filter(|&(index, light)| Some(index) != main && !light.per_vertex);
            all.extend(others.map(|(_, light)| additive(light, shadowed)));
        }
        all.push(Keywords::new());
        all.extend(self.lights.iter().filter(|light| light.casts_shadows()).map(caster));
        let mut seen = HashSet::new();
        all.retain(|keywords| seen.insert(keywords.clone()));
        all
    }
}

/// The lights that a base pass sums per vertex. `unadded` is for a shader without a `ForwardAdd` pass.
pub(crate) fn vertex_lights(lights: &[Light], unadded: bool) -> impl Iterator<Item = &Light> {
    lights.iter().filter(move |light| light.per_vertex || (unadded && !light.is_directional()))
}

/// For the pass that takes the main light, in either pipeline.
pub(crate) fn base(lights: &[Light], shadowed: bool, unadded: bool) -> Keywords {
    let main = Light::main(lights).map(|index| &lights[index]);
    let mut keywords = Keywords::new();
    if shadowed && main.is_some_and(Light::casts_shadows) {
        keywords.extend(["SHADOWS_SCREEN", "_MAIN_LIGHT_SHADOWS"]);
    }
    let local = lights.iter().filter(|light| shadowed && light.casts_shadows() && !light.is_directional());
    keywords.extend(local.clone().next().map(|_| "_ADDITIONAL_LIGHT_SHADOWS"));
    let is_soft = main.into_iter().chain(local).any(|light| light.casts_shadows() && light.shadows == Shadows::Soft);
    keywords.extend((shadowed && is_soft).then_some("_SHADOWS_SOFT"));
    keywords.extend(vertex_lights(lights, unadded).next().map(|_| "VERTEXLIGHT_ON"));
    keywords.extend((lights.len() > usize::from(main.is_some())).then_some("_ADDITIONAL_LIGHTS"));
    keywords
}

/// For a `ForwardAdd` pass.
pub(crate) fn additive(light: &Light, shadowed: bool) -> Keywords {
    let (shape, shadows) = match (light.r#type, light.cookie.is_some()) {
        (LightType::Directional, false) => ("DIRECTIONAL", "SHADOWS_SCREEN"),
        (LightType::Directional, true) => ("DIRECTIONAL_COOKIE", "SHADOWS_SCREEN"),
        (LightType::Point, false) => ("POINT", "SHADOWS_CUBE"),
        (LightType::Point, true) => ("POINT_COOKIE", "SHADOWS_CUBE"),
        (LightType::Spot, _) => ("SPOT", "SHADOWS_DEPTH"),
    };
    let mut keywords = vec![shape];
    if shadowed && light.casts_shadows() {
        keywords.push(shadows);
        keywords.extend((light.shadows == Shadows::Soft && !light.is_directional()).then_some("SHADOWS_SOFT"));
    }
    keywords
}

/// For a `ShadowCaster` pass into a light's shadow map.
pub(crate) fn caster(light: &Light) -> Keywords {
    if light.r#type == LightType::Point { vec!["SHADOWS_CUBE"] } else { Keywords::new() }
}
