//! Expressions: the dispatch, literals and variables.

use shaderport_grammar::hlsl::Literal;
use shaderport_grammar::hlsl::ast::{self, Name};
use shaderport_grammar::{Diagnostic, Span};

use super::Checker;
use super::names::{Binding, Space};
use crate::program::tree::*;

impl<'a> Checker<'a> {
    pub(super) fn expr(&mut self, expr: &'a ast::Expr<'a>) -> Result<&'a Expr<'a>> {
        self.nested(expr.span, |checker| checker.dispatch(expr))
    }

    /// Checks them all, so that each reports its errors.
    pub(super) fn exprs(&mut self, exprs: &[&'a ast::Expr<'a>]) -> Result<&'a mut [&'a Expr<'a>]> {
        let mut checked = bumpalo::collections::Vec::with_capacity_in(exprs.len(), self.arena);
        checked.extend(exprs.iter().filter_map(|expr| self.expr(expr).ok()));
        if checked.len() == exprs.len() { Ok(checked.into_bump_slice_mut()) } else { Err(Reported) }
    }

    fn dispatch(&mut self, expr: &'a ast::Expr<'a>) -> Result<&'a Expr<'a>> {
        use ast::ExprKind as Syntax;
        let span = expr.span;
        match expr.kind {
            Syntax::Literal(literal) => Ok(self.literal(literal, span)),
            Syntax::BadNumber => Err(self.report(
                Diagnostic::error(span, "this is not a number that HLSL can read")
                    .help("a float with a suffix needs a point, as in `2.0f`"),
            )),
            Syntax::String => Err(self.error(span, "a string cannot be a value")),
            Syntax::List(_) => Err(self.error(span, "a list in braces can only be an initial value")),
            Syntax::Name(symbol) => self.named(Name { symbol, span }),
            Syntax::Group(inner) => self.expr(inner),
            Syntax::Call(name, arguments) => self.call(name, arguments, span),
            Syntax::Construct(specifier, arguments) => {
                let ((ty, _), arguments) = (self.specifier(specifier), self.exprs(arguments)?);
                self.constructor(ty, arguments, span)
            }
            Syntax::Method(object, name, arguments) => {
                let (object, arguments) = (self.expr(object), self.exprs(arguments));
                self.method(object?, name, arguments?, span)
            }
            Syntax::Member(base, name) => self.expr(base).and_then(|base| self.pick(base, name, span)),
            Syntax::Index(base, index) => {
                let (base, index) = (self.expr(base), self.expr(index));
                self.index(base?, index?, span)
            }
            Syntax::Cast(specifier, sizes, value) => {
                let (element, _) = self.specifier(specifier);
                let (ty, value) = (self.array_of(element, sizes, span), self.expr(value)?);
                self.cast(value, ty, span)
            }
            Syntax::Unary(op, operand) => self.expr(operand).and_then(|operand| self.unary(op, operand, span)),
            Syntax::Step { op, target, postfix } => {
                let (target, one) = (self.expr(target)?, self.number(1.0, Scalar::Integer, span));
                self.update(op, target, one, postfix, span)
            }
            Syntax::Binary(op, left, right) => {
                let (left, right) = (self.expr(left), self.expr(right));
                self.binary(op, left?, right?, span)
            }
            Syntax::Ternary(condition, yes, no) => {
                let (condition, yes, no) = (self.expr(condition), self.expr(yes), self.expr(no));
                self.select(condition?, yes?, no?, span)
            }
            Syntax::Assign(op, target, value) => match (op, self.expr(target), self.expr(value)) {
                (Some(op), target, value) => self.update(op, target?, value?, false, span),
                (None, target, value) => self.assign(target?, value?, span),
            },
            Syntax::Comma(first, second) => {
                let (first, second) = (self.expr(first), self.expr(second)?);
                Ok(self.node(ExprKind::Comma(first?, second), second.ty, span))
            }
        }
    }

    fn literal(&self, literal: Literal, span: Span) -> &'a Expr<'a> {
        let (value, scalar) = match literal {
            Literal::Bool(value) => (u8::from(value).into(), Scalar::Bool),
            Literal::Integer(value) => (value.into(), Scalar::Integer),
            Literal::Int(value) => (value.into(), Scalar::Int),
            Literal::Uint(value) => (value.into(), Scalar::Uint),
            Literal::Real(value) => (value, Scalar::Real),
            Literal::Half(value) => (value.into(), Scalar::Half),
            Literal::Float(value) => (value.into(), Scalar::Float),
        };
        self.number(value, scalar, span)
    }

    fn named(&mut self, name: Name) -> Result<&'a Expr<'a>> {
        if let Some(this) = self.frame.this
            && let Type::Struct(fields) = this.ty
            && self.frame.scopes.find((name.symbol, Space::Variable)).is_none()
            && fields.members.iter().any(|member| member.symbol == name.symbol)
        {
            let this = self.mention(this, name.span)?;
            return self.pick(this, name, name.span);
        }
        match self.find(name, Space::Variable) {
            Some(Binding::Variable(variable)) => self.mention(variable, name.span),
            // A keyword that is off.
            _ if self.request.keywords.binary_search(&self.text(name.symbol)).is_ok() => {
                Ok(self.number(0.0, Scalar::Bool, name.span))
            }
            _ => Err(self.undeclared(name, Space::Variable)),
        }
    }

    pub(super) fn mention(&mut self, variable: &'a Variable<'a>, span: Span) -> Result<&'a Expr<'a>> {
        let unsupported = match variable.ty {
            Type::Broken => return Err(Reported),
            Type::Resource(Resource::Unsupported(name)) => Some(*name),
            Type::Array(..) | Type::Struct(_) if !variable.ty.is_data() => {
                Some("a texture or sampler in an array or struct")
            }
            _ => None,
        };
        if let Some(what) = unsupported {
            return Err(self.fault(span, &format!("`{}` needs {what}, which is not supported", variable.name)));
        }
        variable.first_mention.update(|first| first.or(Some(span)));
        variable.whole_mentions.update(|count| count + 1);
        if variable.storage != Storage::Local {
            self.frame.uses.push(Use::Global(variable));
        } else if !variable.is_const || variable.initial_constant().is_none() || variable.ty.numeric().is_none() {
            self.frame.locals_named += 1;
        }
        Ok(self.node(ExprKind::Variable(variable), variable.ty, span))
    }
}
