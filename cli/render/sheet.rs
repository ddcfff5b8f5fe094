//! `render FOLDER --sheet`: every shader of a project in one labelled picture, animation or page.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Mutex;

use anyhow::ensure;
use base64::prelude::{BASE64_STANDARD, Engine};
use image::{Rgba, RgbaImage, imageops};

use super::labels::Labels;
use super::{Args, ensure_not_input, folder, has_extension, save};
use crate::samples;
use crate::show::ShowArgs;

const TILE: [u32; 2] = [256, 192];
const GAP: u32 = 6;
const LABEL_HEIGHT: u32 = 20;
const PAPER: Rgba<u8> = Rgba([24, 25, 29, 255]);
const FAILED: Rgba<u8> = Rgba([70, 26, 28, 255]);
/// Every frame of every tile is held in memory, at four bytes a pixel.
const MOST_PIXELS: u32 = 1 << 29;

struct Tile {
    label: String,
    /// Empty if the shader failed.
    frames: Vec<RgbaImage>,
}

pub fn render(args: &Args) -> anyhow::Result<ExitCode> {
    let (inputs, files, size) = (folder::inputs(&args.subject)?, samples::files(), args.show.size.unwrap_or(TILE));
    let columns = args.columns.unwrap_or((inputs.len() as f32).sqrt().ceil() as u32).min(inputs.len() as u32);
    let factors = [inputs.len() as u32, args.animation.frame_count(), size[0], size[1]];
    ensure!(
        factors.into_iter().try_fold(1, u32::checked_mul).is_some_and(|pixels| pixels <= MOST_PIXELS),
        "the sheet would hold more than {MOST_PIXELS} pixels; give a smaller --size or fewer --frames"
    );
    let drawn = Mutex::new(HashMap::new());
    let show_args = ShowArgs { size: Some(size), ..args.show.clone() };
    let status = folder::render(&args.subject, &inputs, &show_args, &files, |name, stage, show| {
        let frames = args.animation.draw(stage, show).collect::<anyhow::Result<Vec<_>>>()?;
        drawn.lock().expect("no user panics").insert(name.to_owned(), frames);
        Ok(())
    })?;
    let mut drawn = drawn.into_inner().expect("no user panics");
    let tiles = inputs.iter().map(|input| {
        let (name, frames) = (input.name.display(), drawn.remove(&input.name).unwrap_or_default());
        Tile { label: if frames.is_empty() { format!("{name} (failed)") } else { name.to_string() }, frames }
    });
    let tiles: Vec<_> = tiles.collect();

    ensure_not_input(&args.output, &files)?;
    if has_extension(&args.output, "html") {
        save(&args.output, |file| write_page(file, args, tiles, size))?;
    } else {
        let grid = Grid { columns, size };
        let blank = grid.blank(&tiles);
        let frames =
            (0..args.animation.frame_count() as usize).map(|index| Ok(grid.fill(blank.clone(), &tiles, index)));
        args.animation.save(&args.output, args.animation.with_progress(frames))?;
    }
    Ok(status)
}

struct Grid {
    columns: u32,
    size: [u32; 2],
}

impl Grid {
    fn corner(&self, column: u32, row: u32) -> [u32; 2] {
        [GAP + column * (self.size[0] + GAP), GAP + row * (self.size[1] + LABEL_HEIGHT + GAP)]
    }

    fn corners(&self) -> impl Iterator<Item = [u32; 2]> {
        (0..).map(|index| self.corner(index % self.columns, index / self.columns))
    }

    /// All that is the same in every frame.
    fn blank(&self, tiles: &[Tile]) -> RgbaImage {
        let [width, height] = self.corner(self.columns, (tiles.len() as u32).div_ceil(self.columns));
        let (mut sheet, mut labels) = (RgbaImage::from_pixel(width, height, PAPER), Labels::new());
        let failed = RgbaImage::from_pixel(self.size[0], self.size[1], FAILED);
        for (tile, [x, y]) in tiles.iter().zip(self.corners()) {
            imageops::replace(&mut sheet, &failed, x.into(), y.into());
            labels.add(&tile.label, [x + 2, y + self.size[1] + 4], self.size[0].saturating_sub(4));
        }
        labels.draw(&mut sheet);
        sheet
    }

    fn fill(&self, mut sheet: RgbaImage, tiles: &[Tile], frame: usize) -> RgbaImage {
        for (tile, [x, y]) in tiles.iter().zip(self.corners()) {
            if let Some(picture) = tile.frames.get(frame) {
                imageops::replace(&mut sheet, picture, x.into(), y.into());
            }
        }
        sheet
    }
}

fn write_page(page: &mut impl Write, args: &Args, tiles: Vec<Tile>, [width, height]: [u32; 2]) -> anyhow::Result<()> {
    let columns = args.columns.map_or("auto-fill".into(), |count| count.to_string());
    write!(
        page,
        include_str!("sheet.html"),
        title = escape(&args.subject),
        columns = columns,
        width = width,
        height = height
    )?;
    for Tile { label, frames } in tiles {
        let mut picture = String::from("<div></div>");
        if !frames.is_empty() {
            let mut png = Vec::new();
            args.animation.write_png(&mut png, (width, height), frames.into_iter().map(Ok))?;
            picture = format!(r#"<img alt="" src="data:image/png;base64,{}">"#, BASE64_STANDARD.encode(png));
        }
        writeln!(page, "<figure>{picture}<figcaption>{}</figcaption></figure>", escape(label.as_ref()))?;
    }
    Ok(())
}

/// For text between tags.
fn escape(name: &Path) -> String {
    name.to_string_lossy().replace('&', "&amp;").replace('<', "&lt;")
}
