//! ShaderLab's tokens. A whole program is one token, and so is whatever stands in square brackets.

use logos::Logos;

use super::{Code, Keyword, Language, code};
use crate::{Diagnostic, Span, Text};

/// How deep blocks may nest.
pub const MAX_NESTING: usize = 32;
/// How many tokens may stand outside the programs. It bounds the size of the tree.
const MAX_TOKENS: usize = 1_000_000;
/// How many stray characters, and how many syntax errors, are worth reporting.
pub const MAX_ERRORS: usize = 8;

#[derive(Logos)]
#[logos(skip r"[ \t\r\n\x0B\x0C;]+")]
#[logos(skip(r"//[^\n]*", allow_greedy = true))]
enum Lexeme {
    #[regex(r"([a-zA-Z_]|[23][dD])[a-zA-Z0-9_]*")]
    Word,
    #[regex(r"([+-][ \t]*)?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?[fF]?")]
    Number,
    #[regex(r"[{}(),=+*:-]")]
    Symbol,
    #[token("\"")]
    Quote,
    #[token("[")]
    Bracket,
    #[token("/*")]
    Comment,
}

#[derive(Clone, Debug)]
pub enum Token<'a> {
    Shader(&'a str),
    Properties(&'a str),
    Command((Keyword, &'a str)),
    Word(&'a str),
    Number(f64),
    String(&'a str),
    Bracketed(&'a str),
    Symbol(char),
    Code(Box<Code<'a>>),
}

const CODE_BLOCKS: [(&str, Language, bool); 6] = [
    ("CGPROGRAM", Language::Cg, false),
    ("CGINCLUDE", Language::Cg, true),
    ("HLSLPROGRAM", Language::Hlsl, false),
    ("HLSLINCLUDE", Language::Hlsl, true),
    ("GLSLPROGRAM", Language::Glsl, false),
    ("GLSLINCLUDE", Language::Glsl, true),
];

pub struct Tokens<'a> {
    text: Text<'a>,
    lexer: logos::Lexer<'a, Lexeme>,
    /// In `ColorMaterial Emission` and `Bind "Color", color`, the last word starts no command.
    expects_value: bool,
    count: usize,
    pub open_braces: Vec<Span>,
    /// The first string with a line break in it, which is allowed but suspect.
    pub string_over_lines: Option<Span>,
    pub errors: Vec<Diagnostic>,
    /// Set when an error leaves the rest of the file unreadable.
    pub gave_up: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: Text<'a>) -> Self {
        let lexer = Lexeme::lexer(text.text);
        let (open_braces, errors) = Default::default();
        Self {
            text,
            lexer,
            expects_value: false,
            count: 0,
            open_braces,
            string_over_lines: None,
            errors,
            gave_up: false,
        }
    }

    fn span(&self) -> Span {
        self.text.span_of(self.lexer.span())
    }

    fn give_up<T>(&mut self, message: impl Into<String>) -> Option<T> {
        self.errors.push(Diagnostic::error(self.span(), message));
        self.gave_up = true;
        None
    }

    fn token(&mut self, lexeme: Lexeme) -> Option<Token<'a>> {
        let written = self.lexer.slice();
        match lexeme {
            Lexeme::Word => self.word(written),
            Lexeme::Number => {
                let magnitude: f64 = written.trim_matches(['+', '-', ' ', '\t', 'f', 'F']).parse().ok()?;
                Some(Token::Number(if written.starts_with('-') { -magnitude } else { magnitude }))
            }
            Lexeme::Symbol => self.symbol(written.chars().next()?),
            Lexeme::Quote => {
                let string = self.enclosed(self.lexer.remainder().find('"'), "\"")?;
                self.string_over_lines = self.string_over_lines.or(string.contains('\n').then(|| self.span()));
                Some(Token::String(string))
            }
            Lexeme::Bracket => {
                self.enclosed(closing_bracket(self.lexer.remainder()), "]").map(|inner| Token::Bracketed(inner.trim()))
            }
            Lexeme::Comment => self.enclosed(self.lexer.remainder().find("*/"), "*/").and(None),
        }
    }

    /// Takes the next `length` bytes and the `closer` after them.
    fn enclosed(&mut self, length: Option<usize>, closer: &str) -> Option<&'a str> {
        let Some(length) = length else {
            return self.give_up(format!("this `{}` has no closing `{closer}`", self.lexer.slice()));
        };
        let inner = &self.lexer.remainder()[..length];
        self.lexer.bump(length + closer.len());
        Some(inner)
    }

    fn symbol(&mut self, symbol: char) -> Option<Token<'a>> {
        match symbol {
            '{' if self.open_braces.len() == MAX_NESTING => {
                return self.give_up(format!("blocks nest more than {MAX_NESTING} deep"));
            }
            '{' => self.open_braces.push(self.span()),
            '}' => drop(self.open_braces.pop()),
            _ => {}
        }
        Some(Token::Symbol(symbol))
    }

    fn word(&mut self, word: &'a str) -> Option<Token<'a>> {
        let is = |name: &str| word.eq_ignore_ascii_case(name);
        if let Some(&(_, language, is_shared)) = CODE_BLOCKS.iter().find(|(opener, ..)| is(opener)) {
            return self.code(language, is_shared);
        }
        Some(match Keyword::find(word) {
            Some(keyword) if !self.expects_value => Token::Command((keyword, word)),
            _ if is("Shader") => Token::Shader(word),
            _ if is("Properties") => Token::Properties(word),
            _ => Token::Word(word),
        })
    }

    fn code(&mut self, language: Language, is_shared: bool) -> Option<Token<'a>> {
        let (span, rest) = (self.span(), self.text.slice(self.lexer.span().end..self.text.text.len()));
        let code::Skimmed { directives, end } = code::skim(rest);
        let Some(end) = end else {
            let closer = format!("END{language:?}").to_uppercase();
            return self.give_up(format!("this `{}` has no `{closer}` outside a comment", self.lexer.slice()));
        };
        self.lexer.bump(end.end);
        Some(Token::Code(Box::new(Code { language, is_shared, span, text: rest.slice(0..end.start), directives })))
    }

    fn stray(&mut self) {
        let (span, character) = (self.span(), self.lexer.slice().chars().next().unwrap_or_default());
        if let Some(last) = self.errors.last_mut().filter(|last| last.span.end == span.start) {
            last.span.end = span.end;
            return;
        }
        let message = format!("unexpected character `{}`", character.escape_debug());
        let error = Diagnostic::error(span, message);
        self.errors.push(match character {
            '\0' | char::REPLACEMENT_CHARACTER => error.help("save the file as UTF-8"),
            '#' => error.help("directives belong between `CGPROGRAM` and `ENDCG`"),
            _ if !character.is_ascii() => error.help("outside strings and comments, ShaderLab is written in ASCII"),
            _ => error,
        });
        self.gave_up = character == '\0' || self.errors.len() >= MAX_ERRORS;
    }
}

/// An attribute's prose may hold brackets of its own.
fn closing_bracket(text: &str) -> Option<usize> {
    let mut depth = 1;
    text.bytes().position(|byte| {
        depth += i32::from(byte == b'[') - i32::from(byte == b']');
        depth == 0
    })
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (u32, Token<'a>, u32);

    fn next(&mut self) -> Option<Self::Item> {
        while !self.gave_up {
            let Ok(lexeme) = self.lexer.next()? else {
                self.stray();
                continue;
            };
            self.count += 1;
            if self.count > MAX_TOKENS {
                return self.give_up(format!("the ShaderLab around the programs has more than {MAX_TOKENS} tokens"));
            }
            if let Some(token) = self.token(lexeme) {
                self.expects_value = matches!(token, Token::Symbol(',') | Token::Command((Keyword::ColorMaterial, _)));
                let span = self.span();
                return Some((span.start, token, span.end));
            }
        }
        None
    }
}
