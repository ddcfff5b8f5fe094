//! Where a value lives, and how to read and write it there.

use naga::{BinaryOperator, Expression};
use shaderport_grammar::hlsl::ast::Modifier;

use super::uniforms::Stored;
use super::{Lowerer, Value};
use crate::program::tree::*;

#[derive(Clone, Copy)]
pub enum Place<'a> {
    /// It cannot be written.
    Value(Value),
    Pointer(Value),
    /// A pointer into a uniform block, which holds the value in another type.
    Uniform(Value, Stored),
    Words(Words),
    /// A texture, sampler or buffer, by the global that declares it.
    Resource(&'a Variable<'a>),
}

/// A place in a structured buffer. That is bound as an array of words, since HLSL packs tighter than WGSL can.
#[derive(Clone, Copy)]
pub struct Words {
    buffer: Value,
    offset: Value,
    /// How far apart a vector's lanes are. Matrices lie column by column, so a row's are not neighbours.
    step: u32,
    is_row_major: bool,
}

/// What an assignment writes: a place, or some scalars of it.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub place: Place<'a>,
    ty: Type<'a>,
    pub lanes: Option<&'a [u8]>,
}

#[derive(Clone, Copy)]
enum Index {
    Known(u32),
    Computed(Value, Scalar),
}

