//! Chooses a control for each entry of `Properties`, by its type and attributes.

use eframe::egui::{RichText, Ui};
use shaderport_manifest::{Manifest, Property, PropertyKind};

use super::textures::{self, Thumbnails};
use super::values::Values;
use super::{enums, fields};

/// The height of a `[Space]` that gives none.
const SPACE: f32 = 6.0;

pub fn shown(manifest: &Manifest) -> impl Iterator<Item = &Property> {
    manifest.properties.iter().filter(|property| property.attribute("HideInInspector").is_none())
}

pub fn ui(ui: &mut Ui, manifest: &Manifest, values: &mut Values, thumbnails: &mut Thumbnails) {
    if shown(manifest).next().is_none() {
        ui.weak("The shader has no properties.");
    }
    for property in shown(manifest) {
        decorations(ui, property);
        let label = if property.label.trim().is_empty() { &property.name } else { &property.label };
        let names = (property.name.as_str(), label.as_str());
        let has = |attribute| property.attribute(attribute).is_some();
        match &property.kind {
            PropertyKind::Color { default } => {
                values.numbers(ui, names, *default, |ui, color| fields::color(ui, color, has("HDR")));
            }
            PropertyKind::Vector { default } => values.numbers(ui, names, *default, |ui, it| fields::numbers(ui, it)),
            PropertyKind::Texture { default, .. } => {
                textures::slot(ui, names, default, values, thumbnails);
                if !has("NoScaleOffset") {
                    textures::tiling(ui, &property.name, values);
                }
            }
            _ => {
                let default = [property.default_number().unwrap_or_default()];
                values.numbers(ui, names, default, |ui, [value]| number(ui, property, value));
            }
        }
    }
}

fn decorations(ui: &mut Ui, property: &Property) {
    for attribute in &property.attributes {
        if attribute.name.eq_ignore_ascii_case("Space") {
            let height = attribute.arguments.first().and_then(|height| height.parse::<f32>().ok());
            ui.add_space(height.filter(|height| (0.0..=200.0).contains(height)).unwrap_or(SPACE));
        } else if attribute.name.eq_ignore_ascii_case("Header") {
            ui.add_space(SPACE);
            ui.label(RichText::new(attribute.arguments.join(", ")).strong());
        }
    }
}

fn number(ui: &mut Ui, property: &Property, value: &mut f32) -> bool {
    if ["Toggle", "ToggleOff", "ToggleUI"].iter().any(|toggle| property.attribute(toggle).is_some()) {
        let mut is_on = *value != 0.0;
        let is_changed = ui.checkbox(&mut is_on, "").changed();
        *value = is_on.into();
        return is_changed;
    }
    if let Some(options) = enums::options(property) {
        return fields::choice(ui, value, &options);
    }
    match property.kind {
        PropertyKind::Range { min, max, .. } => {
            let power = property.attribute("PowerSlider").and_then(|slider| slider.arguments.first()?.parse().ok());
            let power = power.filter(|&power: &f32| power > 0.0 && power.is_finite()).unwrap_or(1.0);
            fields::slider(ui, value, [min, max], power, property.attribute("IntRange").is_some())
        }
        PropertyKind::Integer { .. } => fields::integer(ui, value),
        _ => fields::numbers(ui, std::slice::from_mut(value)),
    }
}
