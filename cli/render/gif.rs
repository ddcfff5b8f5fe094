//! Encodes a looping GIF. Each frame spends its palette on the pixels that are wrong so far and leaves the rest
//! transparent, which keeps the file small and lets still parts grow finer than 256 colours.

use std::collections::BTreeSet;
use std::io::Write;

use ::gif::{DisposalMethod, Encoder, Frame, Repeat};
use anyhow::Context;
use color_quant::NeuQuant;
use image::{Rgba, RgbaImage};

const TRANSPARENT: u8 = 255;
/// A pixel is painted again only if that brings it this much nearer, summed over its channels.
const WORTHWHILE: u32 = 8;
/// About how many pixels a palette is chosen from.
const SAMPLES: usize = 50_000;

pub fn write(
    file: impl Write,
    (width, height): (u32, u32),
    fps: f32,
    frames: impl Iterator<Item = anyhow::Result<RgbaImage>>,
) -> anyhow::Result<()> {
    let side = |length| u16::try_from(length).context("a GIF is at most 65,535 pixels a side");
    let mut encoder = Encoder::new(file, side(width)?, side(height)?, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    // Delays are whole hundredths of a second. Rounding the times instead keeps the speed true.
    let hundredths = |index: u32| (f64::from(index) * 100.0 / f64::from(fps)).round() as u64;
    let mut shown = RgbaImage::new(width, height);
    for (frame, index) in frames.zip(0..) {
        let (palette, indices) = paint(&mut shown, &frame?);
        encoder.write_frame(&Frame {
            delay: (hundredths(index + 1) - hundredths(index)) as u16,
            dispose: DisposalMethod::Keep,
            ..Frame::from_palette_pixels(side(width)?, side(height)?, indices, palette, Some(TRANSPARENT))
        })?;
    }
    encoder.into_inner()?;
    Ok(())
}

/// Brings `shown` nearer to `wanted`, and returns the palette and the indices that do so.
fn paint(shown: &mut RgbaImage, wanted: &RgbaImage) -> (Vec<u8>, Vec<u8>) {
    let wrong = wanted.pixels().zip(shown.pixels()).filter(|(wanted, shown)| distance(wanted, shown) >= WORTHWHILE);
    let palette = Palette::new(&wrong.map(|(wanted, _)| wanted.0).collect::<Vec<_>>());
    let indices = wanted.pixels().zip(shown.pixels_mut()).map(|(wanted, shown)| {
        let largest_error = distance(wanted, shown).checked_sub(WORTHWHILE)?;
        let index = palette.index_of(wanted.0);
        let [red, green, blue, _] = palette.colors[index];
        let offered = Rgba([red, green, blue, u8::MAX]);
        (distance(wanted, &offered) <= largest_error).then(|| *shown = offered)?;
        Some(index as u8)
    });
    let indices = indices.map(|index| index.unwrap_or(TRANSPARENT)).collect();
    let mut bytes: Vec<u8> = palette.colors.iter().flat_map(|color| &color[..3]).copied().collect();
    bytes.resize(3 * 256, 0);
    (bytes, indices)
}

/// A pixel that has never been painted is farther than any that has.
fn distance(wanted: &Rgba<u8>, shown: &Rgba<u8>) -> u32 {
    if shown[3] == 0 {
        u32::MAX
    } else {
        (0..3).map(|channel| u32::from(wanted[channel].abs_diff(shown[channel]))).sum()
    }
}

struct Palette {
    colors: Vec<[u8; 4]>,
    /// Without one, `colors` holds every colour that was asked for, in order.
    quantizer: Option<NeuQuant>,
}

impl Palette {
    fn new(pixels: &[[u8; 4]]) -> Self {
        let (mut distinct, room) = (BTreeSet::new(), usize::from(TRANSPARENT));
        if pixels.iter().all(|&pixel| !distinct.insert(pixel) || distinct.len() <= room) {
            return Self { colors: distinct.into_iter().collect(), quantizer: None };
        }
        let quantizer = NeuQuant::new((pixels.len() / SAMPLES).clamp(1, 30) as i32, room, pixels.as_flattened());
        Self { colors: quantizer.color_map_rgba().as_chunks().0.into(), quantizer: Some(quantizer) }
    }

    fn index_of(&self, color: [u8; 4]) -> usize {
        match &self.quantizer {
            Some(quantizer) => quantizer.index_of(&color),
            None => self.colors.partition_point(|other| *other < color),
        }
    }
}
