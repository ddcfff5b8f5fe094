//! HLSL's intrinsic functions, as one table.

use naga::{DerivativeAxis as Axis, DerivativeControl as Control, MathFunction as F};
use shaderport_grammar::hlsl::BinaryOp;
use shaderport_grammar::hlsl::ast::Item;
use shaderport_grammar::{Diagnostic, Span};

use super::names::{Binding, Space};
use super::{Checker, Frame};
use crate::library;
use crate::program::tree::*;

/// The kind of number that the arguments are converted to. They also take one shape.
#[derive(Clone, Copy, PartialEq)]
enum Takes {
    Floats,
    /// Integers stay integers.
    Numbers,
    Integers,
    Uints,
    Bools,
}

#[derive(Clone, Copy)]
enum Does {
    /// Works on each component.
    Each(F),
    /// Works on whole vectors.
    Vectors(F),

    Derivative(Axis, Control),
    Bitcast(Scalar),
    Other(Intrinsic),
    /// Is written in `Intrinsics.hlsl`, for any type `T` of the first arguments.
    Library,
    Unsupported,
}

/// A name, how many arguments it takes, their kind, and what it does.
pub struct Signature(&'static str, usize, Takes, Does);

use Does::*;
use Takes::*;

/// Sorted by name.
const TABLE: &[Signature] = &[
    Signature("D3DCOLORtoUBYTE4", 1, Floats, Library),
    Signature("EvaluateAttributeAtCentroid", 1, Floats, Unsupported),
    Signature("EvaluateAttributeAtSample", 2, Floats, Unsupported),
    Signature("EvaluateAttributeSnapped", 2, Floats, Unsupported),
    Signature("GetRenderTargetSampleCount", 0, Integers, Unsupported),
    Signature("GetRenderTargetSamplePosition", 1, Integers, Unsupported),
    Signature("InterlockedAdd", 2, Integers, Unsupported),
    Signature("InterlockedAnd", 2, Integers, Unsupported),
    Signature("InterlockedCompareExchange", 4, Integers, Unsupported),
    Signature("InterlockedCompareStore", 3, Integers, Unsupported),
    Signature("InterlockedExchange", 3, Integers, Unsupported),
    Signature("InterlockedMax", 2, Integers, Unsupported),
    Signature("InterlockedMin", 2, Integers, Unsupported),
    Signature("InterlockedOr", 2, Integers, Unsupported),
    Signature("InterlockedXor", 2, Integers, Unsupported),
    Signature("abs", 1, Numbers, Each(F::Abs)),
    Signature("acos", 1, Floats, Each(F::Acos)),
    Signature("all", 1, Bools, Other(Intrinsic::All)),
    Signature("any", 1, Bools, Other(Intrinsic::Any)),
    Signature("asdouble", 2, Uints, Unsupported),
    Signature("asfloat", 1, Numbers, Bitcast(Scalar::Float)),
    Signature("asin", 1, Floats, Each(F::Asin)),
    Signature("asint", 1, Numbers, Bitcast(Scalar::Int)),
    Signature("asuint", 1, Numbers, Bitcast(Scalar::Uint)),
    Signature("atan", 1, Floats, Each(F::Atan)),
    Signature("atan2", 2, Floats, Each(F::Atan2)),
    Signature("ceil", 1, Floats, Each(F::Ceil)),
    Signature("clamp", 3, Numbers, Each(F::Clamp)),
    Signature("clip", 1, Floats, Other(Intrinsic::Clip)),
    Signature("cos", 1, Floats, Each(F::Cos)),
    Signature("cosh", 1, Floats, Each(F::Cosh)),
    Signature("countbits", 1, Uints, Each(F::CountOneBits)),
    Signature("cross", 2, Floats, Vectors(F::Cross)),
    Signature("ddx", 1, Floats, Derivative(Axis::X, Control::None)),
    Signature("ddx_coarse", 1, Floats, Derivative(Axis::X, Control::Coarse)),
    Signature("ddx_fine", 1, Floats, Derivative(Axis::X, Control::Fine)),
    Signature("ddy", 1, Floats, Derivative(Axis::Y, Control::None)),
    Signature("ddy_coarse", 1, Floats, Derivative(Axis::Y, Control::Coarse)),
    Signature("ddy_fine", 1, Floats, Derivative(Axis::Y, Control::Fine)),
    Signature("degrees", 1, Floats, Each(F::Degrees)),
    Signature("determinant", 1, Floats, Other(Intrinsic::Math(F::Determinant))),
    Signature("distance", 2, Floats, Vectors(F::Distance)),
    Signature("dot", 2, Numbers, Vectors(F::Dot)),
    Signature("dst", 2, Floats, Library),
    Signature("exp", 1, Floats, Each(F::Exp)),
    Signature("exp2", 1, Floats, Each(F::Exp2)),
    Signature("f16tof32", 1, Uints, Library),
    Signature("f32tof16", 1, Floats, Library),
    Signature("faceforward", 3, Floats, Library),
    Signature("firstbithigh", 1, Integers, Each(F::FirstLeadingBit)),
    Signature("firstbitlow", 1, Integers, Each(F::FirstTrailingBit)),
    Signature("floor", 1, Floats, Each(F::Floor)),
    Signature("fma", 3, Floats, Library),
    Signature("fmod", 2, Floats, Library),
    Signature("frac", 1, Floats, Each(F::Fract)),
    Signature("frexp", 2, Floats, Library),
    Signature("fwidth", 1, Floats, Derivative(Axis::Width, Control::None)),
    Signature("isfinite", 1, Floats, Library),
    Signature("isinf", 1, Floats, Library),
    Signature("isnan", 1, Floats, Library),
    Signature("ldexp", 2, Floats, Library),
    Signature("length", 1, Floats, Vectors(F::Length)),
    Signature("lerp", 3, Floats, Each(F::Mix)),
    Signature("lit", 3, Floats, Library),
    Signature("log", 1, Floats, Each(F::Log)),
    Signature("log10", 1, Floats, Library),
    Signature("log2", 1, Floats, Each(F::Log2)),
    Signature("mad", 3, Numbers, Library),
    Signature("max", 2, Numbers, Each(F::Max)),
    Signature("min", 2, Numbers, Each(F::Min)),
    Signature("modf", 2, Floats, Library),
    Signature("msad4", 3, Uints, Unsupported),
    Signature("mul", 2, Numbers, Other(Intrinsic::Multiply)),
    Signature("noise", 1, Floats, Unsupported),
    Signature("normalize", 1, Floats, Vectors(F::Normalize)),
    Signature("pow", 2, Floats, Each(F::Pow)),
    Signature("radians", 1, Floats, Each(F::Radians)),
    Signature("rcp", 1, Floats, Library),
    Signature("reflect", 2, Floats, Vectors(F::Reflect)),
    Signature("refract", 3, Floats, Vectors(F::Refract)),
    Signature("reversebits", 1, Uints, Each(F::ReverseBits)),
    Signature("round", 1, Floats, Each(F::Round)),
    Signature("rsqrt", 1, Floats, Each(F::InverseSqrt)),
    Signature("saturate", 1, Floats, Each(F::Saturate)),
    Signature("sign", 1, Numbers, Each(F::Sign)),
    Signature("sin", 1, Floats, Each(F::Sin)),
    Signature("sincos", 3, Floats, Library),
    Signature("sinh", 1, Floats, Each(F::Sinh)),
    Signature("smoothstep", 3, Floats, Each(F::SmoothStep)),
    Signature("sqrt", 1, Floats, Each(F::Sqrt)),
    Signature("step", 2, Floats, Each(F::Step)),
    Signature("tan", 1, Floats, Each(F::Tan)),
    Signature("tanh", 1, Floats, Each(F::Tanh)),
    Signature("transpose", 1, Numbers, Other(Intrinsic::Math(F::Transpose))),
    Signature("trunc", 1, Floats, Each(F::Trunc)),
];

pub fn find(name: &str) -> Option<&'static Signature> {
    // Names mostly differ at once, so this beats a call to `memcmp`.
    TABLE.binary_search_by(|signature| signature.0.bytes().cmp(name.bytes())).ok().map(|index| &TABLE[index])
}

