//! Statements. Each function here tells whether the end of what it lowered can be reached.

use naga::{BinaryOperator, Expression, SwitchValue};
use shaderport_grammar::{Span, with_stack};

use super::place::Place;
use super::{Lowerer, Value};
use crate::program::tree::*;

/// Chrome allows 127 levels and counts two for each of ours. Beyond this depth an `if` sets flags in place of nesting.
const DEEPEST_IF: u32 = 32;
const MAX_DEPTH: u32 = 60;

#[derive(Clone, Copy, Default)]
pub struct Flow {
    depth: u32,
    in_loop: bool,
    in_step: bool,
    /// Under flags, each statement has a block of its own, so no value can outlive it.
    is_flagged: bool,
    /// Whether the innermost loop or `switch` has a `break`, and whether there has been a `return`.
    breaks: bool,
    returns: bool,
}

impl<'a> Lowerer<'a, '_> {
    pub(super) fn statements(&mut self, statements: &'a [Statement<'a>]) -> bool {
        statements.iter().all(|&statement| self.is_too_large() || self.statement(statement))
    }

    fn block(&mut self, statements: &'a [Statement<'a>]) -> (naga::Block, bool) {
        let mut goes_on = true;
        self.body.flow.depth += 1;
        let block = self.inner_block(|lowerer| goes_on = with_stack(|| lowerer.statements(statements)));
        self.body.flow.depth -= 1;
        (block, goes_on)
    }

    fn statement(&mut self, statement: Statement<'a>) -> bool {
        if let Statement::Evaluate(expr) | Statement::If(expr, ..) | Statement::Return(Some(expr)) = statement {
            self.body.span = expr.span;
        }
        match statement {
            Statement::Declare(variable) => self.declare(variable),
            Statement::Evaluate(expr) => self.evaluate(expr),
            Statement::If(..) if self.body.flow.depth >= DEEPEST_IF => {
                let outer = std::mem::replace(&mut self.body.flow.is_flagged, true);
                self.flagged(&[statement], None);
                self.body.flow.is_flagged = outer;
            }
            Statement::If(condition, yes, no) => {
                self.has_branches = true;
                let condition = self.value(condition);
                let ((accept, after_yes), (reject, after_no)) = (self.block(yes), self.block(no));
                self.body.block.push(naga::Statement::If { condition, accept, reject });
                return after_yes || after_no;
            }
            Statement::Loop(&Loop { span, .. }) | Statement::Switch(&Expr { span, .. }, _)
                if self.body.flow.depth >= MAX_DEPTH =>
            {
                self.error(
                    span,
                    format!(
                        "loops, switches and branches nest more than {MAX_DEPTH} deep here, which WGSL does not allow"
                    ),
                );
                self.body.flow.breaks = true;
            }
            // Also if it only ends by returning, since naga's parser wants a `return` after it.
            Statement::Loop(repeat) => self.repeat(repeat),
            Statement::Switch(selector, cases) => return self.switch(selector, cases),
            Statement::Return(value) => {
                let value = value.map(|value| self.value(value));
                self.return_value(value);
                return false;
            }
            Statement::Break => {
                self.break_out();
                return false;
            }
            Statement::Continue => {
                self.body.block.push(naga::Statement::Continue);
                return false;
            }
            Statement::Discard => self.discard(self.body.span),
        }
        true
    }

    pub(super) fn return_value(&mut self, value: Option<Value>) {
        let value = if self.body.exit.is_some() { self.outputs(value) } else { value };
        self.body.flow.returns = true;
        self.body.block.push(naga::Statement::Return { value });
    }

    fn break_out(&mut self) {
        self.body.flow.breaks = true;
        self.body.block.push(naga::Statement::Break);
    }

    pub(super) fn discard(&mut self, span: Span) {
        if self.body.flow.in_step {
            self.error(span, "WGSL cannot discard in a loop's step, or in the condition of a `do`");
        }
        self.body.block.push(naga::Statement::Kill);
    }

    fn declare(&mut self, variable: &'a Variable<'a>) {
        self.body.span = variable.span;
        match variable.initializer.get() {
            Some((value, _)) if !variable.ty.is_data() => {
                let resource = self.resource_of(value);
                self.body.variables.insert(variable.id, Place::Resource(resource));
            }
            // Each mention is the constant itself.
            Some((value, _)) if variable.is_const && value.constant().is_some() && variable.ty.numeric().is_some() => {}
            Some((initializer, _)) => {
                let value = self.value(initializer);
                if self.hold(variable, value) && !self.body.function.expressions[value].needs_pre_emit() {
                    self.body.function.named_expressions.entry(value).or_insert_with(|| variable.name.to_owned());
                }
            }
            None => _ = self.variable(variable),
        }
    }

    /// Gives a variable its first value, and tells whether it needs no storage, as it never changes.
    pub(super) fn hold(&mut self, variable: &'a Variable<'a>, value: Value) -> bool {
        let Flow { in_loop, is_flagged, .. } = self.body.flow;
        let is_value = !variable.is_written()
            && !is_flagged
            && !self.is_constant(value)
            && !matches!(variable.ty, Type::Array(..));
        // naga moves a variable's declaration to the top of its function, so one in a loop needs a store each round.
        let starts_once =
            !(in_loop && variable.is_written()) && variable.initial_constant().is_some() && self.is_constant(value);
        let place = match self.body.variables.get(&variable.id) {
            None if is_value => Place::Value(value),
            None if starts_once => Place::Pointer(self.local(variable.name, variable.ty, Some(value))),
            _ => {
                let place = self.variable(variable);
                if let Place::Pointer(pointer) = place {
                    self.store(pointer, value);
                }
                place
            }
        };
        self.body.variables.insert(variable.id, place);
        is_value
    }

    /// Lowers statements one after another, each under an `if` on `flag`, however deep their own `if`s nest.
    fn flagged(&mut self, statements: &[Statement<'a>], flag: Option<Value>) {
        let under_flag = |lowerer: &mut Self, build: &mut dyn FnMut(&mut Self)| match flag {
            Some(pointer) => {
                let condition = lowerer.append(Expression::Load { pointer });
                lowerer.body.flow.depth += 1;
                lowerer.when(condition, build);
                lowerer.body.flow.depth -= 1;
            }
            None => build(lowerer),
        };
        for &statement in statements {
            let Statement::If(condition, yes, no) = statement else {
                under_flag(self, &mut |lowerer| _ = lowerer.statement(statement));
                continue;
            };
            let [taken, passed] = ["taken", "passed"].map(|name| {
                let (pointer, off) = (self.local(name, Type::BOOL, None), self.zero(Type::BOOL));
                self.store(pointer, off);
                pointer
            });
            under_flag(self, &mut |lowerer| {
                let holds = lowerer.value(condition);
                let fails = lowerer.not(holds);
                lowerer.store(taken, holds);
                lowerer.store(passed, fails);
            });
            with_stack(|| self.flagged(yes, Some(taken)));
            with_stack(|| self.flagged(no, Some(passed)));
        }
    }

    fn repeat(&mut self, repeat: &'a Loop<'a>) {
        self.has_branches = true;
        let counter = repeat.max_rounds.map(|limit| {
            let (pointer, limit) =
                (self.local("rounds_left", Type::UINT, None), self.number(limit.into(), Scalar::Uint));
            self.store(pointer, limit);
            pointer
        });
        let outer = self.body.flow;
        self.body.flow = Flow { depth: outer.depth + 1, in_loop: true, breaks: false, returns: false, ..outer };
        let fails = |lowerer: &mut Self, condition| {
            let holds = lowerer.value(condition);
            lowerer.not(holds)
        };
        let body = self.inner_block(|lowerer| {
            if let Some(pointer) = counter {
                let (left, zero, one) = (
                    lowerer.append(Expression::Load { pointer }),
                    lowerer.zero(Type::UINT),
                    lowerer.number(1.0, Scalar::Uint),
                );
                let (is_spent, fewer) = (
                    lowerer.binary(BinaryOperator::Equal, left, zero),
                    lowerer.binary(BinaryOperator::Subtract, left, one),
                );
                lowerer.when(is_spent, Self::break_out);
                lowerer.store(pointer, fewer);
            }
            if let Some(condition) = repeat.condition.filter(|_| repeat.tests_first) {
                let is_over = fails(lowerer, condition);
                lowerer.when(is_over, Self::break_out);
            }
            with_stack(|| lowerer.statements(repeat.body));
        });
        let mut break_if = None;
        self.body.flow.in_step = true;
        let continuing = self.inner_block(|lowerer| {
            repeat.step.into_iter().for_each(|step| lowerer.evaluate(step));
            break_if = repeat.condition.filter(|_| !repeat.tests_first).map(|condition| fails(lowerer, condition));
        });
        let inner = self.body.flow;
        if !inner.breaks && !inner.returns && break_if.is_none() && !self.is_too_large() {
            self.error(repeat.span, "this loop never ends");
        }
        self.body.flow = Flow { returns: outer.returns || inner.returns, ..outer };
        self.body.block.push(naga::Statement::Loop { body, continuing, break_if });
    }

    fn switch(&mut self, selector: &'a Expr<'a>, cases: &'a [Case<'a>]) -> bool {
        self.has_branches = true;
        let (value, breaks) = (self.value(selector), std::mem::take(&mut self.body.flow.breaks));
        let (mut lowered, mut goes_on) = (Vec::new(), false);
        self.body.flow.depth += 1;
        for case in cases {
            lowered.extend(case.labels.iter().map(|&label| {
                let value = match label {
                    Some(label) if selector.ty == Type::UINT => SwitchValue::U32(label as u32),
                    Some(label) => SwitchValue::I32(label as i32),
                    None => SwitchValue::Default,
                };
                naga::SwitchCase { value, body: naga::Block::new(), fall_through: true }
            }));
            let (body, ends) = self.block(if let [rest @ .., Statement::Break] = case.body { rest } else { case.body });
            goes_on |= ends;
            if let Some(last) = lowered.last_mut() {
                (last.body, last.fall_through) = (body, false);
            }
        }
        self.body.flow.depth -= 1;
        if lowered.iter().all(|case| case.value != SwitchValue::Default) {
            goes_on = true;
            lowered.push(naga::SwitchCase {
                value: SwitchValue::Default,
                body: naga::Block::new(),
                fall_through: false,
            });
        }
        self.body.block.push(naga::Statement::Switch { selector: value, cases: lowered });
        std::mem::replace(&mut self.body.flow.breaks, breaks) || goes_on
    }
}
