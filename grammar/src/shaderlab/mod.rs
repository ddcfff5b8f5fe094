//! ShaderLab, the language around a shader's programs.
//!
//! The grammar knows properties, blocks and the form `Command values [block]`. What each command means, and where it
//! may stand, is for the compiler to say.

mod ast;
mod code;
mod keyword;
mod lexer;
#[cfg(test)]
mod tests;

pub use ast::*;
pub use code::directives;
pub use keyword::Keyword;
use lalrpop_util::{ParseError, lalrpop_mod};
pub use lexer::MAX_NESTING;
use lexer::{Token, Tokens};

use crate::{Diagnostic, Span, Text};

lalrpop_mod!(
    #[allow(clippy::all)]
    grammar,
    "/shaderlab/grammar.rs"
);

/// Parses a `.shader` file. After an error that it can recover from, it gives the rest of the tree.
pub fn parse<'a>(text: Text<'a>, diagnostics: &mut Vec<Diagnostic>) -> Option<Shader<'a>> {
    let (mut tokens, mut errors) = (Tokens::new(text), Vec::new());
    let shader = grammar::ShaderParser::new().parse(&mut errors, &mut tokens).map_err(|error| errors.push(error)).ok();
    // The end that the parser met is not the author's if the lexer gave up.
    errors.retain(|error| !(tokens.gave_up && matches!(error, ParseError::UnrecognizedEof { .. })));
    let mut found = tokens.errors;
    found.extend(errors.into_iter().map(|error| explain(error, text, &tokens.open_braces)));
    found.sort_by_key(|error| error.span);
    // After a missing quote every string is inside out, and nothing that follows can be trusted.
    if let Some(string) = tokens.string_over_lines
        && let Some(index) = found.iter().position(|error| error.span.start >= string.start)
        && text.text.bytes().filter(|&byte| byte == b'"').count() % 2 == 1
    {
        found.truncate(index);
        found.push(Diagnostic::error(string, "this string has no closing `\"` on its line"));
        diagnostics.append(&mut found);
        return None;
    }
    diagnostics.append(&mut found);
    shader
}

/// The name that a file gives its shader, without reading the rest.
pub fn name(text: &str) -> Option<&str> {
    let mut tokens = Tokens::new(Text::at(text, 0)).map(|(_, token, _)| token);
    match (tokens.next()?, tokens.next()?) {
        (Token::Shader(_), Token::String(name)) => Some(name),
        _ => None,
    }
}

fn with_value<'a>(mut items: Vec<Item<'a>>, value: Spanned<Value<'a>>) -> Vec<Item<'a>> {
    match items.last_mut() {
        Some(Item::Values(values)) => values.push(value),
        _ => items.push(Item::Values(vec![value])),
    }
    items
}

/// The block of a misspelt command is no further mistake.
fn with_block<'a>(mut items: Vec<Item<'a>>, block: Spanned<Vec<Item<'a>>>) -> Vec<Item<'a>> {
    if !matches!(items.last(), Some(Item::Values(_))) {
        items.push(Item::Block(block.span));
    }
    items
}

type SyntaxError<'a> = ParseError<u32, Token<'a>, std::convert::Infallible>;

fn explain(error: SyntaxError<'_>, text: Text<'_>, open_braces: &[Span]) -> Diagnostic {
    let (span, expected) = match error {
        ParseError::UnrecognizedToken { token: (start, _, end), expected } => (Span::new(start, end), expected),
        ParseError::ExtraToken { token: (start, _, end) } => (Span::new(start, end), Vec::new()),
        ParseError::UnrecognizedEof { location, expected } => {
            return match open_braces.last() {
                Some(&brace) => Diagnostic::error(brace, "this `{` is never closed")
                    .related(Span::new(location.saturating_sub(1), location), "the file ends here"),
                None => {
                    let end = location.max(text.span().start);
                    Diagnostic::error(Span::new(end, end), format!("expected {}, but the file ends", one_of(&expected)))
                }
            };
        }
        ParseError::InvalidToken { location } => (Span::new(location, location), Vec::new()),
    };
    let start = text.span().start;
    let written = text.text.get((span.start - start) as usize..(span.end - start) as usize).unwrap_or_default();
    let found = written.lines().next().unwrap_or_default();
    match expected.len() {
        0 => Diagnostic::error(span, format!("`{found}` comes after the end of the shader"))
            .help("look for a `}` too many, here or above"),
        1..=4 => Diagnostic::error(span, format!("expected {}, found `{found}`", one_of(&expected))),
        _ => Diagnostic::error(span, format!("unexpected `{found}`")),
    }
}

/// Puts the grammar's terminals, whose names are quoted, into words.
fn one_of(terminals: &[String]) -> String {
    let names = || terminals.iter().map(|terminal| terminal.trim_matches('"'));
    let takes_any_word = names().any(|name| name == "a name");
    let words = names().filter(|&name| !(takes_any_word && matches!(name, "a command" | "Shader" | "Properties")));
    let words = words.map(|name| if name.contains(' ') { name.to_owned() } else { format!("`{name}`") });
    words.collect::<Vec<_>>().join(" or ")
}
