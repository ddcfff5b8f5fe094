//! Decides which values get a `let` in the WGSL.
//!
//! Left alone, naga's writer makes one for every load, call and texture read. It does so where a value is emitted,
//! and writes any other value where it is used. So for the writer's sake we swap in a body that emits only the values
//! that need a name: the author's, those used twice, those that a store or a branch would change, and enough to keep
//! nesting shallow.

use naga::{Block, Expression, Function, Handle, Module, Statement};

use crate::program::lower::for_each_operand;

type Value = Handle<Expression>;

/// Chrome refuses an expression that nests 127 deep.
const MAX_DEPTH: u8 = 24;

/// The module is valid again once `write` has returned.
pub fn with_few_temporaries<T>(module: &mut Module, write: impl FnOnce(&Module) -> T) -> T {
    let (mut is_pure, mut swaps) = (Vec::new(), Vec::new());
    let entry_points = module.entry_points.iter().map(|entry| &entry.function);
    for function in module.functions.iter().map(|(_, function)| function).chain(entry_points) {
        let values = vec![State::default(); function.expressions.len()];
        let mut plan =
            Plan { module, function, is_pure: &is_pure, values, epoch: 0, has_effects: false, added: Vec::new() };
        plan.note(&function.body);
        plan.choose();
        let body = plan.rebuild(&function.body);
        let (has_effects, added) = (plan.has_effects, plan.added);
        is_pure.push(!has_effects);
        swaps.push((body, added));
    }
    for (function, (body, added)) in functions(module).zip(&mut swaps) {
        std::mem::swap(&mut function.body, body);
        function.named_expressions.extend(added.iter().map(|&value| (value, "value".to_owned())));
    }
    let result = write(module);
    for (function, (body, added)) in functions(module).zip(swaps) {
        function.body = body;
        function.named_expressions.truncate(function.named_expressions.len() - added.len());
    }
    result
}

fn functions(module: &mut Module) -> impl Iterator<Item = &mut Function> {
    let entry_points = module.entry_points.iter_mut().map(|entry| &mut entry.function);
    module.functions.iter_mut().map(|(_, function)| function).chain(entry_points)
}

#[derive(Clone, Copy, Default)]
struct State {
    /// How often its text would be written.
    uses: u32,
    /// The epoch in which it is worked out, and the last in which its text would run.
    born: u32,
    last: u32,
    is_named: bool,
    depth: u8,
}

struct Plan<'m> {
    module: &'m Module,
    function: &'m Function,
    /// For each function before this one, whether it changes nothing outside itself.
    is_pure: &'m [bool],
    values: Vec<State>,
    /// Counts the stores and branches so far. Within one epoch a value is the same wherever it is worked out.
    epoch: u32,
    has_effects: bool,
    /// The values that need a name and have none.
    added: Vec<Value>,
}

