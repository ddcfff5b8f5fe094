//! The naga type for each HLSL type.

use naga::{Handle, TypeInner, VectorSize};
use rustc_hash::FxHashMap;

use super::Lowerer;
use crate::program::tree::*;

#[derive(Default)]
pub struct Types {
    /// By id.
    structs: FxHashMap<u32, Handle<naga::Type>>,
    /// By kind of scalar, then size. These are asked for often.
    vectors: [[Option<Handle<naga::Type>>; 4]; Scalar::Float as usize + 1],
    layouts: naga::proc::Layouter,
}

pub fn naga_scalar(scalar: Scalar) -> naga::Scalar {
    match scalar.stored() {
        Scalar::Bool => naga::Scalar::BOOL,
        Scalar::Int => naga::Scalar::I32,
        Scalar::Uint => naga::Scalar::U32,
        _ => naga::Scalar::F32,
    }
}

pub fn vector_size(count: usize) -> VectorSize {
    [VectorSize::Bi, VectorSize::Tri, VectorSize::Quad][count - 2]
}

/// Whether WGSL has this type as a matrix.
pub fn is_native_matrix(ty: Type<'_>) -> bool {
    matches!(ty, Type::Numeric(scalar, Shape::Matrix(2.., 2..)) if scalar.is_float())
}

impl<'a> Lowerer<'a, '_> {
    pub(super) fn ty(&mut self, ty: Type<'a>) -> Handle<naga::Type> {
        let Type::Numeric(scalar, shape @ (Shape::Scalar | Shape::Vector(_))) = ty else { return self.make_type(ty) };
        let (kind, size) = (scalar.stored() as usize, usize::from(shape.count()) - 1);
        let handle = self.types.vectors[kind][size].unwrap_or_else(|| self.make_type(ty));
        *self.types.vectors[kind][size].insert(handle)
    }

    fn make_type(&mut self, ty: Type<'a>) -> Handle<naga::Type> {
        let inner = match ty {
            Type::Numeric(scalar, _) if ty.is_single() => TypeInner::Scalar(naga_scalar(scalar)),
            Type::Numeric(scalar, Shape::Vector(size)) => {
                TypeInner::Vector { size: vector_size(size.into()), scalar: naga_scalar(scalar) }
            }
            Type::Numeric(_, Shape::Matrix(rows, columns)) if is_native_matrix(ty) => TypeInner::Matrix {
                columns: vector_size(rows.into()),
                rows: vector_size(columns.into()),
                scalar: naga::Scalar::F32,
            },
            Type::Struct(fields) => return self.struct_type(fields),
            _ => {
                let base = self.ty(ty.part(0));
                let size = ty.part_count().try_into().map_or(naga::ArraySize::Dynamic, naga::ArraySize::Constant);
                TypeInner::Array { base, size, stride: self.layout(base).to_stride() }
            }
        };
        self.insert_type(inner)
    }

    pub(super) fn insert_type(&mut self, inner: TypeInner) -> Handle<naga::Type> {
        self.out.module.types.insert(naga::Type { name: None, inner }, naga::Span::UNDEFINED)
    }

    fn struct_type(&mut self, fields: &'a Struct<'a>) -> Handle<naga::Type> {
        if let Some(&known) = self.types.structs.get(&fields.id) {
            return known;
        }
        let members = fields.members.iter().map(|member| (member.name, member.ty, None));
        // WGSL has no empty structs.
        let filler = fields.members.is_empty().then_some(("unused", Type::UINT, None));
        let handle = self.new_struct(fields.name, members.chain(filler));
        self.types.structs.insert(fields.id, handle);
        handle
    }

    /// Lays members out as WGSL does by itself, since naga writes no offsets.
    pub(super) fn new_struct<'n>(
        &mut self,
        name: &str,
        members: impl Iterator<Item = (&'n str, Type<'a>, Option<naga::Binding>)>,
    ) -> Handle<naga::Type> {
        let (mut end, mut alignment) = (0, naga::proc::Alignment::ONE);
        let members = members.map(|(name, ty, binding)| {
            let ty = self.ty(ty);
            let layout = self.layout(ty);
            let offset = layout.alignment.round_up(end);
            (end, alignment) = (offset + layout.size, alignment.max(layout.alignment));
            naga::StructMember { name: Some(name.to_owned()), ty, binding, offset }
        });
        let members = members.collect();
        let inner = TypeInner::Struct { members, span: alignment.round_up(end) };
        self.out.module.types.insert(naga::Type { name: Some(name.to_owned()), inner }, naga::Span::UNDEFINED)
    }

    fn layout(&mut self, ty: Handle<naga::Type>) -> naga::proc::TypeLayout {
        self.types.layouts.update(self.out.module.to_ctx()).expect("`check` limits the size of a type");
        self.types.layouts[ty]
    }
}
