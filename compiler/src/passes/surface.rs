//! The passes that `#pragma surface` stands for, with their state and keywords.

use shaderport_grammar::{Diagnostic, Span};
use shaderport_manifest::Field;

use super::keywords::Keywords;
use crate::program::{Named, Surface, SurfacePass};
use crate::shaderlab::Settings;

#[rustfmt::skip]
const OPTIONS: [&str; 40] = [
    "vertex", "finalcolor", "alphatest", "tessellate", "alpha", "alpha:auto", "alpha:fade", "alpha:blend",
    "alpha:premul", "decal:add", "decal:blend", "keepalpha", "addshadow", "fullforwardshadows", "noshadow",
    "noambient", "novertexlights", "noforwardadd", "nofog", "interpolateview", "halfasview", "exclude_path:forward",
    // The rest matter only with lightmaps, instancing, LOD groups or deferred shading.
    "exclude_path:deferred", "exclude_path:prepass", "finalgbuffer", "finalprepass", "nolightmap", "nodynlightmap",
    "nodirlightmap", "nometa", "nolppv", "noshadowmask", "noinstancing", "dualforward", "softvegetation",
    "approxview", "dithercrossfade", "nodeferred", "noprepass", "nolightprobe",
];

// Unity's numbers for the state that surface shaders set.
const ONE: u8 = 1;
const SRC_ALPHA: u8 = 5;
const ONE_MINUS_SRC_ALPHA: u8 = 10;
const RGB: u8 = 14;
const LESS_EQUAL: u8 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Blending {
    Opaque,
    Fade,
    Premultiplied,
    DecalAdd,
    DecalBlend,
}

pub struct SurfaceShader<'a> {
    pub surface: Surface<'a>,
    /// Names a stage that WebGPU does not have.
    pub lacking: Option<Diagnostic>,
    blending: Blending,
    options: Vec<Named<'a>>,
}

impl<'a> SurfaceShader<'a> {
    pub fn read(pragma: Span, words: &[Named<'a>], diagnostics: &mut Vec<Diagnostic>) -> Option<Self> {
        let [function, model, ref options @ ..] = *words else {
            let error = Diagnostic::error(pragma, "`#pragma surface` needs a function and a lighting model");
            diagnostics.push(error.help("as in `#pragma surface surf Lambert`"));
            return None;
        };
        diagnostics.extend(options.iter().filter_map(unknown));
        let has = |name: &str| options.iter().any(|option| option.name == name);
        let value = |key: &str| {
            options.iter().rev().find_map(|option| Some(Named { name: option.name.strip_prefix(key)?, ..*option }))
        };
        let blending =
            options.iter().rev().find_map(|option| blending(option.name, model.name)).unwrap_or(Blending::Opaque);
        let alpha_test = value("alphatest:");
        let surface = Surface {
            function,
            model,
            vertex: value("vertex:"),
            final_color: value("finalcolor:"),
            alpha_test,
            keeps_alpha: has("keepalpha") || blending != Blending::Opaque || alpha_test.is_some(),
            ambient: !has("noambient"),
            vertex_lights: !has("novertexlights"),
            fog: !has("nofog"),
            half_as_view: has("halfasview"),
        };
        let lacking = value("tessellate:").map(|option| Diagnostic::error(option.span, "WebGPU has no tessellation"));
        Some(Self { surface, lacking, blending, options: options.to_vec() })
    }

    fn has(&self, name: &str) -> bool {
        self.options.iter().any(|option| option.name == name)
    }

    fn is_transparent(&self) -> bool {
        matches!(self.blending, Blending::Fade | Blending::Premultiplied)
    }

    /// A forward renderer is all we have, so `exclude_path:forward` is passed over.
    pub fn passes(&self) -> impl Iterator<Item = SurfacePass> {
        let further =
            [(SurfacePass::ForwardAdd, !self.has("noforwardadd")), (SurfacePass::ShadowCaster, self.has("addshadow"))];
        [SurfacePass::ForwardBase]
            .into_iter()
            .chain(further.into_iter().filter_map(|(pass, is_on)| is_on.then_some(pass)))
    }

    pub fn define(&self) -> Option<&'static str> {
        match self.blending {
            Blending::Fade => Some("_ALPHABLEND_ON"),
            Blending::Premultiplied => Some("_ALPHAPREMULTIPLY_ON"),
            _ => None,
        }
    }

