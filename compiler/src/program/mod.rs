//! One variant of one pass, from Cg/HLSL text to WGSL: preprocess, parse and `check`, write a `surface` shader's
//! programs, find what the entry points `reach`, `lower` that to naga IR, and `write` it.

mod check;
mod lower;
mod reach;
mod request;
mod surface;
mod tree;
mod write;

use bumpalo::Bump;
pub use request::*;
use shaderport_grammar::preprocess::{Included, Includes, Preprocessor};
use shaderport_grammar::{Diagnostic, Span, Text};

use self::check::Checker;
use self::reach::{Stage, reach};
use self::tree::{Function, Reported, Result, Use};
use crate::library;

const STAGE_MACROS: [&str; 2] = ["SHADER_STAGE_VERTEX", "SHADER_STAGE_FRAGMENT"];

/// Gives nothing if it has added an error to `diagnostics`.
pub fn compile<'a>(
    request: &Request<'_, 'a>,
    includes: &mut dyn Includes<'a>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Compiled> {
    let arena = Bump::with_capacity(64 << 10);
    let mut reader = Reader { request, includes, arena: &arena, diagnostics, last_id: 0 };
    // The text is read once for both stages, unless it asks which stage it is in.
    let first = reader.read(Stage::Vertex, false).ok()?;
    let second = if first.asks_stage { reader.read(Stage::Fragment, false).ok()? } else { first };
    let vertex = reach(Stage::Vertex, first.entries[0]?, first.eager_statics, diagnostics);
    let fragment = reach(Stage::Fragment, second.entries[1]?, second.eager_statics, diagnostics);
    let is_sound = |diagnostics: &[Diagnostic]| (!diagnostics.iter().any(Diagnostic::is_error)).then_some(());
    is_sound(diagnostics)?;
    let lowered = lower::lower(&vertex, &fragment, request, diagnostics);
    is_sound(diagnostics)?;
    write::write(lowered, request.minify, fragment.function.span, diagnostics)
        .map_err(|error| diagnostics.push(error))
        .ok()
}

/// Takes a program as far as the typed tree.
struct Reader<'r, 'a, 'b> {
    request: &'b Request<'b, 'a>,
    includes: &'r mut dyn Includes<'a>,
    arena: &'b Bump,
    diagnostics: &'r mut Vec<Diagnostic>,
    /// Ids go on from one reading to the next, since both may end up in one module.
    last_id: u32,
}

#[derive(Clone, Copy)]
struct Reading<'b> {
    /// The vertex and fragment functions. Text that asks its stage need only have that stage's.
    entries: [Option<&'b Function<'b>>; 2],
    eager_statics: &'b [Use<'b>],
    asks_stage: bool,
}

impl<'a: 'b, 'b> Includes<'b> for Reader<'_, 'a, 'b> {
    fn include(&mut self, path: &str, at: Span) -> std::result::Result<Included<'b>, Diagnostic> {
        self.includes.include(path, at)
    }

    fn line(&self, at: Span) -> usize {
        self.includes.line(at)
    }
}

impl<'a: 'b, 'b> Reader<'_, 'a, 'b> {
    fn read(&mut self, stage: Stage, writes_normal: bool) -> Result<Reading<'b>> {
        let source = self.preprocessor(stage);
        let mut checker = Checker::new(source, self.arena, self.request, self.last_id);
        let reading = self.check(&mut checker, stage, writes_normal);
        self.last_id = checker.last_id();
        let failed = checker.has_errors();
        if let (Ok(None), false) = (&reading, failed) {
            return self.read(stage, true);
        }
        let Preprocessor { diagnostics, expansions, .. } = checker.source;
        self.diagnostics.extend(diagnostics.into_iter().map(|diagnostic| {
            let trail = expansions.iter().filter(|expansion| expansion.site == diagnostic.span).take(4);
            trail.fold(diagnostic.clone(), |diagnostic, expansion| {
                diagnostic.related(expansion.definition, "in the expansion of this macro")
            })
        }));
        reading?.filter(|_| !failed).ok_or(Reported)
    }

    fn preprocessor(&self, stage: Stage) -> Preprocessor<'b> {
        let mut source = Preprocessor::new(library::catalog(), self.arena);
        source.include(library::file("shaderport/Predefined.hlsl"));
        let lacks_ambient = matches!(self.request.stages, Stages::Surface(surface, _) if !surface.ambient);
        let defines = self.request.defines.iter().filter(|(name, _)| !(lacks_ambient && *name == "LIGHTPROBE_SH"));
        for &(name, value) in defines.chain([&(STAGE_MACROS[stage as usize], "1")]) {
            source.define(name, value);
        }
        if self.request.is_cg {
            source.include(library::file("builtin/UnityShaderUtilities.cginc"));
        }
        source
    }

    /// Gives nothing if the text must be read again, as a surface function that writes its normal.
    fn check(&mut self, checker: &mut Checker<'b>, stage: Stage, writes_normal: bool) -> Result<Option<Reading<'b>>> {
        let (request, mut tokens) = (self.request, Vec::new());
        let (&program, shared) = request.texts.split_last().ok_or(Reported)?;
        if let Stages::Surface(options, _) = request.stages {
            let macros = surface::NORMAL_MACROS[usize::from(writes_normal)];
            checker.source.run(Text::blamed_on(macros, options.function.span), self, &mut tokens);
        }
        shared.iter().for_each(|&text| checker.source.run(text, self, &mut tokens));
        if let Stages::Surface(..) = request.stages {
            surface::INCLUDES.into_iter().for_each(|path| checker.source.include(library::file(path)));
        }
        checker.source.run(program, self, &mut tokens);
        if checker.source.gave_up {
            return Err(Reported);
        }
        checker.check(&tokens)?;
        let names = match request.stages {
            Stages::Programs { vertex, fragment } => [vertex, fragment],
            Stages::Surface(options, pass) => {
                let functions = surface::Functions::find(checker, options)?;
                if checker.has_errors() {
                    return Err(Reported);
                }
                if !writes_normal && functions.writes_normal() && checker.source.was_tested("INTERNAL_DATA") {
                    return Ok(None);
                }
                let (text, span) = (
                    self.arena.alloc_str(&surface::generate(checker, &functions, options, pass)),
                    options.function.span,
                );
                tokens.clear();
                checker.source.run(Text::blamed_on(text, span), self, &mut tokens);
                checker.check(&tokens)?;
                [surface::VERTEX, surface::FRAGMENT].map(|name| Named { name, span })
            }
        };
        let asks_stage = STAGE_MACROS.iter().any(|name| checker.source.was_tested(name));
        let entries = [Stage::Vertex, Stage::Fragment].map(|wanted| {
            let Named { name, span } = names[wanted as usize];
            let name = (!asks_stage || wanted == stage).then(|| checker.name(name, span))?;
            checker.entry_function(name, |_| true).ok()
        });
        Ok(Some(Reading { entries, eager_statics: checker.eager_statics(), asks_stage }))
    }
}
