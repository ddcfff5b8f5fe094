//! The uniforms and textures that are not properties, which a script would set.

use std::collections::BTreeMap;

use eframe::egui::Ui;
use shaderport_manifest::{MATERIAL_GROUP, MemberType, Pass, Resource};
use shaderport_runtime::{Scene, Shaders};

use super::textures::{self, Thumbnails};
use super::values::Values;
use super::{fields, section};
use crate::run::session::Live;

enum Global {
    Numbers(MemberType),
    Array,
    Texture,
}

pub fn ui(ui: &mut Ui, live: &mut Live, thumbnails: &mut Thumbnails) {
    let globals = declared(&live.show.shaders);
    if globals.is_empty() {
        return;
    }
    let Scene { globals: now, inputs, textures, time, .. } = &mut live.show.scene;
    let Scene { globals: original, inputs: original_inputs, .. } = &live.original;
    let mut values = Values { now, original, inputs, original_inputs, textures, time: *time };
    section(ui, "Globals", |ui| {
        for (name, global) in globals {
            let names = (name, name);
            match global {
                Global::Numbers(MemberType::F32) => values.numbers(ui, names, [0.0], |ui, it| fields::numbers(ui, it)),
                Global::Numbers(MemberType::I32) => {
                    values.numbers(ui, names, [0.0], |ui, [it]| fields::integer(ui, it))
                }
                Global::Numbers(MemberType::Vec4f) if name.to_lowercase().contains("color") => {
                    values.numbers(ui, names, [0.0; 4], |ui, color| fields::color(ui, color, true));
                }
                Global::Numbers(MemberType::Vec4f) => {
                    values.numbers(ui, names, [0.0; 4], |ui, it| fields::numbers(ui, it))
                }
                Global::Texture => textures::slot(ui, names, "gray", &mut values, thumbnails),
                Global::Numbers(MemberType::Mat4x4f) | Global::Array => {
                    fields::row(ui, name, |ui| ui.weak("Set it in a scene file"));
                }
            }
        }
    });
}

fn declared(shaders: &Shaders) -> BTreeMap<&str, Global> {
    let mut globals = BTreeMap::new();
    for manifest in shaders.values().map(|shader| &shader.manifest) {
        for program in &manifest.programs {
            for member in &program.globals.members {
                let global = if member.count.is_some() { Global::Array } else { Global::Numbers(member.r#type) };
                globals.insert(&*member.name, global);
            }
            for binding in program.bindings.iter().filter(|binding| binding.group == MATERIAL_GROUP) {
                if let Resource::Texture { name, .. } = &binding.resource
                    && manifest.property(name).is_none()
                    && !manifest.passes.contains(&Pass::Grab { texture: name.clone() })
                {
                    globals.insert(name, Global::Texture);
                }
            }
        }
    }
    globals
}
