//! The keyword sets that neither a property nor the engine decides.

use eframe::egui::Ui;
use shaderport_manifest::{KeywordSet, Manifest, choose_keywords};

use super::{fields, section};

/// How the keywords begin that follow from a scene's lights, shadows and fog.
const ENGINE_PREFIXES: [&str; 12] = [
    "DIRECTIONAL",
    "POINT",
    "LIGHTPROBE_",
    "LIGHTMAP_",
    "SHADOWS_",
    "VERTEXLIGHT_",
    "FOG_",
    "INSTANCING_",
    "_MAIN_LIGHT_",
    "_ADDITIONAL_LIGHT",
    "_SHADOWS_",
    "_CASTING_",
];

/// `enabled` holds a material's keywords, and `common` those of the whole scene, which outrank them.
pub fn ui(ui: &mut Ui, manifest: &Manifest, common: &[String], enabled: &mut Vec<String>) {
    let sets = free_sets(manifest);
    if sets.is_empty() {
        return;
    }
    section(ui, "Keywords", |ui| {
        for set in sets {
            let is_fixed = set.keywords.iter().any(|keyword| common.contains(keyword));
            let mut chosen = choose_keywords(std::slice::from_ref(set), &[common, enabled].concat()).pop();
            if ui.add_enabled_ui(!is_fixed, |ui| choose(ui, set, &mut chosen)).inner {
                enabled.retain(|keyword| !set.keywords.contains(keyword));
                enabled.extend(chosen);
            }
        }
    });
}

fn choose(ui: &mut Ui, set: &KeywordSet, chosen: &mut Option<String>) -> bool {
    if let [keyword] = &set.keywords[..] {
        let mut is_on = chosen.is_some();
        let is_changed = ui.checkbox(&mut is_on, keyword).changed();
        *chosen = is_on.then(|| keyword.clone());
        return is_changed;
    }
    let none = set.optional.then(|| (format!("None of {}", set.keywords.join(", ")), None));
    let keywords = set.keywords.iter().map(|keyword| (keyword.clone(), Some(keyword.clone())));
    fields::choice(ui, chosen, &none.into_iter().chain(keywords).collect::<Vec<_>>())
}

fn free_sets(manifest: &Manifest) -> Vec<&KeywordSet> {
    let from_properties = manifest.properties.iter().flat_map(|property| {
        let count = property.attribute("KeywordEnum").map_or(2, |choices| choices.arguments.len());
        (0..count).filter_map(|value| property.keyword(value as f32))
    });
    let from_properties: Vec<_> = from_properties.collect();
    let is_decided = |keyword: &String| {
        from_properties.contains(keyword) || ENGINE_PREFIXES.iter().any(|prefix| keyword.starts_with(prefix))
    };
    let mut sets = Vec::new();
    for set in manifest.draw_passes().flat_map(|pass| &pass.keyword_sets) {
        let has_choice = set.keywords.len() + usize::from(set.optional) > 1;
        if has_choice && !set.keywords.iter().any(is_decided) && !sets.contains(&set) {
            sets.push(set);
        }
    }
    sets
}
