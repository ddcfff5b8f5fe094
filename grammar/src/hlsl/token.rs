//! The lexer that the preprocessor and the parser share. It never fails: what it does not know is a `Stray` token.

use logos::{Lexer, Logos, Skip};

use super::BinaryOp;
use super::ast::Modifier;
use crate::preprocess::MAX_TOKENS;
use crate::{Span, Symbol, Symbols, Text};

/// The longest name, number or string, in bytes. A macro could repeat a longer one without end.
pub const MAX_TOKEN_LENGTH: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token {
    pub(crate) kind: Kind,
    pub(crate) gap: Gap,
    /// A macro's name met inside its own expansion, which stays a plain word for good.
    pub(crate) inert: bool,
    /// The text of a word, number, string or stray character; the default symbol for punctuation.
    pub(crate) symbol: Symbol,
    pub(crate) span: Span,
}

/// What stands before a token.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gap {
    Nothing,
    Space,
    Line,
}

#[derive(Logos, Clone, Copy, Debug, PartialEq)]
#[logos(skip r"[ \t\r\x0B\x0C\u{A0}\u{FEFF}\u{200B}\u{3000}]+")]
#[logos(skip r"\\[ \t\r]*\n")]
#[logos(skip("//", line_comment))]
pub(crate) enum Kind {
    #[regex("[A-Za-z_][A-Za-z0-9_]*")]
    Word,
    #[regex("[0-9][0-9A-Za-z_]*")]
    #[regex(r"([0-9]+\.[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?[fFhHlL]?")]
    #[regex(r"[0-9]+[eE][+-][0-9]+[fFhHlL]?")]
    #[regex(r"[0-9]+\.#INF")]
    #[regex(r"'([ -&(-\[\]-~]|\\[ -~])'")]
    Number,
    #[regex(r#""[^"\n]*""#)]
    String,
    #[regex(r"\n[ \t\r\n]*")]
    Newline,
    /// A comment that never ends is a token, so that it can be reported.
    #[token("/*", block_comment)]
    OpenComment,
    Stray,

    #[token("(")]
    OpenParen,
    #[token(")")]
    CloseParen,
    #[token("[")]
    OpenBracket,
    #[token("]")]
    CloseBracket,
    #[token("{")]
    OpenBrace,
    #[token("}")]
    CloseBrace,
    #[token(";")]
    Semicolon,
    #[token(",")]
    Comma,
    #[token(".")]
    Dot,
    #[token("...")]
    Ellipsis,
    #[token(":")]
    Colon,
    #[token("::")]
    Scope,
    #[token("?")]
    Question,
    #[token("#")]
    Hash,
    #[token("##")]
    Paste,
    #[token("!")]
    Not,
    #[token("~")]
    Complement,
    #[token("=")]
    Assign,
    #[token("++", |_| BinaryOp::Add)]
    #[token("--", |_| BinaryOp::Subtract)]
    Step(BinaryOp),
    #[token("*", |_| BinaryOp::Multiply)]
    #[token("/", |_| BinaryOp::Divide)]
    #[token("%", |_| BinaryOp::Remainder)]
    #[token("+", |_| BinaryOp::Add)]
    #[token("-", |_| BinaryOp::Subtract)]
    #[token("<<", |_| BinaryOp::ShiftLeft)]
    #[token(">>", |_| BinaryOp::ShiftRight)]
    #[token("<", |_| BinaryOp::Less)]
    #[token("<=", |_| BinaryOp::LessEqual)]
    #[token(">", |_| BinaryOp::Greater)]
    #[token(">=", |_| BinaryOp::GreaterEqual)]
    #[token("==", |_| BinaryOp::Equal)]
    #[token("!=", |_| BinaryOp::NotEqual)]
    #[token("&", |_| BinaryOp::BitAnd)]
    #[token("^", |_| BinaryOp::BitXor)]
    #[token("|", |_| BinaryOp::BitOr)]
    #[token("&&", |_| BinaryOp::And)]
    #[token("||", |_| BinaryOp::Or)]
    Operator(BinaryOp),
    #[token("*=", |_| BinaryOp::Multiply)]
    #[token("/=", |_| BinaryOp::Divide)]
    #[token("%=", |_| BinaryOp::Remainder)]
    #[token("+=", |_| BinaryOp::Add)]
    #[token("-=", |_| BinaryOp::Subtract)]
    #[token("<<=", |_| BinaryOp::ShiftLeft)]
    #[token(">>=", |_| BinaryOp::ShiftRight)]
    #[token("&=", |_| BinaryOp::BitAnd)]
    #[token("^=", |_| BinaryOp::BitXor)]
    #[token("|=", |_| BinaryOp::BitOr)]
    Compound(BinaryOp),

