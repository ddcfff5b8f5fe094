//! Functions and methods: their signatures, and their bodies.

use std::cell::Cell;

use shaderport_grammar::Diagnostic;
use shaderport_grammar::hlsl::ast::{self, Modifier, Modifiers, Name};

use super::names::{Binding, Space};
use super::{Checker, Frame};
use crate::program::tree::*;

/// WGSL's least limit.
const MAX_PARAMETERS: usize = 255;
/// Each call weighs them all.
const MAX_OVERLOADS: usize = 1024;

impl<'a> Checker<'a> {
    pub(super) fn function(&mut self, syntax: &'a ast::Function<'a>) -> Result<()> {
        // `S::f` defines a method outside its struct.
        let outer = self.text(syntax.name.symbol).rsplit_once("::").map(|(outer, _)| outer);
        let owner = outer.and_then(|outer| {
            let name = self.name(outer, syntax.name.span);
            self.find_type(name)
        });
        let function = self.signature(syntax, owner.map(|(ty, _)| ty))?;
        match syntax.body {
            Some(_) if self.frame.in_library => function.body.set(Body::Unread(syntax)),
            Some(_) => self.define(function, syntax, self.inner_frame(outer.or(self.frame.namespace))),
            None => {}
        }
        Ok(())
    }

    /// A method is a function named `Struct::method`. All are declared first, so they can call each other.
    pub(super) fn methods(&mut self, owner: &'a Struct<'a>) {
        let declared: Vec<_> =
            owner.methods.iter().map(|method| self.signature(method, Some(Type::Struct(owner)))).collect();
        for (function, syntax) in declared.into_iter().zip(owner.methods) {
            if let (Ok(function), Some(_)) = (function, syntax.body) {
                self.define(function, syntax, self.inner_frame(self.frame.namespace));
            }
        }
    }

    fn inner_frame(&self, namespace: Option<&'a str>) -> Frame<'a> {
        Frame { in_library: self.frame.in_library, namespace, ..Frame::default() }
    }

    /// Declares a function, or finds its prototype.
    fn signature(&mut self, syntax: &'a ast::Function<'a>, owner: Option<Type<'a>>) -> Result<&'a Function<'a>> {
        let function = self.new_function(syntax, owner)?;
        let overloads = match self.own_global(syntax.name.symbol, Space::Function) {
            Some(Binding::Functions(overloads)) => overloads,
            _ => &[],
        };
        if overloads.len() == MAX_OVERLOADS {
            return Err(
                self.give_up(function.span, format!("`{}` has more than {MAX_OVERLOADS} overloads", function.name))
            );
        }
        let types = |function: &'a Function<'a>| {
            function.parameters.iter().map(|parameter| (parameter.member.ty, parameter.is_out))
        };
        let Some(&earlier) = overloads.iter().find(|&&other| types(other).eq(types(function))) else {
            self.check_unclaimed(syntax.name, Space::Function);
            let overloads = self.arena.alloc_slice_copy(&[overloads, &[function]].concat());
            self.bind_global(syntax.name.symbol, Space::Function, Binding::Functions(overloads));
            return Ok(function);
        };
        let problem = match earlier.body.get() {
            _ if self.frame.in_library || types(function).any(|(ty, _)| ty == Type::Broken) => return Ok(function),
            Body::Defined(_) if syntax.body.is_some() => "is defined twice with the same parameters",
            _ if !earlier.result.is_stored_as(function.result) => "was declared with another result type",
            _ => {
                earlier.semantic.set(function.semantic.get().or(earlier.semantic.get()));
                return Ok(earlier);
            }
        };
        let error = Diagnostic::error(syntax.name.span, format!("`{}` {problem}", function.name));
        Err(self.report(error.related(earlier.span, "first declared here")))
    }

    pub(super) fn new_function(
        &mut self,
        syntax: &'a ast::Function<'a>,
        owner: Option<Type<'a>>,
    ) -> Result<&'a Function<'a>> {
        let (Name { symbol, span }, (result, _)) = (syntax.name, self.specifier(syntax.result));
        if syntax.parameters.len() >= MAX_PARAMETERS {
            return Err(self.error(span, format!("a function must have fewer than {MAX_PARAMETERS} parameters")));
        }
        if let (Type::Void, Some(semantic)) = (result, syntax.semantic) {
            self.error(semantic.span, "a `void` function has no result to give a semantic");
        }
        let owner = owner.filter(|_| !syntax.result.modifiers.has(Modifier::Static));
        let mut parameters = Vec::with_capacity(syntax.parameters.len() + 1);
        if let Some(ty) = owner {
            let symbol = self.source.symbols.intern("this");
            let member = Member { name: "this", symbol, ty, semantic: None, modifiers: Modifiers::default(), span };
            parameters.push(Parameter { member, is_in: true, is_out: true, default: None, uniform: None });
        }
        for parameter in syntax.parameters {
            let parameter = self.parameter(parameter);
            if parameter.default.is_none() && parameters.last().is_some_and(|last| last.default.is_some()) {
                let Member { name, span, .. } = parameter.member;
                self.error(span, format!("`{name}` needs a default value, as the parameter before it has one"));
            }
            parameters.push(parameter);
        }
        let id = self.new_id();
        Ok(self.arena.alloc(Function {
            id,
            name: self.text(symbol),
            span,
            result,
            semantic: Cell::new(syntax.semantic.map(|semantic| self.text(semantic.symbol))),
            parameters: self.arena.alloc_slice_copy(&parameters),
            is_method: owner.is_some(),
            is_listed: self.frame.in_library,
            body: Cell::new(Body::Missing),
        }))
    }

    fn parameter(&mut self, syntax: &'a ast::Parameter<'a>) -> Parameter<'a> {
        let (element, _) = self.specifier(syntax.specifier);
        let member = self.member(syntax.declarator, element, syntax.specifier.modifiers);
        let is_out = (member.has(Modifier::Out) || member.has(Modifier::InOut)) && member.ty.is_data();
        let is_in = !is_out || member.has(Modifier::In) || member.has(Modifier::InOut);
        self.refuse(member.modifiers, &[Modifier::Static, Modifier::Typedef], "a parameter", member.span);
        if is_out && (member.has(Modifier::Const) || syntax.declarator.initializer.is_some()) {
            self.error(member.span, "an `out` parameter cannot be `const`, or have a default value");
        }
        let default = syntax.declarator.initializer;
        let default = default.and_then(|value| self.default_value(value, member.ty).ok());
        let uniform = member.has(Modifier::Uniform).then_some(syntax.declarator.name);
        let uniform = uniform.map(|name| self.new_variable(name, member.ty, Storage::Uniform, false));
        Parameter { member, is_in, is_out, default, uniform }
    }

