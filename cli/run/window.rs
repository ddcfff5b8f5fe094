//! The window's layout, and the order of one frame.

use std::path::{Path, PathBuf};

use eframe::egui::{
    Align, Button, CentralPanel, Context, Key, Layout, Modifiers, Panel, RichText, Ui, Vec2, ViewportCommand, vec2,
};
use shaderport_runtime::Gpu;

use super::code::Code;
use super::inspector::Inspector;
use super::overlay::{self, Notice};
use super::save::{self, SaveDialog};
use super::session::{Changed, Session};
use super::style;
use super::timeline::Timeline;
use super::viewport::Viewport;
use crate::{fonts, samples};

const BAR_HEIGHT: f32 = 36.0;
const INSPECTOR_WIDTH: f32 = 340.0;
/// What the window adds to the picture's size.
pub const MARGINS: Vec2 = vec2(INSPECTOR_WIDTH, 2.0 * BAR_HEIGHT);

pub struct Window {
    session: Session,
    viewport: Viewport,
    inspector: Inspector,
    timeline: Timeline,
    code: Option<Code>,
    saving: Option<SaveDialog>,
    notice: Notice,
}

impl Window {
    pub fn new(context: &eframe::CreationContext, session: Session, is_paused: bool) -> Self {
        let state = context.wgpu_render_state.as_ref().expect("wgpu is the only renderer");
        let gpu = Gpu::new(&state.device, &state.queue);
        state.device.set_device_lost_callback(exit_if_lost);
        style::apply(&context.egui_ctx);
        context.egui_ctx.add_font_provider(fonts::system());
        session.watch.wake(&context.egui_ctx);
        Self {
            viewport: Viewport::new(state, &gpu, &session.assets),
            inspector: Inspector::new(state, &gpu, &session.assets),
            timeline: Timeline::new(is_paused),
            session,
            code: None,
            saving: None,
            notice: Notice::default(),
        }
    }

    fn open(&mut self, context: &Context, subject: PathBuf) {
        self.session.open(subject);
        self.inspector.forget_files();
        self.timeline.restart();
        context.send_viewport_cmd(ViewportCommand::Title(self.session.title()));
    }

    fn accept_drop(&mut self, context: &Context, path: &Path) {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let name = path.to_string_lossy();
        let outcome = match (extension.as_str(), &mut self.session.live) {
            ("shader" | "mat" | "toml", _) => return self.open(context, path.into()),
            ("gltf" | "glb" | "obj" | "fbx", Some(live)) => live.show.set_mesh(&name),
            (_, Some(live)) if super::inspector::is_image(path) => self.inspector.offer_texture(&name, live),
            (_, Some(_)) => Err(anyhow::anyhow!("{name} is not a shader, material, scene, mesh or texture")),
            (_, None) => Err(anyhow::anyhow!("there is no shader yet to use {name} with")),
        };
        if let Err(error) = outcome {
            self.notice.show(context, format!("{error:#}"));
        }
    }

    fn toolbar(&mut self, ui: &mut Ui) {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add_enabled_ui(self.session.live.is_some(), |ui| {
                let saves = [("Screenshot", Key::P, save::Kind::Screenshot), ("Save scene", Key::S, save::Kind::Scene)];
                for (label, key, kind) in saves {
                    let button = ui.button(label).on_hover_text(format!("Ctrl+{}", key.name()));
                    let is_typed = ui.is_enabled() && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
                    if button.clicked() || is_typed {
                        self.saving = Some(SaveDialog::new(kind, &self.session.subject));
                    }
                }
                if ui
                    .add(Button::new("WGSL").selected(self.code.is_some()))
                    .on_hover_text("The generated code")
                    .clicked()
                {
                    self.code = self.code.is_none().then(Code::default);
                }
            });
            ui.menu_button("Samples", |ui| {
                for sample in samples::all() {
                    if ui.button(sample.name).on_hover_text(sample.description).clicked() {
                        self.open(ui.ctx(), sample.name.into());
                    }
                }
            });
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                if let Some(shader) = self.session.live.as_ref().and_then(|live| live.show.main_shader()) {
                    ui.add(style::one_line(RichText::new(&shader.manifest.name).strong().size(14.0)));
                }
                ui.add(style::one_line(RichText::new(self.session.subject.to_string_lossy()).weak()));
            });
        });
    }
}

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let context = &ui.ctx().clone();
        if let Some(changed) = self.session.refresh() {
            self.viewport.redraw(changed == Changed::Assets);
            if changed == Changed::Assets {
                self.inspector.forget_files();
            }
        }
        for file in context.input(|input| input.raw.dropped_files.clone()) {
            self.accept_drop(context, file.path());
        }

        Panel::top("toolbar").exact_size(BAR_HEIGHT).frame(style::bar()).show(ui, |ui| self.toolbar(ui));
        let inspector = Panel::right("inspector").default_size(INSPECTOR_WIDTH).size_range(300.0..=640.0);
        inspector.frame(style::side()).show(ui, |ui| {
            ui.take_available_space();
            if let Some(live) = &mut self.session.live {
                self.inspector.ui(ui, live);
            }
        });
        Panel::bottom("timeline").exact_size(BAR_HEIGHT).frame(style::bar()).show(ui, |ui| {
            if let Some(live) = &mut self.session.live {
                let can_play = self.viewport.error().is_none() && self.saving.is_none();
                self.timeline.ui(ui, &mut live.show.scene, can_play);
            }
        });
        self.session.compile();
        if let (Some(code), Some(live)) = (&mut self.code, &self.session.live) {
            let panel = Panel::left("code").default_size(ui.available_width() * 0.55).min_size(200.0);
            let shader = self.inspector.shader(live);
            panel.frame(style::side()).show(ui, |ui| code.ui(ui, shader.as_deref()));
        }
        CentralPanel::no_frame().show(ui, |ui| {
            let area = ui.max_rect();
            if let Some(live) = &mut self.session.live {
                self.viewport.ui(ui, live);
            }
            overlay::problems(
                ui,
                area,
                self.session.error.as_deref().or(self.viewport.error()),
                &self.session.warnings,
            );
            overlay::drop_target(ui, area);
            self.notice.ui(ui, area);
        });
        if let (Some(dialog), Some(live)) = (&mut self.saving, &self.session.live) {
            match dialog.ui(context, &live.show.scene, &self.viewport) {
                save::Outcome::Open => {}
                save::Outcome::Cancelled => self.saving = None,
                save::Outcome::Saved(path) => {
                    self.notice.show(context, format!("Saved {path}"));
                    self.saving = None;
                }
            }
        }
        self.session.watch_files();
    }

    fn clear_color(&self, _: &eframe::egui::Visuals) -> [f32; 4] {
        style::PANEL.to_normalized_gamma_f32()
    }
}

/// The window is drawn on the same device, so it would freeze without a word.
fn exit_if_lost(reason: wgpu::DeviceLostReason, message: String) {
    if reason != wgpu::DeviceLostReason::Destroyed {
        eprintln!("error: the GPU device was lost, as happens when a shader runs for too long: {message}");
        std::process::exit(1);
    }
}
