//! Finds a system font for each character that egui's own lack, such as those of Korean, Japanese and Chinese.

use std::sync::{Arc, LazyLock};

use eframe::egui::FontData;
use eframe::egui::epaint::text::{FallbackRequest, FontInsert, FontPriority, FontProvider, InsertFontFamily};
use fontdb::{Database, FaceInfo, Style, Weight};
use skrifa::{FontRef, MetadataProvider};

/// It does not look at the system until a character is missing.
pub fn system() -> Arc<dyn FontProvider> {
    let installed = LazyLock::new(|| {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        fonts
    });
    Arc::new(move |request: &FallbackRequest<'_>| find(&installed, request))
}

fn find(installed: &Database, request: &FallbackRequest<'_>) -> Option<FontInsert> {
    let character = request.cluster.chars().next()?;
    let mut faces: Vec<_> = installed.faces().collect();
    faces.sort_by_key(|face| unsuitability(face));
    faces.into_iter().find_map(|face| {
        let read_if_able = |bytes: &[u8], index| {
            let font = FontRef::from_index(bytes, index).ok()?;
            font.outline_glyphs().get(font.charmap().map(character)?)?;
            Some(FontData { index, ..FontData::from_owned(bytes.into()) })
        };
        let data = installed.with_face_data(face.id, read_if_able)??;
        let family = InsertFontFamily { family: request.family.clone(), priority: FontPriority::Lowest };
        Some(FontInsert::new(&face.post_script_name, data, vec![family]))
    })
}

/// Upright, regular and without serifs goes best with egui's font. macOS has a font of placeholders for everything.
fn unsuitability(face: &FaceInfo) -> impl Ord + use<> {
    let is_named = |word: &str| face.post_script_name.contains(word);
    let weight = face.weight.0.abs_diff(Weight::NORMAL.0);
    (is_named("LastResort"), face.style != Style::Normal, weight, face.monospaced, !is_named("Sans"))
}
