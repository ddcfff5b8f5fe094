//! Texture reads.

use naga::{BinaryOperator, Expression, ImageQuery, SampleLevel};
use shaderport_manifest::{SampleType, SamplerType};

use super::place::Place;
use super::{Lowerer, Value};
use crate::program::tree::*;

impl<'a> Lowerer<'a, '_> {
    pub(super) fn resource_of(&mut self, expr: &'a Expr<'a>) -> &'a Variable<'a> {
        match self.place(expr) {
            Place::Resource(variable) => variable,
            _ => unreachable!("`check` lets only variables have a resource's type"),
        }
    }

    pub(super) fn texture_read(&mut self, read: &'a TextureRead<'a>) -> Value {
        let &TextureRead { op, dimension, arguments, .. } = read;
        let texture = self.resource_of(read.texture);
        let declared = read.sampler.map(|sampler| self.resource_of(sampler).name);
        let (sample_type, sampler_type) = match (op, texture.ty) {
            (TextureOp::Compare | TextureOp::GatherCompare, _) => (SampleType::Depth, SamplerType::Comparison),
            (_, Type::Resource(Resource::Texture(_, Scalar::Int, _))) => (SampleType::Sint, SamplerType::NonFiltering),
            (_, Type::Resource(Resource::Texture(_, Scalar::Uint, _))) => (SampleType::Uint, SamplerType::NonFiltering),
            _ if matches!(op, TextureOp::Load | TextureOp::Size) || !self.is_filterable(texture.name) => {
                (SampleType::UnfilterableFloat, SamplerType::NonFiltering)
            }
            _ => (SampleType::Float, SamplerType::Filtering),
        };
        let image = self.texture(texture.name, dimension.view(), sample_type);
        let values: Vec<_> = arguments.iter().map(|argument| self.value(argument)).collect();
        if op == TextureOp::Size {
            return self.size(image, dimension, values.first().copied());
        }
        let (given, ty) = (values[0], arguments[0].ty);
        let scalar = if op == TextureOp::Load { Scalar::Int } else { Scalar::Float };
        let point = Type::vector(scalar, dimension.axes());
        let mut coordinate = self.convert(given, ty, point);
        let last = |lowerer: &mut Self| lowerer.part(given, ty, ty.components() - 1);
        if op == TextureOp::Project {
            let w = last(self);
            let w = self.splat(w, point);
            coordinate = self.binary(BinaryOperator::Divide, coordinate, w);
        }
        let array_index = dimension.is_layered().then(|| {
            let layer = self.part(given, ty, dimension.axes().into());
            let layer = if op == TextureOp::Load { layer } else { self.math(naga::MathFunction::Round, &[layer]) };
            self.change_kind(layer, scalar, Scalar::Int)
        });
        let widen = |lowerer: &mut Self, value, point: Type<'a>, filler| match (dimension, point) {
            (Dimension::Row, Type::Numeric(scalar, _)) => {
                lowerer.fit(value, point, Type::vector(scalar, 2), [filler; 4])
            }
            _ => value,
        };
        let coordinate = widen(self, coordinate, point, if op == TextureOp::Load { 0.0 } else { 0.5 });
        let offset = read.offset.map(|offset| {
            let value = self.value(offset);
            widen(self, value, offset.ty, 0.0)
        });
        if op == TextureOp::Load {
            let coordinate = offset.map_or(coordinate, |offset| self.binary(BinaryOperator::Add, coordinate, offset));
            // Our targets have one sample, which a multisampled texture's every index reads.
            let level = if dimension == Dimension::Multisampled { self.zero(Type::INT) } else { last(self) };
            return self.append(Expression::ImageLoad {
                image,
                coordinate,
                array_index,
                sample: None,
                level: Some(level),
            });
        }
        let level = match op {
            TextureOp::Sample | TextureOp::Project => SampleLevel::Auto,
            TextureOp::Level => SampleLevel::Exact(values.get(1).copied().unwrap_or_else(|| last(self))),
            TextureOp::Bias => {
                let bias = values.get(1).copied().unwrap_or_else(|| last(self));
                // WGSL refuses a constant beyond the hardware's range.
                SampleLevel::Bias(self.hidden(bias))
            }
            TextureOp::Gradient => {
                SampleLevel::Gradient { x: widen(self, values[1], point, 0.0), y: widen(self, values[2], point, 0.0) }
            }
            _ => SampleLevel::Zero,
        };
        self.has_derivatives |= matches!(level, SampleLevel::Auto | SampleLevel::Bias(_));
        let gather = match op {
            TextureOp::Gather(channel) => Some(naga::SwizzleComponent::XYZW[usize::from(channel)]),
            TextureOp::GatherCompare => Some(naga::SwizzleComponent::X),
            _ => None,
        };
        let depth_ref = (sample_type == SampleType::Depth).then(|| values[1]);
        let sampler = self.sampler(declared, texture.name, sampler_type);
        self.append(Expression::ImageSample {
            image,
            sampler,
            gather,
            coordinate,
            array_index,
            offset,
            level,
            depth_ref,
            clamp_to_edge: false,
        })
    }

    /// Width, height, depth or layers, and levels.
    fn size(&mut self, image: Value, dimension: Dimension, level: Option<Value>) -> Value {
        let mut query = |query| self.append(Expression::ImageQuery { image, query });
        let size = query(ImageQuery::Size { level });
        let is_volume = dimension.axes() == 3 && !dimension.is_cube();
        let layers = (!is_volume)
            .then(|| query(if dimension.is_layered() { ImageQuery::NumLayers } else { ImageQuery::NumLevels }));
        let components = [Some(size), layers, Some(query(ImageQuery::NumLevels))].into_iter().flatten().collect();
        self.compose(Type::vector(Scalar::Uint, 4), components)
    }
}