pub fn names<'a>() -> impl Iterator<Item = &'a str> {
    TABLE.iter().map(|signature| signature.0).chain([
        "tex2D",
        "tex2Dlod",
        "tex2Dproj",
        "tex3D",
        "texCUBE",
        "texCUBElod",
    ])
}

impl<'a> Checker<'a> {
    pub(super) fn intrinsic(
        &mut self,
        signature: &Signature,
        arguments: &'a mut [&'a Expr<'a>],
        span: Span,
    ) -> Result<&'a Expr<'a>> {
        let &Signature(name, count, takes, does) = signature;
        if let Unsupported = does {
            return Err(self.fault(span, &format!("`{name}` is not supported: WGSL has nothing like it")));
        }
        if arguments.len() != count {
            let plural = if count == 1 { "" } else { "s" };
            let error =
                Diagnostic::error(span, format!("`{name}` takes {count} argument{plural}, not {}", arguments.len()));
            return Err(self.report(if name == "atan" { error.help("for two, use `atan2(y, x)`") } else { error }));
        }
        let shared = if name == "refract" { 2 } else { count };
        let (mut scalar, mut shape) = (Scalar::Bool, Some(Shape::Scalar));
        for (index, argument) in arguments[..shared].iter().enumerate() {
            let (own, own_shape) = self.numeric(argument, name)?;
            (scalar, shape) =
                (if index == 0 { own } else { scalar.with(own) }, shape.and_then(|shape| shape.with(own_shape)));
        }
        let scalar = match (takes, scalar) {
            (Bools, _) => Scalar::Bool,
            (Uints, _) => Scalar::Uint,
            (Floats, Scalar::Integer) => Scalar::Real,
            (Floats, _) if !scalar.is_float() => Scalar::Float,
            (Integers | Numbers, Scalar::Bool) => Scalar::Int,
            (Integers, _) if scalar != Scalar::Uint => Scalar::Int,
            _ => scalar,
        };
        if let Other(Intrinsic::Multiply) = does {
            return self.multiply(scalar, arguments, span);
        }
        let shape = match (does, shape) {
            (Vectors(F::Cross), Some(shape)) => (shape.is_line() && shape.count() != 2).then_some(Shape::Vector(3)),
            (Vectors(_), Some(shape)) => shape.is_line().then_some(Shape::of(shape.count())),
            (Other(Intrinsic::Math(F::Determinant)), Some(Shape::Matrix(rows, columns))) => {
                Some(Shape::Matrix(rows.min(columns), rows.min(columns)))
            }
            (Other(Intrinsic::Math(_)), Some(Shape::Scalar)) => Some(Shape::Matrix(1, 1)),

            (Other(Intrinsic::Math(_)), Some(Shape::Vector(_))) => None,
            _ => shape,
        };
        let shape = shape.ok_or_else(|| self.does_not_fit(name, arguments, span))?;
        let ty = Type::Numeric(scalar, shape);
        // WGSL has these for vectors alone.
        if matches!(does, Library)
            || (shape == Shape::Scalar && matches!(does, Vectors(F::Normalize | F::Reflect | F::Refract)))
        {
            return self.call_library(name, ty, arguments, span);
        }
        for (index, argument) in arguments.iter_mut().enumerate() {
            let stays_scalar =
                index >= shared || (name == "lerp" && index == 2 && argument.ty.is_single() && !shape.is_matrix());
            *argument = self.convert(argument, if stays_scalar { Type::scalar(scalar) } else { ty })?;
        }
        if matches!(does, Derivative(..) | Other(Intrinsic::Clip)) {
            self.frame.uses.push(Use::FragmentOnly(name, span));
        }
        let (intrinsic, result) = match (does, shape) {
            (Vectors(F::Dot), Shape::Scalar) => {
                return self.binary(BinaryOp::Multiply, arguments[0], arguments[1], span);
            }
            (Each(F::Sign), _) => {
                let sign = match scalar {
                    Scalar::Uint => self.converted(arguments[0], Type::Numeric(Scalar::Bool, shape)),
                    _ => self.node(ExprKind::Intrinsic(Intrinsic::Math(F::Sign), arguments), ty, span),
                };
                return Ok(self.converted(sign, Type::Numeric(Scalar::Int, shape)));
            }
            (Vectors(function @ (F::Dot | F::Length | F::Distance)), _) => {
                (Intrinsic::Math(function), Type::scalar(scalar))
            }
            (Each(function) | Vectors(function), _) => (Intrinsic::Math(function), ty),
            (Derivative(axis, control), _) => (Intrinsic::Derivative(axis, control), ty),
            (Bitcast(to), _) => (Intrinsic::Bitcast, Type::Numeric(to, shape)),
            (Other(Intrinsic::Clip), _) => (Intrinsic::Clip, Type::Void),
            (Other(transpose @ Intrinsic::Math(F::Transpose)), Shape::Matrix(rows, columns)) => {
                (transpose, Type::Numeric(scalar, Shape::Matrix(columns, rows)))
            }
            (Other(reduction), _) => (reduction, Type::scalar(scalar)),
            (Library | Unsupported, _) => unreachable!("handled above"),
        };
        Ok(self.node(ExprKind::Intrinsic(intrinsic, arguments), result, span))
    }

