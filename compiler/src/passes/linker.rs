//! Chooses a shader's SubShader, and follows `UsePass` and `Fallback` into other shaders.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use shaderport_grammar::Diagnostic;
use shaderport_grammar::shaderlab::Spanned;

use super::pass::{self, Pass, Role};
use super::subshader::SubShader;
use crate::files::Files;
use crate::shaderlab::{Document, Properties};

/// How many shaders may wait on one another through `UsePass` and `Fallback`.
const MAX_DEPTH: usize = 16;

pub struct Linker<'f, 'a> {
    pub files: &'f mut Files<'a>,
    /// The names of the shaders being read, outermost first.
    reading: Vec<&'a str>,
    read: FxHashMap<&'a str, Result<Rc<Chosen<'a>>, Vec<Diagnostic>>>,
}

/// A shader, with the SubShader that it runs.
pub struct Chosen<'a> {
    pub properties: Properties<'a>,
    pub subshader: SubShader<'a>,
    /// Where to look for a `ShadowCaster` pass if the SubShader has none.
    pub lender: Option<Spanned<&'a str>>,
}

impl<'a> SubShader<'a> {
    /// The first thing that a drawn pass needs and WebGPU lacks.
    fn lacking(&self) -> Option<&Diagnostic> {
        self.passes.iter().filter(|pass| pass.role() == Role::Forward).find_map(|pass| pass.lacking.as_ref())
    }

    /// Whether it is meant for a renderer like ours. One that is not is still better than none.
    fn suits(&self) -> bool {
        let is_hdrp = self
            .tags
            .get("renderpipeline")
            .is_some_and(|tag| tag.node.starts_with("HD") || tag.node.starts_with("High"));
        let mut drawn = self.passes.iter().filter(|pass| pass.role() == Role::Forward).peekable();
        !is_hdrp && drawn.peek().is_some() && !drawn.any(|pass| pass.is_for_other_platform)
    }

    fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }
}

impl<'f, 'a> Linker<'f, 'a> {
    pub fn new(files: &'f mut Files<'a>) -> Self {
        Self { files, reading: Vec::new(), read: FxHashMap::default() }
    }

