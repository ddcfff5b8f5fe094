//! The clock, and the bar that pauses, scrubs and slows it.

use eframe::egui::{
    Align, Button, ComboBox, DragValue, Key, Layout, Modifiers, Rect, Response, Shape, Slider, SliderClamping, Stroke,
    Ui, vec2,
};
use shaderport_runtime::Scene;

const SPEEDS: [f32; 7] = [0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0];
/// In seconds. The scrubber's span doubles whenever time passes its end.
const FIRST_SPAN: f32 = 15.0;

pub struct Timeline {
    is_paused: bool,
    speed: f32,
    span: f32,
}

impl Timeline {
    pub fn new(is_paused: bool) -> Self {
        Self { is_paused, speed: 1.0, span: FIRST_SPAN }
    }

    pub fn restart(&mut self) {
        self.span = FIRST_SPAN;
    }

    /// Also moves the scene's time on, if it `can_play`.
    pub fn ui(&mut self, ui: &mut Ui, scene: &mut Scene, can_play: bool) {
        let is_space_free =
            !ui.egui_wants_keyboard_input() && !scene.keys().any(|key| Key::from_name(key) == Some(Key::Space));
        self.is_paused ^= is_space_free && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Space));
        while scene.time > self.span {
            self.span *= 2.0;
        }
        let is_held = ui.horizontal_centered(|ui| {
            self.is_paused ^= play_button(ui, self.is_paused).clicked();
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ComboBox::from_id_salt("speed").width(64.0).selected_text(format!("{}×", self.speed)).show_ui(
                    ui,
                    |ui| {
                        for speed in SPEEDS {
                            ui.selectable_value(&mut self.speed, speed, format!("{speed}×"));
                        }
                    },
                );
                let seconds =
                    DragValue::new(&mut scene.time).speed(0.01).fixed_decimals(2).suffix(" s").range(-1e9..=1e9);
                let field = ui.add_sized([68.0, ui.spacing().interact_size.y], seconds);
                ui.spacing_mut().slider_width = ui.available_width().max(0.0);
                let scrubber = Slider::new(&mut scene.time, 0.0..=self.span).clamping(SliderClamping::Edits);
                ui.add(scrubber.show_value(false).smart_aim(false)).dragged() || field.dragged() || field.has_focus()
            })
        });
        if can_play && !self.is_paused && !is_held.inner.inner {
            scene.time += ui.input(|input| input.stable_dt) * self.speed;
            ui.request_repaint();
        }
    }
}

fn play_button(ui: &mut Ui, is_paused: bool) -> Response {
    let button = ui.add(Button::new("").min_size(vec2(32.0, 22.0)));
    let (center, color) = (button.rect.center(), ui.style().interact(&button).text_color());
    if is_paused {
        let corners = [vec2(-4.0, -6.0), vec2(6.0, 0.0), vec2(-4.0, 6.0)].map(|corner| center + corner);
        ui.painter().add(Shape::convex_polygon(corners.into(), color, Stroke::NONE));
    } else {
        for x in [-3.0, 3.0] {
            ui.painter().rect_filled(Rect::from_center_size(center + vec2(x, 0.0), vec2(4.0, 12.0)), 1.0, color);
        }
    }
    button.on_hover_text(if is_paused { "Play (Space)" } else { "Pause (Space)" })
}
