//! What a program's `#pragma` lines ask for.

use rustc_hash::FxHashSet;
use shaderport_grammar::preprocess::{Included, Includes};
use shaderport_grammar::shaderlab::{self, Directive, Spanned};
use shaderport_grammar::{Diagnostic, Span};

use super::keywords::{self, Keywords};
use crate::files::Files;
use crate::program::Named;

/// Pragmas that change nothing here: hints to other compilers, and the preprocessor's own.
#[rustfmt::skip]
const IGNORED: [&str; 31] = [
    "once", "warning", "message", "def", "pack_matrix", "require", "fragmentoption", "glsl", "debug", "profileoption",
    "glsl_no_auto_normalization", "instancing_options", "prefer_hlslcc", "hardware_tier_variants", "enable_cbuffer",
    "enable_d3d11_debug_symbols", "editor_sync_compilation", "disable_fastmath", "skip_optimizations", "use_dxc",
    "never_use_dxc", "hlslcc_bytecode_disassembly", "rendertarget_format_hint", "extended_struct_layout", "region",
    "endregion", "multi_compile_prepassfinal", "multi_compile_shadowcollector", "multi_compile_builtin",
    "multi_compile_builtin_noshadows", "multi_compile_lightmap",
];
const COMMON: [&str; 7] =
    ["vertex", "fragment", "surface", "target", "geometry", "only_renderers", "exclude_renderers"];
const DEFAULT_TARGET: u8 = 25;

#[derive(Default)]
pub struct Pragmas<'a> {
    pub vertex: Option<Named<'a>>,
    pub fragment: Option<Named<'a>>,
    /// The place of `surface`, and the words after it.
    pub surface: Option<(Span, Vec<Named<'a>>)>,
    pub keywords: Keywords<'a>,
    /// Names a stage that WebGPU does not have.
    pub lacking: Option<Diagnostic>,
    /// The author keeps the program from Direct3D 11, whose part we play.
    pub is_for_other_platform: bool,
    target: Option<u8>,
    /// The offsets of the files that `#include_with_pragmas` has brought in.
    included: FxHashSet<u32>,
}

impl<'a> Pragmas<'a> {
    /// `SHADER_TARGET`: ten times the shader model.
    pub fn target(&self) -> u8 {
        self.target.unwrap_or(DEFAULT_TARGET)
    }

    pub fn read(&mut self, directives: &[Directive<'a>], files: &mut Files<'a>, diagnostics: &mut Vec<Diagnostic>) {
        let mut paths = self.read_own(directives, diagnostics);
        while let Some(path) = paths.pop() {
            // The preprocessor reports a missing file, unless an `#if` leaves it out.
            if let Ok(Included::Text(text)) = files.include(path.node, path.span)
                && self.included.insert(text.span().start)
            {
                paths.extend(self.read_own(&shaderlab::directives(text), diagnostics));
            }
        }
    }

    /// Reads one text's pragmas, and gives the files that hold more.
    fn read_own(&mut self, directives: &[Directive<'a>], diagnostics: &mut Vec<Diagnostic>) -> Vec<Spanned<&'a str>> {
        let mut paths = Vec::new();
        for directive in directives {
            match directive {
                Directive::Include(path) => paths.push(*path),
                Directive::Pragma(words) => {
                    diagnostics.extend(words.split_first().and_then(|(&name, words)| self.apply(name, words).err()));
                }
            }
        }
        paths
    }

    fn apply(&mut self, pragma: Spanned<&'a str>, words: &[Spanned<&'a str>]) -> Result<(), Diagnostic> {
        let named = |word: &Spanned<&'a str>| Named { name: word.node, span: word.span };
        let first = || {
            let error = || Diagnostic::error(pragma.span, format!("`#pragma {}` needs a value", pragma.node));
            words.first().map(named).ok_or_else(error)
        };
        let lacks = |feature| Some(Diagnostic::error(pragma.span, format!("WebGPU has no {feature}")));
        let names_direct3d = || words.iter().any(|word| word.node == "d3d11");
        match pragma.node {
            "vertex" => self.vertex = Some(first()?),
            "fragment" => self.fragment = Some(first()?),
            "surface" => self.surface = Some((pragma.span, words.iter().map(named).collect())),
            "target" => self.target = self.target.max(Some(target(first()?)?)),
            "geometry" => self.lacking = lacks("geometry shaders"),
            "hull" | "domain" => self.lacking = self.lacking.take().or(lacks("tessellation (hull and domain shaders)")),
            "raytracing" => self.lacking = lacks("ray tracing shaders"),
            "only_renderers" => self.is_for_other_platform |= !names_direct3d(),
            "exclude_renderers" => self.is_for_other_platform |= names_direct3d(),
            name if self.keywords.declare(name, &words.iter().map(|word| word.node).collect::<Vec<_>>()) => {}
            // FXC's own take arguments in parentheses, with or without a space.
            name if IGNORED.contains(&name.split('(').next().unwrap_or(name)) => {}
            name => {
                let others = keywords::pragma_names();
                let known = IGNORED.into_iter().chain(COMMON).chain(others.iter().map(String::as_str));
                return Err(Diagnostic::warning(
                    pragma.span,
                    format!("`#pragma {name}` is unknown, and has no effect"),
                )
                .suggest(name, known));
            }
        }
        Ok(())
    }
}

fn target(written: Named<'_>) -> Result<u8, Diagnostic> {
    match written.name {
        "es3.0" => Ok(35),
        "es3.1" => Ok(45),
        "gl4.1" => Ok(46),
        number => match number.parse::<f32>() {
            Ok(model @ 2.0..7.0) => Ok((model * 10.0).round() as u8),
            _ => Err(Diagnostic::warning(written.span, format!("`{number}` is not a shader model, and has no effect"))
                .help("the models go from 2.0 to 5.0")),
        },
    }
}