    /// In a macro's body, the parameter with this index.
    Parameter(u8),

    // `classify` makes the rest, from words and punctuation.
    Break,
    Case,
    Buffer,
    Continue,
    Default,
    Discard,
    Do,
    Else,
    For,
    If,
    Namespace,
    Return,
    Struct,
    Switch,
    While,
    Modifier(Modifier),
    Reserved,
    OpenCast,
    OpenTemplate,
    /// The word in `f(void)`.
    NoParameters,
    /// Stands for a statement that could not be parsed.
    Broken,
}

/// A backslash continues the comment, unless it is the second byte of a character in a legacy encoding.
fn line_comment(lexer: &mut Lexer<'_, Kind>) -> Skip {
    let rest = lexer.remainder().as_bytes();
    let continues = |line: &[u8]| match line.strip_suffix(b"\r").unwrap_or(line) {
        [.., before, b'\\'] => before.is_ascii(),
        line => line == b"\\",
    };
    lexer.bump(memchr::memchr_iter(b'\n', rest).find(|&end| !continues(&rest[..end])).unwrap_or(rest.len()));
    Skip
}

fn block_comment(lexer: &mut Lexer<'_, Kind>) -> logos::Filter<()> {
    let end = lexer.remainder().find("*/");
    lexer.bump(end.map_or(lexer.remainder().len(), |end| end + 2));
    if end.is_some() { logos::Filter::Skip } else { logos::Filter::Emit(()) }
}

impl Token {
    pub(crate) fn new(kind: Kind, symbol: Symbol, span: Span) -> Self {
        Self { kind, gap: Gap::Space, inert: false, symbol, span }
    }

    pub(crate) fn starts_line(self) -> bool {
        self.gap == Gap::Line
    }

    pub(crate) fn text<'a>(self, symbols: &Symbols<'a>) -> std::borrow::Cow<'a, str> {
        let text = match self.kind {
            Kind::OpenParen | Kind::OpenCast => "(",
            Kind::CloseParen => ")",
            Kind::OpenBracket => "[",
            Kind::CloseBracket => "]",
            Kind::OpenBrace => "{",
            Kind::CloseBrace => "}",
            Kind::Semicolon => ";",
            Kind::Comma => ",",
            Kind::Dot => ".",
            Kind::Ellipsis => "...",
            Kind::Colon => ":",
            Kind::Scope => "::",
            Kind::Question => "?",
            Kind::Hash => "#",
            Kind::Paste => "##",
            Kind::Not => "!",
            Kind::Complement => "~",
            Kind::Assign => "=",
            Kind::OpenTemplate => "<",
            Kind::OpenComment => "/*",
            Kind::Operator(op) => op.text(),
            Kind::Step(op) => return op.text().repeat(2).into(),
            Kind::Compound(op) => return format!("{}=", op.text()).into(),
            _ => symbols.text(self.symbol),
        };
        text.into()
    }
}

/// Appends the tokens of `text`. It stops at the number that the preprocessor refuses.
pub(crate) fn lex<'a>(text: Text<'a>, symbols: &mut Symbols<'a>, tokens: &mut Vec<Token>) {
    tokens.reserve(MAX_TOKENS.min(text.text.len() / 4));
    let (mut starts_line, mut end) = (true, 0);
    let mut lexer = Kind::lexer(text.text);
    while let Some(kind) = lexer.next().filter(|_| tokens.len() < MAX_TOKENS) {
        let (mut kind, range) = (kind.unwrap_or(Kind::Stray), lexer.span());
        if kind == Kind::Newline {
            starts_line = true;
            continue;
        }
        let mut symbol = Symbol::default();
        if let Kind::Word | Kind::Number | Kind::String | Kind::Stray = kind {
            symbol = symbols.intern(text.text.get(range.clone()).unwrap_or("?"));
            if range.len() > MAX_TOKEN_LENGTH {
                kind = Kind::Stray;
            }
            // Only a pragma's name matters here, and each variant would read its list of keywords again.
            if let [.., Token { kind: Kind::Hash, gap: Gap::Line, .. }, directive] = tokens[..]
                && !starts_line
                && symbols.text(directive.symbol) == "pragma"
            {
                let rest = lexer.remainder().as_bytes();
                lexer.bump(memchr::memchr3(b'\n', b'/', b'\\', rest).unwrap_or(rest.len()));
            }
        }
        let gap = match () {
            _ if starts_line => Gap::Line,
            _ if end < range.start => Gap::Space,
            _ => Gap::Nothing,
        };
        (starts_line, end) = (false, range.end);
        tokens.push(Token { kind, gap, inert: false, symbol, span: text.span_of(range) });
    }
}