impl<'a> Lowerer<'a, '_> {
    pub(super) fn place(&mut self, expr: &'a Expr<'a>) -> Place<'a> {
        match expr.kind {
            ExprKind::Variable(_) if expr.constant().is_some() && expr.ty.numeric().is_some() => {
                Place::Value(self.value(expr))
            }
            ExprKind::Variable(variable) => self.variable(variable),
            ExprKind::Part(base, index) => {
                let place = self.place(base);
                self.inside(place, base.ty, Index::Known(index))
            }
            ExprKind::Index(base, index) => {
                let (place, at) = (self.place(base), self.value(index));
                // WGSL would check a constant against the bounds.
                let at = self.hidden(at);
                self.inside(
                    place,
                    base.ty,
                    Index::Computed(at, index.ty.numeric().map_or(Scalar::Int, |(scalar, _)| scalar)),
                )
            }
            ExprKind::Comma(first, second) if !expr.ty.is_data() => {
                self.evaluate(first);
                shaderport_grammar::with_stack(|| self.place(second))
            }
            _ => Place::Value(self.value(expr)),
        }
    }

    pub(super) fn variable(&mut self, variable: &'a Variable<'a>) -> Place<'a> {
        if let Some(&known) = self.body.variables.get(&variable.id) {
            return known;
        }
        let place = match variable.storage {
            _ if !variable.ty.is_data() => match variable.initializer.get().and_then(|(value, _)| value.root()) {
                Some(original) => shaderport_grammar::with_stack(|| self.variable(original)),
                None => Place::Resource(variable),
            },
            // Its declaration stood in code that never runs.
            Storage::Local => Place::Pointer(self.local(variable.name, variable.ty, None)),
            Storage::Uniform if !self.needs_copy(variable) => self.uniform(variable),
            Storage::Uniform | Storage::Static => Place::Pointer(self.private(variable)),
        };
        // What is emitted is in scope only in its own block.
        if !matches!(place, Place::Uniform(..)) {
            self.body.variables.insert(variable.id, place);
        }
        place
    }

    /// A lane, row, element or member of a place of type `ty`.
    fn inside(&mut self, place: Place<'a>, ty: Type<'a>, index: Index) -> Place<'a> {
        let access = |base| match index {
            Index::Known(index) => Expression::AccessIndex { base, index },
            Index::Computed(index, _) => Expression::Access { base, index },
        };
        match (place, index) {
            _ if ty.is_single() => place,
            (Place::Value(value), Index::Known(index)) => Place::Value(self.part(value, ty, index)),
            (Place::Value(value), _) => Place::Value(self.append(access(value))),
            (Place::Pointer(pointer), _) => Place::Pointer(self.append(access(pointer))),
            (Place::Uniform(pointer, stored @ Stored { is_array: true, .. }), _) => {
                Place::Uniform(self.append(access(pointer)), Stored { is_array: false, ..stored })
            }
            (Place::Uniform(..), _) => {
                let value = self.load(place, ty);
                self.inside(Place::Value(value), ty, index)
            }
            (Place::Resource(variable), _) => {
                let (buffer, offset) = (self.buffer(variable), self.number(0.0, Scalar::Uint));
                self.inside(Place::Words(Words { buffer, offset, step: 1, is_row_major: false }), ty, index)
            }
            (Place::Words(words), _) => Place::Words(self.inside_words(words, ty, index)),
        }
    }

    fn inside_words(&mut self, mut words: Words, ty: Type<'a>, index: Index) -> Words {
        let stride = match ty {
            Type::Resource(Resource::Buffer { element, .. }) => element.components(),
            Type::Numeric(_, Shape::Matrix(rows, _)) if !words.is_row_major => {
                std::mem::replace(&mut words.step, rows.into())
            }
            Type::Numeric(_, Shape::Vector(_)) => words.step,
            _ => ty.part(0).components(),
        };
        let distance = match (index, ty) {
            (Index::Known(index), Type::Struct(fields)) => {
                words.is_row_major = fields.members[index as usize].has(Modifier::RowMajor);
                self.number(ty.offset_of(index).into(), Scalar::Uint)
            }
            (Index::Known(index), _) => self.number((index * stride).into(), Scalar::Uint),
            (Index::Computed(index, scalar), _) => {
                let (index, stride) =
                    (self.change_kind(index, scalar, Scalar::Uint), self.number(stride.into(), Scalar::Uint));
                self.binary(BinaryOperator::Multiply, index, stride)
            }
        };
        let is_zero = |value| self.body.function.expressions[value] == Expression::Literal(naga::Literal::U32(0));
        let offset = match (is_zero(words.offset), is_zero(distance)) {
            (true, _) => distance,
            (_, true) => words.offset,
            _ => self.binary(BinaryOperator::Add, words.offset, distance),
        };
        Words { offset, ..words }
    }

    pub(super) fn load(&mut self, place: Place<'a>, ty: Type<'a>) -> Value {
        match (place, ty) {
            (Place::Value(value), _) => value,
            (Place::Pointer(pointer), _) => self.append(Expression::Load { pointer }),
            (Place::Uniform(pointer, stored @ Stored { is_array: false, .. }), _) => {
                self.load_uniform(pointer, stored, ty)
            }
            (Place::Words(Words { buffer, offset, .. }), Type::Numeric(scalar, _)) if ty.is_single() => {
                let pointer = self.append(Expression::Access { base: buffer, index: offset });
                let word = self.append(Expression::Load { pointer });
                self.reinterpret(word, Scalar::Uint, scalar)
            }
            // Only a statement that does nothing with it names a resource as a value.
            (Place::Resource(_), _) => self.zero(Type::UINT),
            _ => self.compose_with(ty, |lowerer, index, part| {
                let inner = lowerer.inside(place, ty, Index::Known(index));
                lowerer.load(inner, part)
            }),
        }
    }

    fn store_in(&mut self, place: Place<'a>, ty: Type<'a>, value: Value) {
        match (place, ty) {
            (Place::Pointer(pointer), _) => self.store(pointer, value),
            (Place::Words(Words { buffer, offset, .. }), Type::Numeric(scalar, _)) if ty.is_single() => {
                let pointer = self.append(Expression::Access { base: buffer, index: offset });
                let word = self.reinterpret(value, scalar, Scalar::Uint);
                self.allow_stores(buffer);
                self.store(pointer, word);
            }
            (Place::Words(_), _) => (0..ty.part_count()).for_each(|index| {
                let (inner, part) = (self.inside(place, ty, Index::Known(index)), self.part(value, ty, index));
                self.store_in(inner, ty.part(index), part);
            }),
            // The copy that a method of a temporary works on.
            _ => {}
        }
    }

    /// Keeps the bits of a scalar or vector.
    pub(super) fn reinterpret(&mut self, value: Value, from: Scalar, to: Scalar) -> Value {
        if from.stored() == to.stored() || from == Scalar::Bool || to == Scalar::Bool {
            return self.change_kind(value, from, to);
        }
        self.operate(value, |expr| Expression::As { expr, kind: super::types::naga_scalar(to).kind, convert: None })
    }

    /// Works out the indices in `expr`, once.
    pub(super) fn target(&mut self, expr: &'a Expr<'a>) -> Target<'a> {
        match expr.kind {
            ExprKind::Swizzle(base, lanes) => Target { place: self.place(base), ty: base.ty, lanes: Some(lanes) },
            _ => Target { place: self.place(expr), ty: expr.ty, lanes: None },
        }
    }

    pub(super) fn read(&mut self, Target { place, ty, lanes }: Target<'a>) -> Value {
        let whole = self.load(place, ty);
        lanes.map_or(whole, |lanes| self.swizzle(whole, ty, lanes))
    }

    /// WGSL cannot store to a swizzle, so that is a store of the whole vector, or of each scalar.
    pub(super) fn write(&mut self, Target { place, ty, lanes }: Target<'a>, value: Value) {
        let (Some(lanes), Type::Numeric(scalar, shape)) = (lanes, ty) else { return self.store_in(place, ty, value) };
        let given = Type::vector(scalar, lanes.len() as u8);
        if let (Place::Pointer(pointer), Shape::Vector(size), 2..) = (place, shape, lanes.len()) {
            let old = self.append(Expression::Load { pointer });
            let whole = if lanes == &[0, 1, 2, 3][..lanes.len()] {
                let rest = &[0, 1, 2, 3][lanes.len()..size.into()];
                let rest =
                    (!rest.is_empty()).then(|| (self.swizzle(old, ty, rest), Type::vector(scalar, rest.len() as u8)));
                self.take(ty, &mut rest.into_iter().chain([(value, given)]).collect())
            } else {
                self.compose_with(ty, |lowerer, lane, _| {
                    match lanes.iter().position(|&other| u32::from(other) == lane) {
                        Some(index) => lowerer.part(value, given, index as u32),
                        None => lowerer.part(old, ty, lane),
                    }
                })
            };
            return self.store(pointer, whole);
        }
        for (&lane, index) in lanes.iter().zip(0..) {
            let (row, row_type, lane) = match shape {
                Shape::Matrix(_, columns) => {
                    (self.inside(place, ty, Index::Known((lane / columns).into())), ty.part(0), lane % columns)
                }
                _ => (place, ty, lane),
            };
            let (element, part) =
                (self.inside(row, row_type, Index::Known(lane.into())), self.part(value, given, index));
            self.store_in(element, Type::scalar(scalar), part);
        }
    }
}
