//! Statements.

use rustc_hash::FxHashSet;
use shaderport_grammar::hlsl::ast::{self, StatementKind};
use shaderport_grammar::{Diagnostic, Span};

use super::Checker;
use super::names::Space;
use crate::program::tree::*;

/// WGSL's compilers take one more, which is left for `default`.
const MAX_LABELS: usize = 16_382;

type Statements<'a> = &'a [&'a ast::Statement<'a>];

#[derive(Clone, Copy, PartialEq)]
pub enum Breakable {
    Loop,
    Switch,
}

impl<'a> Checker<'a> {
    /// Checks statements in the scope that is open.
    pub(super) fn statements(&mut self, statements: &[&'a ast::Statement<'a>]) -> &'a [Statement<'a>] {
        let mut output = Vec::with_capacity(statements.len());
        statements.iter().for_each(|statement| self.statement(statement, None, &mut output));
        self.arena.alloc_slice_copy(&output)
    }

    fn block(&mut self, statements: &[&'a ast::Statement<'a>]) -> &'a [Statement<'a>] {
        self.frame.scopes.open();
        let block = self.statements(statements);
        self.frame.scopes.close();
        block
    }

    fn scope(&mut self, statements: &[&'a ast::Statement<'a>], output: &mut Vec<Statement<'a>>) {
        self.frame.scopes.open();
        statements.iter().for_each(|statement| self.statement(statement, None, output));
        self.frame.scopes.close();
    }

    fn statement(
        &mut self,
        statement: &'a ast::Statement<'a>,
        max_rounds: Option<u32>,
        output: &mut Vec<Statement<'a>>,
    ) {
        if self.is_swamped()
            || self.nested(statement.span, |checker| checker.try_statement(statement, max_rounds, output)).is_err()
        {
            self.frame.is_broken = true;
        }
    }

    fn try_statement(
        &mut self,
        statement: &'a ast::Statement<'a>,
        max_rounds: Option<u32>,
        output: &mut Vec<Statement<'a>>,
    ) -> Result<()> {
        let span = statement.span;
        match statement.kind {
            StatementKind::Empty => {}
            StatementKind::Broken => return Err(Reported),
            StatementKind::Declaration(declaration) => self.declaration(declaration, output)?,
            StatementKind::Expr(expr) => output.push(Statement::Evaluate(self.expr(expr)?)),
            StatementKind::Block(statements) => self.scope(statements, output),
            StatementKind::Attributed(name, argument, inner) => {
                let rounds = argument.filter(|_| self.text(name.symbol).eq_ignore_ascii_case("unroll"));
                let rounds = rounds.map(|rounds| self.expr(rounds)).transpose()?.and_then(Expr::constant);
                let rounds = rounds.and_then(<[f64]>::first).map(|&rounds| rounds as u32).filter(|&rounds| rounds > 0);
                self.statement(inner, rounds.or(max_rounds), output);
            }
            StatementKind::If(condition, yes, no) => self.branch(condition, yes, no, output)?,
            StatementKind::Loop(parts) => self.repeat(parts, max_rounds, span, output)?,
            StatementKind::Switch(selector, body) => self.switch(selector, body, output)?,
            StatementKind::Label(_) => return Err(self.error(span, "a label must stand directly in a `switch`")),
            StatementKind::Return(value) => self.return_from(value, span, output)?,
            StatementKind::Break if self.frame.innermost.is_none() => {
                return Err(self.error(span, "`break` must be in a loop or a `switch`"));
            }
            StatementKind::Continue if self.frame.innermost != Some(Breakable::Loop) => {
                return Err(self.error(span, "`continue` must be in a loop, with no `switch` between"));
            }
            StatementKind::Break => output.push(Statement::Break),
            StatementKind::Continue => output.push(Statement::Continue),
            StatementKind::Discard => {
                self.frame.uses.push(Use::FragmentOnly("discard", span));
                output.push(Statement::Discard);
            }
        }
        Ok(())
    }

    fn condition(&mut self, condition: &'a ast::Expr<'a>) -> Result<&'a Expr<'a>> {
        let value = self.expr(condition)?;
        if value.ty.numeric().is_none_or(|(_, shape)| shape.count() > 1) {
            let error = Diagnostic::error(
                condition.span,
                format!("a condition must be one value, and this is a `{}`", value.ty),
            );
            return Err(self.report(if value.ty.numeric().is_some() {
                error.help("wrap it in `any(…)` or `all(…)`")
            } else {
                error
            }));
        }
        self.convert(value, Type::BOOL)
    }

    /// An arm that a constant rules out is checked, and then forgotten with all that it uses.
    fn branch(
        &mut self,
        condition: &'a ast::Expr<'a>,
        yes: &'a ast::Statement<'a>,
        no: Option<&'a ast::Statement<'a>>,
        output: &mut Vec<Statement<'a>>,
    ) -> Result<()> {
        let condition = self.condition(condition);
        let known = condition.ok().and_then(Expr::constant).map(|value| value[0] != 0.0);
        let [yes, no] = [(Some(yes), true), (no, false)].map(|(arm, when)| {
            let uses = self.frame.uses.len();
            if known == Some(when) {
                self.scope(arm.as_slice(), output);
                return &[][..];
            }
            let statements = self.block(arm.as_slice());
            if known == Some(!when) {
                self.frame.uses.truncate(uses);
            }
            statements
        });
        if known.is_none() {
            output.push(Statement::If(condition?, yes, no));
        }
        Ok(())
    }

    fn repeat(
        &mut self,
        parts: &'a ast::Loop<'a>,
        max_rounds: Option<u32>,
        span: Span,
        output: &mut Vec<Statement<'a>>,
    ) -> Result<()> {
        if let Some(start) = parts.start {
            // A counter belongs to the scope around its loop, where it may replace a variable, or be replaced.
            let counters =
                if let StatementKind::Declaration(declaration) = start.kind { declaration.declarators } else { &[] };
            let loosen = |checker: &mut Self| {
                counters.iter().for_each(|counter| checker.frame.scopes.loosen((counter.name.symbol, Space::Variable)));
            };
            loosen(self);
            self.statement(start, None, output);
            loosen(self);
        }
        let condition = parts.condition.map(|condition| self.condition(condition)).transpose();
        let step = parts.step.map(|step| self.expr(step)).transpose();
        let outer = self.frame.innermost.replace(Breakable::Loop);
        let body = self.block(&[parts.body]);
        self.frame.innermost = outer;
        let condition = condition?.filter(|condition| condition.constant() != Some(&[1.0]));
        // FXC does not count the first round of a `do`.
        let max_rounds = max_rounds.map(|rounds| rounds.saturating_add((!parts.tests_first).into()));
        let repeat = Loop { span, condition, step: step?, body, tests_first: parts.tests_first, max_rounds };
        output.push(Statement::Loop(self.arena.alloc(repeat)));
        Ok(())
    }

    fn switch(
        &mut self,
        selector: &'a ast::Expr<'a>,
        body: Statements<'a>,
        output: &mut Vec<Statement<'a>>,
    ) -> Result<()> {
        let selector = self.expr(selector)?;
        let scalar = match selector.ty.numeric() {
            Some((scalar, shape)) if shape.count() == 1 => {
                if scalar > Scalar::Int {
                    Scalar::Uint
                } else {
                    Scalar::Int
                }
            }
            _ => {
                return Err(
                    self.error(selector.span, format!("a `switch` needs one integer, and this is a `{}`", selector.ty))
                );
            }
        };
        let selector = self.convert(selector, Type::scalar(scalar))?;
        let outer = self.frame.innermost.replace(Breakable::Switch);
        self.frame.scopes.open();
        let cases = self.cases(body, selector.ty);
        self.frame.scopes.close();
        self.frame.innermost = outer;
        output.push(Statement::Switch(selector, self.arena.alloc_slice_copy(&cases?)));
        Ok(())
    }

    fn cases(&mut self, mut rest: Statements<'a>, ty: Type<'a>) -> Result<Vec<Case<'a>>> {
        let (mut cases, mut seen) = (Vec::new(), FxHashSet::default());
        while let Some(first) = rest.first() {
            let (mut labels, mut body, mut last_label) = (Vec::new(), Vec::new(), first.span);
            while let &[&ast::Statement { kind: StatementKind::Label(value), span }, ref after @ ..] = rest {
                let label = value.map(|value| self.label(value, ty)).transpose()?;
                if !seen.insert(label) {
                    return Err(self.error(span, "the `switch` has this label already"));
                }
                if seen.len() > MAX_LABELS {
                    return Err(self.give_up(span, format!("a `switch` can have at most {MAX_LABELS} labels")));
                }
                labels.push(label);
                (rest, last_label) = (after, span);
            }
            if labels.is_empty() {
                return Err(self.error(first.span, "a `switch` must start with `case` or `default`"));
            }
            let length =
                rest.iter().position(|next| matches!(next.kind, StatementKind::Label(_))).unwrap_or(rest.len());
            let statements = rest.split_off(..length).unwrap_or_default();
            statements.iter().for_each(|statement| self.statement(statement, None, &mut body));
            if !self.frame.is_broken && !leaves(&body) {
                self.error(
                    last_label,
                    "this case must end in `break` or `return`: only an empty case may fall through",
                );
            }
            // A later case can name what this one declares outside braces, so that must outlive it.
            use StatementKind::{Attributed, Declaration, Loop};
            if statements.iter().any(|statement| matches!(statement.kind, Declaration(_) | Loop(_) | Attributed(..))) {
                for statement in &body {
                    if let Statement::Declare(variable) = statement {
                        variable.written.set(u64::MAX);
                    }
                }
            }
            cases.push(Case { labels: self.arena.alloc_slice_copy(&labels), body: self.arena.alloc_slice_copy(&body) });
        }
        Ok(cases)
    }

    fn label(&mut self, value: &'a ast::Expr<'a>, ty: Type<'a>) -> Result<i64> {
        let label = self.expr(value)?;
        let constant = self.convert(label, ty)?.constant();
        constant.map(|constant| constant[0] as i64).ok_or_else(|| self.error(value.span, "a `case` needs a constant"))
    }

    fn return_from(
        &mut self,
        value: Option<&'a ast::Expr<'a>>,
        span: Span,
        output: &mut Vec<Statement<'a>>,
    ) -> Result<()> {
        let Function { name, result, .. } = *self.frame.function.ok_or(Reported)?;
        let value = match (value.map(|value| self.expr(value)).transpose()?, result) {
            (None, Type::Void) => None,
            (_, Type::Broken) => return Err(Reported),
            (None, _) => return Err(self.error(span, format!("`{name}` must return a `{result}`"))),

            (Some(_), Type::Void) => {
                return Err(self.error(span, format!("`{name}` is `void`, so it cannot return a value")));
            }
            (Some(value), _) => Some(self.convert_for(span, value, result)?),
        };
        output.push(Statement::Return(value));
        Ok(())
    }
}

/// Whether no path reaches the end of a case.
fn leaves(statements: &[Statement<'_>]) -> bool {
    statements.iter().any(|statement| match *statement {
        Statement::Break | Statement::Continue | Statement::Return(_) | Statement::Discard => true,
        Statement::If(_, yes, no) => shaderport_grammar::with_stack(|| leaves(yes) && leaves(no)),
        _ => false,
    })
}
