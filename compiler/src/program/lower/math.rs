//! Intrinsics, written out where WGSL's own would differ from FXC's.

use naga::{BinaryOperator as Op, Expression, MathFunction as F, RelationalFunction};
use shaderport_grammar::hlsl::BinaryOp;

use super::types::is_native_matrix;
use super::{Lowerer, Value};
use crate::program::tree::*;

/// The largest whole exponent that is multiplied out.
const MAX_PRODUCT: f64 = 64.0;

impl<'a> Lowerer<'a, '_> {
    pub(super) fn intrinsic(&mut self, intrinsic: Intrinsic, arguments: &'a [&'a Expr<'a>], call: &Expr<'a>) -> Value {
        if intrinsic == Intrinsic::Length {
            return self.buffer_length(arguments[0]);
        }
        let mut operands = [self.typed(arguments[0]); 3];
        for (slot, argument) in operands.iter_mut().zip(arguments).skip(1) {
            *slot = self.typed(argument);
        }
        let (ty, operands @ &[(first, first_type), ..]) = (call.ty, &operands[..arguments.len()]) else {
            unreachable!()
        };
        let kind = |ty: Type<'_>| ty.numeric().map_or(Scalar::Float, |(scalar, _)| scalar);
        match intrinsic {
            Intrinsic::Multiply => self.multiply(operands[0], operands[1], ty),
            Intrinsic::Math(F::Transpose) if !is_native_matrix(ty) => {
                self.compose_with(ty, |lowerer, index, _| lowerer.column(first, first_type, index))
            }
            Intrinsic::Math(F::Determinant) if !is_native_matrix(first_type) => self.convert(first, first_type, ty),
            Intrinsic::Math(function @ (F::Transpose | F::Determinant)) => self.math(function, &[first]),
            Intrinsic::Math(function) => {
                self.by_rows(ty, operands, |lowerer, values, row| lowerer.function(function, values, arguments, row))
            }
            Intrinsic::Derivative(axis, ctrl) => {
                self.has_derivatives = true;
                self.by_rows(ty, operands, |lowerer, values, _| {
                    lowerer.append(Expression::Derivative { axis, ctrl, expr: values[0] })
                })
            }
            Intrinsic::Bitcast => self
                .by_rows(ty, operands, |lowerer, values, _| lowerer.reinterpret(values[0], kind(first_type), kind(ty))),
            Intrinsic::Any => self.reduce(RelationalFunction::Any, first, first_type),
            Intrinsic::All => self.reduce(RelationalFunction::All, first, first_type),
            Intrinsic::Clip | Intrinsic::Length => {
                let tests = Type::Numeric(Scalar::Bool, first_type.numeric().map_or(Shape::Scalar, |(_, shape)| shape));
                let zero = (self.zero(first_type), first_type);
                let below = self.by_rows(tests, &[operands[0], zero], |lowerer, values, _| {
                    lowerer.binary(Op::Less, values[0], values[1])
                });
                let any = self.reduce(RelationalFunction::Any, below, tests);
                self.when(any, |lowerer| lowerer.discard(call.span));
                any
            }
        }
    }

    fn buffer_length(&mut self, buffer: &'a Expr<'a>) -> Value {
        let variable = self.resource_of(buffer);
        let pointer = self.buffer(variable);
        let words =
            if let Type::Resource(Resource::Buffer { element, .. }) = variable.ty { element.components() } else { 1 };
        let (length, words) = (self.append(Expression::ArrayLength(pointer)), self.number(words.into(), Scalar::Uint));
        self.binary(Op::Divide, length, words)
    }

    /// `values` are scalars or vectors, and `ty` is the result's type.
    fn function(&mut self, function: F, values: &[Value], arguments: &[&'a Expr<'a>], ty: Type<'a>) -> Value {
        let are_ordered = |low: &Expr<'_>, high: &Expr<'_>| {
            let as_floats = |(&low, &high): (&f64, &f64)| (low as f32) < high as f32;
            low.constant().zip(high.constant()).is_some_and(|(low, high)| low.iter().zip(high).all(as_floats))
        };
        let is_nan_prone = |argument: usize| range(arguments[argument], 6) == Range::NotNegativeOrNan;
        let starts_at_zero =
            |argument: usize| arguments[argument].constant().is_some_and(|lanes| lanes.iter().all(|&lane| lane == 0.0));
        match (function, values) {
            // FXC drops a lower bound of 0 that it knows is never passed, so NaN goes to the upper one.
            (F::Saturate, &[x]) if is_nan_prone(0) => {
                let one = self.filled(1.0, ty);
                self.math(F::Min, &[x, one])
            }
            (F::Clamp, &[x, _, high]) if starts_at_zero(1) && is_nan_prone(0) => self.math(F::Min, &[x, high]),
            (F::SmoothStep, &[low, high, x])
                if starts_at_zero(0) && are_ordered(arguments[0], arguments[1]) && is_nan_prone(2) =>
            {
                let x = self.math(F::Min, &[x, high]);
                self.math(F::SmoothStep, &[low, high, x])
            }
            (F::Step, &[edge, x]) if is_nan_prone(0) || is_nan_prone(1) => {
                let is_past = self.binary(Op::GreaterEqual, x, edge);
                self.change_kind(is_past, Scalar::Bool, Scalar::Float)
            }
            (F::Clamp, &[x, low, high]) if !are_ordered(arguments[1], arguments[2]) => {
                let raised = self.math(F::Max, &[x, low]);
                self.math(F::Min, &[raised, high])
            }
            (F::SmoothStep, &[low, high, x]) if !are_ordered(arguments[0], arguments[1]) => {
                let along = self.binary(Op::Subtract, x, low);
                // As in FXC, a product with the reciprocal, so that equal edges make a step.
                let (one, width) = (self.filled(1.0, ty), self.binary(Op::Subtract, high, low));
                let slope = self.binary(Op::Divide, one, width);
                let ratio = self.binary(Op::Multiply, along, slope);
                let t = self.math(F::Saturate, &[ratio]);
                let (two, three) = (self.number(2.0, Scalar::Float), self.filled(3.0, ty));
                let (square, twice) = (self.binary(Op::Multiply, t, t), self.binary(Op::Multiply, two, t));
                let rest = self.binary(Op::Subtract, three, twice);
                self.binary(Op::Multiply, square, rest)
            }
            (F::Mix, _) => {
                let amount = if arguments[2].ty.is_single() { Type::FLOAT } else { ty };
                self.lerp(values, ty, amount)
            }
            (F::Pow, &[base, _]) if let Some(exponents) = whole_exponents(arguments[1]) => match exponents {
                [first, rest @ ..] if rest.iter().all(|other| other == first) => self.power(base, *first as i32, ty),
                _ => self.compose_with(ty, |lowerer, lane, scalar| {
                    let base = lowerer.part(base, ty, lane);
                    lowerer.power(base, exponents[lane as usize] as i32, scalar)
                }),
            },

            _ => self.math(function, values),
        }
    }

    /// Calls a function with FXC's formula. WGSL's `mix` rounds otherwise, and naga takes as long to validate one call
    /// of it as a small shader.
    fn lerp(&mut self, arguments: &[Value], ty: Type<'a>, amount: Type<'a>) -> Value {
        let [ty, amount] = [ty, amount].map(|ty| self.ty(ty));
        let function = self.lerps.get(&[ty, amount]).copied().unwrap_or_else(|| {
            let caller = std::mem::take(&mut self.body);
            let [a, b, t] =
                [("a", ty), ("b", ty), ("t", amount)].map(|(name, ty)| self.argument(name.to_owned(), ty, None));
            let way = self.binary(Op::Subtract, b, a);
            let step = self.binary(Op::Multiply, t, way);
            let value = Some(self.binary(Op::Add, a, step));
            self.return_value(value);
            let result = Some(naga::FunctionResult { ty, binding: None });
            let function = naga::Function { result, ..self.finish("lerp", caller) };
            let function = self.out.module.functions.append(function, naga::Span::UNDEFINED);
            self.lerps.insert([ty, amount], function);
            function
        });
        let result = self.append(Expression::CallResult(function));
        self.body.block.push(naga::Statement::Call { function, arguments: arguments.to_vec(), result: Some(result) });
        result
    }

    /// Shaders rely on FXC multiplying these out, which works for a negative base.
    fn power(&mut self, base: Value, exponent: i32, ty: Type<'a>) -> Value {
        match exponent {
            0 => self.filled(1.0, ty),
            1 => base,
            ..0 => {
                let (one, product) = (self.filled(1.0, ty), self.power(base, -exponent, ty));
                let product = self.hidden(product);
                self.binary(Op::Divide, one, product)
            }
            _ => {
                let root = self.power(base, exponent / 2, ty);
                let square = self.binary(Op::Multiply, root, root);
                if exponent % 2 == 0 { square } else { self.binary(Op::Multiply, square, base) }
            }
        }
    }

    fn reduce(&mut self, fun: RelationalFunction, value: Value, ty: Type<'a>) -> Value {
        match ty {
            _ if ty.is_single() => value,
            Type::Numeric(_, Shape::Matrix(rows, _)) => {
                let each = Type::vector(Scalar::Bool, rows);
                let rows = self.compose_with(each, |lowerer, index, _| {
                    let row = lowerer.part(value, ty, index);
                    lowerer.reduce(fun, row, ty.part(0))
                });
                self.reduce(fun, rows, each)
            }
            _ => self.operate(value, |argument| Expression::Relational { fun, argument }),
        }
    }

    fn column(&mut self, matrix: Value, ty: Type<'a>, index: u32) -> Value {
        let Type::Numeric(_, Shape::Matrix(rows, columns)) = ty else { return matrix };
        let lanes: [u8; 4] = std::array::from_fn(|row| row as u8 * columns + index as u8);
        self.swizzle(matrix, ty, &lanes[..rows.into()])
    }

    fn multiply(&mut self, (a, left): (Value, Type<'a>), (b, right): (Value, Type<'a>), ty: Type<'a>) -> Value {
        let is_native =
            |ty| is_native_matrix(ty) || matches!(ty, Type::Numeric(scalar, Shape::Vector(2..)) if scalar.is_float());
        let is_matrix = |ty| matches!(ty, Type::Numeric(_, Shape::Matrix(..)));
        if is_native(left) && is_native(right) {
            return self.binary(Op::Multiply, b, a);
        }
        self.compose_with(ty, |lowerer, index, part| {
            if is_matrix(ty) {
                let row = (lowerer.part(a, left, index), left.part(0));
                return lowerer.multiply(row, (b, right), part);
            }
            let (row, column, shared) = match is_matrix(left) {
                true => (lowerer.part(a, left, index), b, right),
                false => (a, lowerer.column(b, right, index), left),
            };
            if shared.is_single() {
                lowerer.binary(Op::Multiply, row, column)
            } else {
                lowerer.math(F::Dot, &[row, column])
            }
        })
    }
}

