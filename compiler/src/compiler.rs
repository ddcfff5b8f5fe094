//! One shader's way through the compiler.

use std::path::{Path, PathBuf};

use bumpalo::Bump;
use shaderport_manifest::Shader;

use crate::files::{Files, Loader, ShaderIndex};
use crate::{Diagnostics, Options, assemble, passes};

/// What comes of compiling a shader.
#[derive(Debug)]
pub struct Compilation {
    /// The manifest and the WGSL, unless `diagnostics` holds an error.
    pub shader: Option<Shader>,
    /// The validated module behind each of `shader.modules`, in the same order.
    pub naga_modules: Vec<naga::Module>,
    pub diagnostics: Diagnostics,
    /// The files that were read, starting with the shader. A failed compilation lists them too.
    /// After a failure, also the places where a missing include was looked for.
    pub dependencies: Vec<PathBuf>,
}

/// Compiles many shaders, from any number of threads.
///
/// It searches a project for the shaders that `UsePass` and `Fallback` name at most once, so make a new one after
/// shaders have been added or renamed.
pub struct Compiler<'c> {
    pub(crate) loader: &'c dyn Loader,
    pub(crate) index: ShaderIndex,
}

impl<'c> Compiler<'c> {
    pub fn new(loader: &'c dyn Loader) -> Self {
        Self { loader, index: ShaderIndex::default() }
    }

    pub fn compile(&self, path: impl AsRef<Path>, options: &Options) -> Compilation {
        let (path, arena, mut found) = (path.as_ref(), Bump::new(), Vec::new());
        let mut files = Files::new(self, options, &arena, path);
        let text = match files.read(path, None) {
            Ok(text) => text,
            Err(message) => {
                let (diagnostics, dependencies) = (Diagnostics::file_error(path, message), vec![path.to_owned()]);
                return Compilation { shader: None, naga_modules: Vec::new(), diagnostics, dependencies };
            }
        };
        let assembled = passes::plan(text, &mut files, &mut found)
            .map(|plan| assemble::assemble(plan, options, &mut files, &mut found));
        let diagnostics = Diagnostics::locate(found, &files.sources);
        let (shader, naga_modules) = assembled.filter(|_| !diagnostics.has_errors()).unzip();
        let naga_modules = naga_modules.unwrap_or_default();
        let mut dependencies = files.sources.into_paths();
        dependencies.extend(files.missing.into_iter().filter(|_| shader.is_none()));
        Compilation { shader, naga_modules, diagnostics, dependencies }
    }
}
