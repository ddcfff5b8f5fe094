//! `tex2D` and its kin, and the methods of textures and buffers.

use shaderport_grammar::hlsl::BinaryOp;
use shaderport_grammar::hlsl::ast::Name;
use shaderport_grammar::{Diagnostic, Span};
use shaderport_manifest::TextureDimension as View;

use super::Checker;
use crate::program::tree::*;

const METHODS: [(&str, TextureOp); 14] = [
    ("Sample", TextureOp::Sample),
    ("SampleLevel", TextureOp::Level),
    ("SampleBias", TextureOp::Bias),
    ("SampleGrad", TextureOp::Gradient),
    ("SampleCmp", TextureOp::Compare),
    ("SampleCmpLevelZero", TextureOp::Compare),
    ("Gather", TextureOp::Gather(0)),
    ("GatherRed", TextureOp::Gather(0)),
    ("GatherGreen", TextureOp::Gather(1)),
    ("GatherBlue", TextureOp::Gather(2)),
    ("GatherAlpha", TextureOp::Gather(3)),
    ("GatherCmp", TextureOp::GatherCompare),
    ("Load", TextureOp::Load),
    ("GetDimensions", TextureOp::Size),
];

const LEVEL_METHODS: [&str; 2] = ["CalculateLevelOfDetail", "CalculateLevelOfDetailUnclamped"];

fn legacy(name: &str) -> Option<(Dimension, TextureOp)> {
    let name = name.strip_prefix("tex")?;
    let dimensions = [
        ("2D", Dimension::Plain(View::D2)),
        ("CUBE", Dimension::Plain(View::Cube)),
        ("3D", Dimension::Plain(View::D3)),
        ("1D", Dimension::Row),
    ];
    let (suffix, dimension) =
        dimensions.iter().find_map(|&(start, dimension)| Some((name.strip_prefix(start)?, dimension)))?;
    let op = match suffix {
        "" => TextureOp::Sample,
        "proj" => TextureOp::Project,
        "lod" => TextureOp::Level,
        "bias" => TextureOp::Bias,
        "grad" => TextureOp::Gradient,
        _ => return None,
    };
    Some((dimension, op))
}

pub fn is_legacy(name: &str) -> bool {
    legacy(name).is_some()
}

impl<'a> Checker<'a> {
    pub(super) fn legacy_sample(
        &mut self,
        name: &'a str,
        arguments: &[&'a Expr<'a>],
        span: Span,
    ) -> Result<&'a Expr<'a>> {
        let (dimension, op) = legacy(name).ok_or(Reported)?;
        let op = if op == TextureOp::Sample && arguments.len() == 4 { TextureOp::Gradient } else { op };
        let point = Type::vector(Scalar::Float, dimension.axes());
        let types: &[_] = match op {
            TextureOp::Sample => &[point],
            TextureOp::Gradient => &[point; 3],
            _ => &[Type::FLOAT4],
        };
        let (texture, values) = match arguments {
            [texture, values @ ..] if values.len() == types.len() => (*texture, values),
            _ => return Err(self.does_not_fit(name, arguments, span)),
        };
        let texture = self.convert(texture, Type::Resource(self.arena.alloc(Resource::Combined(Some(dimension)))))?;
        let read = TextureRead {
            op,
            dimension,
            texture,
            sampler: None,
            arguments: self.converted_all(values, types)?,
            offset: None,
        };
        Ok(self.read(name, read, Type::FLOAT4, span))
    }

    /// `texture[position]`.
    pub(super) fn texel(&mut self, texture: &'a Expr<'a>, position: &'a Expr<'a>, span: Span) -> Result<&'a Expr<'a>> {
        let Type::Resource(&Resource::Texture(dimension, ..)) = texture.ty else { return Err(Reported) };
        let count = dimension.axes() + u8::from(dimension.is_layered());
        let parts = [self.convert(position, Type::vector(Scalar::Int, count))?, self.number(0.0, Scalar::Int, span)];
        let with_level =
            self.node(ExprKind::Construct(self.arena.alloc(parts)), Type::vector(Scalar::Int, count + 1), span);
        let arguments = if dimension == Dimension::Multisampled { &parts[..] } else { &[with_level] };
        let load = self.name("Load", span);
        self.resource_method(texture, load, arguments, span)
    }

