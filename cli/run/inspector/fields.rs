//! The inspector's controls. Each fills the rest of its row, and says whether the user has changed it.

use eframe::egui::{
    Align, ComboBox, Direction, DragValue, Layout, Slider, SliderClamping, StrokeKind, Ui, UiBuilder, WidgetText, vec2,
};

use crate::run::style;

const LABEL_SHARE: f32 = 0.38;
const NUMBER_WIDTH: f32 = 52.0;

/// A label in the left column, and a control in the right.
pub fn row<T>(ui: &mut Ui, label: impl Into<WidgetText>, control: impl FnOnce(&mut Ui) -> T) -> T {
    columns(ui, |ui| drop(ui.add(style::one_line(label))), control)
}

pub fn columns<T>(ui: &mut Ui, left: impl FnOnce(&mut Ui), right: impl FnOnce(&mut Ui) -> T) -> T {
    let size = vec2((ui.available_width() * LABEL_SHARE).round(), ui.spacing().interact_size.y);
    let both = ui.horizontal(|ui| {
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            left(ui);
        });
        right(ui)
    });
    both.inner
}

/// A number too long for its field is cut off, rather than widening the panel.
fn sized(ui: &mut Ui, width: f32, field: DragValue) -> bool {
    let (_, area) = ui.allocate_space(vec2(width, ui.spacing().interact_size.y));
    let layout = Layout::centered_and_justified(Direction::TopDown);
    let mut inside = ui.new_child(UiBuilder::new().max_rect(area).layout(layout));
    inside.shrink_clip_rect(area.expand(1.0));
    (inside.spacing_mut().interact_size.x, inside.spacing_mut().button_padding.x) = (width, 2.0);
    inside.add(field).changed()
}

/// Drags in steps that suit the number's size.
fn drag(number: &mut f32) -> DragValue<'_> {
    let speed = (number.abs() * 0.005).max(0.005);
    DragValue::new(number).speed(speed).custom_formatter(|number, _| brief(number))
}

/// About three digits of a number.
fn brief(number: f64) -> String {
    match number.abs() {
        ..1e-6 => "0".into(),
        size @ 0.001..100_000.0 => {
            let scale = 10f64.powf((2.0 - size.log10().floor()).clamp(0.0, 4.0));
            ((number * scale).round() / scale).to_string()
        }
        _ => format!("{number:.1e}").replace(".0e", "e"),
    }
}

/// One field for each number, side by side.
pub fn numbers(ui: &mut Ui, numbers: &mut [f32]) -> bool {
    let (gap, count) = (3.0, numbers.len() as f32);
    let width = ((ui.available_width() - gap * (count - 1.0)) / count).floor();
    ui.spacing_mut().item_spacing.x = gap;
    numbers.iter_mut().fold(false, |changed, number| sized(ui, width, drag(number)) | changed)
}

pub fn integer(ui: &mut Ui, number: &mut f32) -> bool {
    sized(ui, ui.available_width(), DragValue::new(number).speed(0.1).fixed_decimals(0))
}

/// The handle moves evenly in the number's `power`th root, as that of Unity's `[PowerSlider]` does.
pub fn slider(ui: &mut Ui, number: &mut f32, [min, max]: [f32; 2], power: f32, is_whole: bool) -> bool {
    let raise = |number: f32, power: f32| number.abs().powf(power).copysign(number);
    let root = |number| raise(number, power.recip());
    let mut handle = root(*number);
    ui.spacing_mut().slider_width = ui.available_width() - NUMBER_WIDTH - ui.spacing().item_spacing.x;
    let slider = Slider::new(&mut handle, root(min)..=root(max)).clamping(SliderClamping::Edits).show_value(false);
    let is_slid = ui.add(slider).changed();
    if is_slid {
        *number = raise(handle, power);
    }
    let is_changed = sized(ui, NUMBER_WIDTH, drag(number)) | is_slid;
    if is_changed && is_whole {
        *number = number.round();
    }
    is_changed
}

/// A swatch that opens a picker, then the brightness of an HDR colour and the alpha of one that has four numbers.
pub fn color(ui: &mut Ui, color: &mut [f32], is_hdr: bool) -> bool {
    let (rgb, alpha) = color.split_at_mut(3);
    let peak = rgb.iter().copied().fold(0.0, f32::max);
    let (is_hdr, scale) = (is_hdr || peak > 1.0, peak.max(1.0));
    let field_count = f32::from(is_hdr) + alpha.len() as f32;
    let swatch_width = ui.available_width() - field_count * (NUMBER_WIDTH + ui.spacing().item_spacing.x);
    let mut bytes = [0, 1, 2].map(|channel| (rgb[channel] / scale * 255.0).round() as u8);
    ui.spacing_mut().interact_size.x = swatch_width;
    let swatch = ui.color_edit_button_srgb(&mut bytes);
    ui.painter().rect_stroke(swatch.rect, 4, (1.0, style::OUTLINE), StrokeKind::Inside);
    let mut is_changed = swatch.changed();
    if is_changed {
        rgb.copy_from_slice(&bytes.map(|byte| f32::from(byte) / 255.0 * scale));
    }
    let mut brightness = peak;
    if is_hdr && sized(ui, NUMBER_WIDTH, drag(&mut brightness).prefix("× ")) {
        // Never quite black, which would lose the hue.
        let brightness = brightness.max(0.001);
        rgb.iter_mut()
            .for_each(|channel| *channel = if peak > 0.0 { *channel / peak * brightness } else { brightness });
        is_changed = true;
    }
    if let [alpha] = alpha {
        is_changed |= sized(ui, NUMBER_WIDTH, drag(alpha).range(0.0..=1.0).clamp_existing_to_range(false).prefix("A "));
    }
    is_changed
}

/// A menu of named values.
pub fn choice<T: Clone + PartialEq>(ui: &mut Ui, value: &mut T, options: &[(String, T)]) -> bool {
    let current = options.iter().find(|(_, option)| option == value).map_or("Other", |(name, _)| name);
    let menu = ComboBox::from_id_salt(ui.next_auto_id()).width(ui.available_width()).truncate().selected_text(current);
    let chosen = menu.show_ui(ui, |ui| {
        options.iter().filter(|(name, option)| ui.selectable_label(option == value, name).clicked()).last()
    });
    chosen.inner.flatten().map(|(_, option)| value.clone_from(option)).is_some()
}
