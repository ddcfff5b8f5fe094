//! A texture's import settings.

use std::path::Path;

use super::{Node, parse};
use crate::error::About;
use crate::scene::{Alpha, Filter, TextureSettings, Wrap};
use crate::{Files, Result};

/// What the `.meta` file beside an image says, if there is one.
pub(crate) fn import_settings(image: &Path, files: &Files) -> Result<TextureSettings> {
    let path = image.with_added_extension("meta");
    if !files.exists(&path) {
        return Ok(TextureSettings::default());
    }
    from_meta(&files.read_text(&path)?).about(path.display())
}

fn from_meta(text: &str) -> Result<TextureSettings> {
    let document = parse(text)?;
    let importer = Node(Some(&document)).get("TextureImporter");
    let (mipmaps, sampling, bumps) =
        (importer.get("mipmaps"), importer.get("textureSettings"), importer.get("bumpmap"));
    let on = |node: Node| node.number::<i32>().map(|number| number > 0);
    // Unity writes -1 for a default, which is no index.
    let wrap = |key| {
        [Wrap::Repeat, Wrap::Clamp, Wrap::Mirror, Wrap::Mirror].get(sampling.get(key).number::<usize>()?).copied()
    };
    let filters = [Filter::Point, Filter::Bilinear, Filter::Trilinear];
    let alpha = importer
        .get("alphaUsage")
        .number()
        .and_then(|usage: usize| [Alpha::None, Alpha::Stored, Alpha::Gray].get(usage));
    let grid = importer.get("flipbookColumns").number().zip(importer.get("flipbookRows").number());
    Ok(TextureSettings {
        grid: grid.map(<[u32; 2]>::from),
        filter: sampling.get("filterMode").number().and_then(|mode: usize| filters.get(mode).copied()),
        wrap: wrap("wrapU").or(wrap("wrapMode")),
        wrap_v: wrap("wrapV"),
        anisotropy: sampling.get("aniso").number(),
        mipmaps: on(mipmaps.get("enableMipMap")),
        srgb: on(mipmaps.get("sRGBTexture")).or(on(mipmaps.get("linearTexture")).map(|linear| !linear)),
        normal_map: (importer.get("textureType").text() == Some("1")
            || on(bumps.get("externalNormalMap")) == Some(true))
        .then_some(true),
        height_scale: bumps.get("heightScale").number().filter(|_| on(bumps.get("convertToNormalMap")) == Some(true)),
        alpha: if on(importer.get("grayScaleToAlpha")) == Some(true) { Some(Alpha::Gray) } else { alpha.copied() },
        ..TextureSettings::default()
    })
}
