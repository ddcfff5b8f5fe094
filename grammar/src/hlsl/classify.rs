//! Tells the parser what only names can tell: which words are keywords and modifiers, and where casts and templates open.
//! That keeps the grammar LALR.

use bumpalo::Bump;
use rustc_hash::FxHashSet;

use super::BinaryOp;
use super::ast::Modifier;
use super::mistakes::{mend_lookalike, missing_semicolon};
use super::token::{Kind, MAX_TOKEN_LENGTH, Token};
use crate::preprocess::MAX_DIAGNOSTICS;
use crate::{Diagnostic, Span, Symbol, Symbols};

/// What lasts from one run of tokens to the next.
#[derive(Default)]
pub(super) struct Classifier {
    /// The kind of each word seen so far, by symbol.
    kinds: Vec<Option<Kind>>,
    /// The names that `struct` and `typedef` have declared.
    types: FxHashSet<Symbol>,
}

impl Classifier {
    pub(super) fn classify<'a>(
        &mut self,
        input: &[Token],
        symbols: &mut Symbols<'a>,
        arena: &'a Bump,
        is_type: &dyn Fn(&str) -> bool,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Vec<Token> {
        let mut tokens: Vec<Token> = Vec::with_capacity(input.len() + 8);
        // For each open brace, whether it is a struct's.
        let mut braces = Vec::new();
        let (mut struct_ahead, mut typedef_depth) = (false, None);
        let mut previous = Token::new(Kind::Semicolon, Symbol::default(), Span::default());
        for (index, &(mut token)) in input.iter().enumerate() {
            let ahead = |count: usize| input.get(index + count).map_or(Kind::Semicolon, |token| token.kind);
            if token.kind == Kind::Stray {
                diagnostics
                    .extend(mend_lookalike(&mut token, symbols).filter(|_| diagnostics.len() <= MAX_DIAGNOSTICS));
            }
            match token.kind {
                Kind::Word if previous.kind == Kind::Scope => {
                    tokens.pop();
                    let outer = tokens.pop_if(|outer| outer.kind == Kind::Word).unwrap_or(previous);
                    let joined = format!("{}::{}", symbols.text(outer.symbol), symbols.text(token.symbol));
                    let is_type = self.types.contains(&token.symbol);
                    let kind = if joined.len() > MAX_TOKEN_LENGTH { Kind::Stray } else { Kind::Word };
                    token = Token::new(kind, symbols.intern(arena.alloc_str(&joined)), outer.span.to(token.span));
                    self.types.extend(is_type.then_some(token.symbol));
                }
                Kind::Word
                    if previous.kind == Kind::OpenParen
                        && ahead(1) == Kind::CloseParen
                        && symbols.text(token.symbol) == "void"
                        && index > 1
                        && input[index - 2].kind == Kind::Word =>
                {
                    token.kind = Kind::NoParameters
                }
                // In `1.xxx` the lexer gave the point to the number.
                Kind::Word if previous.kind == Kind::Number && symbols.text(previous.symbol).ends_with('.') => {
                    tokens.push(Token::new(Kind::Dot, Symbol::default(), token.span));
                }
                Kind::Word if previous.kind != Kind::Dot => {
                    token.kind = self.kind_of(token.symbol, symbols);
                    struct_ahead |= token.kind == Kind::Struct;
                    let may_be_name = matches!(token.kind, Kind::Modifier(Modifier::Sample | Modifier::Precise));
                    if (may_be_name && ahead(1) != Kind::Word)
                        || (token.kind == Kind::Reserved && previous.kind == Kind::Colon && ahead(1) == Kind::OpenParen)
                    {
                        token.kind = Kind::Word;
                    }
                    if token.kind == Kind::Modifier(Modifier::Typedef) {
                        typedef_depth = Some(braces.len());
                    }
                    let ends_declarator = matches!(ahead(1), Kind::Semicolon | Kind::Comma | Kind::OpenBracket);
                    if previous.kind == Kind::Struct || (typedef_depth == Some(braces.len()) && ends_declarator) {
                        self.types.insert(token.symbol);
                    }
                }
                Kind::Operator(BinaryOp::Less)
                    if takes_arguments(symbols.text(previous.symbol)) && is_type(symbols.text(previous.symbol)) =>
                {
                    token.kind = Kind::OpenTemplate
                }
                Kind::CloseParen if starts_operand(ahead(1)) => {
                    let is_type = |symbol| self.types.contains(&symbol) || is_type(symbols.text(symbol));
                    if let Some(open) = cast_start(&tokens, is_type) {
                        tokens[open].kind = Kind::OpenCast;
                    }
                }

                Kind::OpenParen => struct_ahead = false,
                Kind::Semicolon => {
                    struct_ahead = false;
                    typedef_depth.take_if(|depth| *depth == braces.len());
                }
                Kind::OpenBrace => braces.push(std::mem::take(&mut struct_ahead)),
                Kind::CloseBrace if braces.pop() == Some(true) && !may_follow_struct(ahead(1), ahead(2)) => {
                    if diagnostics.len() <= MAX_DIAGNOSTICS {
                        diagnostics.push(missing_semicolon(token, input[index + 1], "the struct"));
                    }
                    tokens.push(token);
                    token.kind = Kind::Semicolon;
                    typedef_depth = None;
                }
                _ => {}
            }
            tokens.push(token);
            previous = token;
        }
        tokens
    }

