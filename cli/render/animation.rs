//! Writes frames as a GIF, an animated PNG or numbered PNGs, one at a time.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;
use image::RgbaImage;
use indicatif::{ProgressBar, ProgressStyle};
use shaderport_runtime::Stage;

use super::{gif, has_extension, save, save_png};
use crate::show::Show;

/// Viewers slow a GIF down if its frames are shorter than this allows.
const FASTEST_GIF: f32 = 50.0;

#[derive(clap::Args)]
pub struct Animation {
    /// Draw an animation, to a .gif, an animated .png, or numbered PNGs in a folder or as NAME-%03d.png
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    frames: Option<u32>,
    /// The animation's frames a second
    #[arg(long, value_name = "F", default_value = "25", requires = "frames", value_parser = rate)]
    fps: f32,
}

fn rate(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|rate| (0.01..=600.0).contains(rate)).ok_or("it must be a number from 0.01 to 600")
}

impl Animation {
    /// A still picture has one.
    pub fn frame_count(&self) -> u32 {
        self.frames.unwrap_or(1)
    }

    /// Why it cannot be written under a name, if so.
    pub fn objection(&self, output: &Path) -> Option<&'static str> {
        let is = |extension| has_extension(output, extension);
        match self.frames {
            _ if is("png") => None,
            None => Some("the picture is a PNG, so the name after -o must end in .png; an animation needs --frames"),
            Some(_) if is("gif") => (self.fps > FASTEST_GIF).then_some("a GIF plays at most 50 frames a second"),
            Some(_) if is("apng") || is_folder(output) => None,
            Some(_) => Some("the name after -o must end in .gif, .png or .apng, or be that of a folder"),
        }
    }

    /// Draws the frames from the scene's time on, each when it is asked for.
    pub fn draw(&self, stage: &mut Stage, mut show: Show) -> impl Iterator<Item = anyhow::Result<RgbaImage>> {
        let start = show.scene.time;
        (0..self.frame_count()).map(move |index| {
            show.scene.time = start + index as f32 / self.fps;
            Ok(stage.picture(&show.scene, &show.shaders)?)
        })
    }

    /// Shows on a terminal how many of an animation's frames have been taken.
    pub fn with_progress<T>(&self, frames: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        let style = ProgressStyle::with_template("{bar:40} {pos}/{len} frames").expect("the template is valid");
        let bar = self.frames.map_or_else(ProgressBar::hidden, |count| ProgressBar::new(count.into()));
        bar.with_style(style).wrap_iter(frames)
    }

    /// Writes in the format that `output` names.
    pub fn save(
        &self,
        output: &Path,
        mut frames: impl Iterator<Item = anyhow::Result<RgbaImage>>,
    ) -> anyhow::Result<()> {
        // Most faults show in the first frame, before any file or folder has been made.
        let first = frames.next().context("there are no frames")??;
        if self.frames.is_none() {
            return save_png(&first, output);
        }
        let size = first.dimensions();
        let frames = std::iter::once(Ok(first)).chain(frames);
        if let Some(name) = numbering(output, self.frame_count()) {
            frames.zip(0..).try_for_each(|(frame, index)| save_png(&frame?, &name(index)))
        } else if has_extension(output, "gif") {
            save(output, |file| gif::write(file, size, self.fps, frames))
        } else {
            save(output, |file| self.write_png(file, size, frames))
        }
    }

    /// Writes one PNG, which is animated if there is an animation.
    pub fn write_png(
        &self,
        file: impl Write,
        (width, height): (u32, u32),
        frames: impl Iterator<Item = anyhow::Result<RgbaImage>>,
    ) -> anyhow::Result<()> {
        let mut encoder = png::Encoder::new(file, width, height);
        encoder.set_color(png::ColorType::Rgba);
        if let Some(count) = self.frames {
            encoder.set_animated(count, 0)?;
            encoder.set_frame_delay(100, (self.fps * 100.0).round() as u16)?;
        }
        let mut writer = encoder.write_header()?;
        for frame in frames {
            writer.write_image_data(&frame?)?;
        }
        Ok(writer.finish()?)
    }
}

fn is_folder(output: &Path) -> bool {
    output.extension().is_none() || output.is_dir()
}

/// Names each frame's file, if `output` is a folder or a PNG with `%d` or `%0Nd` in its name.
fn numbering(output: &Path, count: u32) -> Option<impl Fn(u32) -> PathBuf> {
    let (folder, before, digits, after) = if is_folder(output) {
        (output, "", (count - 1).to_string().len().max(4), ".png")
    } else {
        let (before, rest) = output.file_name()?.to_str().filter(|_| has_extension(output, "png"))?.split_once('%')?;
        let (digits, after) = rest.split_once('d')?;
        (output.parent()?, before, format!("0{digits}").parse::<u8>().ok()?.into(), after)
    };
    Some(move |index| folder.join(format!("{before}{index:0digits$}{after}")))
}
