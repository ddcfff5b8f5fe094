//! Variables, typedefs and structs.

use std::cell::Cell;

use rustc_hash::{FxHashMap, FxHashSet};
use shaderport_grammar::hlsl::ast::{self, Declaration, Declarator, Item, Modifier, Modifiers, Name};
use shaderport_grammar::{Diagnostic, Span};

use super::names::{Binding, Space};
use super::{Checker, Frame, type_names};
use crate::program::tree::*;

/// WGSL's least limit on a struct's members.
const MAX_MEMBERS: usize = 1023;
/// An inherited method is declared anew, which costs about as much as checking this many expressions.
const STEPS_PER_METHOD: usize = 16;

impl<'a> Checker<'a> {
    /// Adds a statement to `output` for each local.
    pub(super) fn declaration(
        &mut self,
        declaration: &'a Declaration<'a>,
        output: &mut Vec<Statement<'a>>,
    ) -> Result<()> {
        let (element, is_const) = self.specifier(declaration.specifier);
        let modifiers = declaration.specifier.modifiers;
        let mut result = Ok(());
        for &declarator in declaration.declarators {
            if modifiers.has(Modifier::Typedef) {
                let (ty, span) = (self.array_of(element, declarator.sizes, declarator.name.span), declarator.name.span);
                self.bind(declarator.name, Space::Type, Binding::Type { ty, is_const, span });
            } else {
                result = self.variable(declarator, element, modifiers, is_const, output).and(result);
            }
        }
        result
    }

    fn variable(
        &mut self,
        declarator: &'a Declarator<'a>,
        element: Type<'a>,
        modifiers: Modifiers,
        is_const: bool,
        output: &mut Vec<Statement<'a>>,
    ) -> Result<()> {
        let (name, in_function) = (declarator.name, self.frame.function.is_some());
        let is_static = modifiers.has(Modifier::Static) || modifiers.has(Modifier::GroupShared);
        self.refuse(modifiers, &[Modifier::In, Modifier::Out, Modifier::InOut], "a variable", name.span);
        if in_function || is_static {
            self.refuse(modifiers, &[Modifier::Uniform, Modifier::Extern], "a local or a static", name.span);
        }
        if let Some(semantic) = declarator.semantic.filter(|_| in_function) {
            self.error(semantic.span, "a local variable cannot have a semantic");
        }
        if is_const && in_function && !is_static && declarator.initializer.is_none() {
            self.error(name.span, "a `const` needs a value");
        }
        let storage = match (is_static, in_function) {
            (false, true) => Storage::Local,
            (false, false) => Storage::Uniform,
            (true, _) => Storage::Static,
        };
        let Frame { locals_named, global_writes, .. } = self.frame;
        // The initial value comes first where it decides the type. Elsewhere it can name the variable.
        let (ty, early) = match (declarator.sizes, declarator.initializer) {
            ([None, inner @ ..], Some(initializer)) => {
                let element = self.array_of(element, inner, name.span);
                let value = self.with_uses(|checker| checker.unsized_initializer(initializer, element));
                (value.map_or(Type::Broken, |(value, _)| value.ty), Some(value))
            }
            (sizes, _) => (self.array_of(element, sizes, name.span), None),
        };
        let variable = self.new_variable(name, ty, storage, is_const);
        self.bind(name, Space::Variable, Binding::Variable(variable));
        let value = match (early, declarator.initializer, variable.ty) {
            (.., Type::Broken) => return Err(Reported),
            (_, _, Type::Resource(_)) if storage == Storage::Uniform => None,
            (Some(value), ..) => Some(value?),
            (_, Some(initializer), _) => {
                Some(self.with_uses(|checker| checker.initializer(initializer, ty, name.span))?)
            }
            (_, None, Type::Resource(_)) => {
                return Err(
                    self.fault(name.span, "a local texture or sampler must be given its value where it is declared")
                );
            }
            _ => None,
        };
        if storage == Storage::Static && self.frame.locals_named != locals_named {
            let error =
                Diagnostic::error(name.span, "a `static` gets its value before any function runs, so not from a local");
            return Err(self.report(error.help("leave out `static`")));
        }
        if variable.first_mention.get().is_some() {
            if is_const || !ty.is_data() {
                return Err(self.error(name.span, format!("`{}` cannot start from itself", variable.name)));
            }
            variable.written.set(u64::MAX);
        }
        // A constant holds its value itself, so that reading one never walks a chain of them.
        variable.initializer.set(value.map(|(value, uses)| match (value.kind, value.constant()) {
            (ExprKind::Variable(_), Some(values)) if is_const => {
                (self.node(ExprKind::Constant(values), value.ty, value.span), uses)
            }
            _ => (value, uses),
        }));
        if storage == Storage::Static
            && !self.frame.in_library
            && value.is_some_and(|(value, _)| value.constant().is_none())
        {
            self.computed_statics.push(Use::Global(variable));
            self.statics_have_effects |= self.frame.global_writes != global_writes;
        }
        if storage == Storage::Local {
            self.frame.uses.extend(value.map_or(&[][..], |(_, uses)| uses));
            self.frame.unset.extend((value.is_none() && ty.numeric().is_some()).then_some(variable));
            output.push(Statement::Declare(variable));
        }
        Ok(())
    }

