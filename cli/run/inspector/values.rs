//! A row for a named value, which shows whether it was edited or is driven, and can put it back.

use std::collections::BTreeMap;

use eframe::egui::{Align, Button, Layout, RichText, Ui};
use shaderport_runtime::scene::{Input, TextureSettings, Value};

use super::fields;
use crate::run::style::{self, ACCENT};

/// A material's values, or the globals.
pub struct Values<'a> {
    pub now: &'a mut BTreeMap<String, Value>,
    pub original: &'a BTreeMap<String, Value>,
    pub inputs: &'a mut BTreeMap<String, Input>,
    pub original_inputs: &'a BTreeMap<String, Input>,
    pub textures: &'a BTreeMap<String, TextureSettings>,
    pub time: f32,
}

impl Values<'_> {
    /// `control` edits as many numbers as `default` has.
    pub fn numbers<const N: usize>(
        &mut self,
        ui: &mut Ui,
        (name, label): (&str, &str),
        default: [f32; N],
        control: impl FnOnce(&mut Ui, &mut [f32; N]) -> bool,
    ) {
        self.row(ui, (name, label), |ui, value| {
            let given = value.and_then(|value| value.numbers()).unwrap_or_default();
            let mut numbers = std::array::from_fn(|index| given.get(index).copied().unwrap_or(default[index]));
            control(ui, &mut numbers).then(|| if N == 1 { numbers[0].into() } else { numbers.into() })
        });
    }

    /// `control` gets the value, if one is set, and returns the user's new one.
    pub fn row(
        &mut self,
        ui: &mut Ui,
        (name, label): (&str, &str),
        control: impl FnOnce(&mut Ui, Option<Value>) -> Option<Value>,
    ) {
        let driven = self.inputs.get(name).and_then(|input| input.at(self.time));
        let (follows_time, value) = (driven.is_some(), driven.or(self.now.get(name).cloned()));
        let edit =
            ui.push_id(name, |ui| fields::columns(ui, |ui| self.label(ui, name, label), |ui| control(ui, value)));
        if let Some(value) = edit.inner {
            self.now.insert(name.into(), value);
            if follows_time {
                self.inputs.remove(name);
            }
        }
    }

    fn label(&mut self, ui: &mut Ui, name: &str, label: &str) {
        let source = self.inputs.get(name).map(|input| match input {
            Input::Time { .. } => ("time", "Follows time until it is edited".into()),
            Input::Cursor { .. } => ("cursor", "Follows the cursor over the mesh".into()),
            Input::Keys { increase, decrease, .. } => ("keys", format!("Hold {increase} or {decrease} to change it")),
        });
        let is_edited = source.is_none() && self.now.get(name) != self.original.get(name);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some((source, help)) = source {
                ui.label(RichText::new(source).small().weak()).on_hover_text(help);
            } else if is_edited && ui.add(Button::new("×").frame(false)).on_hover_text("Reset").clicked() {
                restore(self.now, self.original, name);
                restore(self.inputs, self.original_inputs, name);
            }
            let text = RichText::new(label).color(if is_edited { ACCENT } else { ui.visuals().text_color() });
            let label = |ui: &mut Ui| ui.add(style::one_line(text)).on_hover_text(name);
            ui.with_layout(Layout::left_to_right(Align::Center), label);
        });
    }
}

fn restore<T: Clone>(now: &mut BTreeMap<String, T>, original: &BTreeMap<String, T>, name: &str) {
    match original.get(name) {
        Some(value) => now.insert(name.into(), value.clone()),
        None => now.remove(name),
    };
}
