//! Macro expansion.
//!
//! Tokens are read from a stack of frames: the input at the bottom, and above it the body of each macro being
//! expanded, with its arguments filled in. A macro is not expanded again while its frame is on the stack. Tokens
//! from a body take the span of the call, so errors point at the author's own line; arguments keep theirs.

use super::macros::Macro;
use super::{Expansion, MAX_MACRO_DEPTH, Preprocessor};
use crate::hlsl::token::{Gap, Kind, Token, lex};
use crate::{Diagnostic, Span, Text};

struct Reader<'i, 'a> {
    input: &'i [Token],
    /// The tokens still to be read of all frames, last first.
    pending: Vec<Token>,
    /// Each macro being expanded, and the length of `pending` below its frame.
    frames: Vec<(&'a Macro<'a>, usize)>,
}

impl Reader<'_, '_> {
    fn peek(&self) -> Option<Kind> {
        self.pending.last().or(self.input.first()).map(|token| token.kind)
    }

    fn next(&mut self) -> Option<Token> {
        while let Some((finished, _)) = self.frames.pop_if(|(_, below)| *below == self.pending.len()) {
            finished.is_expanding.set(false);
        }
        self.pending.pop().or_else(|| self.input.split_off_first().copied())
    }
}

impl<'a> Preprocessor<'a> {
    /// In a condition, `defined` is worked out too.
    pub(super) fn expand(&mut self, input: &[Token], in_condition: bool, output: &mut Vec<Token>) {
        let mut reader = Reader { input, pending: Vec::new(), frames: Vec::new() };
        loop {
            // Most of the input names no macro, and is copied in runs.
            if reader.pending.is_empty() && !in_condition {
                let plain =
                    reader.input.iter().position(|token| token.kind == Kind::Word && self.may_be_macro(token.symbol));
                output.extend_from_slice(
                    reader.input.split_off(..plain.unwrap_or(reader.input.len())).unwrap_or_default(),
                );
            }
            let Some(mut token) = reader.next() else { return };
            if token.kind != Kind::Word || token.inert || self.gave_up {
                output.push(token);
            } else if in_condition && self.symbols.text(token.symbol) == "defined" {
                output.push(self.defined(token, &mut reader));
            } else {
                match self.find_macro(token.symbol) {
                    Some(found) if found.is_expanding.get() => token.inert = true,
                    Some(found) if found.parameters.is_none() || reader.peek() == Some(Kind::OpenParen) => {
                        self.call(found, token, &mut reader, in_condition);
                        continue;
                    }
                    _ => {}
                }
                output.push(token);
            }
        }
    }

    fn defined(&mut self, word: Token, reader: &mut Reader<'_, 'a>) -> Token {
        let has_parentheses = reader.peek() == Some(Kind::OpenParen) && reader.next().is_some();
        let name = reader.next().filter(|name| name.kind == Kind::Word);
        if name.is_none() || (has_parentheses && reader.next().is_none_or(|close| close.kind != Kind::CloseParen)) {
            self.error(word.span, "`defined` takes one macro's name");
        }
        let answer = if name.is_some_and(|name| self.find_macro(name.symbol).is_some()) { "1" } else { "0" };
        Token::new(Kind::Number, self.symbols.intern(answer), word.span)
    }

    fn call(&mut self, called: &'a Macro<'a>, name: Token, reader: &mut Reader<'_, 'a>, in_condition: bool) {
        let (mut site, mut arguments) = (name.span, Vec::new());
        if called.parameters.is_some() {
            let Some(close) = self.read_arguments(called, name, reader, &mut arguments) else { return };
            site = site.to(close);
        }
        self.expansions.extend(called.definition.map(|definition| Expansion { site, definition }));
        let mut body = self.substitute(called, &arguments, site, in_condition);
        self.spend(body.len().max(called.body.len()) + 1, site);
        if let Some(first) = body.first_mut() {
            first.gap = name.gap;
        }
        called.is_expanding.set(true);
        reader.frames.push((called, reader.pending.len()));
        reader.pending.extend(body.iter().rev());
    }

