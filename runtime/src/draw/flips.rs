//! Wraps a module's entry points so that it takes a host's vertices and writes a host's depth.
//!
//! The author's code goes on seeing Unity's conventions, so fog, depth offsets and scrolling keep their meaning.

use std::borrow::Cow;

use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{
    BinaryOperator, Binding, BuiltIn, Expression, Function, Handle, Literal, Module, ShaderStage, Span, Statement,
    Type, TypeInner, UniqueArena,
};
use shaderport_manifest::VERTEX_SEMANTICS;

use crate::Result;
use crate::error::About;

/// What runs the other way in a host than in Unity.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Flips {
    pub depth: bool,
    /// Right-handed axes become Unity's by mirroring x, as in its model importer.
    pub x: bool,
    pub v: bool,
}

/// What a component is subtracted from.
#[derive(Clone, Copy)]
enum Minuend {
    Number(f32),
    W,
}

impl Flips {
    pub fn apply(self, wgsl: &str) -> Result<Cow<'_, str>> {
        if self == Self::default() {
            return Ok(wgsl.into());
        }
        let failure = "cannot adapt its WGSL to the host";
        let mut module = naga::front::wgsl::parse_str(wgsl).about(failure)?;
        (0..module.entry_points.len()).for_each(|index| self.wrap(&mut module, index));
        let info = Validator::new(ValidationFlags::all(), Capabilities::all()).validate(&module).about(failure)?;
        let text =
            naga::back::wgsl::write_string(&module, &info, naga::back::wgsl::WriterFlags::empty()).about(failure)?;
        Ok(format!("diagnostic(off, derivative_uniformity);\n{text}").into())
    }

    fn wrap(self, module: &mut Module, index: usize) {
        let entry = &mut module.entry_points[index];
        let (arguments, result) = (entry.function.arguments.clone(), entry.function.result.clone());
        let outer = Function {
            name: entry.function.name.clone(),
            arguments: arguments.clone(),
            result: result.clone(),
            ..Default::default()
        };
        let mut inner = std::mem::replace(&mut entry.function, outer);
        inner.name = Some(format!("unity_{}", entry.name));
        inner.arguments.iter_mut().for_each(|argument| argument.binding = None);
        inner.result.iter_mut().for_each(|result| result.binding = None);
        let function = module.functions.append(inner, Span::UNDEFINED);

        let stage = entry.stage;
        let mut body = Body { function: &mut entry.function, types: &module.types };
        let arguments = arguments.iter().zip(0..).map(|(argument, index)| {
            let value = body.add(Expression::FunctionArgument(index));
            body.flip(value, argument.ty, &argument.binding, &|binding, component| {
                self.of_input(stage, binding, component)
            })
        });
        let arguments = arguments.collect();
        let called = result.as_ref().map(|_| body.add(Expression::CallResult(function)));
        body.function.body.push(Statement::Call { function, arguments, result: called }, Span::UNDEFINED);
        let flip = |(value, result): (_, naga::FunctionResult)| {
            body.flip(value, result.ty, &result.binding, &|binding, component| self.of_output(binding, component))
        };
        let value = called.zip(result).map(flip);
        body.function.body.push(Statement::Return { value }, Span::UNDEFINED);
    }

    fn of_input(self, stage: ShaderStage, binding: &Binding, component: u32) -> Option<Minuend> {
        match *binding {
            Binding::Location { location, .. } if stage == ShaderStage::Vertex => {
                match (*VERTEX_SEMANTICS.get(location as usize)?, component) {
                    ("POSITION" | "NORMAL" | "TANGENT", 0) | ("TANGENT", 3) if self.x => Some(Minuend::Number(0.0)),
                    (semantic, 1) if self.v && semantic.starts_with("TEXCOORD") => Some(Minuend::Number(1.0)),
                    _ => None,
                }
            }
            Binding::BuiltIn(BuiltIn::Position { .. }) if self.depth && component == 2 => Some(Minuend::Number(1.0)),
            _ => None,
        }
    }

    fn of_output(self, binding: &Binding, component: u32) -> Option<Minuend> {
        match binding {
            Binding::BuiltIn(BuiltIn::Position { .. }) if self.depth && component == 2 => Some(Minuend::W),
            Binding::BuiltIn(BuiltIn::FragDepth) if self.depth => Some(Minuend::Number(1.0)),
            _ => None,
        }
    }
}

struct Body<'a> {
    function: &'a mut Function,
    types: &'a UniqueArena<Type>,
}

impl Body<'_> {
    fn add(&mut self, expression: Expression) -> Handle<Expression> {
        let is_emitted = !expression.needs_pre_emit() && !matches!(expression, Expression::CallResult(_));
        let handle = self.function.expressions.append(expression, Span::UNDEFINED);
        if is_emitted {
            self.function.body.push(Statement::Emit(naga::Range::new_from_bounds(handle, handle)), Span::UNDEFINED);
        }
        handle
    }

    /// Rebuilds an input or output, with each component that `rule` names subtracted from what it says.
    fn flip(
        &mut self,
        base: Handle<Expression>,
        ty: Handle<Type>,
        binding: &Option<Binding>,
        rule: &dyn Fn(&Binding, u32) -> Option<Minuend>,
    ) -> Handle<Expression> {
        let types = self.types;
        let rule_of = |component| rule(binding.as_ref()?, component);
        let components = match &types[ty].inner {
            TypeInner::Struct { members, .. } => members
                .iter()
                .zip(0..)
                .map(|(member, index)| {
                    let value = self.add(Expression::AccessIndex { base, index });
                    self.flip(value, member.ty, &member.binding, rule)
                })
                .collect(),
            TypeInner::Vector { size, .. } => (0..*size as u32)
                .map(|index| {
                    let value = self.add(Expression::AccessIndex { base, index });
                    self.subtract(rule_of(index), value, base)
                })
                .collect(),
            _ => return self.subtract(rule_of(0), base, base),
        };
        self.add(Expression::Compose { ty, components })
    }

    fn subtract(
        &mut self,
        from: Option<Minuend>,
        right: Handle<Expression>,
        vector: Handle<Expression>,
    ) -> Handle<Expression> {
        let left = match from {
            None => return right,
            Some(Minuend::Number(number)) => self.add(Expression::Literal(Literal::F32(number))),
            Some(Minuend::W) => self.add(Expression::AccessIndex { base: vector, index: 3 }),
        };
        self.add(Expression::Binary { op: BinaryOperator::Subtract, left, right })
    }
}
