//! Compiles the shaders that a scene names, with the variants that it needs.

use std::fmt;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::bail;
use shaderport_compiler::{
    Compilation, Compiler, Diagnostics, Options, Variants, builtin_shader, builtin_shader_names, closest, compile_file,
    compile_source,
};
use shaderport_manifest::{ColorSpace, KeywordRequest, Manifest};
use shaderport_runtime::{Files, Scene};

use super::Show;
use crate::samples;

/// The error of a shader that does not compile.
#[derive(Debug)]
pub struct CompileError(pub Diagnostics);

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.render(false).trim_start_matches("error: ").trim_end())
    }
}

impl std::error::Error for CompileError {}

/// Whether messages on standard error should be in colour.
pub fn wants_color() -> bool {
    io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

impl Show {
    /// Compiles each shader that is missing from `shaders` or lacks a variant that the scene now needs, and says
    /// whether there was any. It is cheap enough to call after every change to the scene.
    pub fn compile(&mut self) -> anyhow::Result<bool> {
        let wanted = self.scene.keyword_requests();
        self.shaders.retain(|name, _| wanted.contains_key(name));
        self.warnings.retain(|name, _| wanted.contains_key(name));
        let mut has_compiled = false;
        for (name, requests) in wanted {
            let color_space = self.scene.color_space;
            if self.shaders.get(&name).is_some_and(|shader| serves(&shader.manifest, &requests, color_space)) {
                continue;
            }
            let options = Options { variants: Variants::Requested(requests), color_space, ..self.options.clone() };
            let Compilation { shader, diagnostics, .. } =
                compile(&name, &options, self.compiler.as_deref(), &self.files)?;
            let Some(shader) = shader else { return Err(CompileError(diagnostics).into()) };
            self.shaders.insert(name.clone(), shader.into());
            self.warnings.insert(name, diagnostics);
            has_compiled = true;
        }
        Ok(has_compiled)
    }
}

fn serves(manifest: &Manifest, requests: &[KeywordRequest], color_space: ColorSpace) -> bool {
    let is_built = |enabled: Vec<String>| manifest.draw_passes().all(|pass| pass.variant(&enabled).is_ok());
    manifest.conventions.color_space == color_space
        && requests.iter().map(|request| request.resolve(&manifest.properties)).all(is_built)
}

fn compile(name: &str, options: &Options, shared: Option<&Compiler>, files: &Files) -> anyhow::Result<Compilation> {
    if Path::new(name).starts_with(samples::FOLDER) {
        return Ok(compile_source(name, &files.read_text(Path::new(name))?, options));
    }
    if Scene::is_shader_file(name) {
        let compilation =
            shared.map_or_else(|| compile_file(name, options), |compiler| compiler.compile(name, options));
        compilation.dependencies.iter().for_each(|path| files.note_read(path));
        return Ok(compilation);
    }
    match (builtin_shader(name), closest(name, builtin_shader_names().map(|known| known as &str))) {
        (Some(source), _) => Ok(compile_source(name, source, options)),
        (None, Some(meant)) => bail!("there is no built-in shader named `{name}`; did you mean `{meant}`?"),
        (None, None) => bail!("there is no built-in shader named `{name}`"),
    }
}
