//! Runs the parser, and after a syntax error mends the tokens and runs it again, so that one run reports several.

use bumpalo::Bump;

use lalrpop_util::ParseError;
use rustc_hash::FxHashSet;

use super::ast::*;
use super::classify::Classifier;
use super::mistakes::{missing_semicolon, unexpected, unexpected_end, unpaired_braces};
use super::token::{Kind, MAX_TOKEN_LENGTH, Token};
use super::{BinaryOp, Literal, grammar};
use crate::{Diagnostic, Span, Symbol, Symbols};

const MAX_SYNTAX_ERRORS: usize = 8;

#[derive(Default)]
pub struct Parser {
    classifier: Classifier,
    /// Where the author's text ends.
    pub end: Span,
    /// The words in statements that could not be parsed. One that seems undeclared may have been declared there.
    pub skipped_names: FxHashSet<Symbol>,
    /// Words that stand where only a macro could. The caller reports them, as it knows where macros come from.
    pub unknown_macros: Vec<Name>,
}

impl Parser {
    /// `is_type` knows the types that the tokens do not declare. Gives nothing if the errors were beyond mending.
    pub fn parse<'a>(
        &mut self,
        tokens: &[Token],
        symbols: &mut Symbols<'a>,
        arena: &'a Bump,
        is_type: &dyn Fn(&str) -> bool,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<&'a [Item<'a>]> {
        let mut tokens = self.classifier.classify(tokens, symbols, arena, is_type, diagnostics);
        for _ in 0..MAX_SYNTAX_ERRORS {
            let builder = Builder { arena, symbols };
            let mut unread = tokens.iter();
            let input = unread.by_ref().map(|token| ((), token, ()));
            let (index, expected) = match grammar::ItemsParser::new().parse(&builder, input) {
                Ok(items) => return Some(items),
                Err(ParseError::UnrecognizedToken { expected, .. }) => (tokens.len() - unread.len() - 1, expected),
                Err(_) => {
                    diagnostics.push(unexpected_end(&tokens, self.end));
                    return None;
                }
            };
            let found = tokens[index];
            if found.kind == Kind::Broken {
                return None;
            }
            let ends_line = index > 0 && (found.starts_line() || found.kind == Kind::CloseBrace);
            let follows_operand =
                || !matches!(tokens[index - 1].kind, Kind::Semicolon | Kind::OpenBrace | Kind::CloseBrace);
            let may_start = !matches!(found.kind, Kind::Stray | Kind::Reserved | Kind::OpenBrace | Kind::CloseParen);
            let expects = |wanted| expected.iter().any(|name| name.trim_matches('"') == wanted);
            let lacks_semicolon = ends_line && may_start && follows_operand() && expects(";");
            let error = match lacks_semicolon {
                true => missing_semicolon(tokens[index - 1], found, "the statement"),
                false => unexpected(&tokens[..index], found, &expected, symbols),
            };
            if let Some(help) = unpaired_braces(&tokens) {
                diagnostics.push(error.help(help));
                return None;
            }
            if symbols.text(found.symbol).len() > MAX_TOKEN_LENGTH {
                diagnostics.push(error);
                return None;
            }
            match tokens[..index].last() {
                Some(&word) if expects("word") && !expects("number") && is_like_macro(word, found, symbols) => {
                    self.unknown_macros.push(name(&word));
                }
                _ => diagnostics.push(error),
            }
            match lacks_semicolon {
                true => tokens.insert(index, Token::new(Kind::Semicolon, Symbol::default(), found.span)),
                false => self.skip_statement(&mut tokens, index),
            }
        }
        None
    }

    /// Replaces the statement or item around `index` with one `Broken` token.
    fn skip_statement(&mut self, tokens: &mut Vec<Token>, index: usize) {
        let is_boundary = |token: &Token| matches!(token.kind, Kind::Semicolon | Kind::OpenBrace | Kind::CloseBrace);
        let mut start = tokens[..index].iter().rposition(is_boundary).map_or(0, |boundary| boundary + 1);
        // The semicolons in a `for` do not end a statement.
        let earlier = tokens[..start].iter().rposition(|token| token.kind == Kind::For).filter(|&keyword| {
            let count = |kind| tokens[keyword..start].iter().filter(|token| token.kind == kind).count();
            count(Kind::OpenParen) + count(Kind::OpenCast) > count(Kind::CloseParen) && count(Kind::Semicolon) <= 2
        });
        start = earlier.unwrap_or(start);
        let mut semicolons = if tokens[start].kind == Kind::For { 3 } else { 1 };
        let (mut end, mut depth) = (start, 0);
        while let Some(token) = tokens.get(end) {
            match token.kind {
                Kind::OpenBrace => depth += 1,
                Kind::CloseBrace if depth == 0 && end > start => break,
                Kind::CloseBrace => depth -= 1,
                Kind::Semicolon if depth == 0 => semicolons -= 1,
                _ => {}
            }
            end += 1;
            let ended = depth <= 0 && (semicolons <= 0 || token.kind == Kind::CloseBrace);
            if ended && end > index && tokens.get(end).is_none_or(|next| next.kind != Kind::Else) {
                break;
            }
        }
        let broken = Token::new(Kind::Broken, Symbol::default(), tokens[index].span);
        self.skipped_names.extend(tokens.splice(start..end, [broken]).map(|token| token.symbol));
    }
}

