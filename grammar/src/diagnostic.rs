//! An error or a warning, before it is rendered.

use crate::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagnostic {
    pub severity: Severity,
    pub span: Span,
    pub message: String,
    /// Other places that explain it, each with a few words.
    pub related: Vec<(Span, String)>,
    /// What the author can do about it.
    pub help: Vec<String>,
}

impl Diagnostic {
    pub fn error(span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, span, message: message.into(), related: Vec::new(), help: Vec::new() }
    }

    pub fn warning(span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(span, message) }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn related(mut self, span: Span, label: impl Into<String>) -> Self {
        self.related.push((span, label.into()));
        self
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help.push(help.into());
        self
    }

    /// Offers the candidate that `name` most likely misspells, if there is one.
    pub fn suggest<'a>(self, name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Self {
        match closest(name, candidates) {
            Some(meant) => self.help(format!("did you mean `{meant}`?")),
            None => self,
        }
    }
}

/// The candidate within a few slips of `name`. Letter case counts for less than a slip.
pub fn closest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let (lower, allowed) = (name.to_lowercase(), (name.len() / 3).min(3));
    let near = candidates.into_iter().filter(|&other| other != name && other.len().abs_diff(name.len()) <= allowed);
    let scored = near
        .take_while(|_| name.len() < 200)
        .map(|other| (strsim::osa_distance(&lower, &other.to_lowercase()), strsim::osa_distance(name, other), other));
    scored.filter(|&(slips, ..)| slips <= allowed).min().map(|(.., other)| other)
}
