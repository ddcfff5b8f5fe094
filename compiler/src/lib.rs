//! Compiles Unity shaders to WGSL and pipeline state.

mod library;
mod options;
mod program;

pub use options::{MAX_VARIANTS, Options, Variants};
