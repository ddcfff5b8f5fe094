//! The window's colours and spacing.

use eframe::egui::style::HandleShape;
use eframe::egui::{Color32, Context, FontId, Frame, Label, Margin, Stroke, TextStyle, Theme, WidgetText, vec2};

const BACKDROP: Color32 = Color32::from_rgb(17, 18, 21);
pub const ACCENT: Color32 = Color32::from_rgb(122, 178, 255);
pub const ERROR: Color32 = Color32::from_rgb(255, 118, 110);
pub const WARNING: Color32 = Color32::from_rgb(240, 196, 96);
pub const OUTLINE: Color32 = Color32::from_rgb(74, 78, 88);
/// The window is cleared to this, which costs a software adapter far less than filling each panel.
pub const PANEL: Color32 = Color32::from_rgb(31, 33, 38);
const FIELD: Color32 = Color32::from_rgb(49, 52, 60);

pub fn apply(context: &Context) {
    context.set_theme(Theme::Dark);
    context.style_mut_of(Theme::Dark, |style| {
        style.text_styles.insert(TextStyle::Monospace, FontId::monospace(12.0));
        style.text_styles.insert(TextStyle::Small, FontId::proportional(11.0));
        style.interaction.selectable_labels = false;
        let spacing = &mut style.spacing;
        (spacing.item_spacing, spacing.button_padding) = (vec2(6.0, 6.0), vec2(7.0, 3.0));
        (spacing.interact_size, spacing.slider_rail_height) = (vec2(40.0, 22.0), 4.0);
        (spacing.icon_width, spacing.combo_height) = (16.0, 400.0);

        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, BACKDROP);
        (visuals.error_fg_color, visuals.warn_fg_color) = (ERROR, WARNING);
        (visuals.slider_trailing_fill, visuals.handle_shape) = (true, HandleShape::Rect { aspect_ratio: 0.55 });
        visuals.selection.bg_fill = Color32::from_rgb(54, 104, 176);
        visuals.selection.stroke.color = Color32::WHITE;
        // A blinking cursor would keep an idle window drawing.
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.fg_stroke.color = Color32::from_rgb(196, 200, 208);
        widgets.noninteractive.bg_stroke = Stroke::new(1.0, FIELD);
        widgets.inactive.fg_stroke.color = Color32::from_rgb(220, 223, 230);
        (widgets.inactive.bg_fill, widgets.inactive.weak_bg_fill) = (FIELD, FIELD);
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active, &mut widgets.open] {
            state.corner_radius = 4.into();
        }
    });
}

pub fn bar() -> Frame {
    Frame::new().inner_margin(Margin::symmetric(10, 0))
}

pub fn side() -> Frame {
    Frame::new().inner_margin(Margin { left: 12, right: 0, top: 6, bottom: 0 })
}

/// For what lies over the picture.
pub fn card(edge: Color32) -> Frame {
    Frame::new().fill(BACKDROP.gamma_multiply(0.94)).stroke(Stroke::new(1.0, edge)).corner_radius(6).inner_margin(10)
}

pub fn dialog() -> Frame {
    card(FIELD).fill(PANEL).inner_margin(16)
}

/// A label that is cut short where there is no room.
pub fn one_line(text: impl Into<WidgetText>) -> Label {
    Label::new(text).truncate()
}
