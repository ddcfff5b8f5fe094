//! Reports as text, drawn by codespan-reporting.

use std::ops::Range;

use codespan_reporting::diagnostic::{self, Label};
use codespan_reporting::files::{Error, Files};
use codespan_reporting::term::{self, termcolor::Buffer};

use super::{Location, Report, Severity};

/// How many bytes are shown of the marked text, and of each side of it.
const SHOWN: usize = 100;

/// As much of a line as is worth showing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Excerpt {
    text: String,
    marked: Range<usize>,
}

impl Excerpt {
    pub fn new(left: &str, marked: &str, right: &str) -> Self {
        let start = |text: &str| match text.floor_char_boundary(SHOWN) {
            end if end < text.len() => printable(&text[..end]) + "…",
            _ => printable(text),
        };
        let left = match left.ceil_char_boundary(left.len().saturating_sub(SHOWN)) {
            0 => printable(left),
            start => format!("…{}", printable(&left[start..])),
        };
        let (marked, right) = (start(marked), start(right));
        Self { marked: left.len()..left.len() + marked.len(), text: left + &marked + &right }
    }
}

/// Keeps an author's control characters from reaching the terminal.
fn printable(text: &str) -> String {
    text.replace(|character: char| character.is_control() && character != '\t', "\u{FFFD}")
}

/// Shows each location as a file of one line.
struct Lines<'r>(Vec<&'r Location>);

impl<'r> Files<'r> for Lines<'r> {
    type FileId = usize;
    type Name = String;
    type Source = &'r str;

    fn name(&self, id: usize) -> Result<String, Error> {
        Ok(printable(&self.0[id].file))
    }

    fn source(&self, id: usize) -> Result<&'r str, Error> {
        Ok(&self.0[id].excerpt.text)
    }

    fn line_index(&self, _: usize, _: usize) -> Result<usize, Error> {
        Ok(0)
    }

    fn line_number(&self, id: usize, _: usize) -> Result<usize, Error> {
        Ok(self.0[id].line)
    }

    fn column_number(&self, id: usize, _: usize, _: usize) -> Result<usize, Error> {
        Ok(self.0[id].column)
    }

    fn line_range(&self, id: usize, _: usize) -> Result<Range<usize>, Error> {
        Ok(0..self.0[id].excerpt.text.len())
    }
}

impl Report {
    /// The report as a terminal shows it.
    pub fn render(&self, color: bool) -> String {
        let lines =
            Lines([&self.location].into_iter().chain(self.related.iter().map(|other| &other.location)).collect());
        let marked = |id: usize| lines.0[id].excerpt.marked.clone();
        let primary = (self.location.line > 0).then(|| Label::primary(0, marked(0)));
        let related = self.related.iter().zip(1..);
        let related =
            related.map(|(other, id)| Label::secondary(id, marked(id)).with_message(printable(&other.message)));
        let trail = self.included_from.iter().map(|from| format!("included from {}:{}", from.file, from.line));
        let severity = match self.severity {
            Severity::Error => diagnostic::Severity::Error,
            Severity::Warning => diagnostic::Severity::Warning,
        };
        let diagnostic = diagnostic::Diagnostic::new(severity)
            .with_message(printable(&self.message))
            .with_labels_iter(primary.into_iter().chain(related))
            .with_notes_iter(self.help.iter().cloned().chain(trail).map(|note| printable(&note)));
        let mut buffer = if color { Buffer::ansi() } else { Buffer::no_color() };
        term::emit_to_write_style(&mut buffer, &term::Config::default(), &lines, &diagnostic)
            .expect("every label lies in its excerpt");
        String::from_utf8_lossy(buffer.as_slice()).into_owned()
    }
}
