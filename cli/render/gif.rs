//! Encodes a looping GIF in which each frame holds, and spends its 256 colours on, only what has changed.

use std::io::Write;

use ::gif::{DisposalMethod, Encoder, Frame, Repeat};
use anyhow::Context;
use image::{Rgba, RgbaImage};

/// A channel may drift by this much unseen, which is less than a palette's own error.
const TOLERANCE: u8 = 4;
/// From 1, which chooses the palette from every pixel, to 30.
const QUANTIZER_SPEED: i32 = 5;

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
        let mut changes = frame?;
        for (new, old) in changes.pixels_mut().zip(shown.pixels_mut()) {
            if new.0.iter().zip(old.0).all(|(new, old)| new.abs_diff(old) <= TOLERANCE) {
                *new = Rgba([0; 4]);
            } else {
                *old = *new;
            }
        }
        encoder.write_frame(&Frame {
            delay: (hundredths(index + 1) - hundredths(index)) as u16,
            dispose: DisposalMethod::Keep,
            ..Frame::from_rgba_speed(side(width)?, side(height)?, &mut changes, QUANTIZER_SPEED)
        })?;
    }
    encoder.into_inner()?;
    Ok(())
}
