//! Adds expressions and statements to the function being built.
//!
//! WGSL works out an operation on constants when it compiles, and refuses one such as `1.0 / 0.0`. `check` has
//! folded what it can; any such operation that is left gets an operand hidden in a variable.

use naga::{BinaryOperator, Expression, Literal, MathFunction};
use rustc_hash::FxHashMap;
use shaderport_grammar::Span;

use super::entry::Exit;
use super::place::Place;
use super::{Lowerer, Value};
use crate::program::tree::*;

/// A statement takes about the memory of this many expressions.
const COST_OF_A_STORE: usize = 5;

#[derive(Default)]
pub struct Body<'a> {
    pub function: naga::Function,
    /// The block being filled.
    pub block: Vec<naga::Statement>,
    /// By id. Globals are added when they are first named.
    pub variables: FxHashMap<u32, Place<'a>>,
    /// For each expression, its type if it is a constant to WGSL.
    constants: Vec<Option<Type<'a>>>,
    /// Set for an entry point.
    pub exit: Option<Exit<'a>>,
    /// Where an error of naga's is to point.
    pub span: Span,
    pub flow: super::statement::Flow,
}

impl<'a> Lowerer<'a, '_> {
    /// Adds an expression as it is.
    pub(super) fn append(&mut self, expression: Expression) -> Value {
        let (needs_emit, Span { start, end }) = (!expression.needs_pre_emit(), self.body.span);
        let is_result = matches!(expression, Expression::CallResult(_));
        let value = self.body.function.expressions.append(expression, naga::Span::new(start, end));
        if value.index() == 0 {
            self.body.constants.reserve(64);
            self.body.block.reserve(16);
            self.body.variables.reserve(14);
        }
        self.body.constants.push(None);
        self.expression_count += 1;
        if needs_emit && !is_result {
            match self.body.block.last_mut() {
                Some(naga::Statement::Emit(range)) if range.index_range().end as usize == value.index() => {
                    let first = range.first_and_last().map_or(value, |(first, _)| first);
                    *range = naga::Range::new_from_bounds(first, value);
                }
                _ => self.body.block.push(naga::Statement::Emit(naga::Range::new_from_bounds(value, value))),
            }
        }
        value
    }

    /// Adds an expression that only gathers or picks, and so is a constant if its operands are.
    pub(super) fn gather(&mut self, expression: Expression, ty: Type<'a>) -> Value {
        let is_constant = self.has_constant_operands(&expression);
        let value = self.append(expression);
        self.body.constants[value.index()] = is_constant.then_some(ty);
        value
    }

    /// Adds an operation, which `make` builds around its first operand.
    pub(super) fn operate(&mut self, first: Value, make: impl Fn(Value) -> Expression) -> Value {
        let first = if self.has_constant_operands(&make(first)) { self.hidden(first) } else { first };
        self.append(make(first))
    }

    fn has_constant_operands(&self, expression: &Expression) -> bool {
        let mut all = true;
        for_each_operand(expression, |operand| all &= self.is_constant(operand));
        all
    }

    pub(super) fn is_constant(&self, value: Value) -> bool {
        self.body.constants[value.index()].is_some()
    }

    /// The same value, such that WGSL does not take it for a constant.
    pub(super) fn hidden(&mut self, value: Value) -> Value {
        self.body.constants[value.index()].map_or(value, |ty| self.through_variable(value, ty))
    }

    pub(super) fn through_variable(&mut self, value: Value, ty: Type<'a>) -> Value {
        let pointer = self.local("constant", ty, None);
        self.store(pointer, value);
        self.append(Expression::Load { pointer })
    }

    pub(super) fn local(&mut self, name: &str, ty: Type<'a>, init: Option<Value>) -> Value {
        let local = naga::LocalVariable { name: Some(name.to_owned()), ty: self.ty(ty), init };
        let local = self.body.function.local_variables.append(local, naga::Span::UNDEFINED);
        self.append(Expression::LocalVariable(local))
    }

    pub(super) fn store(&mut self, pointer: Value, value: Value) {
        self.expression_count += COST_OF_A_STORE;
        self.body.block.push(naga::Statement::Store { pointer, value });
    }

    /// Builds a block inside the current one.
    pub(super) fn inner_block(&mut self, build: impl FnOnce(&mut Self)) -> naga::Block {
        let outer = std::mem::take(&mut self.body.block);
        build(self);
        naga::Block::from_vec(std::mem::replace(&mut self.body.block, outer))
    }

    pub(super) fn when(&mut self, condition: Value, build: impl FnOnce(&mut Self)) {
        self.has_branches = true;
        let accept = self.inner_block(build);
        self.body.block.push(naga::Statement::If { condition, accept, reject: naga::Block::new() });
    }

    pub(super) fn zero(&mut self, ty: Type<'a>) -> Value {
        match ty {
            Type::Numeric(scalar, _) if ty.is_single() => self.number(0.0, scalar),
            _ => {
                let handle = self.ty(ty);
                self.gather(Expression::ZeroValue(handle), ty)
            }
        }
    }

    pub(super) fn number(&mut self, value: f64, scalar: Scalar) -> Value {
        match literal(value, scalar) {
            Some(literal) => self.gather(Expression::Literal(literal), Type::scalar(scalar)),
            None => {
                let bits = self.number((value as f32).to_bits().into(), Scalar::Uint);
                self.operate(bits, |expr| Expression::As { expr, kind: naga::ScalarKind::Float, convert: None })
            }
        }
    }

    /// A scalar or vector with this in every lane.
    pub(super) fn filled(&mut self, value: f64, ty: Type<'a>) -> Value {
        self.constant(&[value; 4][..ty.components() as usize], ty)
    }

    pub(super) fn constant(&mut self, values: &[f64], ty: Type<'a>) -> Value {
        match ty {
            Type::Numeric(scalar, shape)
                if !shape.is_matrix() && values.iter().all(|value| value.to_bits() == values[0].to_bits()) =>
            {
                let value = self.number(values[0], scalar);
                self.splat(value, ty)
            }
            _ => {
                let mut rest = values;
                self.compose_with(ty, |lowerer, _, part| {
                    lowerer.constant(rest.split_off(..part.components() as usize).unwrap_or_default(), part)
                })
            }
        }
    }

    pub(super) fn binary(&mut self, op: BinaryOperator, left: Value, right: Value) -> Value {
        self.operate(left, |left| Expression::Binary { op, left, right })
    }

    pub(super) fn not(&mut self, value: Value) -> Value {
        self.operate(value, |expr| Expression::Unary { op: naga::UnaryOperator::LogicalNot, expr })
    }

    pub(super) fn math(&mut self, fun: MathFunction, arguments: &[Value]) -> Value {
        let (arg1, arg2) = (arguments.get(1).copied(), arguments.get(2).copied());
        self.operate(arguments[0], |arg| Expression::Math { fun, arg, arg1, arg2, arg3: None })
    }
}

