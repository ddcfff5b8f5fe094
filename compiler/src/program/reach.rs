//! Finds what an entry point reaches. Only that is lowered, and only that must be free of the faults below.

use rustc_hash::FxHashMap;
use shaderport_grammar::{Diagnostic, with_stack};

use super::tree::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Vertex,
    Fragment,
}

pub struct Entry<'a> {
    pub stage: Stage,
    pub function: &'a Function<'a>,
    /// The statics and uniforms that it reaches, each after those that its initial value needs.
    pub globals: Vec<&'a Variable<'a>>,
}

pub fn reach<'a>(
    stage: Stage,
    function: &'a Function<'a>,
    eager_statics: &[Use<'a>],
    diagnostics: &mut Vec<Diagnostic>,
) -> Entry<'a> {
    let globals = function.parameters.iter().filter_map(|parameter| parameter.uniform).collect();
    let finished = FxHashMap::with_capacity_and_hasher(28, Default::default());
    let mut walk = Walk { entry: Entry { stage, function, globals }, finished, diagnostics };
    walk.visit(eager_statics);
    walk.visit(&[Use::Call(function, function.span)]);
    walk.entry
}

struct Walk<'a, 'd> {
    entry: Entry<'a>,
    /// By id, whether the visit to a function or variable is over.
    finished: FxHashMap<u32, bool>,
    diagnostics: &'d mut Vec<Diagnostic>,
}

impl<'a> Walk<'a, '_> {
    fn visit(&mut self, uses: &[Use<'a>]) {
        for &used in uses {
            match used {
                Use::Global(variable) if self.finished.insert(variable.id, true).is_none() => {
                    if let (Storage::Static, Some((_, uses))) = (variable.storage, variable.initializer.get()) {
                        with_stack(|| self.visit(uses));
                    }
                    self.entry.globals.push(variable);
                }
                Use::Call(function, span) => {
                    let name = function.name;
                    let error = match (self.finished.get(&function.id), function.definition()) {
                        (Some(true), _) => continue,
                        (Some(false), _) => {
                            Diagnostic::error(function.span, format!("`{name}` is recursive, which a GPU cannot run"))
                                .related(span, "it is called again here")
                        }
                        (None, None) => {
                            Diagnostic::error(span, format!("`{name}` is declared, but never given a body"))
                                .related(function.span, "declared here")
                        }
                        (None, Some(definition)) => {
                            self.finished.insert(function.id, false);
                            with_stack(|| self.visit(definition.uses));
                            self.finished.insert(function.id, true);
                            if !definition.falls_off {
                                continue;
                            }
                            Diagnostic::error(
                                definition.span,
                                format!("`{name}` can end without returning a `{}`", function.result),
                            )
                        }
                    };
                    self.diagnostics.push(error);
                }
                Use::FragmentOnly(what, span) if self.entry.stage == Stage::Vertex => {
                    let error = Diagnostic::error(span, format!("`{what}` cannot be used in a vertex program"));
                    self.diagnostics.push(match what {
                        "tex2D" => error.help("give the mip level: `tex2Dlod(texture, float4(uv, 0, 0))`"),
                        "Sample" => error.help("give the mip level: `texture.SampleLevel(sampler, uv, 0)`"),
                        _ => error,
                    });
                }
                Use::Fault(why, span) => self.diagnostics.push(Diagnostic::error(span, why)),
                Use::Global(_) | Use::FragmentOnly(..) => {}
            }
        }
    }
}
