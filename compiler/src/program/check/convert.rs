//! Conversions, casts, constructors and initial values.

use shaderport_grammar::hlsl::ast;
use shaderport_grammar::{Diagnostic, Span};

use super::Checker;
use crate::program::tree::*;

/// What each kind of implicit conversion costs an overload. One of a kind outweighs any number of the kind before.
mod cost {
    pub const RESHAPE: u64 = 1;
    pub const SPLAT: u64 = 1 << 9;
    pub const WIDEN: u64 = 1 << 18;
    pub const SIGN: u64 = 1 << 27;
    pub const KIND: u64 = 1 << 36;
    pub const TRUNCATE: u64 = 1 << 45;
}

/// Nothing if HLSL does not convert between them unasked.
pub fn conversion_cost<'a>(from: Type<'a>, to: Type<'a>) -> Option<u64> {
    match (from, to) {
        _ if from == to => Some(0),
        (Type::Numeric(from, from_shape), Type::Numeric(to, to_shape)) => {
            Some(scalar_cost(from, to) + shape_cost(from_shape, to_shape)?)
        }
        (Type::Resource(from), Type::Resource(to)) => match (*from, *to) {
            (Resource::Combined(None), Resource::Combined(_) | Resource::Sampler { .. }) => Some(cost::KIND),
            // To FXC a `SamplerState` is a `sampler`, and URP shaders pass one to `tex2D`.
            (Resource::Combined(_), Resource::Combined(None))
            | (Resource::Sampler { compares: false }, Resource::Combined(_)) => Some(cost::KIND),
            (Resource::Texture(from, a, _), Resource::Texture(to, b, _)) if from == to && a.stored() == b.stored() => {
                Some(cost::WIDEN)
            }
            _ => None,
        },
        _ if from.is_stored_as(to) => Some(cost::WIDEN),
        (Type::Struct(_), Type::Struct(_)) | (Type::Array(..), Type::Array(..)) if from.is_data() && to.is_data() => {
            (from.components() == to.components() && kinds(from) == kinds(to)).then_some(cost::TRUNCATE * 2)
        }
        _ => None,
    }
}

/// The kind of each scalar in a value.
fn kinds(ty: Type<'_>) -> Vec<Scalar> {
    let mut kinds = Vec::new();
    ty.for_each_row(&mut |scalar, count| kinds.extend(std::iter::repeat_n(scalar.stored(), count.into())));
    kinds
}

fn scalar_cost(from: Scalar, to: Scalar) -> u64 {
    use Scalar::*;
    match (from, to) {
        _ if from == to => 0,
        (Integer, Int) | (Real, Half | Float | Double) => 0,
        (Min16Float | Half | Float, Float | Double) | (Integer, Uint) => cost::WIDEN,
        (Min16Float, Half) => 2 * cost::WIDEN,
        (Int | Uint, Int | Uint) => cost::SIGN,
        (Integer | Int | Uint, Half | Bool) | (Real | Half | Float, Min16Float) => cost::KIND + cost::RESHAPE,
        _ => cost::KIND,
    }
}

fn shape_cost(from: Shape, to: Shape) -> Option<u64> {
    match (from, to) {
        _ if from == to => Some(0),
        _ if from.count() == 1 => Some(if to.count() == 1 { cost::RESHAPE } else { cost::SPLAT }),
        _ if to.count() == 1 => Some(cost::TRUNCATE),
        (Shape::Matrix(a, b), Shape::Matrix(c, d)) => (a >= c && b >= d).then_some(cost::TRUNCATE),
        _ if from.count() == to.count() => Some(cost::SPLAT),
        _ => (from.is_line() && to.is_line() && from.count() > to.count()).then_some(cost::TRUNCATE),
    }
}

impl<'a> Checker<'a> {
    pub(super) fn convert(&mut self, value: &'a Expr<'a>, to: Type<'a>) -> Result<&'a Expr<'a>> {
        if to.numeric().is_none() && !value.ty.is_stored_as(to) {
            self.spend(to.size() as usize, value.span)?;
        }
        self.convert_for(value.span, value, to)
    }

    /// Reports a mismatch from `taker` on, since the value may stand lines below what takes it.
    pub(super) fn convert_for(&mut self, taker: Span, value: &'a Expr<'a>, to: Type<'a>) -> Result<&'a Expr<'a>> {
        match conversion_cost(value.ty, to) {
            Some(_) => Ok(self.converted(value, to)),
            None => Err(self.cannot_convert(&Expr { span: taker.to(value.span), ..*value }, to)),
        }
    }

    /// For a conversion that is known to exist.
    pub(super) fn converted(&self, value: &'a Expr<'a>, to: Type<'a>) -> &'a Expr<'a> {
        if value.ty == to || !to.is_data() { value } else { self.node(ExprKind::Convert(value), to, value.span) }
    }

