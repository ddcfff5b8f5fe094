//! The side panel: a material's properties as Unity's inspector shows them, then keywords, globals and the scene.

mod enums;
mod fields;
mod globals;
mod keywords;
mod properties;
mod setting;
mod textures;
mod values;

use std::sync::Arc;

use anyhow::ensure;
use eframe::egui::{CollapsingHeader, Frame, Id, Margin, Modal, RichText, ScrollArea, Ui};
use eframe::egui_wgpu::RenderState;
use shaderport_manifest::{Property, PropertyKind, Shader};
use shaderport_runtime::scene::{MaterialSettings, Value};
use shaderport_runtime::{Files, Gpu, Scene};
use textures::Thumbnails;
pub use textures::is_image;
use values::Values;

use super::session::Live;
use super::{navigate, style};

pub struct Inspector {
    /// The name of the material on show, unless it is the main one.
    material: Option<String>,
    thumbnails: Thumbnails,
    /// A dropped texture that is waiting for the user to choose its slot.
    dropped: Option<String>,
}

impl Inspector {
    pub fn new(state: &RenderState, gpu: &Gpu, assets: &Files) -> Self {
        Self { material: None, thumbnails: Thumbnails::new(state, gpu, assets), dropped: None }
    }

    pub fn forget_files(&mut self) {
        self.thumbnails.clear();
    }

    /// The shader of the material on show.
    pub fn shader(&self, live: &Live) -> Option<Arc<Shader>> {
        let scene = &live.show.scene;
        live.show.shaders.get(scene.shader_of(self.settings(scene))?).cloned()
    }

    /// Puts a texture in the material's only slot, or asks which.
    pub fn offer_texture(&mut self, file: &str, live: &Live) -> anyhow::Result<()> {
        ensure!(
            self.shader(live).is_some_and(|shader| !slots(&shader).is_empty()),
            "the shader has no texture property"
        );
        self.dropped = Some(file.into());
        Ok(())
    }

    pub fn ui(&mut self, ui: &mut Ui, live: &mut Live) {
        self.keep_a_material(&live.show.scene);
        self.place_dropped(ui, live);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            Frame::new().inner_margin(Margin { right: 12, bottom: 12, ..Margin::ZERO }).show(ui, |ui| {
                self.material_sections(ui, live);
                globals::ui(ui, live, &mut self.thumbnails);
                section(ui, "Scene", |ui| setting::ui(ui, live));
                section(ui, "Controls", |ui| {
                    for (gesture, effect) in navigate::HELP {
                        ui.spacing_mut().interact_size.y = 14.0;
                        fields::row(ui, RichText::new(effect).weak(), |ui| ui.weak(gesture));
                    }
                });
            });
        });
    }

    fn material_sections(&mut self, ui: &mut Ui, live: &mut Live) {
        let Some(shader) = self.shader(live) else { return };
        let (scene, original) = (&mut live.show.scene, self.settings(&live.original));
        let mut chosen = self.material.clone();
        section(ui, "Material", |ui| {
            let materials = scene.all_materials().filter(|(_, settings)| scene.shader_of(settings).is_some());
            let options: Vec<_> =
                materials.map(|(name, _)| (name.unwrap_or("Main").into(), name.map(Into::into))).collect();
            if options.len() > 1 {
                fields::row(ui, "Showing", |ui| fields::choice(ui, &mut chosen, &options));
            }
            let Scene { material, materials, inputs, textures, time, .. } = scene;
            let settings = self.material.as_ref().and_then(|name| materials.get_mut(name)).unwrap_or(material);
            let mut values = Values {
                now: &mut settings.values,
                original: &original.values,
                inputs,
                original_inputs: &live.original.inputs,
                textures,
                time: *time,
            };
            properties::ui(ui, &shader.manifest, &mut values, &mut self.thumbnails);
        });
        keywords::ui(ui, &shader.manifest, &scene.keywords.clone(), &mut self.settings_mut(scene).keywords);
        self.material = chosen;
    }

    /// Falls back on the first material with a shader, if the one on show has gone.
    fn keep_a_material(&mut self, scene: &Scene) {
        let names =
            || scene.all_materials().filter(|(_, settings)| scene.shader_of(settings).is_some()).map(|(name, _)| name);
        if !names().any(|name| name == self.material.as_deref()) {
            self.material = names().next().flatten().map(Into::into);
        }
    }

    fn place_dropped(&mut self, ui: &Ui, live: &mut Live) {
        let (Some(file), Some(shader)) = (self.dropped.take(), self.shader(live)) else { return };
        let slot = match slots(&shader)[..] {
            [only] => Some(only),
            ref several => {
                let modal = Modal::new(Id::unique("slot")).frame(style::dialog()).show(ui.ctx(), |ui| {
                    ui.set_width(280.0);
                    ui.strong(format!("Use {} as", textures::short_name(&file)));
                    let buttons = |ui: &mut Ui| several.iter().filter(|slot| ui.button(&slot.label).clicked()).last();
                    ui.vertical_centered_justified(buttons).inner.copied()
                });
                self.dropped = (modal.inner.is_none() && !modal.should_close()).then(|| file.clone());
                modal.inner
            }
        };
        if let Some(slot) = slot {
            self.settings_mut(&mut live.show.scene).values.insert(slot.name.clone(), Value::Texture(file));
        }
    }

    fn settings<'a>(&self, scene: &'a Scene) -> &'a MaterialSettings {
        self.material.as_ref().and_then(|name| scene.materials.get(name)).unwrap_or(&scene.material)
    }

    fn settings_mut<'a>(&self, scene: &'a mut Scene) -> &'a mut MaterialSettings {
        self.material.as_ref().and_then(|name| scene.materials.get_mut(name)).unwrap_or(&mut scene.material)
    }
}

fn slots(shader: &Shader) -> Vec<&Property> {
    properties::shown(&shader.manifest)
        .filter(|property| matches!(property.kind, PropertyKind::Texture { .. }))
        .collect()
}

fn section(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    CollapsingHeader::new(RichText::new(title).strong().size(14.0)).default_open(true).show_unindented(ui, contents);
    ui.separator();
}
