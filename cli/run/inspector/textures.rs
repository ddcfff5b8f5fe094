//! Texture slots, with their thumbnails, menus, tiling and offset.

use std::collections::HashMap;
use std::path::Path;

use eframe::egui::{Color32, ComboBox, PopupCloseBehavior, Rect, Sense, TextEdit, TextureId, Ui, Vec2, pos2};
use eframe::egui_wgpu::RenderState;
use image::ImageFormat;
use shaderport_manifest::{ColorSpace, TextureDimension};
use shaderport_runtime::scene::{TextureSettings, Value};
use shaderport_runtime::{Files, Gpu, Texture};

use super::fields;
use super::values::Values;
use crate::run::viewport::Picture;

const BUILT_IN: [&str; 5] = ["white", "black", "gray", "bump", "checker"];
const ENLARGED: f32 = 192.0;

pub fn is_image(path: &Path) -> bool {
    ImageFormat::from_path(path).is_ok_and(|format| format.reading_enabled())
}

pub fn short_name(name: &str) -> &str {
    name.rsplit(['/', '\\']).next().unwrap_or(name)
}

pub struct Thumbnails {
    state: RenderState,
    gpu: Gpu,
    assets: Files,
    /// A file that cannot be read has none.
    pictures: HashMap<String, Option<Picture>>,
}

impl Thumbnails {
    pub fn new(state: &RenderState, gpu: &Gpu, assets: &Files) -> Self {
        Self { state: state.clone(), gpu: gpu.clone(), assets: assets.clone(), pictures: HashMap::new() }
    }

    pub fn clear(&mut self) {
        self.pictures.clear();
    }

    fn get(&mut self, image: &str) -> Option<TextureId> {
        let load = || {
            let settings = TextureSettings::of(image);
            let texture = Texture::load(&self.gpu, &settings, TextureDimension::D2, ColorSpace::Gamma, &self.assets);
            Some(Picture::new(&self.state, texture.ok()?.view, wgpu::FilterMode::Linear))
        };
        Some(self.pictures.entry(image.into()).or_insert_with(load).as_ref()?.id)
    }
}

/// `default` is the built-in texture of an empty slot.
pub fn slot(ui: &mut Ui, names: (&str, &str), default: &str, values: &mut Values, thumbnails: &mut Thumbnails) {
    let named = values.textures;
    let default = if BUILT_IN.contains(&default) { default } else { "gray" };
    values.row(ui, names, |ui, value| {
        let current = if let Some(Value::Texture(name)) = &value { name } else { default };
        let image = named.get(current).and_then(|settings| settings.image.as_deref()).unwrap_or(current);
        thumbnail(ui, thumbnails.get(image), ui.spacing().interact_size.y, true);

        let menu = ComboBox::from_id_salt("texture").width(ui.available_width()).truncate();
        let menu = menu.selected_text(short_name(current)).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let chosen = menu.show_ui(ui, |ui| {
            let known = named.keys().cloned().chain(BUILT_IN.map(String::from)).chain(images_beside(image));
            let clicked = known.filter(|name| ui.selectable_label(name == current, short_name(name)).clicked()).last();
            let chosen = typed_path(ui).or(clicked);
            chosen.inspect(|_| ui.close())
        });
        chosen.inner.flatten().map(Value::Texture)
    });
}

/// The two halves of the `_ST` vector.
pub fn tiling(ui: &mut Ui, texture: &str, values: &mut Values) {
    let settings = match values.now.get(texture) {
        Some(Value::Texture(name)) => values.textures.get(name),
        _ => None,
    };
    let default = settings.unwrap_or(&TextureSettings::default()).scale_offset();
    values.numbers(ui, (&format!("{texture}_ST"), "    Tiling, offset"), default, |ui, it| fields::numbers(ui, it));
}

fn thumbnail(ui: &mut Ui, texture: Option<TextureId>, side: f32, can_enlarge: bool) {
    let (area, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    ui.painter().rect_filled(area, 0, Color32::BLACK);
    if let Some(id) = texture {
        // A texture's first row is its bottom one.
        ui.painter().image(id, area, Rect::from_min_max(pos2(0.0, 1.0), pos2(1.0, 0.0)), Color32::WHITE);
        if can_enlarge {
            response.on_hover_ui(|ui| thumbnail(ui, texture, ENLARGED, false));
        }
    }
}

/// The images in the folder of this one, or in the working directory if it is built in.
fn images_beside(image: &str) -> Vec<String> {
    let folder = Path::new(image).parent().unwrap_or(Path::new(""));
    let entries = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten();
    let images = entries.map(|entry| folder.join(entry.file_name())).filter(|path| is_image(path));
    let mut names: Vec<String> = images.map(|path| path.to_string_lossy().into()).collect();
    names.sort();
    names
}

fn typed_path(ui: &mut Ui) -> Option<String> {
    let id = ui.scope_id().with("path");
    let mut path: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let field = ui.add(TextEdit::singleline(&mut path).hint_text("Type a path, or drop a file"));
    ui.data_mut(|data| data.insert_temp(id, path.clone()));
    (field.lost_focus() && ui.input(|input| input.key_pressed(eframe::egui::Key::Enter)) && !path.is_empty())
        .then_some(path)
}
