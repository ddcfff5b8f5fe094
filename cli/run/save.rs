//! The dialog that saves the scene or a screenshot, and asks before it replaces a file.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};
use eframe::egui::{Align, Context, Id, Key, Layout, Modal, RichText, TextEdit};
use shaderport_runtime::Scene;

use super::style::{self, ERROR, WARNING};
use super::viewport::Viewport;
use crate::render;

#[derive(Clone, Copy)]
pub enum Kind {
    Scene,
    Screenshot,
}

impl Kind {
    fn extension(self) -> &'static str {
        match self {
            Self::Scene => "toml",
            Self::Screenshot => "png",
        }
    }
}

pub enum Outcome {
    Open,
    Cancelled,
    Saved(String),
}

pub struct SaveDialog {
    kind: Kind,
    path: String,
    error: Option<String>,
}

impl SaveDialog {
    /// Suggests a free name beside the subject.
    pub fn new(kind: Kind, subject: &Path) -> Self {
        let stem = subject.with_extension("").to_string_lossy().into_owned();
        let suffixes = std::iter::once(String::new()).chain((2..).map(|number| format!("-{number}")));
        let mut names = suffixes.map(|suffix| format!("{stem}{suffix}.{}", kind.extension()));
        Self { kind, path: names.find(|name| !Path::new(name).exists()).unwrap_or_default(), error: None }
    }

    pub fn ui(&mut self, context: &Context, scene: &Scene, viewport: &Viewport) -> Outcome {
        let modal = Modal::new(Id::unique("save")).frame(style::dialog()).show(context, |ui| {
            ui.set_width(420.0);
            let title = match self.kind {
                Kind::Scene => "Save the scene and its values as",
                Kind::Screenshot => "Save the picture as",
            };
            ui.label(RichText::new(title).strong().size(14.0));
            let is_entered = ui.input(|input| input.key_pressed(Key::Enter));
            let field = ui.add(TextEdit::singleline(&mut self.path).desired_width(f32::INFINITY).margin(6));
            if ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            if field.changed() {
                self.error = None;
            }
            let exists = Path::new(&self.path).exists();
            match &self.error {
                Some(error) => ui.colored_label(ERROR, error),
                None => ui.colored_label(WARNING, if exists { "That file exists." } else { "" }),
            };
            let buttons = ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                // Only a click replaces a file, never the key that ends typing its name.
                let is_confirmed =
                    ui.button(if exists { "Replace" } else { "Save" }).clicked() || is_entered && !exists;
                if ui.button("Cancel").clicked() {
                    ui.close();
                }
                is_confirmed
            });
            buttons.inner
        });
        if modal.inner {
            match self.write(scene, viewport) {
                Ok(()) => return Outcome::Saved(self.path.clone()),
                Err(error) => self.error = Some(format!("{error:#}")),
            }
        }
        if modal.should_close() { Outcome::Cancelled } else { Outcome::Open }
    }

    fn write(&self, scene: &Scene, viewport: &Viewport) -> anyhow::Result<()> {
        let (path, extension) = (Path::new(&self.path), self.kind.extension());
        ensure!(path.extension().is_some_and(|given| given == extension), "the name must end in .{extension}");
        match self.kind {
            Kind::Screenshot => render::save_png(&viewport.screenshot()?, path),
            Kind::Scene => {
                let text = relative_to(path, scene).with_context(|| format!("cannot write {}", self.path))?.to_toml();
                render::save(path, |file| Ok(file.write_all(text.as_bytes())?))
            }
        }
    }
}

/// The scene with its paths as a file at `path` must write them.
fn relative_to(path: &Path, scene: &Scene) -> anyhow::Result<Scene> {
    let folder = std::path::absolute(path)?.parent().map(PathBuf::from).unwrap_or_default();
    fs::create_dir_all(&folder)?;
    let (folder, mut scene) = (folder.canonicalize()?, scene.clone());
    scene.map_paths(|file| {
        // An embedded file is not on the disk, and keeps its name.
        let relative = Path::new(file).canonicalize().ok().and_then(|file| pathdiff::diff_paths(file, &folder));
        relative.map_or(file.into(), |path| path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))
    });
    Ok(scene)
}
