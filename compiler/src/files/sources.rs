//! The text of every file in a compilation, in one offset space.

use std::borrow::Cow;
use std::path::PathBuf;

use shaderport_grammar::{Span, Text};

pub struct Source<'a> {
    pub path: PathBuf,
    pub text: Text<'a>,
    /// The `#include`, `UsePass` or `Fallback` that first brought it in.
    pub wanted_at: Option<Span>,
    /// One of our own shaders, whose path is only its name.
    pub is_builtin: bool,
}

#[derive(Default)]
pub struct Sources<'a> {
    files: Vec<Source<'a>>,
}

impl<'a> Sources<'a> {
    /// The offset of the next file. A gap keeps the end of one file from being the start of another.
    pub fn end(&self) -> u32 {
        self.files.last().map_or(0, |last| last.text.span().end + 1)
    }

    pub fn add(&mut self, path: PathBuf, text: &'a str, wanted_at: Option<Span>, is_builtin: bool) -> Text<'a> {
        let text = Text::at(text, self.end());
        self.files.push(Source { path, text, wanted_at, is_builtin });
        text
    }

    /// The file that a span starts in.
    pub fn containing(&self, span: Span) -> &Source<'a> {
        &self.files[self.files.partition_point(|file| file.text.span().start <= span.start) - 1]
    }

    pub fn into_paths(self) -> Vec<PathBuf> {
        self.files.into_iter().filter(|file| !file.is_builtin).map(|file| file.path).collect()
    }
}

/// Gives a file's text plain spaces and `\n`.
pub fn normalize(text: &str) -> Cow<'_, str> {
    let is_other_encoding = !text.is_ascii() && text.contains(char::REPLACEMENT_CHARACTER);
    let is_suspect =
        |byte: &u8| matches!(byte, b'\r' | 0xC2 | 0xE2 | 0xE3 | 0xEF) || (is_other_encoding && *byte == b'\\');
    let (mut clean, mut copied) = (String::new(), 0);
    // Testing a whole run at once lets the compiler use vector instructions.
    const RUN: usize = 32;
    let runs = text.as_bytes().chunks(RUN).zip((0..).step_by(RUN));
    let suspect_runs =
        runs.filter(|(run, _)| run.iter().fold(false, |any, &byte| any | matches!(byte, b'\r' | b'\\' | 0xC2..)));
    for (_, at) in suspect_runs.flat_map(|(run, start)| run.iter().zip(start..)).filter(|(byte, _)| is_suspect(byte)) {
        let character = text[at..].chars().next().unwrap_or_default();
        let replacement = match character {
            '\r' if text[at..].starts_with("\r\n") => "",
            '\r' => "\n",
            '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => " ",
            '\u{200B}' | '\u{2060}' | '\u{FEFF}' => "",
            // In Shift-JIS and GBK this byte can be a character's second half, and must not join two lines.
            '\\' if !text.as_bytes()[at.saturating_sub(1)].is_ascii() => "",
            _ => continue,
        };
        clean.extend([&text[copied..at], replacement]);
        copied = at + character.len_utf8();
    }
    if copied == 0 { Cow::Borrowed(text) } else { Cow::Owned(clean + &text[copied..]) }
}
