//! Unary, binary and ternary operators, and assignment.

use shaderport_grammar::hlsl::{BinaryOp, UnaryOp};
use shaderport_grammar::{Diagnostic, Span};

use super::Checker;
use crate::program::tree::*;

impl<'a> Checker<'a> {
    pub(super) fn numeric(&mut self, value: &Expr<'a>, user: &str) -> Result<(Scalar, Shape)> {
        value
            .ty
            .numeric()
            .ok_or_else(|| self.error(value.span, format!("`{user}` needs numbers, but this is a `{}`", value.ty)))
    }

    pub(super) fn unary(&mut self, op: UnaryOp, operand: &'a Expr<'a>, span: Span) -> Result<&'a Expr<'a>> {
        let (scalar, shape) = self.numeric(operand, ["+", "-", "!", "~"][op as usize])?;
        let scalar = match (op, scalar) {
            (UnaryOp::Not, _) => Scalar::Bool,
            (UnaryOp::Complement, _) if scalar.is_float() => return Err(self.needs_integers("~", operand)),
            (_, Scalar::Bool) => Scalar::Int,
            _ => scalar,
        };
        let ty = Type::Numeric(scalar, shape);
        let operand = self.converted(operand, ty);
        Ok(self.node(
            if op == UnaryOp::Plus { ExprKind::Convert(operand) } else { ExprKind::Unary(op, operand) },
            ty,
            span,
        ))
    }

    fn needs_integers(&mut self, op: &str, operand: &Expr<'a>) -> Reported {
        self.error(operand.span, format!("`{op}` needs an `int` or a `uint`, but this is a `{}`", operand.ty))
    }

    pub(super) fn binary(
        &mut self,
        op: BinaryOp,
        left: &'a Expr<'a>,
        right: &'a Expr<'a>,
        span: Span,
    ) -> Result<&'a Expr<'a>> {
        let (left_type, right, result) = self.operands(op, left, right, span)?;
        Ok(self.node(ExprKind::Binary(op, self.converted(left, left_type), right), result, span))
    }

    /// The type that the left operand takes, the right operand converted, and the type of the result.
    fn operands(
        &mut self,
        op: BinaryOp,
        left: &'a Expr<'a>,
        right: &'a Expr<'a>,
        span: Span,
    ) -> Result<(Type<'a>, &'a Expr<'a>, Type<'a>)> {
        let ((a, left_shape), (b, right_shape)) = (self.numeric(left, op.text())?, self.numeric(right, op.text())?);
        let Some(shape) = left_shape.with(right_shape) else {
            let message = format!("`{}` cannot combine a `{}` with a `{}`", op.text(), left.ty, right.ty);
            let error = Diagnostic::error(span, message);
            return Err(self.report(if op == BinaryOp::Multiply {
                error.help("for a matrix product, use `mul(a, b)`")
            } else {
                error
            }));
        };
        if (op.shifts() || op.is_bitwise()) && a.with(b).is_float() {
            return Err(self.needs_integers(op.text(), if a.is_float() { left } else { right }));
        }
        let scalar = match if op.shifts() && a != Scalar::Integer { a } else { a.with(b) } {
            _ if op.is_logical() => Scalar::Bool,
            Scalar::Bool if !matches!(op, BinaryOp::Equal | BinaryOp::NotEqual) => Scalar::Int,
            Scalar::Uint if op.shifts() && a == Scalar::Integer => Scalar::Integer,
            scalar => scalar,
        };
        let shape_for = |own: Shape| if op == BinaryOp::Multiply && own == Shape::Scalar { own } else { shape };
        let mut right = self
            .converted(right, Type::Numeric(if op.shifts() { Scalar::Uint } else { scalar }, shape_for(right_shape)));
        match (op, right.constant()) {
            (BinaryOp::Divide | BinaryOp::Remainder, Some(divisors))
                if !scalar.is_float() && divisors.contains(&0.0) =>
            {
                return Err(self.fault(span, "this divides an integer by zero"));
            }
            // Hardware looks at the low five bits alone, and WGSL refuses a constant with more.
            (BinaryOp::ShiftLeft | BinaryOp::ShiftRight, Some(counts)) => {
                let counts = self.arena.alloc_slice_fill_iter(counts.iter().map(|count| count % 32.0));
                right = self.node(ExprKind::Constant(counts), right.ty, right.span);
            }
            _ => {}
        }
        let result = Type::Numeric(if op.compares() { Scalar::Bool } else { scalar }, shape);
        Ok((Type::Numeric(scalar, shape_for(left_shape)), right, result))
    }

    /// `condition ? yes : no`, which works on each component and runs both sides.
    pub(super) fn select(
        &mut self,
        condition: &'a Expr<'a>,
        yes: &'a Expr<'a>,
        no: &'a Expr<'a>,
        span: Span,
    ) -> Result<&'a Expr<'a>> {
        let ((_, test), (a, yes_shape), (b, no_shape)) =
            (self.numeric(condition, "?:")?, self.numeric(yes, "?:")?, self.numeric(no, "?:")?);
        let fits = |arms: &Shape| arms.count() == test.count() || arms.count() == 1 || test.count() == 1;
        let Some(shape) = yes_shape.with(no_shape).filter(fits).and_then(|arms| arms.with(test)) else {
            let message = format!("a `{}` cannot choose between a `{}` and a `{}`", condition.ty, yes.ty, no.ty);
            return Err(self.error(span, message));
        };
        let ty = Type::Numeric(a.with(b), shape);
        let condition =
            self.converted(condition, if test.count() == 1 { Type::BOOL } else { Type::Numeric(Scalar::Bool, shape) });
        let (yes, no) = (self.converted(yes, ty), self.converted(no, ty));
        let kind = match condition.constant() {
            Some([1.0]) if no.is_simple => ExprKind::Convert(yes),
            Some([0.0]) if yes.is_simple => ExprKind::Convert(no),
            _ => ExprKind::Select(condition, yes, no),
        };
        Ok(self.node(kind, ty, span))
    }

    pub(super) fn assign(&mut self, target: &'a Expr<'a>, value: &'a Expr<'a>, span: Span) -> Result<&'a Expr<'a>> {
        self.write_to(target, u64::MAX)?;
        let value = self.convert_for(target.span, value, target.ty)?;
        Ok(self.node(ExprKind::Assign(target, value), target.ty, span))
    }

    /// `target op= value`.
    pub(super) fn update(
        &mut self,
        op: BinaryOp,
        target: &'a Expr<'a>,
        value: &'a Expr<'a>,
        yields_old: bool,
        span: Span,
    ) -> Result<&'a Expr<'a>> {
        self.write_to(target, u64::MAX)?;
        if matches!(target.ty, Type::Numeric(Scalar::Bool, _)) {
            return Err(self.error(span, format!("`{}=` cannot change a `{}`", op.text(), target.ty)));
        }
        let (operand, value, result) = self.operands(op, target, value, span)?;
        if super::convert::conversion_cost(result, target.ty).is_none() {
            return Err(self.cannot_convert(value, target.ty));
        }
        Ok(self.node(
            ExprKind::Update(self.arena.alloc(Update { op, target, operand, value, yields_old })),
            target.ty,
            span,
        ))
    }
}