    pub(super) fn new_variable(
        &mut self,
        name: Name,
        ty: Type<'a>,
        storage: Storage,
        is_const: bool,
    ) -> &'a Variable<'a> {
        let (text, ty) = (self.text(name.symbol), self.declarable(name, ty));
        let id = self.new_id();
        self.arena.alloc(Variable {
            id,
            name: text,
            span: name.span,
            ty,
            storage,
            is_const,
            initializer: Cell::new(None),
            first_mention: Cell::new(None),
            whole_mentions: Cell::new(0),
            picked: Cell::new(0),
            written: Cell::new(0),
        })
    }

    pub(super) fn refuse(&mut self, modifiers: Modifiers, wrong: &[Modifier], owner: &str, span: Span) {
        if let Some(modifier) = wrong.iter().find(|&&modifier| modifiers.has(modifier)) {
            self.error(span, format!("{owner} cannot be `{}`", format!("{modifier:?}").to_lowercase()));
        }
    }

    /// Checks that something can have this name and type.
    fn declarable(&mut self, name: Name, ty: Type<'a>) -> Type<'a> {
        let text = self.text(name.symbol);
        // To FXC `half` and `float2` are ordinary names, which a variable may take.
        if matches!(text, "vector" | "matrix")
            || matches!(type_names::builtin(text), Some(Type::Void | Type::Resource(_)))
        {
            self.error(name.span, format!("`{text}` is a type in HLSL, so it cannot be a name"));
        }
        if ty == Type::Void {
            self.error(name.span, format!("`{text}` cannot be of type `void`"));
            return Type::Broken;
        }
        ty
    }

    /// A member of a struct, or a parameter.
    pub(super) fn member(
        &mut self,
        declarator: &'a Declarator<'a>,
        element: Type<'a>,
        modifiers: Modifiers,
    ) -> Member<'a> {
        let Name { symbol, span } = declarator.name;
        let ty = self.array_of(element, declarator.sizes, span);
        let semantic = declarator.semantic.map(|semantic| self.text(semantic.symbol));
        Member { name: self.text(symbol), symbol, ty: self.declarable(declarator.name, ty), semantic, modifiers, span }
    }

    pub(super) fn structure(&mut self, definition: &'a ast::Struct<'a>) -> Result<Type<'a>> {
        let (mut members, mut methods, mut statics) = (Vec::new(), Vec::new(), Vec::new());
        for &base in definition.bases {
            let Some((Type::Struct(base), _)) = self.find_type(base) else {
                return Err(self.undeclared(base, Space::Type));
            };
            self.spend(base.members.len() + STEPS_PER_METHOD * base.methods.len(), definition.span)?;
            members.extend(base.members);
            methods.extend(base.methods);
        }
        let inherited = methods.len();
        for item in definition.members {
            match *item {
                Item::Declaration(declaration) if declaration.specifier.modifiers.has(Modifier::Static) => {
                    statics.push(item)
                }
                Item::Declaration(Declaration { specifier, declarators }) => {
                    let (element, _) = self.specifier(specifier);
                    for declarator in *declarators {
                        members.push(self.member(declarator, element, specifier.modifiers));
                        if let Some(value) = declarator.initializer {
                            self.error(value.span, "a struct's member cannot have an initial value");
                        }
                    }
                }
                Item::Function(method) => methods.push(method),
                Item::Empty => {}
                _ => _ = self.error(definition.span, "a struct can hold only variables and functions"),
            }
        }
        let own = methods.split_off(inherited);
        let overridden: FxHashSet<_> = own.iter().map(|method| method.name.symbol).collect();
        methods.retain(|base: &&ast::Function<'_>| !overridden.contains(&base.name.symbol));
        methods.extend(own);
        let mut seen = FxHashMap::default();
        for member in &members {
            if let Some(first) = seen.insert(member.symbol, member.span) {
                let error =
                    Diagnostic::error(member.span, format!("the struct has two members named `{}`", member.name));
                self.report(error.related(first, "the first"));
            }
        }
        let name = definition.name.map(|name| self.qualified(name.symbol));
        let id = self.new_id();
        let fields: &Struct<'_> = self.arena.alloc(Struct {
            id,
            name: name.map_or("Unnamed", |name| self.text(name)),
            components: members.iter().fold(0, |sum: u32, member| sum.saturating_add(member.ty.components())),
            size: members.iter().fold(0, |sum: u32, member| sum.saturating_add(member.ty.size())).max(1),
            depth: 1 + members.iter().map(|member| member.ty.depth()).max().unwrap_or(0),
            holds_resources: members.iter().any(|member| !member.ty.is_data() && member.ty != Type::Broken),
            members: self.arena.alloc_slice_copy(&members),
            methods: self.arena.alloc_slice_copy(&methods),
        });
        let ty = match members.len() > MAX_MEMBERS {
            true => Err(self.give_up(definition.span, format!("a struct can have at most {MAX_MEMBERS} members"))),
            false => self.within_limits(Type::Struct(fields), definition.span),
        };
        if let Some(name) = definition.name {
            let binding = Binding::Type { ty: ty.unwrap_or(Type::Broken), is_const: false, span: name.span };
            self.bind(name, Space::Type, binding);
        }
        ty?;
        let outer = self.frame.namespace.replace(fields.name);
        statics.into_iter().for_each(|item| self.items(std::slice::from_ref(item)));
        self.methods(fields);
        self.frame.namespace = outer;
        ty
    }
}
