//! From a shader's text to the list of passes that must be compiled.

mod keywords;
mod linker;
mod pass;
mod pragmas;
mod subshader;
mod surface;

use linker::{Chosen, Linker};
pub use pass::{BUILT_IN_MODES, Pass, Program, Role, UNIVERSAL_MODES, Work};
use shaderport_grammar::{Diagnostic, Text};
use subshader::SubShader;

use crate::files::Files;
use crate::shaderlab::{Document, Properties, Tags};

/// `UsePass` can double the number of passes with each shader.
const MAX_PASSES: usize = 16_384;

pub struct Plan<'a> {
    pub name: &'a str,
    pub fallback: Option<&'a str>,
    pub properties: Properties<'a>,
    pub tags: Tags<'a>,
    pub lod: u32,
    pub passes: Vec<Pass<'a>>,
}

/// Goes on after most errors, so that one run reports those of the programs too.
pub fn plan<'a>(text: Text<'a>, files: &mut Files<'a>, diagnostics: &mut Vec<Diagnostic>) -> Option<Plan<'a>> {
    let document = Document::read(text, diagnostics)?;
    let (name, fallback) = (document.name.node, document.fallback.map(|name| name.node));
    let mut linker = Linker::new(files);
    let Chosen { properties, subshader, lender } = linker.choose(document, diagnostics)?;
    let SubShader { tags, lod, mut passes, diagnostics: found } = subshader;
    diagnostics.extend(found);
    // A shader that has only such passes, as one for URP's 2D renderer does, is wanted for them.
    if passes.iter().any(|pass| pass.role() != Role::Undrawn) {
        passes.retain(|pass| pass.role() != Role::Undrawn);
    }
    if !passes.iter().any(|pass| pass.has_mode(&["ShadowCaster"])) {
        passes.extend(linker.lent_caster(lender));
    }
    Some(Plan { name, fallback, properties, tags, lod, passes })
}
