//! The C preprocessor: text in, tokens out.
//!
//! This file walks the directives. Code between them waits in a queue until a directive changes the macros, and is
//! then handed to `expand`. Including a file of the [`Catalog`] only notes the time: its macros are read when their
//! names turn up, and its other items when the caller asks, under the macros that the author had defined by then.

mod catalog;
mod condition;
mod expand;
mod macros;

use std::borrow::Cow;

use bumpalo::Bump;
pub use catalog::{Catalog, Entry, EntryKind, FileId, Selection};
use macros::{Macros, View};
use rustc_hash::FxHashSet;

use crate::hlsl::token::{Kind, Token, lex};
use crate::{Diagnostic, Span, Symbols, Text};

/// The most tokens that a program's includes and macro expansions may come to.
pub const MAX_TOKENS: usize = 2_000_000;
pub const MAX_INCLUDE_DEPTH: usize = 64;
/// How deep macro calls may stand in each other's arguments, and parentheses in an `#if`.
pub const MAX_MACRO_DEPTH: usize = 500;
/// After this many, further ones would only be noise.
pub const MAX_DIAGNOSTICS: usize = 50;

/// Finds the files that `#include` names.
pub trait Includes<'a> {
    /// `at` is the path in the directive, which tells what file it stands in.
    fn include(&mut self, path: &str, at: Span) -> Result<Included<'a>, Diagnostic>;

    /// The number of the line that a place is on, for `__LINE__`.
    fn line(&self, _at: Span) -> usize {
        0
    }
}

pub enum Included<'a> {
    /// The same file must give the same text at the same offset each time, which is how `#pragma once` knows it.
    Text(Text<'a>),
    Catalog(FileId),
}

/// Where one of the author's macros was expanded.
pub struct Expansion {
    pub site: Span,
    pub definition: Span,
}

pub struct Preprocessor<'a> {
    pub symbols: Symbols<'a>,
    pub diagnostics: Vec<Diagnostic>,
    pub expansions: Vec<Expansion>,
    /// Set past a limit or a missing include, after which any further error would be noise.
    pub gave_up: bool,
    /// The files of the catalog that have been included.
    pub library: Selection<'a>,
    catalog: &'a Catalog,
    arena: &'a Bump,
    macros: Macros<'a>,
    view: View,
    tokens_left: usize,
    macro_depth: usize,
    /// The files being read, outermost first, and those that said `#pragma once`.
    open_files: Vec<Span>,
    once: FxHashSet<Span>,
}

/// A conditional that has not reached its `#endif`.
struct Open {
    span: Span,
    is_active: bool,
    /// Set once an arm has been taken, or if the whole conditional is skipped.
    is_done: bool,
    has_else: bool,
}

impl<'a> Preprocessor<'a> {
    pub fn new(catalog: &'a Catalog, arena: &'a Bump) -> Self {
        Self {
            symbols: Symbols::default(),
            diagnostics: Vec::new(),
            expansions: Vec::new(),
            gave_up: false,
            library: Selection::new(catalog),
            catalog,
            arena,
            macros: Macros::new(catalog),
            view: View::NOW,
            tokens_left: MAX_TOKENS,
            macro_depth: 0,
            open_files: Vec::new(),
            once: FxHashSet::default(),
        }
    }

    /// Appends what is left of `text` to `output`.
    pub fn run(&mut self, text: Text<'a>, includes: &mut dyn Includes<'a>, output: &mut Vec<Token>) {
        let mut tokens = Vec::new();
        lex(text, &mut self.symbols, &mut tokens);
        self.spend(tokens.len() + text.text.len() / 16, text.span());
        output.reserve(tokens.len());
        self.open_files.push(text.span());
        let (mut open, mut queue, mut rest) = (Vec::<Open>::new(), Cow::Borrowed(&[][..]), &tokens[..]);
        while !self.gave_up {
            let code =
                rest.iter().position(|token| token.kind == Kind::Hash && token.starts_line()).unwrap_or(rest.len());
            match open.last() {
                Some(last) if !last.is_active => {}
                _ if queue.is_empty() => queue = Cow::Borrowed(&rest[..code]),
                _ => queue.to_mut().extend_from_slice(&rest[..code]),
            }
            let Some((hash, after)) = rest[code..].split_first() else { break };
            let (line, after) =
                after.split_at(after.iter().position(|token| token.starts_line()).unwrap_or(after.len()));
            rest = after;
            let Some((&name, operands)) = line.split_first() else { continue };
            let span = hash.span.to(name.span);
            match self.symbols.text(name.symbol) {
                word @ ("if" | "ifdef" | "ifndef" | "elif" | "else" | "endif") => {
                    self.conditional(word, operands, span, &mut open);
                }
                _ if open.last().is_some_and(|last| !last.is_active) => {}
                word => {
                    self.expand(&std::mem::take(&mut queue), false, output);
                    self.directive(word, operands, span, includes, output);
                }
            }
        }
        self.expand(&queue, false, output);
        if let Some(line) = self.symbols.find("__LINE__").filter(|_| self.open_files.len() == 1) {
            for token in output.iter_mut().filter(|token| token.symbol == line) {
                let number = self.arena.alloc_str(&includes.line(token.span).to_string());
                *token = Token::new(Kind::Number, self.symbols.intern(number), token.span);
            }
        }
        if let Some(last) = open.last().filter(|_| !self.gave_up) {
            let end = text.span_of(text.text.len()..text.text.len());
            self.diagnostics.push(Diagnostic::error(end, "an `#endif` is missing").related(last.span, "for this"));
        }
        self.open_files.pop();
    }