    /// Takes the first SubShader that can run, or else the fallback's. Gives nothing if it has added an error.
    pub fn choose(&mut self, document: Document<'a>, diagnostics: &mut Vec<Diagnostic>) -> Option<Chosen<'a>> {
        self.reading.push(document.name.node);
        let mut lacking = Vec::new();
        let own = self.own_subshader(&document, &mut lacking);
        let Document { name, mut properties, fallback, .. } = document;
        let instead = fallback.filter(|_| own.is_none());
        let chosen = match (own, fallback) {
            (Some(subshader), _) => Ok(Chosen { properties, subshader, lender: fallback }),
            (None, Some(fallback)) => self.shader(fallback).map(|other| {
                properties.borrow_from(&other.properties);
                Chosen { properties, subshader: other.subshader.clone(), lender: other.lender }
            }),
            (None, None) if lacking.is_empty() && !diagnostics.iter().any(Diagnostic::is_error) => {
                Err(vec![Diagnostic::error(name.span, "this shader has no SubShader with a pass")])
            }
            (None, None) => Err(Vec::new()),
        };
        self.reading.pop();
        match chosen {
            Ok(chosen) => {
                let instead = match instead {
                    Some(other) => format!("the fallback `{}` is used instead", other.node),
                    None => "another SubShader is used instead".to_owned(),
                };
                let warn =
                    |error: Diagnostic| Diagnostic::warning(error.span, format!("{}, so {instead}", error.message));
                diagnostics.extend(lacking.into_iter().map(warn));
                Some(chosen)
            }
            Err(errors) => {
                diagnostics.extend(lacking.into_iter().chain(errors));
                None
            }
        }
    }

    fn own_subshader(&mut self, document: &Document<'a>, lacking: &mut Vec<Diagnostic>) -> Option<SubShader<'a>> {
        let mut unsuited = None;
        for text in &document.subshaders {
            let subshader = SubShader::read(text, document, self);
            match subshader.lacking() {
                _ if subshader.has_errors() => return Some(subshader),
                Some(error) => lacking.push(error.clone()),
                None if subshader.suits() => return Some(subshader),
                None if subshader.passes.is_empty() => {}
                None => unsuited = unsuited.or(Some(subshader)),
            }
        }
        unsuited
    }

    /// Another shader, or its errors. Its warnings are for whoever builds that shader.
    fn shader(&mut self, name: Spanned<&'a str>) -> Result<Rc<Chosen<'a>>, Vec<Diagnostic>> {
        if self.reading.contains(&name.node) {
            return Err(vec![Diagnostic::error(name.span, format!("the shader `{}` depends on itself", name.node))]);
        }
        if self.reading.len() > MAX_DEPTH {
            return Err(vec![Diagnostic::error(
                name.span,
                format!("shaders name one another more than {MAX_DEPTH} deep"),
            )]);
        }
        if let Some(known) = self.read.get(name.node) {
            return known.clone();
        }
        let (text, mut errors) = (self.files.shader(name).map_err(|error| vec![error])?, Vec::new());
        let mut chosen = Document::read(text, &mut errors).and_then(|document| self.choose(document, &mut errors));
        if let Some(Chosen { subshader, .. }) = &mut chosen {
            errors.append(&mut subshader.diagnostics);
            subshader.passes.iter_mut().for_each(|pass| pass.diagnostics.retain(Diagnostic::is_error));
        }
        errors.retain(Diagnostic::is_error);
        errors.dedup();
        errors.truncate(crate::MAX_REPORTS);
        let shader = chosen.filter(|_| errors.is_empty()).map(Rc::new).ok_or(errors);
        self.read.entry(name.node).or_insert(shader).clone()
    }

    /// The passes that `UsePass "Shader/NAME"` stands for. A shader can name one of its own `earlier` passes.
    pub fn use_pass(
        &mut self,
        path: Spanned<&'a str>,
        user: &str,
        earlier: &[Pass<'a>],
    ) -> Result<Vec<Pass<'a>>, Vec<Diagnostic>> {
        let Some((shader, name)) = path.node.rsplit_once('/') else {
            return Err(vec![Diagnostic::error(path.span, r#"`UsePass` expects "Shader's name/PASS'S NAME""#)]);
        };
        // Lightmaps and the editor borrow passes from Unity's own shaders, and our versions of those have none.
        let is_unitys = crate::builtin_shader(shader).is_some() || shader.starts_with("Hidden/Nature/");
        if is_unitys && pass::role(name) == Role::Undrawn {
            return Ok(Vec::new());
        }
        let other = (shader != user).then(|| self.shader(Spanned { node: shader, ..path })).transpose()?;
        let (passes, name) = (other.as_ref().map_or(earlier, |other| &other.subshader.passes), name.to_uppercase());
        let found: Vec<_> = passes.iter().filter(|pass| pass.name.as_ref() == Some(&name)).cloned().collect();
        if found.is_empty() {
            let error = Diagnostic::error(path.span, format!("the shader `{shader}` has no pass named `{name}`"));
            return Err(vec![error.suggest(&name, passes.iter().filter_map(|pass| pass.name.as_deref()))]);
        }
        Ok(found)
    }

    /// The first `ShadowCaster` pass along a chain of fallbacks. One that cannot be read lends nothing.
    pub fn lent_caster(&mut self, mut lender: Option<Spanned<&'a str>>) -> Option<Pass<'a>> {
        for _ in 0..MAX_DEPTH {
            // Unity's pink error shaders are common fallbacks, and not worth a search of the project.
            let name =
                lender.filter(|name| !name.node.ends_with("FallbackError") && !name.node.ends_with("ErrorShader"))?;
            let other = self.shader(name).ok()?;
            if let Some(caster) = other.subshader.passes.iter().find(|pass| pass.has_mode(&["ShadowCaster"])) {
                return Some(Pass { is_lent: true, span: name.span, ..caster.clone() });
            }
            lender = other.lender;
        }
        None
    }
}
