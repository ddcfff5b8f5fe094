//! The files of one compilation: reading them, and finding those that a shader names.

mod includes;
mod loader;
mod project;
mod sources;

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use bumpalo::Bump;
pub use loader::{Disk, Entry, Loader, MAX_FILE_SIZE, Memory};
pub use project::ShaderIndex;
use rustc_hash::FxHashMap;
use shaderport_grammar::shaderlab::Spanned;
use shaderport_grammar::{Diagnostic, Span, Text};
pub use sources::Sources;

use crate::{Compiler, Options, builtin_shader};

/// The most text that one shader may bring in, in bytes.
const MAX_TOTAL_SIZE: usize = 8 * MAX_FILE_SIZE;

pub struct Files<'a> {
    compiler: &'a Compiler<'a>,
    options: &'a Options,
    shader: &'a Path,
    pub arena: &'a Bump,
    pub sources: Sources<'a>,
    /// Whether anything has included a file of the render pipeline packages.
    pub includes_universal: bool,
    /// Where an include that was not found would have been.
    pub missing: Vec<PathBuf>,
    /// Looked for only when needed, since most shaders include nothing of their own.
    root: OnceCell<PathBuf>,
    /// What each path means in the file that starts at an offset, so that each variant need not ask the loader.
    resolved: FxHashMap<(u32, String), includes::Found<'a>>,
    /// Included files by their true names.
    included: FxHashMap<PathBuf, Text<'a>>,
}

impl<'a> Files<'a> {
    pub fn new(compiler: &'a Compiler<'a>, options: &'a Options, arena: &'a Bump, shader: &'a Path) -> Self {
        let (sources, missing, root, resolved, included) = Default::default();
        Self { compiler, options, shader, arena, sources, includes_universal: false, missing, root, resolved, included }
    }

    pub fn read(&mut self, path: &Path, wanted_at: Option<Span>) -> Result<Text<'a>, String> {
        let refuse = |why: String| format!("cannot read {}: {why}", path.display());
        let text = self.compiler.loader.read(path).map_err(|error| refuse(error.to_string()))?;
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("shadergraph")) {
            return Err(
                "Shader Graph files are not supported; in Unity, save the graph's generated code as a .shader".into()
            );
        }
        loader::check_size(text.len()).map_err(|error| refuse(error.to_string()))?;
        if self.sources.end() as usize + text.len() > MAX_TOTAL_SIZE {
            return Err(refuse(format!(
                "together the shader's files are over the limit of {} MiB",
                MAX_TOTAL_SIZE >> 20
            )));
        }
        let text = self.arena.alloc_str(&sources::normalize(&text));
        Ok(self.sources.add(path.to_owned(), text, wanted_at, false))
    }

    /// The text of the built-in shader of this name, or else of the project's.
    pub fn shader(&mut self, name: Spanned<&str>) -> Result<Text<'a>, Diagnostic> {
        if let Some(text) = builtin_shader(name.node) {
            return Ok(self.sources.add(format!("<{}>", name.node).into(), text, Some(name.span), true));
        }
        let shaders = self.compiler.index.of(self.compiler.loader, self.root());
        let Some(paths) = shaders.get(name.node) else {
            let message = format!("no shader in the project or built in is named `{}`", name.node);
            let known =
                shaders.keys().map(String::as_str).chain(crate::builtin_shader_names().map(|known| known as &str));
            return Err(Diagnostic::error(name.span, message).suggest(name.node, known));
        };
        // Where copies share a name, the nearest is the likeliest.
        let own = self.compiler.loader.locate(self.shader).map(|own| own.path).unwrap_or_default();
        let nearness = |path: &&PathBuf| path.iter().zip(&own).take_while(|(theirs, ours)| theirs == ours).count();
        let nearest = paths.iter().max_by_key(nearness).unwrap_or(&paths[0]);
        self.read(nearest, Some(name.span)).map_err(|message| Diagnostic::error(name.span, message))
    }

    fn root(&self) -> &Path {
        self.root.get_or_init(|| project::root(self.compiler.loader, self.options, self.shader))
    }
}

/// The folder of a file. Unlike [`Path::parent`], it is never empty.
fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
