//! Words for syntax errors, and for their likeliest causes.

use std::cmp::Ordering;

use logos::Logos;

use super::token::{Kind, MAX_TOKEN_LENGTH, Token};
use crate::{Diagnostic, Span, Symbols};

/// Like other compilers, points at the token that was not expected; the label shows where the `;` goes.
pub(super) fn missing_semicolon(last: Token, found: Token, what: &str) -> Diagnostic {
    Diagnostic::error(found.span, format!("missing `;` at the end of {what} before this"))
        .related(last.span, "add `;` after this")
}

/// `before` ends with the token before `found`.
pub(super) fn unexpected(before: &[Token], found: Token, expected: &[String], symbols: &Symbols<'_>) -> Diagnostic {
    let text = found.text(symbols);
    let expects = |name: &str| expected.iter().any(|other| other.trim_matches('"') == name);
    let wanted = match () {
        _ if expects("number") => "an expression".to_owned(),
        _ if expects("word") => "a name".to_owned(),
        _ => {
            let marks = [";", ")", "]", "}", ":", ",", "(", "{", "while"].into_iter().filter(|mark| expects(mark));
            marks.take(2).map(|mark| format!("`{mark}`")).collect::<Vec<_>>().join(" or ")
        }
    };
    let message = match found.kind {
        Kind::OpenComment => "this comment is never closed".to_owned(),
        Kind::Stray if text.len() > MAX_TOKEN_LENGTH => format!("this is longer than {MAX_TOKEN_LENGTH} characters"),
        Kind::Stray => format!("the character `{}` cannot stand in code", text.escape_debug()),
        Kind::Reserved | Kind::Modifier(_) if expects("word") || !expects("modifier") => {
            format!("`{text}` is a reserved word in HLSL, and cannot stand here")
        }
        _ if wanted.is_empty() => format!("`{text}` cannot stand here"),
        _ => format!("expected {wanted}, found `{text}`"),
    };
    Diagnostic {
        help: likely_cause(before, found, symbols).into_iter().collect(),
        ..Diagnostic::error(found.span, message)
    }
}

fn likely_cause(before: &[Token], found: Token, symbols: &Symbols<'_>) -> Option<String> {
    let (&last, earlier) = before.split_last()?;
    let second_last = earlier.last().filter(|token| token.kind == Kind::Word).map(|token| symbols.text(token.symbol));
    Some(match (second_last, last.kind, found.kind) {
        (Some(word @ ("highp" | "mediump" | "lowp" | "precision" | "varying" | "attribute")), ..) => {
            format!("`{word}` is GLSL, and HLSL has no such word")
        }
        (Some(_), Kind::Word, Kind::OpenParen) => "a function cannot be defined inside another".to_owned(),
        (_, Kind::Semicolon, Kind::OpenBrace) => "remove the `;` before it".to_owned(),
        (_, Kind::Semicolon, Kind::Operator(_) | Kind::Dot) if !found.starts_line() => {
            "a `;` ends the statement before it; does a `#define` end in one?".to_owned()
        }
        (.., Kind::Stray) if matches!(symbols.text(found.symbol), "“" | "”" | "‘" | "’") => {
            "code takes straight quotes".to_owned()
        }
        _ => return None,
    })
}

/// Says what is wrong if the braces do not pair. Every error after the first is then noise.
pub(super) fn unpaired_braces(tokens: &[Token]) -> Option<&'static str> {
    let count = |kind| tokens.iter().filter(|token| token.kind == kind).count();
    match count(Kind::OpenBrace).cmp(&count(Kind::CloseBrace)) {
        Ordering::Less => Some("the program has more `}` than `{`: is a `{` missing, or a `}` doubled?"),
        Ordering::Equal => None,
        Ordering::Greater => Some("the program has more `{` than `}`: is a `}` missing before this?"),
    }
}

/// Reports punctuation from a full-width keyboard or a word processor, and makes it what it looks like.
pub(super) fn mend_lookalike(token: &mut Token, symbols: &Symbols<'_>) -> Option<Diagnostic> {
    let written: char = symbols.text(token.symbol).parse().ok()?;
    let meant = match written {
        '！'..='～' => char::from_u32(u32::from(written) - u32::from('！') + u32::from('!'))?,
        '‐'..='―' | '−' => '-',
        '×' => '*',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        _ => return None,
    };
    token.kind =
        Kind::lexer(&meant.to_string()).next()?.ok().filter(|_| meant.is_ascii_punctuation() && meant != '_')?;
    let error = Diagnostic::error(token.span, format!("`{written}` only looks like `{meant}`"));
    Some(error.help(format!("type a plain `{meant}` in its place")))
}

pub(super) fn unexpected_end(tokens: &[Token], end: Span) -> Diagnostic {
    let mut open = Vec::new();
    for token in tokens {
        match token.kind {
            Kind::OpenBrace => open.push(token.span),
            Kind::CloseBrace => _ = open.pop(),
            _ => {}
        }
    }
    let last = tokens.last().map(|token| token.span).unwrap_or_default();
    match open.pop() {
        Some(brace) => Diagnostic::error(end, "the program ends before a `}`").related(brace, "this is never closed"),
        None => Diagnostic::error(end, "the program ends in the middle of a declaration")
            .related(last, "is a `;` missing after this?"),
    }
}
