//! Functions and calls. An `out` parameter is a pointer, to the caller's own variable where nothing could tell the
//! difference, and otherwise to a copy that is written back.

use naga::{Expression, Handle};

use super::builder::Body;
use super::place::Place;
use super::{Lowerer, Value};
use crate::program::tree::*;

/// A function lowered for one more set of textures takes about the memory of this many expressions.
const COST_OF_A_COPY: usize = 64;

impl<'a> Lowerer<'a, '_> {
    pub(super) fn call(&mut self, callee: &'a Function<'a>, given: &'a [&'a Expr<'a>]) -> Value {
        let (mut arguments, mut resources, mut copies) = (Vec::with_capacity(given.len()), Vec::new(), Vec::new());
        let pairs = || callee.parameters.iter().zip(given);
        for (index, (parameter, &argument)) in pairs().enumerate() {
            let ty = parameter.member.ty;
            if !ty.is_data() {
                resources.push(self.resource_of(argument));
                continue;
            }
            if !parameter.is_out {
                arguments.push(self.value(argument));
                continue;
            }
            let is_alone = |variable: &Variable<'_>| {
                let shares = |other: &Expr<'_>| other.root().is_some_and(|root| root.id == variable.id);
                pairs().enumerate().all(|(at, (parameter, other))| {
                    at == index || (other.is_simple && !(parameter.is_out && shares(other)))
                })
            };
            let target = self.target(argument);
            match (argument.kind, target.place) {
                (ExprKind::Variable(variable), Place::Pointer(pointer))
                    if variable.storage == Storage::Local && variable.ty.is_stored_as(ty) && is_alone(variable) =>
                {
                    arguments.push(pointer);
                }
                _ => {
                    let pointer = self.local(parameter.member.name, ty, None);
                    if parameter.is_in {
                        let value = self.read(target);
                        let value = self.convert(value, argument.ty, ty);
                        self.store(pointer, value);
                    }
                    copies.push((pointer, ty, target, argument.ty));
                    arguments.push(pointer);
                }
            }
        }
        let key = (callee.id, resources.iter().map(|resource| resource.id).collect());
        let function = self.functions.get(&key).copied().unwrap_or_else(|| {
            self.expression_count += if resources.is_empty() { 0 } else { COST_OF_A_COPY };
            let function = self.function_for(callee, &resources);
            self.functions.insert(key, function);
            function
        });
        let result = callee.result.is_data().then(|| self.append(Expression::CallResult(function)));
        self.body.block.push(naga::Statement::Call { function, arguments, result });
        for (pointer, ty, target, target_type) in copies {
            let value = self.append(Expression::Load { pointer });
            let value = self.convert(value, ty, target_type);
            self.write(target, value);
        }
        result.unwrap_or_else(|| self.zero(Type::UINT))
    }

    fn function_for(&mut self, function: &'a Function<'a>, resources: &[&'a Variable<'a>]) -> Handle<naga::Function> {
        let definition = function.definition().expect("`reach` has found every body");
        let caller = std::mem::take(&mut self.body);
        self.body.span = definition.span;
        let mut resources = resources.iter();
        for (parameter, &variable) in function.parameters.iter().zip(definition.parameters) {
            if let Some(resource) = (!variable.ty.is_data()).then(|| resources.next()).flatten() {
                self.body.variables.insert(variable.id, Place::Resource(resource));
                continue;
            }
            let base = self.ty(variable.ty);
            if parameter.is_out {
                let ty = self.insert_type(naga::TypeInner::Pointer { base, space: naga::AddressSpace::Function });
                let pointer = self.argument(variable.name.to_owned(), ty, None);
                self.body.variables.insert(variable.id, Place::Pointer(pointer));
            } else {
                // The variable that the code changes keeps the author's name.
                let name =
                    if variable.is_written() { format!("{}_in", variable.name) } else { variable.name.to_owned() };
                let value = self.argument(name, base, None);
                self.hold(variable, value);
            }
        }
        let result =
            function.result.is_data().then(|| naga::FunctionResult { ty: self.ty(function.result), binding: None });
        let lowered = naga::Function { result, ..self.finish_body(function, definition, caller) };
        self.out.module.functions.append(lowered, naga::Span::new(definition.span.start, definition.span.end))
    }

    pub(super) fn argument(&mut self, name: String, ty: Handle<naga::Type>, binding: Option<naga::Binding>) -> Value {
        let arguments = &mut self.body.function.arguments;
        arguments.push(naga::FunctionArgument { name: Some(name), ty, binding });
        let index = arguments.len() as u32 - 1;
        self.append(Expression::FunctionArgument(index))
    }

    /// Lowers the statements, and goes back to building `caller`.
    pub(super) fn finish_body(
        &mut self,
        function: &'a Function<'a>,
        definition: &'a Definition<'a>,
        caller: Body<'a>,
    ) -> naga::Function {
        if self.statements(definition.statements) && (function.result.is_data() || self.body.exit.is_some()) {
            // WGSL wants a value on every path, also on one that has discarded or that a loop never takes.
            let value = function.result.is_data().then(|| self.zero(function.result));
            self.return_value(value);
        }
        self.finish(function.name, caller)
    }

    pub(super) fn finish(&mut self, name: &str, caller: Body<'a>) -> naga::Function {
        let Body { function: lowered, block, .. } = std::mem::replace(&mut self.body, caller);
        naga::Function { name: Some(name.to_owned()), body: naga::Block::from_vec(block), ..lowered }
    }
}
