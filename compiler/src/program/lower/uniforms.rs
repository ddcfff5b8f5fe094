//! Uniform blocks, and the private variables that hold statics and written uniforms.
//!
//! A uniform binds by name to a property, else to one of the engine's values, else to a member of the program's own
//! `globals`. A block's struct declares only the members in use, with padding between.

use naga::{Expression, Handle};
use rustc_hash::FxHashMap;
use shaderport_grammar::Diagnostic;
use shaderport_manifest::{Binding, Block, BlockName, Member as Field, MemberType, Resource as Bound, engine};

use super::builder::literal;
use super::place::Place;
use super::{Lowerer, Value};
use crate::program::tree::*;

const BLOCKS: [(BlockName, &str, &str); 5] = [
    (BlockName::Frame, "Frame", "frame"),
    (BlockName::Light, "Light", "light"),
    (BlockName::Material, "Material", "material"),
    (BlockName::Globals, "Globals", "globals"),
    (BlockName::Object, "Object", "object"),
];

#[derive(Clone, Copy)]
pub struct Stored {
    pub element: MemberType,
    pub is_array: bool,
}

#[derive(Clone, Copy)]
pub struct Slot {
    block: Handle<naga::GlobalVariable>,
    index: u32,
    stored: Stored,
}

/// Whether a uniform of this type is read where it lies. Any other is stored a row to a vector, and unpacked at the start.
fn is_direct(ty: Type<'_>) -> bool {
    matches!(ty, Type::Numeric(..) | Type::Array(Type::Numeric(..), _))
}

fn storage_for(ty: Type<'_>) -> (MemberType, Option<u32>) {
    match ty {
        Type::Numeric(_, Shape::Matrix(..)) => (MemberType::Mat4x4f, None),
        Type::Numeric(..) => (if ty.is_single() { MemberType::F32 } else { MemberType::Vec4f }, None),
        Type::Array(Type::Numeric(_, shape), length) => {
            (if shape.is_matrix() { MemberType::Mat4x4f } else { MemberType::Vec4f }, Some(length))
        }
        _ => {
            let mut rows = 0;
            ty.for_each_row(&mut |_, _| rows += 1);
            (MemberType::Vec4f, Some(rows.max(1)))
        }
    }
}