impl Plan<'_> {
    fn note(&mut self, block: &Block) {
        self.epoch += 1;
        for statement in block {
            match *statement {
                Statement::Emit(ref range) => {
                    range.clone().for_each(|value| self.values[value.index()].born = self.epoch)
                }
                Statement::Store { pointer, value } => {
                    self.note_uses(&[pointer, value]);
                    self.has_effects |= !matches!(self.root(pointer), Expression::LocalVariable(_));
                    self.epoch += 1;
                }
                Statement::Call { function, ref arguments, result } => {
                    self.note_uses(arguments);
                    result.into_iter().for_each(|value| self.values[value.index()].born = self.epoch);
                    if !self.is_pure[function.index()] {
                        self.has_effects = true;
                        self.epoch += 1;
                    }
                }
                Statement::If { condition, ref accept, ref reject } => {
                    self.note_uses(&[condition]);
                    self.note(accept);
                    self.note(reject);
                }
                Statement::Switch { selector, ref cases } => {
                    self.note_uses(&[selector]);
                    cases.iter().for_each(|case| self.note(&case.body));
                }
                Statement::Loop { ref body, ref continuing, break_if } => {
                    self.note(body);
                    self.note(continuing);
                    // It stands inside the block that has just ended.
                    self.epoch -= 1;
                    self.note_uses(break_if.as_slice());
                    self.epoch += 1;
                }
                Statement::Return { value } => self.note_uses(value.as_slice()),
                Statement::Kill => self.has_effects = true,
                _ => {}
            }
        }
        self.epoch += 1;
    }

    fn note_uses(&mut self, values: &[Value]) {
        values.iter().for_each(|value| use_value(&mut self.values[value.index()], 1, self.epoch));
    }

    fn root(&self, mut pointer: Value) -> &Expression {
        while let Expression::Access { base, .. } | Expression::AccessIndex { base, .. } =
            self.function.expressions[pointer]
        {
            pointer = base;
        }
        &self.function.expressions[pointer]
    }

    fn is_pointer(&self, value: Value) -> bool {
        match *self.root(value) {
            Expression::FunctionArgument(index) => {
                let ty = self.function.arguments[index as usize].ty;
                matches!(self.module.types[ty].inner, naga::TypeInner::Pointer { .. })
            }
            ref root => matches!(root, Expression::LocalVariable(_) | Expression::GlobalVariable(_)),
        }
    }

    /// Goes from users to operands, so a value's uses are all known by its turn.
    fn choose(&mut self) {
        self.function.named_expressions.keys().for_each(|value| self.values[value.index()].is_named = true);
        for (value, expression) in self.function.expressions.iter().rev() {
            let state = self.values[value.index()];
            let (can_change, is_short, reads_binding) = match *expression {
                Expression::Load { pointer } => {
                    let space = match *self.root(pointer) {
                        Expression::GlobalVariable(global) => self.module.global_variables[global].space,
                        _ => naga::AddressSpace::Function,
                    };
                    (space != naga::AddressSpace::Uniform, true, space == naga::AddressSpace::Uniform)
                }
                Expression::ImageSample { .. } | Expression::ImageLoad { .. } => (true, false, true),
                Expression::CallResult(_) | Expression::Derivative { .. } => (true, false, false),
                Expression::Access { .. } | Expression::AccessIndex { .. } | Expression::Swizzle { .. } => {
                    (false, true, false)
                }
                _ if expression.needs_pre_emit() => continue,
                _ => (false, matches!(expression, Expression::Splat { .. }), false),
            };
            // A binding that the manifest lists must stay in the text, or an automatic layout would lack it.
            let needs_name = (can_change && state.last > state.born)
                || (state.uses > 1 && !is_short)
                || (state.uses == 0 && reads_binding);
            if needs_name && !state.is_named {
                self.name(value);
            }
            let (uses, epoch) = if needs_name || state.is_named { (1, state.born) } else { (state.uses, state.last) };
            if uses > 0 {
                for_each_operand(expression, |operand| use_value(&mut self.values[operand.index()], uses, epoch));
            }
        }
    }

    fn name(&mut self, value: Value) {
        self.values[value.index()].is_named = true;
        self.added.push(value);
    }

    /// Emits a value if it has a name, or needs one since its operands nest this deep.
    fn emit(&mut self, value: Value, below: u8, output: &mut Vec<Statement>) {
        let state = self.values[value.index()];
        if below >= MAX_DEPTH && !state.is_named && state.uses > 0 && !self.is_pointer(value) {
            self.name(value);
        }
        match self.values[value.index()].is_named {
            true => output.push(Statement::Emit(naga::Range::new_from_bounds(value, value))),
            false => self.values[value.index()].depth = below.saturating_add(1),
        }
    }

    fn rebuild(&mut self, block: &Block) -> Block {
        let mut output = Vec::with_capacity(block.len());
        for statement in block {
            match *statement {
                Statement::Emit(ref range) => {
                    for value in range.clone() {
                        let mut below = 0;
                        for_each_operand(&self.function.expressions[value], |operand| {
                            below = below.max(self.values[operand.index()].depth)
                        });
                        self.emit(value, below, &mut output);
                    }
                }
                // The writer always gives a result a `let` of its own, which `layout` folds into its one use.
                Statement::Call { function, ref arguments, result } => {
                    let result = result
                        .filter(|value| self.values[value.index()].uses > 0 || self.values[value.index()].is_named);
                    output.push(Statement::Call { function, arguments: arguments.clone(), result });
                    let below = arguments.iter().map(|argument| self.values[argument.index()].depth).max().unwrap_or(0);
                    result.into_iter().for_each(|value| self.emit(value, below, &mut output));
                }
                Statement::If { condition, ref accept, ref reject } => {
                    output.push(Statement::If {
                        condition,
                        accept: self.rebuild(accept),
                        reject: self.rebuild(reject),
                    });
                }
                Statement::Switch { selector, ref cases } => {
                    let cases =
                        cases.iter().map(|case| naga::SwitchCase { body: self.rebuild(&case.body), ..*case }).collect();
                    output.push(Statement::Switch { selector, cases });
                }
                Statement::Loop { ref body, ref continuing, break_if } => {
                    output.push(Statement::Loop {
                        body: self.rebuild(body),
                        continuing: self.rebuild(continuing),
                        break_if,
                    });
                }
                _ => output.push(statement.clone()),
            }
        }
        Block::from_vec(output)
    }
}

fn use_value(state: &mut State, uses: u32, epoch: u32) {
    (state.uses, state.last) = (state.uses.saturating_add(uses), state.last.max(epoch));
}
