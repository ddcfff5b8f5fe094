//! Chooses among a shader's passes by their `LightMode`.

use shaderport_manifest::{DrawPass, Manifest, RenderPipeline};

/// The first pass with one of these modes, preferring an earlier mode.
fn first<'a>(manifest: &'a Manifest, modes: &[&str]) -> Option<&'a DrawPass> {
    modes.iter().find_map(|mode| manifest.draw_passes().find(|pass| pass.light_mode == *mode))
}

pub(super) fn has(manifest: &Manifest, mode: &str) -> bool {
    first(manifest, &[mode]).is_some()
}

/// The universal pipeline draws one pass of each of its modes. A shader with none was made for another renderer.
pub(super) fn universal_passes(manifest: &Manifest) -> Vec<&DrawPass> {
    let modes = ["srpdefaultunlit", "universalforward", "universalforwardonly", "lightweightforward"];
    let passes: Vec<_> = modes.into_iter().filter_map(|mode| first(manifest, &[mode])).collect();
    if passes.is_empty() {
        first(manifest, &["universal2d", "forwardbase", "always"]).into_iter().collect()
    } else {
        passes
    }
}

/// Whether an object that wears the shader shows in the picture. One with only deferred passes, say, does not.
pub fn has_forward_pass(manifest: &Manifest) -> bool {
    match manifest.pipeline {
        RenderPipeline::BuiltIn => {
            first(manifest, &["forwardbase", "forwardadd", "vertex", "always", "srpdefaultunlit"]).is_some()
        }
        RenderPipeline::Universal => !universal_passes(manifest).is_empty(),
    }
}

/// The pass that draws into shadow maps.
pub(crate) fn caster_pass(manifest: &Manifest) -> Option<&DrawPass> {
    let refuses = manifest.tags.get("forcenoshadowcasting").is_some_and(|value| value.eq_ignore_ascii_case("true"));
    first(manifest, &["shadowcaster"]).filter(|_| !refuses)
}

/// The passes that draw into `_CameraDepthTexture`. The universal pipeline's holds whatever wrote depth.
pub(crate) fn depth_passes(manifest: &Manifest) -> Vec<&DrawPass> {
    match (manifest.pipeline, first(manifest, &["depthonly"])) {
        (RenderPipeline::BuiltIn, _) => first(manifest, &["shadowcaster"]).into_iter().collect(),
        (RenderPipeline::Universal, Some(pass)) => vec![pass],
        (RenderPipeline::Universal, None) => universal_passes(manifest),
    }
}

/// The pass that draws into `_CameraNormalsTexture`.
pub(crate) fn normals_pass(manifest: &Manifest) -> Option<&DrawPass> {
    first(manifest, &["depthnormals", "depthnormalsonly"])
}