fn can_hold(field: &Field, ty: Type<'_>) -> bool {
    let (element, count) = storage_for(ty);
    let is_matrix = |element| element == MemberType::Mat4x4f;
    is_matrix(field.r#type) == is_matrix(element) && field.count.is_some() == count.is_some() && field.count >= count
}

fn type_of(element: MemberType) -> &'static Type<'static> {
    match element {
        MemberType::F32 => &Type::FLOAT,
        MemberType::I32 => &Type::INT,
        MemberType::Vec4f => &Type::FLOAT4,
        MemberType::Mat4x4f => &Type::Numeric(Scalar::Float, Shape::Matrix(4, 4)),
    }
}

impl<'a> Lowerer<'a, '_> {
    pub(super) fn declare_uniforms(&mut self, globals: impl Iterator<Item = &'a Variable<'a>>) {
        let mut uniforms: Vec<_> =
            globals.filter(|global| global.storage == Storage::Uniform && global.ty.is_data()).collect();
        uniforms.sort_unstable_by_key(|uniform| uniform.id);
        uniforms.dedup_by_key(|uniform| uniform.id);
        let material =
            self.request.material.members.iter().map(|field| (&*field.name, (BlockName::Material, field.clone())));
        let mut known: FxHashMap<_, _> = material.collect();
        let mut placed = Vec::with_capacity(uniforms.len());
        for uniform in uniforms {
            let found = known.get(uniform.name).cloned().or_else(|| engine::uniform(uniform.name));
            let (block, field) =
                found.filter(|(_, field)| can_hold(field, uniform.ty)).unwrap_or_else(|| self.add_global(uniform));
            // A number in a block's last word could be its 16,384th member, and Chrome takes one fewer.
            if self.out.globals.size > Block::MAX_SIZE || field.offset == Block::MAX_SIZE - 4 {
                let message = format!("with this, the uniforms pass WebGPU's limit of {} bytes", Block::MAX_SIZE);
                return self.error(uniform.span, message);
            }
            if block == BlockName::Globals {
                known.insert(uniform.name, (block, field.clone()));
            }
            placed.push((block, field, uniform.id));
        }
        placed.sort_by_key(|(block, field, _)| (*block as usize, field.offset));
        placed.chunk_by(|a, b| a.0 == b.0).for_each(|fields| self.declare_block(fields));
    }

    fn add_global(&mut self, uniform: &Variable<'a>) -> (BlockName, Field) {
        let (element, count) = storage_for(uniform.ty);
        let field = self.out.globals.push(uniform.name.to_owned(), element, count).clone();
        if uniform
            .initializer
            .get()
            .is_some_and(|(value, _)| value.constant().is_none_or(|values| values.iter().any(|&value| value != 0.0)))
        {
            let message = format!(
                "`{}` is a uniform, so as in Unity its initial value is ignored and it starts at 0",
                uniform.name
            );
            self.diagnostics
                .push(Diagnostic::warning(uniform.span, message).help("for a constant, write `static const`"));
        }
        (BlockName::Globals, field)
    }

    /// `placed` is in the order of offsets. The author and the library may each have a variable for one field.
    fn declare_block(&mut self, placed: &[(BlockName, Field, u32)]) {
        let (block, type_name, name) = BLOCKS[placed[0].0 as usize];
        let (mut members, mut indices, mut end) = (Vec::new(), Vec::new(), 0_u32);
        for same in placed.chunk_by(|a, b| a.1.offset == b.1.offset) {
            let field = &same[0].1;
            while end.next_multiple_of(field.r#type.size().min(16)) < field.offset {
                let (start, vectors) =
                    (end.next_multiple_of(16), field.offset.saturating_sub(end.next_multiple_of(16)) / 16);
                end = if vectors > 0 { start + vectors * 16 } else { end + 4 };
                members.push((
                    "unused",
                    if vectors > 0 { Type::Array(&Type::FLOAT4, vectors) } else { Type::FLOAT },
                    None,
                ));
            }
            indices.extend(same.iter().map(|_| members.len() as u32));
            let element = type_of(field.r#type);
            members.push((&*field.name, field.count.map_or(*element, |count| Type::Array(element, count)), None));
            end = field.offset + field.size();
            let (used, layout) = match block {
                BlockName::Frame => (&mut self.out.engine.frame, engine::FRAME),
                BlockName::Light => (&mut self.out.engine.light, engine::LIGHT),
                BlockName::Object => (&mut self.out.engine.object, engine::OBJECT),
                BlockName::Material | BlockName::Globals => continue,
            };
            used.size = engine::size(layout);
            used.members.push(field.clone());
        }
        let (ty, (group, binding)) = (self.new_struct(type_name, members.into_iter()), block.place());
        let resource = Bound::Uniforms { block };
        let global =
            self.bind(name, ty, naga::AddressSpace::Uniform, Binding { group, binding, visibility: 0, resource });
        for ((_, field, id), index) in placed.iter().zip(indices) {
            let stored = Stored { element: field.r#type, is_array: field.count.is_some() };
            self.uniforms.insert(*id, Slot { block: global, index, stored });
        }
    }

    pub(super) fn uniform(&mut self, variable: &'a Variable<'a>) -> Place<'a> {
        let Slot { block, index, stored } = self.uniforms[&variable.id];
        let base = self.append(Expression::GlobalVariable(block));
        Place::Uniform(self.append(Expression::AccessIndex { base, index }), stored)
    }

    pub(super) fn load_uniform(&mut self, pointer: Value, stored: Stored, ty: Type<'a>) -> Value {
        let (value, from) = (self.append(Expression::Load { pointer }), *type_of(stored.element));
        if from.is_single() { self.fit(value, from, ty, [0.0; 4]) } else { self.convert(value, from, ty) }
    }

    pub(super) fn needs_copy(&self, uniform: &Variable<'a>) -> bool {
        uniform.is_written() || !is_direct(uniform.ty)
    }

    /// A pointer to the private variable for a static, or for a uniform's copy.
    pub(super) fn private(&mut self, variable: &'a Variable<'a>) -> Value {
        let global = self.statics.get(&variable.id).copied().unwrap_or_else(|| {
            let init = spellable(variable).map(|mut values| self.global_constant(&mut values, variable.ty));
            let global = self.add_global_variable(variable.name, variable.ty, init);
            self.statics.insert(variable.id, global);
            global
        });
        self.append(Expression::GlobalVariable(global))
    }

    fn add_global_variable(&mut self, name: &str, ty: Type<'a>, init: Option<Value>) -> Handle<naga::GlobalVariable> {
        let ty = self.ty(ty);
        let global = naga::GlobalVariable { init, ..super::resources::global(name, ty, naga::AddressSpace::Private) };
        self.out.module.global_variables.append(global, naga::Span::UNDEFINED)
    }

    fn global_constant(&mut self, values: &mut &[f64], ty: Type<'a>) -> Value {
        let expression = match ty {
            Type::Numeric(scalar, _) if ty.is_single() => {
                let literal = values.split_off_first().and_then(|&value| literal(value, scalar));
                Expression::Literal(literal.expect("the values fill the type, and can be spelt"))
            }
            _ if ty.part_count() == 0 => Expression::ZeroValue(self.ty(ty)),
            _ => {
                let components =
                    (0..ty.part_count()).map(|index| self.global_constant(values, ty.part(index))).collect();
                Expression::Compose { ty: self.ty(ty), components }
            }
        };
        self.expression_count += 1;
        self.out.module.global_expressions.append(expression, naga::Span::UNDEFINED)
    }

    /// Gives a global its value at the start of an entry point, unless its declaration does.
    pub(super) fn start_global(&mut self, global: &'a Variable<'a>) {
        let is_folded = global.is_const && global.ty.numeric().is_some() && global.initial_constant().is_some();
        let value = match (global.storage, global.initializer.get()) {
            _ if self.is_too_large() || !global.ty.is_data() || is_folded || spellable(global).is_some() => return,
            (Storage::Uniform, _) if self.needs_copy(global) => self.whole_uniform(global),
            (Storage::Static, Some((value, _))) => self.value(value),
            _ => return,
        };
        let pointer = self.private(global);
        self.store(pointer, value);
    }

    pub(super) fn whole_uniform(&mut self, uniform: &'a Variable<'a>) -> Value {
        match self.uniform(uniform) {
            Place::Uniform(base, _) if !is_direct(uniform.ty) => {
                let (mut rows, mut index) = (Vec::new(), 0);
                uniform.ty.for_each_row(&mut |_, count| {
                    let pointer = self.append(Expression::AccessIndex { base, index });
                    let (vector, ty) = (self.append(Expression::Load { pointer }), Type::vector(Scalar::Float, count));
                    rows.push((self.convert(vector, Type::FLOAT4, ty), ty));
                    index += 1;
                });
                rows.reverse();
                self.take(uniform.ty, &mut rows)
            }
            place => self.load(place, uniform.ty),
        }
    }
}

/// The constant that a static starts with, if WGSL can spell all of it.
fn spellable<'a>(variable: &Variable<'a>) -> Option<&'a [f64]> {
    variable.initial_constant().filter(|values| values.iter().all(|&value| literal(value, Scalar::Float).is_some()))
}
