//! Takes values apart and puts them together: parts, swizzles, constructors and conversions.

use naga::{Expression, SwizzleComponent};

use super::types::{naga_scalar, vector_size};
use super::{Lowerer, Value};
use crate::program::tree::*;

/// Values whose scalars are still to be used, last first.
pub type Pieces<'a> = Vec<(Value, Type<'a>)>;

impl<'a> Lowerer<'a, '_> {
    /// A lane, row, element or member of a value of type `ty`.
    pub(super) fn part(&mut self, base: Value, ty: Type<'a>, index: u32) -> Value {
        let is_named = || self.body.function.named_expressions.contains_key(&base);
        match self.body.function.expressions[base] {
            _ if ty.is_single() => base,
            Expression::Compose { ref components, .. }
                if components.len() == ty.part_count() as usize && !is_named() =>
            {
                components[index as usize]
            }
            Expression::Splat { value, .. } if !is_named() => value,
            Expression::Swizzle { vector, pattern, .. } if !is_named() => {
                self.gather(Expression::AccessIndex { base: vector, index: pattern[index as usize] as u32 }, ty.part(0))
            }
            Expression::ZeroValue(_) => self.zero(ty.part(index)),
            _ => self.gather(Expression::AccessIndex { base, index }, ty.part(index)),
        }
    }

    /// Scalars of a scalar, vector or matrix.
    pub(super) fn swizzle(&mut self, base: Value, ty: Type<'a>, lanes: &[u8]) -> Value {
        let Type::Numeric(scalar, shape) = ty else { return base };
        let result = Type::vector(scalar, lanes.len() as u8);
        match (shape, lanes) {
            (Shape::Matrix(_, columns), _) => self.compose_with(result, |lowerer, index, _| {
                let lane = lanes[index as usize];
                let row = lowerer.part(base, ty, (lane / columns).into());
                lowerer.part(row, ty.part(0), (lane % columns).into())
            }),
            _ if ty.is_single() => self.splat(base, result),
            (_, &[lane]) => self.part(base, ty, lane.into()),
            _ if lanes == &[0, 1, 2, 3][..shape.count().into()] => base,
            _ => {
                let (vector, outer) = match self.body.function.expressions[base] {
                    Expression::Swizzle { vector, pattern, .. }
                        if !self.body.function.named_expressions.contains_key(&base) =>
                    {
                        (vector, pattern)
                    }
                    _ => (base, SwizzleComponent::XYZW),
                };
                let pattern = std::array::from_fn(|index| outer[lanes.get(index).map_or(0, |&lane| lane.into())]);
                self.gather(Expression::Swizzle { size: vector_size(lanes.len()), vector, pattern }, result)
            }
        }
    }

    /// Makes a scalar into the scalar or vector `ty`, of the same kind.
    pub(super) fn splat(&mut self, value: Value, ty: Type<'a>) -> Value {
        match ty.components() {
            1 => value,
            count => self.gather(Expression::Splat { size: vector_size(count as usize), value }, ty),
        }
    }

    /// Builds a value from its parts, which `part` makes from an index and a type.
    pub(super) fn compose_with(
        &mut self,
        ty: Type<'a>,
        mut part: impl FnMut(&mut Self, u32, Type<'a>) -> Value,
    ) -> Value {
        if ty.is_single() {
            return part(self, 0, ty.part(0));
        }
        if self.is_too_large() && ty.numeric().is_none() {
            return self.zero(ty);
        }
        let components = (0..ty.part_count()).map(|index| part(self, index, ty.part(index))).collect();
        self.compose(ty, components)
    }

    pub(super) fn compose(&mut self, ty: Type<'a>, components: Vec<Value>) -> Value {
        if components.is_empty() {
            return self.zero(ty);
        }
        if ty.numeric().is_none() {
            self.expression_count += components.len();
        }
        let handle = self.ty(ty);
        self.gather(Expression::Compose { ty: handle, components }, ty)
    }

    /// Changes the kind of a scalar or vector.
    pub(super) fn change_kind(&mut self, value: Value, from: Scalar, to: Scalar) -> Value {
        if from.stored() == to.stored() {
            return value;
        }
        let naga::Scalar { kind, width } = naga_scalar(to);
        self.operate(value, |expr| Expression::As { expr, kind, convert: Some(width) })
    }

    /// Spreads a scalar, keeps a matrix's upper left corner, and otherwise takes the first scalars in order.
    pub(super) fn convert(&mut self, value: Value, from: Type<'a>, to: Type<'a>) -> Value {
        match (from, to) {
            _ if from.is_stored_as(to) => value,
            (Type::Numeric(a, _), Type::Numeric(b, shape)) if from.is_single() && !shape.is_matrix() => {
                let value = self.change_kind(value, a, b);
                self.splat(value, to)
            }
            _ if from.is_single() => self.compose_with(to, |lowerer, _, part| lowerer.convert(value, from, part)),
            (Type::Numeric(_, Shape::Matrix(1, 1)), _) => {
                let only = self.part(value, from, 0);
                self.convert(only, from.part(0), to)
            }
            (Type::Numeric(_, Shape::Matrix(..)), Type::Numeric(_, Shape::Matrix(..))) => {
                self.compose_with(to, |lowerer, index, part| {
                    let row = lowerer.part(value, from, index);
                    lowerer.convert(row, from.part(0), part)
                })
            }
            _ => self.take(to, &mut vec![(value, from)]),
        }
    }

    /// Like `convert` between vectors, but makes up missing lanes from `filler`.
    pub(super) fn fit(&mut self, value: Value, from: Type<'a>, to: Type<'a>, filler: [f64; 4]) -> Value {
        let scalar = to.numeric().map_or(Scalar::Float, |(scalar, _)| scalar);
        let missing = (from.components()..to.components()).rev().map(|lane| filler[lane as usize]);
        let mut pieces: Pieces<'a> =
            missing.map(|filler| (self.number(filler, scalar), Type::scalar(scalar))).collect();
        pieces.push((value, from));
        self.take(to, &mut pieces)
    }

    /// Builds a `ty` from the next scalars of `pieces`, splitting a piece only where it must.
    pub(super) fn take(&mut self, ty: Type<'a>, pieces: &mut Pieces<'a>) -> Value {
        let (scalar, wanted) = match ty {
            _ if pieces.last().is_some_and(|&(_, next)| next.is_stored_as(ty)) => {
                return pieces.remove(pieces.len() - 1).0;
            }
            Type::Numeric(scalar, shape) if !shape.is_matrix() => (scalar, shape.count()),
            _ => return self.compose_with(ty, |lowerer, _, part| lowerer.take(part, pieces)),
        };
        let (mut components, mut missing) = (Vec::with_capacity(wanted.into()), wanted);
        while let Some((value, own)) = pieces.pop_if(|_| missing > 0) {
            match own {
                Type::Numeric(from, shape) if !shape.is_matrix() => {
                    let (used, unused) =
                        [0, 1, 2, 3][..shape.count().into()].split_at(missing.min(shape.count()).into());
                    if !unused.is_empty() {
                        pieces.push((self.swizzle(value, own, unused), Type::vector(from, unused.len() as u8)));
                    }
                    let value = self.swizzle(value, own, used);
                    components.push(self.change_kind(value, from, scalar));
                    missing -= used.len() as u8;
                }
                _ => pieces
                    .extend((0..own.part_count()).rev().map(|index| (self.part(value, own, index), own.part(index)))),
            }
        }
        if let [only] = components[..] { only } else { self.compose(ty, components) }
    }

    /// Applies an operation to scalars or vectors, or row by row if the result is a matrix.
    /// An operand that is no matrix goes to every row as it is.
    pub(super) fn by_rows(
        &mut self,
        result: Type<'a>,
        operands: &[(Value, Type<'a>)],
        operation: impl Fn(&mut Self, &[Value], Type<'a>) -> Value,
    ) -> Value {
        let is_matrix = |ty: Type<'_>| matches!(ty, Type::Numeric(_, Shape::Matrix(..)));
        let row = |lowerer: &mut Self, index: u32, part: Type<'a>| {
            let mut values = [operands[0].0; 3];
            for (slot, &(value, ty)) in values.iter_mut().zip(operands) {
                *slot = if is_matrix(ty) { lowerer.part(value, ty, index) } else { value };
            }
            operation(lowerer, &values[..operands.len()], part)
        };
        if is_matrix(result) { self.compose_with(result, row) } else { row(self, 0, result) }
    }
}