    /// Gives the span of the closing parenthesis.
    fn read_arguments(
        &mut self,
        called: &Macro<'a>,
        name: Token,
        reader: &mut Reader<'_, 'a>,
        arguments: &mut Vec<Vec<Token>>,
    ) -> Option<Span> {
        let (wanted, text) = (called.parameters?, self.symbols.text(name.symbol));
        let (mut depth, mut current) = (0, Vec::new());
        reader.next();
        let close = loop {
            let Some(token) = reader.next() else {
                self.give_up(Diagnostic::error(name.span, format!("the call of macro `{text}` has no `)`")));
                return None;
            };
            let takes_the_rest = called.is_variadic && arguments.len() + 1 == wanted;
            match token.kind {
                Kind::CloseParen if depth == 0 => break token.span,
                Kind::Comma if depth == 0 && !takes_the_rest => arguments.push(std::mem::take(&mut current)),
                kind => {
                    depth += i32::from(kind == Kind::OpenParen) - i32::from(kind == Kind::CloseParen);
                    current.push(token);
                }
            }
        };
        if wanted > 0 || !current.is_empty() || !arguments.is_empty() {
            arguments.push(current);
        }
        self.spend(arguments.iter().map(Vec::len).sum(), name.span);
        if arguments.len() != wanted && !(called.is_variadic && arguments.len() + 1 == wanted) {
            let plural = if wanted == 1 { "" } else { "s" };
            let message = format!("macro `{text}` takes {wanted} argument{plural}, not {}", arguments.len());
            self.give_up(Diagnostic::error(name.span.to(close), message));
        }
        arguments.resize(wanted, Vec::new());
        Some(close)
    }

    fn substitute(
        &mut self,
        called: &Macro<'a>,
        arguments: &[Vec<Token>],
        site: Span,
        in_condition: bool,
    ) -> Vec<Token> {
        let mut output = Vec::with_capacity(called.body.len() + 8);
        let mut expanded: Vec<Option<std::ops::Range<usize>>> = vec![None; arguments.len()];
        // Where the operand before a `##` starts, so that an empty one is noticed.
        let (mut operand_start, mut pastes, mut rest) = (0, false, called.body);
        while let Some(&token) = rest.split_off_first().filter(|_| output.len() < self.tokens_left) {
            let (start, next) = (output.len(), rest.first().map(|next| next.kind));
            match (token.kind, next) {
                (Kind::Paste, _) => {
                    pastes = true;
                    continue;
                }
                (Kind::Hash, Some(Kind::Parameter(index))) => {
                    let text = format!("\"{}\"", self.spell(&arguments[index as usize], "").replace('"', "'"));
                    self.spend(text.len(), site);
                    output.push(Token::new(Kind::String, self.symbols.intern(self.arena.alloc_str(&text)), site));
                    rest = &rest[1..];
                }
                (Kind::Parameter(index), _) if pastes || next == Some(Kind::Paste) => {
                    output.extend(&arguments[index as usize]);
                }
                (Kind::Parameter(index), _) => match expanded[index as usize].clone() {
                    Some(earlier) => output.extend_from_within(earlier),
                    None => {
                        self.expand_argument(&arguments[index as usize], site, in_condition, &mut output);
                        expanded[index as usize] = Some(start..output.len());
                    }
                },
                _ => output.push(Token { span: site, ..token }),
            }
            if !std::mem::take(&mut pastes) {
                operand_start = start;
            } else if operand_start < start && start < output.len() {
                self.paste(&mut output, start, site);
            }
        }
        output
    }

    fn expand_argument(&mut self, argument: &[Token], site: Span, in_condition: bool, output: &mut Vec<Token>) {
        self.macro_depth += 1;
        if self.macro_depth > MAX_MACRO_DEPTH {
            self.give_up(Diagnostic::error(site, format!("macro calls nest more than {MAX_MACRO_DEPTH} deep")));
        }
        crate::with_stack(|| self.expand(argument, in_condition, output));
        self.macro_depth -= 1;
    }

    /// Joins the token at `right` to the one before it. If they make no one token, both stay.
    fn paste(&mut self, tokens: &mut Vec<Token>, right: usize, site: Span) {
        let text = self.arena.alloc_str(&self.spell(&tokens[right - 1..=right], ""));
        self.spend(text.len(), site);
        let mut joined = Vec::new();
        lex(Text::blamed_on(text, site), &mut self.symbols, &mut joined);
        if let [token] = joined[..] {
            tokens.splice(right - 1..=right, [Token { gap: Gap::Space, ..token }]);
        }
    }
}