fn is_like_macro(word: Token, next: Token, symbols: &Symbols<'_>) -> bool {
    word.kind == Kind::Word
        && matches!(next.kind, Kind::OpenParen | Kind::CloseBrace | Kind::Semicolon | Kind::Struct)
        && !symbols.text(word.symbol).contains(|letter: char| letter.is_ascii_lowercase())
}

pub(super) fn name(token: &Token) -> Name {
    Name { symbol: token.symbol, span: token.span }
}

/// Behind a reference, so that the parser's stack holds nothing large, and nothing to drop.
pub(super) type List<'a, T> = &'a mut bumpalo::collections::Vec<'a, T>;

pub(super) fn finish<T>(list: List<'_, T>) -> &[T] {
    list
}

/// The grammar's actions.
pub(super) struct Builder<'a, 'b> {
    arena: &'a Bump,
    symbols: &'b Symbols<'a>,
}

impl<'a> Builder<'a, '_> {
    pub(super) fn alloc<T>(&self, value: T) -> &'a T {
        self.arena.alloc(value)
    }

    pub(super) fn list<T>(&self, first: T) -> List<'a, T> {
        let list = self.arena.alloc(bumpalo::collections::Vec::with_capacity_in(4, self.arena));
        list.push(first);
        list
    }

    pub(super) fn specifier(&self, modifiers: Modifiers, ty: &'a TypeName<'a>) -> &'a Specifier<'a> {
        self.alloc(Specifier { modifiers, ty })
    }

    pub(super) fn modifier(&self, modifiers: Modifiers, token: &Token) -> Modifiers {
        if let Kind::Modifier(modifier) = token.kind { modifiers.with(modifier) } else { modifiers }
    }

    pub(super) fn statement(&self, kind: StatementKind<'a>, first: &Token) -> &'a Statement<'a> {
        self.alloc(Statement { kind, span: first.span })
    }

    pub(super) fn repeat(&self, parts: Loop<'a>, first: &Token) -> &'a Statement<'a> {
        self.statement(StatementKind::Loop(self.alloc(parts)), first)
    }

    pub(super) fn expr(&self, kind: ExprKind<'a>, span: Span) -> &'a Expr<'a> {
        self.alloc(Expr { kind, span })
    }

    pub(super) fn number(&self, token: &Token) -> &'a Expr<'a> {
        let literal = match self.symbols.text(token.symbol) {
            "true" => Some(Literal::Bool(true)),
            "false" => Some(Literal::Bool(false)),
            text => Literal::parse(text),
        };
        self.expr(literal.map_or(ExprKind::BadNumber, ExprKind::Literal), token.span)
    }

    pub(super) fn op(&self, token: &Token) -> BinaryOp {
        match token.kind {
            Kind::Operator(op) | Kind::Compound(op) | Kind::Step(op) => op,
            _ => unreachable!("the grammar asks this only of operators"),
        }
    }

    /// Adds `op right` to a chain, below the operators on its right edge that bind more loosely.
    pub(super) fn binary(&self, chain: &'a Expr<'a>, op: BinaryOp, right: &'a Expr<'a>) -> &'a Expr<'a> {
        let kind = match chain.kind {
            ExprKind::Binary(outer, left, last) if outer.precedence() < op.precedence() => {
                ExprKind::Binary(outer, left, self.binary(last, op, right))
            }
            _ => ExprKind::Binary(op, chain, right),
        };
        self.expr(kind, chain.span.to(right.span))
    }
}