    /// `mul`. Where the inner sizes differ, the longer side is cut.
    fn multiply(&mut self, scalar: Scalar, arguments: &'a mut [&'a Expr<'a>], span: Span) -> Result<&'a Expr<'a>> {
        use Shape::{Matrix, Vector};
        let (left, right, result) = match (self.numeric(arguments[0], "mul")?.1, self.numeric(arguments[1], "mul")?.1) {
            (Shape::Scalar, _) | (_, Shape::Scalar) => {
                return self.binary(BinaryOp::Multiply, arguments[0], arguments[1], span);
            }
            (Vector(_), Vector(_)) => {
                return self.intrinsic(&Signature("mul", 2, Numbers, Vectors(F::Dot)), arguments, span);
            }
            (Vector(size), Matrix(rows, columns)) => {
                let inner = size.min(rows);
                (Vector(inner), Matrix(inner, columns), Vector(columns))
            }
            (Matrix(rows, columns), Vector(size)) => {
                let inner = size.min(columns);
                (Matrix(rows, inner), Vector(inner), Vector(rows))
            }
            (Matrix(rows, a), Matrix(b, columns)) => {
                (Matrix(rows, a.min(b)), Matrix(a.min(b), columns), Matrix(rows, columns))
            }
        };
        arguments[0] = self.converted(arguments[0], Type::Numeric(scalar, left));
        arguments[1] = self.converted(arguments[1], Type::Numeric(scalar, right));
        Ok(self.node(ExprKind::Intrinsic(Intrinsic::Multiply, arguments), Type::Numeric(scalar, result), span))
    }

