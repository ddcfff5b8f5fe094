//! A pass with all that is needed to compile it, and when a renderer draws it.

use shaderport_grammar::{Diagnostic, Span, Text};
use shaderport_manifest::{KeywordSet, Setting};

use crate::program::{Named, Stages, Surface, SurfacePass};
use crate::shaderlab::Tags;

/// The `LightMode`s that only the built-in pipeline draws.
pub const BUILT_IN_MODES: [&str; 4] = ["Always", "ForwardBase", "ForwardAdd", "Vertex"];
/// Those that only the universal pipeline draws.
pub const UNIVERSAL_MODES: [&str; 3] = ["UniversalForward", "UniversalForwardOnly", "LightweightForward"];
const SHARED_MODES: [&str; 5] = ["SRPDefaultUnlit", "ShadowCaster", "DepthOnly", "DepthNormals", "DepthNormalsOnly"];
#[rustfmt::skip]
const UNDRAWN_MODES: [&str; 19] = [
    "Deferred", "Meta", "MotionVectors", "XRMotionVectors", "VertexLM", "VertexLMRGBM", "PrepassBase", "PrepassFinal",
    "ShadowCollector", "Never", "UniversalGBuffer", "GBuffer", "Universal2D", "Lightweight2D", "NormalsRendering",
    "SceneSelectionPass", "ScenePickingPass", "Picking", "Selection",
];

/// What a pass's `LightMode` makes of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Forward rendering draws it.
    Forward,
    /// The author's own name, which only the author's own renderer asks for.
    Custom,
    /// It serves lightmaps, deferred shading or the editor.
    Undrawn,
}

#[derive(Clone, Default)]
pub struct Pass<'a> {
    pub span: Span,
    /// In upper case.
    pub name: Option<String>,
    /// In lower case.
    pub light_mode: Option<String>,
    pub tags: Tags<'a>,
    pub settings: Vec<Setting>,
    pub work: Work<'a>,
    /// What is wrong with it, which matters only if it is used.
    pub diagnostics: Vec<Diagnostic>,
    /// Names something that it needs and WebGPU does not have.
    pub lacking: Option<Diagnostic>,
    pub is_for_other_platform: bool,
    /// It came from a `Fallback`, and the shader can do without it.
    pub is_lent: bool,
}

#[derive(Clone, Default)]
pub enum Work<'a> {
    /// `diagnostics` or `lacking` says why.
    #[default]
    Broken,
    Grab(&'a str),
    Draw(Program<'a>),
}

#[derive(Clone)]
pub struct Program<'a> {
    pub texts: Vec<Text<'a>>,
    pub is_cg: bool,
    pub excludes_direct3d: bool,
    pub entry: Entry<'a>,
    /// Ten times the shader model.
    pub target: u8,
    pub keyword_sets: Vec<KeywordSet>,
    /// A macro that a surface shader's alpha mode defines.
    pub define: Option<&'static str>,
}

#[derive(Clone)]
pub enum Entry<'a> {
    Programs { vertex: Named<'a>, fragment: Named<'a> },
    Surface(Box<Surface<'a>>, SurfacePass),
}

impl Entry<'_> {
    pub fn stages(&self) -> Stages<'_> {
        match self {
            &Self::Programs { vertex, fragment } => Stages::Programs { vertex, fragment },
            Self::Surface(surface, pass) => Stages::Surface(surface, *pass),
        }
    }
}

impl Pass<'_> {
    pub fn has_mode(&self, modes: &[&str]) -> bool {
        self.light_mode.as_ref().is_some_and(|own| modes.iter().any(|mode| mode.eq_ignore_ascii_case(own)))
    }

    pub fn role(&self) -> Role {
        self.light_mode.as_deref().map_or(Role::Forward, role)
    }
}

pub fn role(light_mode: &str) -> Role {
    let is = |mode: &str| mode.eq_ignore_ascii_case(light_mode);
    if drawn_modes().any(is) {
        Role::Forward
    } else if UNDRAWN_MODES.into_iter().any(is) {
        Role::Undrawn
    } else {
        Role::Custom
    }
}

pub fn drawn_modes() -> impl Iterator<Item = &'static str> {
    BUILT_IN_MODES.into_iter().chain(UNIVERSAL_MODES).chain(SHARED_MODES)
}
