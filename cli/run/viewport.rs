//! The picture: draws the scene when something has changed, and feeds it the cursor and keys.

use eframe::egui::{Color32, Key, Rect, Response, Sense, TextureId, Ui, Vec2, emath::GuiRounding, pos2};
use eframe::egui_wgpu::RenderState;
use image::RgbaImage;
use shaderport_runtime::scene::Controls;
use shaderport_runtime::{Files, Gpu, Scene, Stage};

use super::navigate;
use super::session::Live;
use crate::show::Show;

/// A texture that egui can paint, for as long as this lives.
pub struct Picture {
    state: RenderState,
    view: wgpu::TextureView,
    pub id: TextureId,
}

impl Picture {
    pub fn new(state: &RenderState, view: wgpu::TextureView, filter: wgpu::FilterMode) -> Self {
        let id = state.renderer.write().register_native_texture(&state.device, &view, filter);
        Self { state: state.clone(), view, id }
    }

    fn size(&self) -> [u32; 2] {
        [self.view.texture().width(), self.view.texture().height()]
    }
}

impl Drop for Picture {
    fn drop(&mut self) {
        self.state.renderer.write().free_texture(&self.id);
    }
}

pub struct Viewport {
    state: RenderState,
    gpu: Gpu,
    stage: Stage,
    /// The last one that could be drawn.
    picture: Option<Picture>,
    /// The scene and size of the last attempt, and how it went.
    attempt: Option<(Scene, [u32; 2], Result<(), String>)>,
}

impl Viewport {
    pub fn new(state: &RenderState, gpu: &Gpu, assets: &Files) -> Self {
        let stage = Stage::new(gpu, assets.clone());
        Self { state: state.clone(), gpu: gpu.clone(), stage, picture: None, attempt: None }
    }

    /// Has the next frame drawn even if the scene is the same.
    pub fn redraw(&mut self, read_assets_again: bool) {
        self.attempt = None;
        if read_assets_again {
            self.stage.reload_files();
        }
    }

    /// Why the picture is not that of the scene.
    pub fn error(&self) -> Option<&str> {
        self.attempt.as_ref()?.2.as_ref().err().map(String::as_str)
    }

    pub fn screenshot(&self) -> anyhow::Result<RgbaImage> {
        let picture = self.picture.as_ref().ok_or_else(|| anyhow::anyhow!("there is no picture yet"))?;
        Ok(self.gpu.read(picture.view.texture())?)
    }

    pub fn ui(&mut self, ui: &mut Ui, live: &mut Live) {
        let area = frame(ui.max_rect(), &live.show.scene).round_to_pixels(ui.pixels_per_point());
        let response = ui.allocate_rect(area, Sense::CLICK | Sense::DRAG);
        navigate::follow_pointer(ui, &response, &mut live.show.scene, &live.original);
        self.feed_inputs(ui, &response, &mut live.show);

        let size = <[f32; 2]>::from(area.size() * ui.pixels_per_point()).map(|length| length.round().max(1.0) as u32);
        if !self.attempt.as_ref().is_some_and(|(scene, old_size, _)| *scene == live.show.scene && *old_size == size) {
            let had_failed = self.error().is_some();
            let outcome = self.draw(&live.show, size).map_err(|error| format!("error: {error}"));
            if had_failed != outcome.is_err() {
                ui.request_repaint();
            }
            self.attempt = Some((live.show.scene.clone(), size, outcome));
        }
        if let Some(picture) = &self.picture {
            ui.painter().image(picture.id, area, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
        }
    }

    fn draw(&mut self, show: &Show, size: [u32; 2]) -> shaderport_runtime::Result<()> {
        if let Some(picture) = self.picture.as_ref().filter(|picture| picture.size() == size) {
            return self.stage.render(&show.scene, &show.shaders, &picture.view);
        }
        let canvas = self.gpu.canvas(size, wgpu::TextureFormat::Rgba8Unorm)?;
        self.stage.render(&show.scene, &show.shaders, &canvas)?;
        self.picture = Some(Picture::new(&self.state, canvas, wgpu::FilterMode::Nearest));
        Ok(())
    }

    fn feed_inputs(&mut self, ui: &Ui, response: &Response, show: &mut Show) {
        let (scene, area) = (&mut show.scene, response.rect);
        let pointer = response.hover_pos().filter(|_| scene.follows_cursor() && self.error().is_none());
        // A mesh that cannot be read is reported when it is drawn.
        let cursor = pointer.and_then(|pointer| {
            self.stage.pick(scene, ((pointer - area.min) / area.size()).into(), area.aspect_ratio()).ok()?
        });
        let is_down =
            |key| ui.input(|input| !input.modifiers.command && (input.key_down(key) || input.key_pressed(key)));
        let held = scene.keys().filter(|name| !ui.text_edit_focused() && Key::from_name(name).is_some_and(is_down));
        let controls = Controls { cursor, held: held.cloned().collect() };
        if scene.follow(&controls, ui.input(|input| input.stable_dt), &show.shaders) {
            ui.request_repaint();
        }
    }
}

/// A scene fills the area, unless it shows an image, which keeps its shape.
fn frame(area: Rect, scene: &Scene) -> Rect {
    if scene.image.is_none() {
        return area;
    }
    let size = Vec2::from(scene.size.map(|length| length as f32));
    Rect::from_center_size(area.center(), size * (area.size() / size).min_elem())
}