    /// Unity writes this state into the SubShader, so the author's later passes get it too.
    pub fn set_subshader_state(&self, settings: &mut Settings) {
        if self.is_transparent() {
            settings.set_number(Field::ZWrite, 0);
            settings.set_number(Field::ColorMask, RGB);
        }
    }

    pub fn set_pass_state(&self, pass: SurfacePass, settings: &mut Settings) {
        use {Blending::*, SurfacePass::*};
        let (source, destination) = match (pass, self.blending) {
            (ShadowCaster, _) => {
                settings.set_number(Field::ZWrite, 1);
                return settings.set_number(Field::ZTest, LESS_EQUAL);
            }
            (ForwardBase, Opaque) => (None, ONE),
            (ForwardBase, Fade | DecalBlend) => (Some(SRC_ALPHA), ONE_MINUS_SRC_ALPHA),
            (ForwardBase, Premultiplied) => (Some(ONE), ONE_MINUS_SRC_ALPHA),
            (ForwardAdd, Fade | DecalBlend) => (Some(SRC_ALPHA), ONE),
            (ForwardBase | ForwardAdd, _) => (Some(ONE), ONE),
        };
        if let Some(source) = source {
            settings.set_number(Field::ZWrite, 0);
            let fields = [Field::SrcColor, Field::DstColor, Field::SrcAlpha, Field::DstAlpha];
            for (field, factor) in fields.into_iter().zip([source, destination, source, destination]) {
                settings.set_number(field, factor);
            }
        }
        if self.surface.alpha_test.is_some() {
            settings.set_number(Field::ColorMask, RGB);
        }
    }

    pub fn add_keywords(&self, pass: SurfacePass, keywords: &mut Keywords<'a>) {
        let no_shadow = (self.is_transparent() || self.has("noshadow")).then_some("noshadow");
        let words: Vec<_> =
            no_shadow.into_iter().chain((!self.surface.vertex_lights).then_some("novertexlight")).collect();
        keywords.drop_light_sets();
        match pass {
            SurfacePass::ForwardBase => keywords.add_shortcut("fwdbase", &words),
            SurfacePass::ForwardAdd if self.has("fullforwardshadows") => {
                keywords.add_shortcut("fwdadd_fullshadows", &words)
            }
            SurfacePass::ForwardAdd => keywords.add_shortcut("fwdadd", &words),
            SurfacePass::ShadowCaster => keywords.add_shortcut("shadowcaster", &[]),
        };
        if pass != SurfacePass::ShadowCaster && self.surface.fog && self.surface.final_color.is_none() {
            keywords.add_shortcut("fog", &[]);
        }
    }
}

fn blending(option: &str, model: &str) -> Option<Blending> {
    Some(match option {
        "alpha" | "alpha:auto" if matches!(model, "Standard" | "StandardSpecular") => Blending::Premultiplied,
        "alpha" | "alpha:auto" | "alpha:fade" | "alpha:blend" => Blending::Fade,
        "alpha:premul" => Blending::Premultiplied,
        "decal:add" => Blending::DecalAdd,
        "decal:blend" => Blending::DecalBlend,
        _ => return None,
    })
}

fn unknown(option: &Named<'_>) -> Option<Diagnostic> {
    let takes_name = |key: &&str| !matches!(*key, "alpha" | "decal" | "exclude_path");
    let name = option.name.split(':').next().filter(takes_name).unwrap_or(option.name);
    let message = || format!("`{name}` is not an option of `#pragma surface`, and has no effect");
    (!OPTIONS.contains(&name)).then(|| Diagnostic::warning(option.span, message()).suggest(name, OPTIONS))
}
