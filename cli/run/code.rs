//! The panel that shows the generated WGSL.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Color32, ComboBox, Label, ScrollArea, TextFormat, TextStyle, Ui};
use shaderport_manifest::Shader;

use super::style::ACCENT;

const KEYWORDS: [&str; 17] = [
    "break",
    "case",
    "const",
    "continue",
    "continuing",
    "default",
    "discard",
    "else",
    "fn",
    "for",
    "if",
    "let",
    "loop",
    "return",
    "struct",
    "switch",
    "var",
];
const KEYWORD: Color32 = Color32::from_rgb(204, 150, 240);
const NUMBER: Color32 = Color32::from_rgb(240, 176, 122);

#[derive(Default)]
pub struct Code {
    /// An index into the variants of all passes.
    chosen: usize,
}

impl Code {
    pub fn ui(&mut self, ui: &mut Ui, shader: Option<&Shader>) {
        ui.take_available_space();
        let Some(shader) = shader else { return };
        let variants = shader.manifest.draw_passes().enumerate().flat_map(|(index, pass)| {
            let name = pass.name.as_ref().unwrap_or(&pass.light_mode);
            let title = move |keywords: &[String]| format!("Pass {index}, {name}   {}", keywords.join(" "));
            pass.variants.iter().map(move |variant| (title(&variant.keywords), variant.program))
        });
        let variants: Vec<_> = variants.collect();
        self.chosen = self.chosen.min(variants.len().saturating_sub(1));
        let Some(&(_, program)) = variants.get(self.chosen) else { return };
        let menu = ComboBox::from_id_salt("variant").width(ui.available_width() - 12.0).truncate();
        menu.show_index(ui, &mut self.chosen, variants.len(), |index| variants[index].0.as_str());

        let lines: Vec<_> = shader.modules[program].lines().collect();
        let line_height = ui.text_style_height(&TextStyle::Monospace);
        ui.spacing_mut().item_spacing.y = 2.0;
        ScrollArea::both().auto_shrink(false).show_rows(ui, line_height, lines.len(), |ui, visible| {
            for index in visible {
                ui.add(Label::new(highlight(ui, index + 1, lines[index])).extend());
            }
        });
    }
}

fn highlight(ui: &Ui, number: usize, line: &str) -> LayoutJob {
    let format = |color| TextFormat::simple(TextStyle::Monospace.resolve(ui.style()), color);
    let mut job = LayoutJob::single_section(format!("{number:3}  "), format(ui.visuals().weak_text_color()));
    let is_separator = |character: char| !character.is_alphanumeric() && !"_@.".contains(character);
    for piece in line.split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        let color = match word.chars().next() {
            Some('@') => ACCENT,
            Some('0'..='9') => NUMBER,
            _ if KEYWORDS.contains(&word) => KEYWORD,
            _ => ui.visuals().text_color(),
        };
        job.append(word, 0.0, format(color));
        job.append(&piece[word.len()..], 0.0, format(ui.visuals().text_color()));
    }
    job
}
