//! Compiles Unity shaders to WGSL and pipeline state.
//!
//! ```
//! use shaderport_compiler::{Options, compile_source};
//!
//! let source = r#"Shader "Red" { SubShader { Pass { Cull Off Color (1, 0, 0, 1) } } }"#;
//! let compilation = compile_source("red.shader", source, &Options::default());
//! eprint!("{}", compilation.diagnostics.render(false));
//! let shader = compilation.shader.expect("it has no errors");
//! assert!(shader.modules[0].contains("@fragment"));
//! ```
//!
//! [`compile_file`] reads from disk, [`compile`] through any [`Loader`], and a [`Compiler`] serves many shaders of
//! one project. [`embed()`] is for build scripts.

mod assemble;
mod builtin;
mod compiler;
mod diagnostics;
mod embed;
mod files;
mod library;
mod options;
mod passes;
mod program;
mod shaderlab;

use std::path::Path;

pub use builtin::{builtin_shader, builtin_shader_names};
pub use compiler::{Compilation, Compiler};
pub use diagnostics::{Diagnostics, Location, MAX_REPORTS, Related, Report, Severity};
pub use embed::embed;
pub use files::{Disk, Entry, Loader, MAX_FILE_SIZE, Memory};
pub use naga;
pub use options::{MAX_VARIANTS, Options, Variants};
pub use shaderport_grammar::closest;
pub use shaderport_manifest as manifest;

/// Compiles a `.shader` file on disk.
pub fn compile_file(path: impl AsRef<Path>, options: &Options) -> Compilation {
    compile(path, &Disk, options)
}

/// Compiles a shader that includes only Unity's files. Diagnostics call it `name`.
pub fn compile_source(name: &str, source: &str, options: &Options) -> Compilation {
    compile(name, &Memory::from_iter([(name, source)]), options)
}

/// Compiles the shader at `path`, reading it and its includes through `loader`.
pub fn compile(path: impl AsRef<Path>, loader: &dyn Loader, options: &Options) -> Compilation {
    Compiler::new(loader).compile(path, options)
}