    /// The tokens of a struct, function or variable of the catalog, all blamed on `blame`.
    pub fn read_entry(&mut self, entry: &Entry, blame: Span) -> Vec<Token> {
        struct Nothing;
        impl<'a> Includes<'a> for Nothing {
            fn include(&mut self, _: &str, at: Span) -> Result<Included<'a>, Diagnostic> {
                Err(Diagnostic::error(at, "an item of the library cannot include a file"))
            }
        }
        let mut tokens = Vec::new();
        let outer = std::mem::replace(&mut self.view, self.macros.view_in_item(entry.file));
        self.run(Text::blamed_on(entry.text, blame), &mut Nothing, &mut tokens);
        self.view = outer;
        tokens
    }

    fn conditional(&mut self, word: &str, operands: &[Token], span: Span, open: &mut Vec<Open>) {
        if word.starts_with("if") {
            let is_done = open.last().is_some_and(|outer| !outer.is_active);
            open.push(Open { span, is_active: false, is_done, has_else: false });
        }
        let Some(last) = open.last_mut() else { return self.error(span, format!("`#{word}` has no `#if` before it")) };
        if word == "endif" {
            open.pop();
        } else if last.has_else {
            self.error(span, format!("`#{word}` cannot follow `#else`"));
        } else {
            last.has_else = word == "else";
            last.is_active = !last.is_done && self.holds(word, operands, span);
            last.is_done |= last.is_active;
        }
    }

    fn directive(
        &mut self,
        word: &str,
        operands: &[Token],
        span: Span,
        includes: &mut dyn Includes<'a>,
        output: &mut Vec<Token>,
    ) {
        let first = operands.first().map(|token| self.symbols.text(token.symbol));
        match word {
            "define" => self.define_from(operands, span),
            "undef" => match operands.first().filter(|name| name.kind == Kind::Word) {
                Some(name) => self.set_macro(name.symbol, None),
                None => self.error(span, "`#undef` needs a macro's name"),
            },
            "include" | "include_with_pragmas" => self.include_from(operands, span, includes, output),
            "pragma" if first == Some("once") => self.once.extend(self.open_files.last()),
            "pragma" | "line" => {}
            "error" => self.error(span, format!("#error {}", self.spell(operands, " "))),
            "warning" => self.report(Diagnostic::warning(span, self.spell(operands, " "))),
            _ => {
                let known =
                    ["define", "undef", "include", "pragma", "error", "ifdef", "ifndef", "elif", "else", "endif"];
                self.report(Diagnostic::error(span, format!("unknown directive `#{word}`")).suggest(word, known));
            }
        }
    }

    fn include_from(
        &mut self,
        operands: &[Token],
        span: Span,
        includes: &mut dyn Includes<'a>,
        output: &mut Vec<Token>,
    ) {
        let mut expanded = Vec::new();
        match operands {
            [first, ..] if first.kind == Kind::Word => self.expand(operands, false, &mut expanded),
            _ => expanded.extend(operands),
        }
        let spelled = self.spell(&expanded, "");
        let path = match spelled.split_at_checked(1) {
            Some(("\"", rest)) => rest.split_once('"'),
            Some(("<", rest)) => rest.split_once('>'),
            _ => None,
        };
        let Some((path, _)) = path else {
            return self.give_up(Diagnostic::error(span, "`#include` needs a path in straight double quotes"));
        };
        let at = operands[0].span.to(operands[operands.len() - 1].span);
        match includes.include(path, at) {
            Ok(Included::Catalog(file)) => self.include(file),
            Ok(Included::Text(text)) if self.once.contains(&text.span()) => {}
            Ok(Included::Text(text)) if self.open_files.len() > MAX_INCLUDE_DEPTH => {
                let error = match self.open_files.contains(&text.span()) {
                    true => Diagnostic::error(at, format!("`{path}` includes itself without end"))
                        .help("guard it with `#ifndef` or `#pragma once`"),
                    false => Diagnostic::error(at, format!("includes nest more than {MAX_INCLUDE_DEPTH} deep")),
                };
                self.give_up(error);
            }
            Ok(Included::Text(text)) => self.run(text, includes, output),
            Err(error) => self.give_up(error),
        }
    }

    fn spell(&self, tokens: &[Token], separator: &str) -> String {
        tokens.iter().map(|token| token.text(&self.symbols)).collect::<Vec<_>>().join(separator)
    }

    fn spend(&mut self, tokens: usize, span: Span) {
        self.tokens_left = self.tokens_left.saturating_sub(tokens);
        if self.tokens_left == 0 {
            let message = format!("the program's includes and macros expand to more than {MAX_TOKENS} tokens");
            self.give_up(Diagnostic::error(Span::new(span.start, span.end.min(span.start + 1)), message));
        }
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        match self.diagnostics.len() < MAX_DIAGNOSTICS {
            true if !self.gave_up => self.diagnostics.push(diagnostic),
            false if diagnostic.is_error() => self.give_up(diagnostic),
            _ => {}
        }
    }

    /// Reports a last error.
    pub fn give_up(&mut self, error: Diagnostic) {
        if !std::mem::replace(&mut self.gave_up, true) {
            self.diagnostics.push(error);
        }
    }

    fn error(&mut self, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::error(span, message));
    }
}