    fn default_value(&mut self, syntax: &'a ast::Expr<'a>, ty: Type<'a>) -> Result<(&'a Expr<'a>, &'a [Use<'a>])> {
        let (value, uses) = self.with_uses(|checker| checker.initializer(syntax, ty, syntax.span))?;
        if uses
            .iter()
            .any(|used| matches!(used, Use::Global(global) if !global.is_const || global.storage != Storage::Static))
        {
            self.error(syntax.span, "a default value must be a constant");
        }
        Ok((value, uses))
    }

    /// Checks a function of the library when it is first needed.
    pub(super) fn read_body(&mut self, function: &'a Function<'a>) {
        if let Body::Unread(syntax) = function.body.get() {
            function.body.set(Body::Missing);
            self.define(function, syntax, Frame { in_library: true, ..Frame::default() });
        }
    }

    pub(super) fn define(&mut self, function: &'a Function<'a>, syntax: &'a ast::Function<'a>, frame: Frame<'a>) {
        let definition = self.in_frame(Frame { function: Some(function), ..frame }, |checker| {
            checker.frame.scopes.open();
            let this = function.is_method.then(|| checker.name("this", syntax.name.span));
            let names = this.into_iter().chain(syntax.parameters.iter().map(|parameter| parameter.declarator.name));
            let parameters: Vec<_> = (names.zip(function.parameters))
                .map(|(name, Parameter { member, .. })| {
                    let variable = checker.new_variable(name, member.ty, Storage::Local, member.has(Modifier::Const));
                    checker.bind(name, Space::Variable, Binding::Variable(variable));
                    variable
                })
                .collect();
            checker.frame.this = this.map(|_| parameters[0]);
            if !function.result.is_data() && !matches!(function.result, Type::Void | Type::Broken) {
                checker.fault(syntax.name.span, "WGSL cannot return a texture or a sampler from a function");
            }
            let statements = checker.statements(syntax.body.unwrap_or_default());
            if !checker.frame.is_broken {
                checker.check_given_values(function, &parameters);
            }
            Definition {
                span: syntax.name.span,
                parameters: checker.arena.alloc_slice_copy(&parameters),
                statements,
                uses: checker.arena.alloc_slice_copy(&checker.frame.uses),
                writes_globals: checker.frame.global_writes > 0,
                falls_off: function.result.is_data() && !checker.frame.is_broken && !returns(statements),
            }
        });
        function.body.set(Body::Defined(self.arena.alloc(definition)));
    }

    /// Finds the variables that needed a value and are written nowhere. One written on some paths only holds 0 on the rest.
    fn check_given_values(&mut self, function: &Function<'a>, parameters: &[&'a Variable<'a>]) {
        for (parameter, variable) in function.parameters.iter().zip(parameters) {
            if !parameter.is_in && !variable.is_written() && variable.ty.components() > 0 {
                self.fault(
                    variable.span,
                    &format!("`{}` is an `out` parameter, but is never given a value", variable.name),
                );
            }
        }
        for variable in std::mem::take(&mut self.frame.unset) {
            if let Some(read) = variable.first_mention.get().filter(|_| !variable.is_written()) {
                // FXC refuses this only if the value reaches an output.
                self.report(Diagnostic::warning(
                    read,
                    format!("`{}` is never given a value, so it reads as 0", variable.name),
                ));
            }
        }
    }

    /// The function that a pragma names. Of several overloads, `fits` picks; failing that, the last counts.
    pub fn entry_function(&mut self, name: Name, fits: impl Fn(&Function<'a>) -> bool) -> Result<&'a Function<'a>> {
        let overloads = self.overloads(name);
        let found = overloads.iter().rfind(|function| fits(function)).or(overloads.last());
        let function = found.ok_or_else(|| self.undeclared(name, Space::Function))?;
        self.read_body(function);
        Ok(function)
    }

    pub fn overloads(&mut self, name: Name) -> &'a [&'a Function<'a>] {
        if let Some(Binding::Functions(overloads)) = self.find(name, Space::Function) { overloads } else { &[] }
    }
}

/// Whether every path returns.
fn returns(statements: &[Statement<'_>]) -> bool {
    statements.iter().rev().any(|statement| {
        shaderport_grammar::with_stack(|| match *statement {
            Statement::Return(_) => true,
            Statement::If(_, yes, no) => returns(yes) && returns(no),
            // An endless loop is trusted to return from somewhere inside.
            Statement::Loop(repeat) => repeat.condition.is_none() || returns(repeat.body),
            Statement::Switch(_, cases) => {
                cases.iter().any(|case| case.labels.contains(&None)) && cases.iter().all(|case| returns(case.body))
            }
            _ => false,
        })
    })
}
