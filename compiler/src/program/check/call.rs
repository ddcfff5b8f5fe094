//! Calls, and the choice among overloads.

use shaderport_grammar::hlsl::ast::{self, Name};
use shaderport_grammar::{Diagnostic, Span};

use super::access::writable;
use super::convert::conversion_cost;
use super::names::{Binding, Space};
use super::{Checker, intrinsics, textures, undeclared};
use crate::program::tree::*;

impl<'a> Checker<'a> {
    pub(super) fn call(&mut self, name: Name, syntax: &'a [&'a ast::Expr<'a>], span: Span) -> Result<&'a Expr<'a>> {
        let text = self.text(name.symbol);
        if let ("mul", [matrix, position]) = (text, syntax)
            && self.is_mvp_macro(matrix)
        {
            // Unity rewrites this on import, which matters when the position's w is not 1.
            let rewritten = self.name("UnityObjectToClipPos", name.span);
            let (overloads, position) = (self.overloads(rewritten), self.exprs(&[position])?);
            if let Some(function) = self.choose(overloads, position, span)? {
                return self.call_with(function, position, span);
            }
        }
        let arguments = self.exprs(syntax);
        let global = || self.find_authored(name.symbol, Space::Variable).filter(|_| !self.frame.in_library);
        if let Some(Binding::Variable(variable)) =
            self.frame.scopes.find((name.symbol, Space::Variable)).or_else(global)
        {
            let error = Diagnostic::error(name.span, format!("`{text}` is a variable here, so it cannot be called"));
            return Err(self.report(error.related(variable.span, "this hides the function; give it another name")));
        }
        if let Some((ty, _)) = self.find_type(name) {
            if undeclared::from_glsl(text).is_some() {
                return Err(self.undeclared(name, Space::Function));
            }
            return self.constructor(ty, arguments?, span);
        }
        let intrinsic = intrinsics::find(text);
        let is_intrinsic = intrinsic.is_some() || textures::is_legacy(text);
        let listed = functions(self.find_in_library(name, Space::Function));
        let sees_author = !self.frame.in_library || (listed.is_empty() && !is_intrinsic);
        let authored = functions(self.find_authored(name.symbol, Space::Function).filter(|_| sees_author));
        let overloads = match (authored, listed) {
            (all, []) | ([], all) => all,
            _ => self.arena.alloc_slice_copy(&[authored, listed].concat()),
        };
        if overloads.is_empty() && !is_intrinsic {
            return Err(self.undeclared(name, Space::Function));
        }
        let mut arguments = arguments?;
        if let Some(this) = self.frame.this.filter(|_| overloads.iter().any(|function| function.is_method)) {
            arguments = self.arena.alloc_slice_copy(&[&[self.mention(this, span)?], &*arguments].concat());
        }
        // A function hides an intrinsic whenever the arguments fit it at all.
        match (self.choose(overloads, arguments, span)?, intrinsic) {
            (Some(function), _) => self.call_with(function, arguments, span),
            (_, Some(intrinsic)) => self.intrinsic(intrinsic, arguments, span),
            _ if textures::is_legacy(text) => self.legacy_sample(text, arguments, span),
            _ => Err(self.no_overload(overloads, arguments, span)),
        }
    }

    /// Whether this is what `UNITY_MATRIX_MVP` expands to in a `CGPROGRAM`.
    fn is_mvp_macro(&mut self, expr: &ast::Expr<'a>) -> bool {
        let ast::ExprKind::Call(_, [left, right]) = expr.kind else { return false };
        let is =
            |side: &ast::Expr<'a>, name| matches!(side.kind, ast::ExprKind::Name(symbol) if self.text(symbol) == name);
        !self.frame.in_library
            && left.span == right.span
            && is(left, "unity_MatrixVP")
            && is(right, "unity_ObjectToWorld")
    }

    /// `object.name(arguments)`.
    pub(super) fn method(
        &mut self,
        object: &'a Expr<'a>,
        name: Name,
        arguments: &[&'a Expr<'a>],
        span: Span,
    ) -> Result<&'a Expr<'a>> {
        let text = self.text(name.symbol);
        let overloads = match object.ty {
            Type::Resource(_) => return self.resource_method(object, name, arguments, span),
            Type::Struct(fields) => {
                let qualified = self.name(&format!("{}::{text}", fields.name), name.span);
                functions(self.authored.get(&(qualified.symbol, Space::Function)).copied())
            }
            _ => &[],
        };
        if overloads.is_empty() {
            return Err(self.error(name.span, format!("`{}` has no method `{text}`", object.ty)));
        }
        let this = overloads[0].is_method.then_some(object);
        let arguments = [this.as_slice(), arguments].concat();
        match self.choose(overloads, &arguments, span)? {
            Some(function) => self.call_with(function, &arguments, span),
            None => Err(self.no_overload(overloads, &arguments, span)),
        }
    }