/// The lanes of an exponent that are all small whole numbers, also through a variable that never changes.
fn whole_exponents<'a>(mut expr: &Expr<'a>) -> Option<&'a [f64]> {
    while let ExprKind::Convert(inner) = expr.kind {
        expr = inner;
    }
    let values = match expr.kind {
        _ if expr.ty.numeric()?.1.is_matrix() => None,
        ExprKind::Variable(variable) if !variable.is_written() => variable.initial_constant(),
        _ => expr.constant(),
    };
    values.filter(|values| values.iter().all(|value| value.fract() == 0.0 && value.abs() <= MAX_PRODUCT))
}

/// What FXC's optimiser can tell of a value.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
enum Range {
    NotNegative,
    /// From a root or a power of what may be negative.
    NotNegativeOrNan,
    Unknown,
}

/// Looks `depth` operations deep.
fn range(expr: &Expr<'_>, depth: u8) -> Range {
    let of = |operand| if depth == 0 { Range::Unknown } else { range(operand, depth - 1) };
    match expr.kind {
        ExprKind::Constant(values) if values.iter().all(|&value| value >= 0.0) => Range::NotNegative,
        ExprKind::Variable(variable) if variable.storage != Storage::Uniform && !variable.is_written() => {
            variable.initializer.get().map_or(Range::Unknown, |(value, _)| of(value))
        }
        ExprKind::Convert(inner) | ExprKind::Swizzle(inner, _) => of(inner),
        ExprKind::Binary(BinaryOp::Add | BinaryOp::Multiply | BinaryOp::Divide, left, right) => of(left).max(of(right)),
        ExprKind::Intrinsic(
            Intrinsic::Math(F::Abs | F::Saturate | F::Length | F::Distance | F::Exp | F::Exp2 | F::Step),
            _,
        ) => Range::NotNegative,
        ExprKind::Intrinsic(Intrinsic::Math(F::Max), [a, b]) if of(a).min(of(b)) == Range::NotNegative => {
            Range::NotNegative
        }
        ExprKind::Intrinsic(Intrinsic::Math(F::Pow), [base, exponent]) if whole_exponents(exponent).is_some() => {
            of(base)
        }
        ExprKind::Intrinsic(Intrinsic::Math(F::Sqrt | F::InverseSqrt | F::Pow), [base, ..]) => {
            of(base).min(Range::NotNegativeOrNan)
        }
        _ => Range::Unknown,
    }
}
