//! Works out operations on constants. A float literal keeps 64 bits until it meets a typed value, as in FXC.

use bumpalo::Bump;
use naga::MathFunction as F;
use shaderport_grammar::hlsl::{BinaryOp, UnaryOp};

use crate::program::tree::*;

/// The value of a new node, if it is a constant that we can work out.
pub fn fold<'a>(kind: ExprKind<'a>, ty: Type<'a>, arena: &'a Bump) -> Option<&'a [f64]> {
    let each = |value: &dyn Fn(usize) -> Option<f64>| {
        let (scalar, shape) = ty.numeric()?;
        let mut values = [0.0; 16];
        for (index, slot) in values[..shape.count().into()].iter_mut().enumerate() {
            *slot = held(value(index)?, scalar);
        }
        Some(&*arena.alloc_slice_copy(&values[..shape.count().into()]))
    };
    match kind {
        ExprKind::Part(base, index) => {
            Some(&base.constant()?[base.ty.offset_of(index) as usize..][..ty.components() as usize])
        }
        ExprKind::Swizzle(base, lanes) => {
            base.constant().and_then(|values| each(&|index| Some(values[usize::from(lanes[index])])))
        }
        ExprKind::Comma(first, second) if first.is_simple => second.constant(),
        ExprKind::Convert(value) => {
            let (values, (from, from_shape), (to, to_shape)) = (value.constant()?, value.ty.numeric()?, ty.numeric()?);
            let source = |index: usize| match (from_shape, to_shape) {
                (Shape::Matrix(_, wide), Shape::Matrix(_, narrow)) if values.len() > 1 => {
                    index / usize::from(narrow) * usize::from(wide) + index % usize::from(narrow)
                }
                _ => index,
            };
            each(&|index| Some(converted(lane(values, source(index)), from, to)))
        }
        ExprKind::Construct(parts)
            if parts.iter().all(|part| matches!(part.ty, Type::Numeric(..)) && part.constant().is_some()) =>
        {
            let mut given = parts.iter().flat_map(|part| {
                let scalar = part.ty.numeric().map_or(Scalar::Float, |(scalar, _)| scalar);
                part.constant().unwrap_or_default().iter().map(move |&value| (value, scalar))
            });
            let mut values = bumpalo::collections::Vec::with_capacity_in(ty.components() as usize, arena);
            ty.for_each_row(&mut |to, count| {
                values.extend(
                    given.by_ref().take(count.into()).map(|(value, from)| held(converted(value, from, to), to)),
                );
            });
            Some(values.into_bump_slice())
        }
        ExprKind::Unary(op, operand) => {
            let values = operand.constant()?;
            each(&|index| {
                Some(match op {
                    UnaryOp::Not => 1.0 - values[index],
                    UnaryOp::Complement => -1.0 - values[index],
                    UnaryOp::Negate => -values[index],
                    UnaryOp::Plus => values[index],
                })
            })
        }
        ExprKind::Binary(op, left, right) => {
            let (a, b, (scalar, _)) = (left.constant()?, right.constant()?, left.ty.numeric()?);
            each(&|index| binary(op, lane(a, index), lane(b, index), scalar))
        }
        ExprKind::Select(condition, yes, no) => {
            let (condition, yes, no) = (condition.constant()?, yes.constant()?, no.constant()?);
            each(&|index| Some(if lane(condition, index) != 0.0 { yes[index] } else { no[index] }))
        }
        ExprKind::Intrinsic(intrinsic, arguments) => {
            let mut values: [&[f64]; 3] = [&[0.0]; 3];
            for (slot, argument) in values.iter_mut().zip(arguments) {
                *slot = argument.constant()?;
            }
            each(&|index| match intrinsic {
                Intrinsic::Math(function) => math(function, values, index),
                Intrinsic::Derivative(..) => Some(0.0),
                Intrinsic::Any => Some(values[0].contains(&1.0).into()),
                Intrinsic::All => Some((!values[0].contains(&0.0)).into()),
                _ => None,
            })
        }
        _ => None,
    }
}

/// A scalar stands for every lane.
fn lane(values: &[f64], index: usize) -> f64 {
    values[if values.len() == 1 { 0 } else { index }]
}

/// Rounds or wraps a result to what its type holds.
fn held(value: f64, scalar: Scalar) -> f64 {
    match scalar {
        Scalar::Bool => (value != 0.0).into(),
        Scalar::Integer | Scalar::Int => (value as i64 as i32).into(),
        Scalar::Uint => (value as i64 as u32).into(),
        Scalar::Real => value,
        Scalar::Min16Float | Scalar::Half | Scalar::Float | Scalar::Double => (value as f32).into(),
    }
}

/// A float beyond an integer's range takes the nearest end of it.
fn converted(value: f64, from: Scalar, to: Scalar) -> f64 {
    match to {
        Scalar::Int if from.is_float() => (value as i32).into(),
        Scalar::Uint if from.is_float() => (value as u32).into(),
        _ => value,
    }
}

fn binary(op: BinaryOp, a: f64, b: f64, scalar: Scalar) -> Option<f64> {
    Some(match op {
        // Only the low bits count, and a double would round them away.
        _ if !scalar.is_float() => (op.apply(a as i64, b as i64)? as i32).into(),
        BinaryOp::Add => a + b,
        BinaryOp::Subtract => a - b,
        BinaryOp::Multiply => a * b,
        BinaryOp::Divide => a / b,
        BinaryOp::Remainder => a % b,
        _ => op.compare(a, b)?.into(),
    })
}

fn math(function: F, [first, second, third]: [&[f64]; 3], index: usize) -> Option<f64> {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let saturate = |value: f64| if value.is_nan() { 0.0 } else { value.clamp(0.0, 1.0) };
    let (x, y, z) = (lane(first, index), lane(second, index), lane(third, index));
    Some(match function {
        F::Abs => x.abs(),
        F::Acos => x.acos(),
        F::Asin => x.asin(),
        F::Atan => x.atan(),
        F::Atan2 => x.atan2(y),
        F::Ceil => x.ceil(),
        F::Clamp => x.max(y).min(z),
        F::Cos => x.cos(),
        F::Degrees => x.to_degrees(),
        F::Dot => dot(first, second),
        F::Exp => x.exp(),
        F::Exp2 => x.exp2(),
        F::Floor => x.floor(),
        F::Fract => x - x.floor(),
        F::InverseSqrt => x.sqrt().recip(),
        F::Length => dot(first, first).sqrt(),
        F::Log => x.ln(),
        F::Log2 => x.log2(),
        F::Max => x.max(y),
        F::Min => x.min(y),
        F::Mix => x + z * (y - x),
        F::Normalize => x / dot(first, first).sqrt(),
        F::Pow => x.powf(y),
        F::Radians => x.to_radians(),
        F::Round => x.round_ties_even(),
        F::Saturate => saturate(x),
        F::Sign => f64::from(x > 0.0) - f64::from(x < 0.0),
        F::Sin => x.sin(),
        F::Sqrt => x.sqrt(),
        F::Step => (y >= x).into(),
        F::Tan => x.tan(),
        F::Trunc => x.trunc(),
        _ => return None,
    })
}
