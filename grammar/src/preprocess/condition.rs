//! The conditions of `#if` and its kin.

use super::{MAX_MACRO_DEPTH, Preprocessor};
use crate::hlsl::token::{Kind, Token};
use crate::hlsl::{BinaryOp, Literal};
use crate::{Span, Symbols};

impl Preprocessor<'_> {
    /// `word` is the directive's name.
    pub(super) fn holds(&mut self, word: &str, operands: &[Token], span: Span) -> bool {
        let answer = match (word, operands) {
            ("else", _) => Ok(true),
            ("ifdef" | "ifndef", [name, ..]) if name.kind == Kind::Word => {
                Ok(self.find_macro(name.symbol).is_some() == (word == "ifdef"))
            }
            ("ifdef" | "ifndef", _) => Err("needs a macro's name"),
            _ => {
                let mut tokens = Vec::new();
                self.expand(operands, true, &mut tokens);
                Evaluator { tokens: &tokens, symbols: &self.symbols, depth: 0 }.whole()
            }
        };
        answer.unwrap_or_else(|problem| {
            self.error(span, format!("`#{word}` {problem}"));
            false
        })
    }
}

/// A value is nothing after a division by zero, which is an error only if the answer depends on it.
type Value = Result<Option<i64>, &'static str>;

const MALFORMED: &str = "needs an expression of whole numbers";

struct Evaluator<'t, 'a> {
    tokens: &'t [Token],
    symbols: &'t Symbols<'a>,
    depth: usize,
}

impl Evaluator<'_, '_> {
    fn whole(mut self) -> Result<bool, &'static str> {
        let value = self.choice()?;
        // Authors end directives with a semicolon, and Unity lets them.
        match self.tokens.iter().all(|token| token.kind == Kind::Semicolon) {
            true => value.map(|value| value != 0).ok_or("divides by zero"),
            false => Err(MALFORMED),
        }
    }

    fn eat(&mut self, kind: Kind) -> bool {
        self.tokens.first().is_some_and(|next| next.kind == kind) && self.tokens.split_off_first().is_some()
    }

    fn nested(&mut self, part: fn(&mut Self) -> Value) -> Value {
        self.depth += 1;
        let value = if self.depth > MAX_MACRO_DEPTH { Err("nests too deep") } else { crate::with_stack(|| part(self)) };
        self.depth -= 1;
        value
    }

    fn choice(&mut self) -> Value {
        let condition = self.chain(0)?;
        if !self.eat(Kind::Question) {
            return Ok(condition);
        }
        let yes = self.nested(Self::choice)?;
        let no = if self.eat(Kind::Colon) { self.nested(Self::choice)? } else { return Err(MALFORMED) };
        Ok(condition.and_then(|condition| if condition != 0 { yes } else { no }))
    }

    fn chain(&mut self, looser: u8) -> Value {
        let mut left = self.operand()?;
        while let Some(&Token { kind: Kind::Operator(op), .. }) = self.tokens.first()
            && op.precedence() > looser
        {
            self.tokens = &self.tokens[1..];
            let right = self.chain(op.precedence())?;
            left = match (op, left) {
                (BinaryOp::And, Some(0)) => Some(0),
                (BinaryOp::Or, Some(value)) if value != 0 => Some(1),
                _ => left.zip(right).and_then(|(left, right)| op.apply(left, right)),
            };
        }
        Ok(left)
    }

    fn operand(&mut self) -> Value {
        let token = self.tokens.split_off_first().ok_or(MALFORMED)?;
        Ok(match token.kind {
            Kind::Number => match Literal::parse(self.symbols.text(token.symbol)) {
                Some(Literal::Integer(value) | Literal::Int(value)) => Some(value.into()),
                Some(Literal::Uint(value)) => Some(value.into()),
                _ => return Err(MALFORMED),
            },
            Kind::OpenParen => {
                let value = self.nested(Self::choice)?;
                if self.eat(Kind::CloseParen) { value } else { return Err(MALFORMED) }
            }
            Kind::Not => self.nested(Self::operand)?.map(|value| i64::from(value == 0)),
            Kind::Complement => self.nested(Self::operand)?.map(|value| !value),
            Kind::Operator(BinaryOp::Subtract) => self.nested(Self::operand)?.map(i64::wrapping_neg),
            Kind::Operator(BinaryOp::Add) => self.nested(Self::operand)?,
            Kind::Word => Some(0),
            _ => return Err(MALFORMED),
        })
    }
}
