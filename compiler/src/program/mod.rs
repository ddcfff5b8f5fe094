//! One variant of one pass, from Cg/HLSL text to WGSL.

mod request;

pub use request::*;
use shaderport_grammar::Diagnostic;
use shaderport_grammar::preprocess::Includes;

/// Gives nothing if it has added an error to `diagnostics`.
pub fn compile<'a>(
    request: &Request<'_, 'a>,
    _includes: &mut dyn Includes<'a>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Compiled> {
    diagnostics.push(Diagnostic::error(request.texts.last()?.span(), "programs cannot be compiled yet"));
    None
}