    /// Calls the library's version, made for this type.
    pub(super) fn call_library(
        &mut self,
        name: &'static str,
        ty: Type<'a>,
        arguments: &[&'a Expr<'a>],
        span: Span,
    ) -> Result<&'a Expr<'a>> {
        let (scalar, shape) = ty.numeric().ok_or(Reported)?;
        let ty = Type::Numeric(scalar.stored(), shape);
        let known = self.instances.iter().find(|&&(other, instance, _)| other == name && instance == ty);
        let function = match known {
            Some(&(.., function)) => function,
            None => {
                let tokens = self.source.read_entry(library::intrinsic(name), span);
                let &[Item::Function(syntax)] = self.parse(&tokens)? else { return Err(Reported) };
                let frame = |checker: &mut Self| {
                    let mut frame = Frame { in_library: true, ..Frame::default() };
                    frame.scopes.open();
                    let types = [
                        ("T", scalar.stored()),
                        ("Floats", Scalar::Float),
                        ("Uints", Scalar::Uint),
                        ("Bools", Scalar::Bool),
                    ];
                    for (alias, scalar) in types {
                        let binding = Binding::Type { ty: Type::Numeric(scalar, shape), is_const: false, span };
                        frame.scopes.bind((checker.source.symbols.intern(alias), Space::Type), binding);
                    }
                    frame
                };
                let (outer, inner) = (frame(self), frame(self));
                let function = self.in_frame(outer, |checker| checker.new_function(syntax, None))?;
                self.define(function, syntax, inner);
                self.instances.push((name, ty, function));
                function
            }
        };
        match super::call::call_cost(function, arguments) {
            Some(_) => self.call_with(function, arguments, span),
            None => Err(self.does_not_fit(name, arguments, span)),
        }
    }

    pub(super) fn does_not_fit(&mut self, name: &str, arguments: &[&'a Expr<'a>], span: Span) -> Reported {
        let types: Vec<_> = arguments.iter().map(|argument| argument.ty.to_string()).collect();
        self.error(span, format!("`{name}` cannot be called with `({})`", types.join(", ")))
    }
}

#[test]
fn the_table_is_sorted() {
    assert!(TABLE.is_sorted_by_key(|signature| signature.0));
}
