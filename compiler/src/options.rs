//! What a caller can ask of the compiler.

use std::path::PathBuf;

use shaderport_manifest::{ColorSpace, KeywordRequest};

/// The defaults build what a fresh material gets in a gamma project.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub variants: Variants,
    pub color_space: ColorSpace,
    /// Folders searched for includes after the including file's own and the project root.
    pub include_dirs: Vec<PathBuf>,
    /// The project root to use when no folder above the shader marks one; without it, the shader's own folder.
    pub default_root: Option<PathBuf>,
    /// Lets includes read files outside the project root and `include_dirs`.
    pub allow_outside_includes: bool,
    /// Shortens names and drops white space.
    pub minify: bool,
}

/// Which variants of each pass to build.
#[derive(Clone, Debug)]
pub enum Variants {
    /// The one that each request selects.
    Requested(Vec<KeywordRequest>),
    /// Every combination of keywords, up to [`MAX_VARIANTS`] for a shader.
    All,
}

/// The most variants that [`Variants::All`] builds for one shader.
pub const MAX_VARIANTS: usize = 4096;

impl Default for Variants {
    fn default() -> Self {
        Self::Requested(vec![KeywordRequest::default()])
    }
}
