//! Writes lines of text into a picture, in the fonts of the window.

use std::sync::Arc;

use eframe::egui::epaint::text::{Fonts, TextOptions};
use eframe::egui::{Color32, FontDefinitions, FontId, Galley, Pos2, pos2};
use image::{Pixel, Rgba, RgbaImage};

use crate::fonts;

const FONT: FontId = FontId::proportional(13.0);

pub struct Labels {
    fonts: Fonts,
    lines: Vec<(Pos2, Arc<Galley>)>,
}

impl Labels {
    pub fn new() -> Self {
        let fonts = Fonts::new(TextOptions::default(), FontDefinitions::default());
        Self { fonts: fonts.with_font_providers(vec![fonts::system()]), lines: Vec::new() }
    }

    /// A line that is too wide loses its beginning, since the end of a path says the most.
    pub fn add(&mut self, text: &str, [x, y]: [u32; 2], width: u32) {
        let text = text.replace(char::is_control, " ");
        let endings = text.char_indices().skip(1).map(|(start, _)| format!("…{}", &text[start..]));
        let mut fonts = self.fonts.with_pixels_per_point(1.0);
        let mut lines =
            [text.clone()].into_iter().chain(endings).map(|line| fonts.layout_no_wrap(line, FONT, Color32::WHITE));
        self.lines
            .extend(lines.find(|line| line.size().x <= width as f32).map(|line| (pos2(x as f32, y as f32), line)));
    }

    pub fn draw(self, picture: &mut RgbaImage) {
        let atlas = self.fonts.image();
        for (origin, line) in &self.lines {
            for glyph in line.rows.iter().flat_map(|row| &row.glyphs) {
                let corner = (*origin + glyph.pos.to_vec2() + glyph.uv_rect.offset).round();
                let ([left, top], [right, bottom]) = (glyph.uv_rect.min, glyph.uv_rect.max);
                for (u, v) in (top..bottom).flat_map(|v| (left..right).map(move |u| (u, v))) {
                    let (x, y) = (corner.x as u32 + u32::from(u - left), corner.y as u32 + u32::from(v - top));
                    if let Some(pixel) = picture.get_pixel_mut_checked(x, y) {
                        pixel.blend(&Rgba([230, 232, 238, atlas[(u.into(), v.into())].a()]));
                        pixel[3] = u8::MAX;
                    }
                }
            }
        }
    }
}
