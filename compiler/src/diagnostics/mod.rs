//! Errors and warnings as a caller gets them: placed in their files, and free of the compiler's offsets.

mod render;

use std::path::Path;

use rustc_hash::FxHashSet;
use serde::Serialize;
use shaderport_grammar::{Diagnostic, Span};

use crate::files::Sources;

/// The most errors and warnings that one shader reports.
pub const MAX_REPORTS: usize = 30;
/// The most related places, and the most steps of an include trail, that one report shows.
const MAX_PLACES: usize = 5;

/// What a compilation has to say, errors first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagnostics {
    reports: Vec<Report>,
}

/// One error or warning.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub severity: Severity,
    pub message: String,
    #[serde(flatten)]
    pub location: Location,
    /// Other places that explain it, such as a macro's definition.
    pub related: Vec<Related>,
    /// The includes that led to its file, innermost first.
    pub included_from: Vec<Location>,
    /// What the author can do about it.
    pub help: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Related {
    pub message: String,
    #[serde(flatten)]
    pub location: Location,
}

/// Part of one line. Lines and columns count from 1, columns in characters; all are 0 for a file as a whole.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Location {
    pub file: String,
    pub line: usize,
    pub column: usize,
    /// The column after the last character.
    pub end_column: usize,
    #[serde(skip)]
    excerpt: render::Excerpt,
}

impl Diagnostics {
    /// An error about a file as a whole, such as one that cannot be read or written.
    pub fn file_error(path: &Path, message: impl Into<String>) -> Self {
        let location = Location { file: path.display().to_string(), ..Location::default() };
        let (related, included_from, help) = Default::default();
        let report =
            Report { severity: Severity::Error, message: message.into(), location, related, included_from, help };
        Self { reports: vec![report] }
    }

    pub(crate) fn locate(mut found: Vec<Diagnostic>, sources: &Sources<'_>) -> Self {
        // Passes and variants share text, and so meet the same faults.
        let mut seen = FxHashSet::default();
        found.sort_by_key(|diagnostic| !diagnostic.is_error());
        found.retain(|diagnostic| seen.insert((diagnostic.span, diagnostic.message.clone())));
        let left_out = found.len().saturating_sub(MAX_REPORTS);
        found.truncate(MAX_REPORTS);
        if let Some(last) = found.last_mut().filter(|_| left_out > 0) {
            last.help.push(format!("{left_out} more errors and warnings are not shown"));
        }
        Self { reports: found.into_iter().map(|diagnostic| Report::new(diagnostic, sources)).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.reports.is_empty()
    }

    pub fn has_errors(&self) -> bool {
        self.reports.iter().any(|report| report.severity == Severity::Error)
    }

    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    /// The reports as a terminal shows them, each with its line of source.
    pub fn render(&self, color: bool) -> String {
        self.reports.iter().map(|report| report.render(color)).collect()
    }
}

impl Report {
    fn new(diagnostic: Diagnostic, sources: &Sources<'_>) -> Self {
        let wanted_at = |span: &Span| sources.containing(*span).wanted_at;
        let trail = std::iter::successors(wanted_at(&diagnostic.span), wanted_at);
        let related = |(span, message)| Related { message: shorten(message), location: Location::new(span, sources) };
        Self {
            severity: if diagnostic.is_error() { Severity::Error } else { Severity::Warning },
            location: Location::new(diagnostic.span, sources),
            included_from: trail.take(MAX_PLACES).map(|span| Location::new(span, sources)).collect(),
            related: diagnostic.related.into_iter().take(MAX_PLACES).map(related).collect(),
            help: diagnostic.help.into_iter().map(shorten).collect(),
            message: shorten(diagnostic.message),
        }
    }
}

impl Location {
    fn new(span: Span, sources: &Sources<'_>) -> Self {
        let source = sources.containing(span);
        let (text, base) = (source.text.text, source.text.span().start);
        let (before, after) = text.split_at(text.floor_char_boundary((span.start - base) as usize));
        let (left, rest) = (before.rsplit('\n').next().unwrap_or_default(), after.lines().next().unwrap_or_default());
        let (marked, right) = rest.split_at(rest.floor_char_boundary(span.end.saturating_sub(span.start) as usize));
        let column = left.chars().count() + 1;
        Self {
            file: source.path.display().to_string(),
            line: before.bytes().filter(|&byte| byte == b'\n').count() + 1,
            column,
            end_column: column + marked.chars().count(),
            excerpt: render::Excerpt::new(left, marked, right),
        }
    }
}

/// Messages quote names and strings, which can be of any length.
fn shorten(message: String) -> String {
    const KEPT: usize = 250;
    if message.len() <= 2 * KEPT {
        return message;
    }
    let (head, tail) = (message.floor_char_boundary(KEPT), message.ceil_char_boundary(message.len() - KEPT));
    format!("{}…{}", &message[..head], &message[tail..])
}