    fn kind_of(&mut self, symbol: Symbol, symbols: &Symbols<'_>) -> Kind {
        if self.kinds.len() <= symbol.index() {
            self.kinds.resize(symbol.index() + 256, None);
        }
        *self.kinds[symbol.index()].get_or_insert_with(|| kind_of_word(symbols.text(symbol)))
    }
}

fn kind_of_word(word: &str) -> Kind {
    Kind::Modifier(match word {
        "const" => Modifier::Const,
        "static" => Modifier::Static,
        "uniform" => Modifier::Uniform,
        "typedef" => Modifier::Typedef,
        "unsigned" => Modifier::Unsigned,
        "in" => Modifier::In,
        "out" => Modifier::Out,
        "inout" => Modifier::InOut,
        "nointerpolation" => Modifier::NoInterpolation,
        "noperspective" => Modifier::NoPerspective,
        "centroid" => Modifier::Centroid,
        "sample" => Modifier::Sample,
        "groupshared" => Modifier::GroupShared,
        "row_major" => Modifier::RowMajor,
        "extern" => Modifier::Extern,
        "precise" => Modifier::Precise,
        "inline" | "export" | "volatile" | "shared" | "linear" | "snorm" | "unorm" | "column_major" | "point"
        | "line" | "triangle" | "lineadj" | "triangleadj" | "globallycoherent" => Modifier::Other,
        "true" | "false" => return Kind::Number,
        "break" => return Kind::Break,
        "case" => return Kind::Case,
        "cbuffer" | "tbuffer" => return Kind::Buffer,
        "continue" => return Kind::Continue,
        "default" => return Kind::Default,
        "discard" => return Kind::Discard,
        "do" => return Kind::Do,
        "else" => return Kind::Else,
        "for" => return Kind::For,
        "if" => return Kind::If,
        "namespace" => return Kind::Namespace,
        "return" => return Kind::Return,
        "struct" | "class" | "interface" => return Kind::Struct,
        "switch" => return Kind::Switch,
        "while" => return Kind::While,

        "NULL" | "Pass" | "Technique" | "packoffset" | "pixelshader" | "register" | "vertexshader" | "asm" | "auto"
        | "catch" | "char" | "compile" | "const_cast" | "delete" | "dynamic_cast" | "enum" | "explicit" | "friend"
        | "goto" | "long" | "mutable" | "new" | "operator" | "pass" | "private" | "protected" | "public"
        | "reinterpret_cast" | "short" | "signed" | "sizeof" | "static_cast" | "technique" | "template" | "throw"
        | "try" | "typename" | "union" | "using" | "virtual" => return Kind::Reserved,
        _ => return Kind::Word,
    })
}

fn takes_arguments(word: &str) -> bool {
    matches!(word, "vector" | "matrix")
        || ["Texture", "Buffer", "Stream", "Patch"].iter().any(|part| word.contains(part))
}

fn starts_operand(kind: Kind) -> bool {
    use Kind::*;
    matches!(
        kind,
        Word | Number | OpenParen | Not | Complement | Step(_) | Operator(BinaryOp::Add | BinaryOp::Subtract)
    )
}

fn may_follow_struct(first: Kind, second: Kind) -> bool {
    use Kind::*;
    first == Semicolon || (first == Word && matches!(second, Semicolon | Comma | OpenBracket | Assign | Colon))
}

/// Where the parenthesis opens, if `tokens` ends in one that holds a type and nothing else.
fn cast_start(tokens: &[Token], is_type: impl Fn(Symbol) -> bool) -> Option<usize> {
    const LONGEST_CAST: usize = 32;
    let from_end = tokens.iter().rev().take(LONGEST_CAST).position(|token| token.kind == Kind::OpenParen)?;
    let open = tokens.len() - 1 - from_end;
    let before = open.checked_sub(1).map(|index| tokens[index].kind);
    if matches!(before, Some(Kind::Word | Kind::If | Kind::While | Kind::Switch | Kind::For)) {
        return None;
    }
    let mut inside =
        tokens[open + 1..].iter().skip_while(|token| matches!(token.kind, Kind::Modifier(_) | Kind::Struct));
    let name = inside.next().filter(|token| token.kind == Kind::Word)?;
    let rest = (inside.next().map(|token| token.kind), tokens[tokens.len() - 1].kind);
    let is_whole = matches!(
        rest,
        (None, _) | (Some(Kind::OpenBracket), Kind::CloseBracket) | (Some(Kind::OpenTemplate), Kind::Operator(_))
    );
    (is_whole && is_type(name.symbol)).then_some(open)
}
