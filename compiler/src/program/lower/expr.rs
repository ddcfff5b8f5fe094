//! Expressions, which are evaluated left to right.

use naga::{BinaryOperator, Expression, UnaryOperator};
use shaderport_grammar::hlsl::{BinaryOp, UnaryOp};

use super::types::is_native_matrix;
use super::{Lowerer, Value};
use crate::program::tree::*;

impl<'a> Lowerer<'a, '_> {
    /// Runs an expression for its effects.
    pub(super) fn evaluate(&mut self, expr: &'a Expr<'a>) {
        if !expr.is_simple {
            self.value(expr);
        }
    }

    /// What a `void` expression gives means nothing.
    pub(super) fn value(&mut self, expr: &'a Expr<'a>) -> Value {
        match expr.kind {
            _ if expr.ty == Type::Void && expr.is_simple => self.zero(Type::UINT),
            _ if self.is_too_large() && expr.ty.is_data() => self.zero(expr.ty),
            ExprKind::Constant(values) => self.constant(values, expr.ty),
            ExprKind::Variable(variable) => match expr.constant().filter(|_| expr.ty.numeric().is_some()) {
                Some(values) => self.constant(values, expr.ty),
                None => {
                    let place = self.variable(variable);
                    self.load(place, expr.ty)
                }
            },
            _ => shaderport_grammar::with_stack(|| self.operation(expr)),
        }
    }

    pub(super) fn typed(&mut self, expr: &'a Expr<'a>) -> (Value, Type<'a>) {
        (self.value(expr), expr.ty)
    }

    fn operation(&mut self, expr: &'a Expr<'a>) -> Value {
        let ty = expr.ty;
        match expr.kind {
            ExprKind::Zero => self.zero(ty),
            ExprKind::Constant(_) | ExprKind::Variable(_) => self.value(expr),
            ExprKind::Part(..) | ExprKind::Index(..) | ExprKind::Swizzle(..) => {
                let target = self.target(expr);
                self.read(target)
            }
            ExprKind::Convert(inner) => {
                let value = self.value(inner);
                self.convert(value, inner.ty, ty)
            }
            ExprKind::Construct(parts) => self.construct(parts, ty),
            ExprKind::Unary(op, operand) => {
                let operand = self.typed(operand);
                self.by_rows(ty, &[operand], |lowerer, values, row| lowerer.unary(op, values[0], row))
            }
            ExprKind::Binary(op, left, right) => {
                let left = self.typed(left);
                let value = self.value(right);
                self.operator(op, left, value, right, ty)
            }
            ExprKind::Select(condition, yes, no) => {
                let operands = [condition, yes, no].map(|operand| self.typed(operand));
                self.by_rows(ty, &operands, |lowerer, values, _| {
                    lowerer.operate(values[0], |condition| Expression::Select {
                        condition,
                        accept: values[1],
                        reject: values[2],
                    })
                })
            }
            ExprKind::Assign(target, value) => {
                let (target, value) = (self.target(target), self.value(value));
                self.write(target, value);
                value
            }
            ExprKind::Update(update) => self.update(update, ty),
            ExprKind::Comma(first, second) => {
                self.evaluate(first);
                self.value(second)
            }
            ExprKind::Call(function, arguments) => self.call(function, arguments),
            ExprKind::Intrinsic(intrinsic, arguments) => self.intrinsic(intrinsic, arguments, expr),
            ExprKind::Texture(read) => self.texture_read(read),
        }
    }

    fn construct(&mut self, parts: &'a [&'a Expr<'a>], ty: Type<'a>) -> Value {
        // A constant scalar takes the kind of where it lands, and so needs no conversion.
        let (mut pieces, mut offset) = (Vec::with_capacity(parts.len()), 0);
        for part in parts {
            pieces.push(match (part.constant(), part.ty) {
                (Some(&[value]), Type::Numeric(from, _))
                    if let to = ty.scalar_at(offset)
                        && (to.is_float() || !from.is_float()) =>
                {
                    (self.number(value, to), Type::scalar(to))
                }
                _ => self.typed(part),
            });
            offset += part.ty.components();
        }
        pieces.reverse();
        self.take(ty, &mut pieces)
    }

    fn unary(&mut self, op: UnaryOp, value: Value, ty: Type<'a>) -> Value {
        let op = match (op, ty) {
            (UnaryOp::Plus, _) => return value,
            (UnaryOp::Negate, Type::Numeric(Scalar::Uint, _)) => {
                let zero = self.zero(ty);
                return self.binary(BinaryOperator::Subtract, zero, value);
            }
            (UnaryOp::Negate, _) => UnaryOperator::Negate,
            (UnaryOp::Not, _) => UnaryOperator::LogicalNot,
            (UnaryOp::Complement, _) => UnaryOperator::BitwiseNot,
        };
        self.operate(value, |expr| Expression::Unary { op, expr })
    }

    /// `value` is that of `right`.
    fn operator(
        &mut self,
        op: BinaryOp,
        left: (Value, Type<'a>),
        value: Value,
        right: &Expr<'a>,
        ty: Type<'a>,
    ) -> Value {
        use BinaryOperator as Op;
        // WGSL's `&&` skips its right side, and takes no vectors. To Chrome, `false && x` is a constant.
        let may_skip = ty == Type::BOOL && right.is_simple && !self.is_constant(left.0);
        let operator = match op {
            BinaryOp::Multiply => Op::Multiply,
            BinaryOp::Divide => Op::Divide,
            BinaryOp::Remainder => Op::Modulo,
            BinaryOp::Add => Op::Add,
            BinaryOp::Subtract => Op::Subtract,
            BinaryOp::ShiftLeft => Op::ShiftLeft,
            BinaryOp::ShiftRight => Op::ShiftRight,
            BinaryOp::Less => Op::Less,
            BinaryOp::LessEqual => Op::LessEqual,
            BinaryOp::Greater => Op::Greater,
            BinaryOp::GreaterEqual => Op::GreaterEqual,
            BinaryOp::Equal => Op::Equal,
            BinaryOp::NotEqual => Op::NotEqual,
            BinaryOp::BitXor => Op::ExclusiveOr,
            BinaryOp::And if may_skip => Op::LogicalAnd,
            BinaryOp::Or if may_skip => Op::LogicalOr,
            BinaryOp::BitAnd | BinaryOp::And => Op::And,
            BinaryOp::BitOr | BinaryOp::Or => Op::InclusiveOr,
        };
        let divides = matches!(op, BinaryOp::Divide | BinaryOp::Remainder);
        // WGSL refuses a constant divisor of 0 or shift of 32, and can see constants where `check` saw none.
        let is_unsafe = right.constant().map_or(divides || op.shifts(), |values| divides && values.contains(&0.0));
        if op == BinaryOp::Multiply && is_native_matrix(ty) && (left.1.is_single() || right.ty.is_single()) {
            return self.binary(operator, left.0, value);
        }
        self.by_rows(ty, &[left, (value, right.ty)], |lowerer, values, _| {
            let right = match (&lowerer.body.function.expressions[values[1]], right.ty) {
                _ if !is_unsafe => values[1],
                // naga checks the constant lanes of an integer vector, even if others vary.
                (Expression::Compose { .. }, Type::Numeric(scalar, shape)) if !scalar.is_float() => {
                    lowerer.through_variable(values[1], if shape.is_matrix() { right.ty.part(0) } else { right.ty })
                }
                _ => lowerer.hidden(values[1]),
            };
            lowerer.binary(operator, values[0], right)
        })
    }

    /// The target is read after the value has been worked out.
    fn update(&mut self, update: &'a Update<'a>, ty: Type<'a>) -> Value {
        let (target, value) = (self.target(update.target), self.value(update.value));
        let old = self.read(target);
        let operand = self.convert(old, ty, update.operand);
        let computed = match (update.operand, update.value.ty) {
            (Type::Numeric(scalar, Shape::Scalar), Type::Numeric(_, shape)) => Type::Numeric(scalar, shape),
            _ => update.operand,
        };
        let result = self.operator(update.op, (operand, update.operand), value, update.value, computed);
        let new = self.convert(result, computed, ty);
        self.write(target, new);
        if update.yields_old { old } else { new }
    }
}
