//! What lies over the picture: errors, warnings and passing notices.

use eframe::egui::{
    Align2, Area, Color32, Context, Id, Label, Rect, RichText, ScrollArea, StrokeKind, TextStyle, Ui, vec2,
};

use super::style::{self, ACCENT, ERROR, WARNING};

const MARGIN: f32 = 12.0;
const NOTICE_SECONDS: f64 = 4.0;

/// Shows an error in full, or else the count of warnings, which a click unfolds.
pub fn problems(ui: &Ui, picture: Rect, error: Option<&str>, warnings: &str) {
    if error.is_none() && warnings.is_empty() {
        return;
    }
    let room = picture.shrink(MARGIN);
    let area =
        Area::new(Id::unique("problems")).pivot(Align2::LEFT_BOTTOM).fixed_pos(room.left_bottom()).fade_in(false);
    area.show(ui.ctx(), |ui| {
        let card = style::card(if error.is_some() { ERROR } else { WARNING });
        let size = (vec2(room.width(), room.height() * 0.45) - card.total_margin().sum()).max(vec2(1.0, 1.0));
        card.show(ui, |ui| {
            ui.set_max_size(size);
            if let Some(error) = error {
                ui.set_min_width(size.x);
                report(ui, error, size.y);
            } else {
                let count = warnings.lines().filter(|line| line.starts_with("warning")).count();
                let title = RichText::new(format!("{count} warning{}", if count == 1 { "" } else { "s" }));
                ui.collapsing(title.color(WARNING), |ui| report(ui, warnings, size.y));
            }
        });
    });
}

/// Colours diagnostics as a terminal would.
fn report(ui: &mut Ui, text: &str, height: f32) {
    let letter = ui.fonts_mut(|fonts| fonts.glyph_width(&TextStyle::Monospace.resolve(ui.style()), 'm'));
    let lines = bring_marks_into_view(text, (ui.available_width() / letter) as usize);
    ScrollArea::both().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let mut severity = ERROR;
        for line in lines {
            let heading = [("error", ERROR), ("warning", WARNING)].into_iter().find(|(word, _)| line.starts_with(word));
            severity = heading.map_or(severity, |(_, color)| color);
            let color = if heading.is_some() || mark(&line).is_some() { severity } else { ui.visuals().text_color() };
            let label = Label::new(RichText::new(line).monospace().color(color));
            ui.add(if heading.is_some() { label.wrap() } else { label.extend() });
        }
    });
}

/// The column of the carets that point at the line above, if this line has them.
fn mark(line: &str) -> Option<usize> {
    let indent = line.chars().take_while(|character| " │|".contains(*character)).count();
    (line.chars().nth(indent) == Some('^')).then_some(indent)
}

/// Leaves out the start of each source line whose marked part would lie off to the right.
fn bring_marks_into_view(text: &str, columns: usize) -> Vec<String> {
    let lines: Vec<_> = text.trim_end().lines().collect();
    let shorten = |(index, line): (usize, &&str)| {
        let marked = mark(line).or_else(|| mark(lines.get(index + 1)?)).filter(|&marked| marked > columns * 3 / 4);
        let (Some(marked), Some((gutter, code))) = (marked, line.split_once(['│', '|'])) else {
            return line.to_string();
        };
        let rest: String = code.chars().skip(marked - columns / 2).collect();
        format!("{gutter}│{}{rest}", if mark(line).is_some() { ' ' } else { '…' })
    };
    lines.iter().enumerate().map(shorten).collect()
}

/// Says what can be dropped, while a file is dragged over the window.
pub fn drop_target(ui: &Ui, picture: Rect) {
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        let (painter, font) = (ui.painter(), TextStyle::Heading.resolve(ui.style()));
        painter.rect(picture.shrink(MARGIN), 6, Color32::from_black_alpha(170), (2.0, ACCENT), StrokeKind::Inside);
        let text = "Drop a shader, material, scene, mesh or texture";
        painter.text(picture.center(), Align2::CENTER_CENTER, text, font, Color32::WHITE);
    }
}

/// A line of text that goes away by itself.
#[derive(Default)]
pub struct Notice {
    text: String,
    until: f64,
}

impl Notice {
    pub fn show(&mut self, context: &Context, text: String) {
        *self = Self { text, until: context.time() + NOTICE_SECONDS };
        context.request_repaint();
    }

    pub fn ui(&self, ui: &Ui, picture: Rect) {
        let remaining = self.until - ui.time();
        if remaining > 0.0 {
            let area = Area::new(Id::unique("notice")).pivot(Align2::CENTER_TOP).interactable(false);
            area.fixed_pos(picture.shrink(MARGIN).center_top()).show(ui.ctx(), |ui| {
                ui.set_max_width(picture.width() * 0.8);
                style::card(ACCENT).show(ui, |ui| ui.label(&self.text));
            });
            ui.request_repaint_after_secs(remaining as f32);
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_long_line_is_cut_so_that_its_mark_shows() {
        let report = "error: no\n7 │ return one + two + slip;\n  │                    ^^^^\n";
        assert_eq!(super::bring_marks_into_view(report, 80).join("\n"), report.trim_end());
        assert_eq!(super::bring_marks_into_view(report, 20), ["error: no", "7 │… two + slip;", "  │        ^^^^"]);
    }
}