    pub(super) fn resource_method(
        &mut self,
        object: &'a Expr<'a>,
        name: Name,
        arguments: &[&'a Expr<'a>],
        span: Span,
    ) -> Result<&'a Expr<'a>> {
        let text = self.text(name.symbol);
        let op = METHODS.iter().find(|(method, _)| *method == text).map(|&(_, op)| op);
        let words = |verb| ["", "2", "3", "4"].iter().position(|&count| text.strip_prefix(verb) == Some(count));
        let is_raw = matches!(object.ty, Type::Resource(Resource::Buffer { is_raw: true, .. }));
        match (object.ty, op, arguments) {
            (_, _, &[address]) if is_raw && let Some(last) = words("Load") => self.words(object, address, last, span),
            (_, _, &[address, value]) if is_raw && let Some(last) = words("Store") => {
                let target = self.words(object, address, last, span)?;
                self.assign(target, value, span)
            }
            (Type::Resource(Resource::Texture(Dimension::Plain(View::D2), ..)), _, &[_, uv])
                if let Some(name) = LEVEL_METHODS.into_iter().find(|&name| name == text) =>
            {
                self.call_library(name, Type::FLOAT, &[object, uv], span)
            }
            (Type::Resource(Resource::Buffer { .. }), Some(TextureOp::Load), &[index]) => {
                self.index(object, index, span)
            }
            (Type::Resource(Resource::Buffer { element, .. }), Some(TextureOp::Size), [_] | [_, _]) => {
                let length =
                    self.node(ExprKind::Intrinsic(Intrinsic::Length, self.arena.alloc([object])), Type::UINT, span);
                let stride = self.number(f64::from(element.components() * 4), Scalar::Uint, span);
                let length = if is_raw { self.binary(BinaryOp::Multiply, length, stride, span)? } else { length };
                self.assign_all(arguments, &[length, stride], span)
            }
            (Type::Resource(&Resource::Texture(dimension, ..)), Some(TextureOp::Size), _) => {
                self.dimensions(object, dimension, arguments, span)
            }
            (Type::Resource(&Resource::Texture(dimension, scalar, shape)), Some(op), _) => {
                let read = self.texture_method(text, op, object, dimension, scalar, arguments, span)?;
                let texel = if op == TextureOp::Compare { Type::FLOAT } else { Type::vector(scalar.stored(), 4) };
                let value = self.read(text, read, texel, span);
                let is_whole = matches!(op, TextureOp::Compare | TextureOp::Gather(_) | TextureOp::GatherCompare);
                Ok(if is_whole { value } else { self.converted(value, Type::Numeric(scalar, shape)) })
            }
            (ty, ..) => {
                let error = Diagnostic::error(name.span, format!("`{ty}` has no method `{text}` that we support"));
                Err(self.report(error.suggest(text, METHODS.map(|(method, _)| method))))
            }
        }
    }

    /// The words of a `ByteAddressBuffer` from this address on, up to the one numbered `last`.
    fn words(&mut self, buffer: &'a Expr<'a>, address: &'a Expr<'a>, last: usize, span: Span) -> Result<&'a Expr<'a>> {
        let (address, two) = (self.convert(address, Type::UINT)?, self.number(2.0, Scalar::Uint, span));
        let first = self.binary(BinaryOp::ShiftRight, address, two, span)?;
        Ok(self.node(ExprKind::Index(buffer, first), Type::vector(Scalar::Uint, last as u8 + 1), span))
    }

