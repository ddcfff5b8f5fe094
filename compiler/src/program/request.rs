//! What it takes to compile one variant of one pass, and what comes of it.

use shaderport_grammar::{Span, Text};
use shaderport_manifest::{Block, EngineBlocks, Program, Property};

pub struct Request<'r, 'a> {
    /// The `CGINCLUDE` blocks in force, then the program itself.
    pub texts: &'r [Text<'a>],
    /// A `CGPROGRAM` includes some of the library unasked; an `HLSLPROGRAM` does not.
    pub is_cg: bool,
    /// Unity marks a program so when it uses what Cg allowed and FXC does not. Then we allow the common cases.
    pub excludes_direct3d: bool,
    /// Macros and their values: the variant's keywords, `SHADER_TARGET`, and what else depends on the pass.
    pub defines: &'r [(&'r str, &'r str)],
    /// All the keywords that the pass declares, on or off, which code may test with `if`. Sorted.
    pub keywords: &'r [&'r str],
    pub stages: Stages<'r>,
    pub properties: &'r [Property],
    /// A member for each property that is not a texture, and `_ST`, `_TexelSize` and `_HDR` for each that is.
    pub material: &'r Block,
    pub minify: bool,
}

/// A name that a pragma gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Named<'r> {
    pub name: &'r str,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub enum Stages<'r> {
    Programs { vertex: Named<'r>, fragment: Named<'r> },
    Surface(&'r Surface<'r>, SurfacePass),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SurfacePass {
    ForwardBase,
    ForwardAdd,
    ShadowCaster,
}

/// What `#pragma surface` says about the code. Its effect on state and keywords is the pass's business.
#[derive(Clone, Debug, PartialEq)]
pub struct Surface<'r> {
    pub function: Named<'r>,
    /// `Lambert` for `LightingLambert`.
    pub model: Named<'r>,
    pub vertex: Option<Named<'r>>,
    pub final_color: Option<Named<'r>>,
    pub alpha_test: Option<Named<'r>>,
    /// Off for an opaque shader, whose alpha is forced to 1.
    pub keeps_alpha: bool,
    /// Off under `noambient`.
    pub ambient: bool,
    /// Off under `novertexlights`.
    pub vertex_lights: bool,
    /// Off under `nofog`.
    pub fog: bool,
    pub half_as_view: bool,
}

pub struct Compiled {
    pub wgsl: String,
    /// With an empty `file`.
    pub program: Program,
    /// The engine's uniforms that the module reads.
    pub engine: EngineBlocks,
    pub module: naga::Module,
}