/// Nothing for a float that WGSL cannot spell. naga prints the largest one out of range, so that counts too.
pub fn literal(value: f64, scalar: Scalar) -> Option<Literal> {
    Some(match scalar.stored() {
        Scalar::Bool => Literal::Bool(value != 0.0),
        Scalar::Int => Literal::I32(value as i64 as i32),
        Scalar::Uint => Literal::U32(value as i64 as u32),
        _ if (value as f32).abs() < f32::MAX => Literal::F32(value as f32),
        _ => return None,
    })
}

/// Knows the kinds of expression that we build.
pub fn for_each_operand(expression: &Expression, mut visit: impl FnMut(Value)) {
    use Expression::*;
    match *expression {
        Compose { ref components, .. } => components.iter().copied().for_each(visit),
        Access { base: a, index: b } | Binary { left: a, right: b, .. } => [a, b].into_iter().for_each(visit),
        AccessIndex { base: a, .. } | Splat { value: a, .. } | Swizzle { vector: a, .. } | Load { pointer: a } => {
            visit(a)
        }
        Unary { expr: a, .. } | Derivative { expr: a, .. } | Relational { argument: a, .. } => visit(a),
        As { expr: a, .. } | ArrayLength(a) | ImageQuery { query: naga::ImageQuery::Size { level: Some(a) }, .. } => {
            visit(a)
        }
        Select { condition, accept, reject } => [condition, accept, reject].into_iter().for_each(visit),
        Math { arg, arg1, arg2, .. } => [Some(arg), arg1, arg2].into_iter().flatten().for_each(visit),
        ImageLoad { coordinate, array_index, level, .. } => {
            [Some(coordinate), array_index, level].into_iter().flatten().for_each(visit);
        }
        ImageSample { coordinate, array_index, level, depth_ref, .. } => {
            let [x, y] = match level {
                naga::SampleLevel::Exact(a) | naga::SampleLevel::Bias(a) => [Some(a), None],
                naga::SampleLevel::Gradient { x, y } => [Some(x), Some(y)],
                _ => [None; 2],
            };
            [Some(coordinate), array_index, depth_ref, x, y].into_iter().flatten().for_each(visit);
        }
        _ => {}
    }
}