    #[expect(clippy::too_many_arguments, reason = "the parts of one call")]
    fn texture_method(
        &mut self,
        name: &str,
        op: TextureOp,
        texture: &'a Expr<'a>,
        dimension: Dimension,
        scalar: Scalar,
        arguments: &[&'a Expr<'a>],
        span: Span,
    ) -> Result<TextureRead<'a>> {
        let count = dimension.axes() + u8::from(dimension.is_layered());
        let (point, slope) = (Type::vector(Scalar::Float, count), Type::vector(Scalar::Float, dimension.axes()));
        let compares = matches!(op, TextureOp::Compare | TextureOp::GatherCompare);
        let sampler = Type::Resource(self.arena.alloc(Resource::Sampler { compares }));
        let is_flat = dimension.view() != View::D3;
        let types: &[_] = match op {
            TextureOp::Load if dimension == Dimension::Multisampled => &[Type::vector(Scalar::Int, 2), Type::INT],
            TextureOp::Load if !dimension.is_cube() => &[Type::vector(Scalar::Int, count + 1)],
            TextureOp::Gather(_) if is_flat => &[sampler, point],
            TextureOp::Sample if scalar.is_float() => &[sampler, point],
            TextureOp::Level | TextureOp::Bias if scalar.is_float() => &[sampler, point, Type::FLOAT],
            TextureOp::Gradient if scalar.is_float() => &[sampler, point, slope, slope],
            _ if compares && is_flat && scalar.is_float() => &[sampler, point, Type::FLOAT],
            _ => return Err(self.error(span, format!("`{name}` cannot read this kind of texture"))),
        };
        let offset = match arguments.get(types.len()..) {
            Some([]) => None,
            Some([offset]) if !dimension.is_cube() => {
                Some(self.convert(offset, Type::vector(Scalar::Int, dimension.axes()))?)
            }
            _ => return Err(self.does_not_fit(name, arguments, span)),
        };
        let is_small = |offset: &Expr<'_>| {
            offset.constant().is_some_and(|lanes| lanes.iter().all(|lane| (-8.0..8.0).contains(lane)))
        };
        if let Some(offset) = offset.filter(|offset| op != TextureOp::Load && !is_small(offset)) {
            return Err(self.fault(offset.span, "a texel offset must be a constant from -8 to 7"));
        }
        let values = self.converted_all(arguments, types)?;
        let (sampler, arguments) = if op == TextureOp::Load { (None, values) } else { (Some(values[0]), &values[1..]) };
        Ok(TextureRead { op, dimension, texture, sampler, arguments, offset })
    }

    /// `GetDimensions(sizes…)`, or `GetDimensions(level, sizes…, levels)`.
    fn dimensions(
        &mut self,
        texture: &'a Expr<'a>,
        dimension: Dimension,
        arguments: &[&'a Expr<'a>],
        span: Span,
    ) -> Result<&'a Expr<'a>> {
        let count =
            usize::from(if dimension.is_cube() { 2 } else { dimension.axes() }) + usize::from(dimension.is_layered());
        let (level, targets) = match arguments {
            _ if arguments.len() == count + usize::from(dimension == Dimension::Multisampled) => (&[][..], arguments),
            [level, targets @ ..] if targets.len() == count + 1 => {
                (self.converted_all(&[level], &[Type::UINT])?, targets)
            }
            _ => return Err(self.does_not_fit("GetDimensions", arguments, span)),
        };
        let read =
            TextureRead { op: TextureOp::Size, dimension, texture, sampler: None, arguments: level, offset: None };
        let sizes = self.read("GetDimensions", read, Type::vector(Scalar::Uint, 4), span);
        let values: Vec<_> = (0..count as u8).chain([3]).map(|lane| self.swizzle(sizes, &[lane], span)).collect();
        self.assign_all(targets, &values, span)
    }

    fn assign_all(&mut self, targets: &[&'a Expr<'a>], values: &[&'a Expr<'a>], span: Span) -> Result<&'a Expr<'a>> {
        let nothing = self.node(ExprKind::Zero, Type::Void, span);
        targets.iter().zip(values).rev().try_fold(nothing, |rest, (target, value)| {
            let assignment = self.assign(target, value, span)?;
            Ok(self.node(ExprKind::Comma(assignment, rest), Type::Void, span))
        })
    }

    fn converted_all(&mut self, values: &[&'a Expr<'a>], types: &[Type<'a>]) -> Result<&'a [&'a Expr<'a>]> {
        let converted: Result<Vec<_>> = values.iter().zip(types).map(|(value, &ty)| self.convert(value, ty)).collect();
        Ok(self.arena.alloc_slice_copy(&converted?))
    }

    fn read(&mut self, name: &'a str, read: TextureRead<'a>, ty: Type<'a>, span: Span) -> &'a Expr<'a> {
        if matches!(read.op, TextureOp::Sample | TextureOp::Project | TextureOp::Bias) {
            self.frame.uses.push(Use::FragmentOnly(name, span));
        }
        self.node(ExprKind::Texture(self.arena.alloc(read)), ty, span)
    }
}