    /// The overload that fits best. The author's come first, and win a tie with the library's.
    fn choose(
        &mut self,
        overloads: &[&'a Function<'a>],
        arguments: &[&'a Expr<'a>],
        span: Span,
    ) -> Result<Option<&'a Function<'a>>> {
        let is_broken = |function: &Function<'_>| {
            function.result == Type::Broken
                || function.parameters.iter().any(|parameter| parameter.member.ty == Type::Broken)
        };
        if overloads.iter().any(|function| is_broken(function)) {
            return Err(Reported);
        }
        let costs = || overloads.iter().filter_map(|&function| Some((call_cost(function, arguments)?, function)));
        let Some((least, best)) = costs().min_by_key(|&(cost, _)| cost) else { return Ok(None) };
        let rival =
            costs().find(|&(cost, other)| cost == least && other.id != best.id && !other.is_listed && !best.is_listed);
        match rival {
            Some((_, rival)) => Err(self.report(
                Diagnostic::error(span, format!("this call fits two overloads of `{}` equally well", best.name))
                    .related(best.span, "this one")
                    .related(rival.span, "and this one")
                    .help("cast the arguments to the types of the one you mean"),
            )),
            None => Ok(Some(best)),
        }
    }

    pub(super) fn call_with(
        &mut self,
        function: &'a Function<'a>,
        arguments: &[&'a Expr<'a>],
        span: Span,
    ) -> Result<&'a Expr<'a>> {
        self.read_body(function);
        let mut passed = Vec::with_capacity(function.parameters.len());
        for (index, parameter) in function.parameters.iter().enumerate() {
            passed.push(match (arguments.get(index), parameter.default) {
                // A method of something that cannot be written works on a copy.
                (Some(&object), _) if function.is_method && index == 0 && writable(object).is_err() => {
                    self.node(ExprKind::Convert(object), object.ty, object.span)
                }
                (Some(&target), _) if parameter.is_out => {
                    let inner = function.definition().filter(|_| parameter.is_in && target.ty == parameter.member.ty);
                    // Never nothing, so that the variable is not taken for a constant.
                    let members =
                        inner.map_or(u64::MAX, |inner| inner.parameters[index].written.get() | Variable::bit(63));
                    self.write_to(target, members)?;
                    target
                }
                (Some(&value), _) => self.convert(value, parameter.member.ty)?,
                (None, default) => {
                    let (value, uses) = default.ok_or(Reported)?;
                    self.spend(uses.len(), span)?;
                    self.frame.uses.extend(uses);
                    value
                }
            });
        }
        self.frame.uses.push(Use::Call(function, span));
        self.frame.global_writes += u32::from(function.definition().is_none_or(|inner| inner.writes_globals));
        Ok(self.node(ExprKind::Call(function, self.arena.alloc_slice_copy(&passed)), function.result, span))
    }

    fn no_overload(&mut self, overloads: &[&'a Function<'a>], arguments: &[&'a Expr<'a>], span: Span) -> Reported {
        let list = |types: Vec<String>| format!("({})", types.join(", "));
        let given = list(arguments.iter().map(|argument| argument.ty.to_string()).collect());
        let mut error = Diagnostic::error(span, format!("`{}` cannot be called with `{given}`", overloads[0].name));
        for function in overloads.iter().take(6) {
            let types = function.parameters.iter().map(|parameter| {
                let direction =
                    [["", ""], ["out ", "inout "]][usize::from(parameter.is_out)][usize::from(parameter.is_in)];
                format!("{direction}{} {}", parameter.member.ty, parameter.member.name)
            });
            error = error.help(format!("it takes `{}`", list(types.collect())));
        }
        self.report(error)
    }
}

fn functions(binding: Option<Binding<'_>>) -> &[&Function<'_>] {
    if let Some(Binding::Functions(overloads)) = binding { overloads } else { &[] }
}

pub fn call_cost<'a>(function: &Function<'a>, arguments: &[&'a Expr<'a>]) -> Option<u64> {
    let (given, omitted) = function.parameters.split_at_checked(arguments.len())?;
    let costs = given.iter().zip(arguments).map(|(parameter, argument)| {
        let ty = parameter.member.ty;
        // What comes back may change its kind, but not its size.
        let fits = !parameter.is_out || ty.components() == argument.ty.components();
        let cannot_take = parameter.is_out && argument.root().is_none();
        Some(conversion_cost(argument.ty, ty).filter(|_| fits)? + u64::from(cannot_take))
    });
    omitted.iter().all(|parameter| parameter.default.is_some()).then(|| costs.sum()).flatten()
}