    pub(super) fn cannot_convert(&mut self, value: &Expr<'a>, to: Type<'a>) -> Reported {
        let error = Diagnostic::error(value.span, format!("a `{to}` is needed here, but this is a `{}`", value.ty));
        self.report(match (value.ty, to) {
            (_, Type::Broken) => return Reported,
            (Type::Void, _) => {
                Diagnostic::error(value.span, format!("a `{to}` is needed here, but this gives no value"))
            }
            (Type::Numeric(_, Shape::Vector(has)), Type::Numeric(_, Shape::Vector(needs))) => {
                error.help(format!("supply the rest: `{to}(value{})`", ", 0".repeat(needs.saturating_sub(has).into())))
            }
            (Type::Numeric(_, Shape::Scalar), Type::Struct(_)) => {
                error.help(format!("to fill a struct, cast: `({to})0`"))
            }
            _ => error,
        })
    }

    pub(super) fn cast(&mut self, value: &'a Expr<'a>, to: Type<'a>, span: Span) -> Result<&'a Expr<'a>> {
        let is_aggregate =
            to.is_data() && value.ty.is_data() && (to.numeric().is_none() || value.ty.numeric().is_none());
        let kind = match to {
            // A cast that only picks lanes can still be written to.
            _ if value.ty == to => return Ok(value),
            Type::Numeric(scalar, shape)
                if !shape.is_matrix()
                    && matches!(value.ty, Type::Numeric(own, Shape::Vector(size)) if own == scalar && size > shape.count()) =>
            {
                return Ok(self.swizzle(value, &[0, 1, 2][..shape.count().into()], span));
            }
            Type::Void => ExprKind::Comma(value, self.node(ExprKind::Zero, Type::Void, span)),
            _ if is_aggregate && value.constant() == Some(&[0.0]) => ExprKind::Zero,
            _ if is_aggregate && (value.ty.is_single() || value.ty.components() >= to.components()) => {
                ExprKind::Convert(value)
            }
            _ if to.is_data() && conversion_cost(value.ty, to).is_some() => ExprKind::Convert(value),
            _ => return self.convert(value, to),
        };
        Ok(self.node(kind, to, span))
    }

    /// `float3(a, b)`.
    pub(super) fn constructor(&mut self, ty: Type<'a>, parts: &'a [&'a Expr<'a>], span: Span) -> Result<&'a Expr<'a>> {
        match ty {
            // In Cg, `float4(0)` and `float3x3(M)` are casts.
            Type::Numeric(..)
                if self.request.excludes_direct3d
                    && let &[value] = parts =>
            {
                self.cast(value, ty, span)
            }
            Type::Numeric(..) => self.construct(ty, parts, span),
            Type::Broken => Err(Reported),
            _ => Err(self.report(
                Diagnostic::error(span, format!("`{ty}` has no constructor: only scalars, vectors and matrices do"))
                    .help(format!("declare a variable with a list: `{ty} value = {{ … }};`")),
            )),
        }
    }

    fn construct(&mut self, ty: Type<'a>, parts: &'a [&'a Expr<'a>], span: Span) -> Result<&'a Expr<'a>> {
        let (given, needed) = (self.components(parts)?, ty.components());
        if given != needed || !ty.is_data() {
            let error = Diagnostic::error(span, format!("a `{ty}` takes {needed} numbers, but this gives {given}"));
            return Err(self.report(if given == 1 {
                error.help(format!("to repeat one number, cast: `({ty})x`"))
            } else {
                error
            }));
        }
        Ok(self.node(ExprKind::Construct(parts), ty, span))
    }

    fn components(&mut self, parts: &[&'a Expr<'a>]) -> Result<u32> {
        match parts.iter().find(|part| !part.ty.is_data()) {
            Some(part) => Err(self.cannot_convert(part, Type::FLOAT)),
            None => Ok(parts.iter().fold(0, |sum, part| sum.saturating_add(part.ty.components()))),
        }
    }

    pub(super) fn initializer(&mut self, value: &'a ast::Expr<'a>, ty: Type<'a>, name: Span) -> Result<&'a Expr<'a>> {
        match (value.kind, ty) {
            (_, Type::Broken) => Err(Reported),
            (ast::ExprKind::List(_), _) => {
                self.leaves(value).and_then(|parts| self.construct(ty, parts, name.to(value.span)))
            }
            _ => self.expr(value).and_then(|value| self.convert_for(name, value, ty)),
        }
    }

    /// The initial value of `element name[]`.
    pub(super) fn unsized_initializer(&mut self, value: &'a ast::Expr<'a>, element: Type<'a>) -> Result<&'a Expr<'a>> {
        let parts = self.leaves(value)?;
        let length = self.components(parts)?.div_ceil(element.components().max(1)).max(1);
        let ty = self.array(element, length, value.span)?;
        self.construct(ty, parts, value.span)
    }

    /// Braces inside a list mean nothing.
    fn leaves(&mut self, list: &'a ast::Expr<'a>) -> Result<&'a [&'a Expr<'a>]> {
        let (mut pending, mut leaves) = (vec![list], Vec::new());
        while let Some(next) = pending.pop() {
            match next.kind {
                ast::ExprKind::List(inner) => pending.extend(inner.iter().rev()),
                _ => leaves.push(next),
            }
        }
        Ok(self.exprs(&leaves)?)
    }
}
