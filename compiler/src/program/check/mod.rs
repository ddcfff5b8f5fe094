//! Resolves names, types and overloads as FXC does, and builds the typed tree.
//!
//! The author's code is checked whole and in order. An item of the library is read when its name turns up, and a
//! function's body only when a call chooses it.

mod access;
mod call;
mod convert;
mod declaration;
mod expr;
mod fold;
mod function;
mod intrinsics;
mod names;
mod operators;
mod statement;
mod textures;
mod type_names;
mod undeclared;

use bumpalo::Bump;
use rustc_hash::FxHashMap;
use shaderport_grammar::hlsl::ast::Item;
use shaderport_grammar::hlsl::{Parser, Token};
use shaderport_grammar::preprocess::{EntryKind, Preprocessor};
use shaderport_grammar::{Diagnostic, Span, Symbol};

use self::names::{Binding, Key, Scopes, Space};
use super::Request;
use super::tree::*;

/// How deep expressions and statements may nest. A chain such as `a + b + c` nests to the left.
pub const MAX_NESTING: u32 = 10_000;
const MAX_NAMESPACE_DEPTH: usize = 16;
/// The most expressions and statements to check. Inheritance and default arguments can multiply a small program's.
const MAX_STEPS: usize = 2_000_000;

pub struct Checker<'a> {
    /// Also holds the symbols and the diagnostics.
    pub source: Preprocessor<'a>,
    parser: Parser,
    arena: &'a Bump,
    request: &'a Request<'a, 'a>,
    top_level: &'a [Item<'a>],
    authored: FxHashMap<Key, Binding<'a>>,
    /// What has been looked up in the library.
    library: FxHashMap<Key, Option<Binding<'a>>>,
    instances: Vec<(&'static str, Type<'a>, &'a Function<'a>)>,
    /// The author's statics whose first value must be worked out, in order.
    computed_statics: Vec<Use<'a>>,
    /// Whether working one out changes a global.
    statics_have_effects: bool,
    frame: Frame<'a>,
    last_id: u32,
    nesting: u32,
    steps: usize,
}

/// The state of the function or top-level item being checked.
#[derive(Default)]
struct Frame<'a> {
    in_library: bool,
    /// The namespaces and structs around it, as `A::B`.
    namespace: Option<&'a str>,
    scopes: Scopes<'a>,
    function: Option<&'a Function<'a>>,
    this: Option<&'a Variable<'a>>,
    uses: Vec<Use<'a>>,
    innermost: Option<statement::Breakable>,
    /// How often locals that are not constants have been named.
    locals_named: u32,
    /// How often a global has been written, here or in a call.
    global_writes: u32,
    /// The scalars, vectors and matrices that were declared with no value.
    unset: Vec<&'a Variable<'a>>,
    /// Set if a statement could not be parsed or checked, so that nothing is said about missing returns.
    is_broken: bool,
}

impl<'a> Checker<'a> {
    pub fn new(source: Preprocessor<'a>, arena: &'a Bump, request: &'a Request<'a, 'a>, last_id: u32) -> Self {
        let mut parser = Parser::default();
        parser.end =
            request.texts.last().map(|text| text.span_of(text.text.len()..text.text.len())).unwrap_or_default();
        Self {
            source,
            parser,
            arena,
            request,
            top_level: &[],
            authored: FxHashMap::with_capacity_and_hasher(28, Default::default()),
            library: FxHashMap::with_capacity_and_hasher(14, Default::default()),
            instances: Vec::new(),
            computed_statics: Vec::new(),
            statics_have_effects: false,
            frame: Frame::default(),
            last_id,
            nesting: 0,
            steps: 0,
        }
    }

    /// Checks more of the author's code. An error means that it could not even be parsed.
    pub fn check(&mut self, tokens: &[Token]) -> Result<()> {
        self.top_level = self.parse(tokens)?;
        self.items(self.top_level);
        Ok(())
    }

    /// The statics that get their values whether or not they are read.
    pub fn eager_statics(&self) -> &'a [Use<'a>] {
        if self.statics_have_effects { self.arena.alloc_slice_copy(&self.computed_statics) } else { &[] }
    }

    pub fn last_id(&self) -> u32 {
        self.last_id
    }

    pub fn has_errors(&self) -> bool {
        self.source.diagnostics.iter().any(Diagnostic::is_error)
    }

    pub fn report(&mut self, diagnostic: Diagnostic) -> Reported {
        self.source.report(diagnostic);
        Reported
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>) -> Reported {
        self.report(Diagnostic::error(span, message))
    }

    /// Like `error`, but only if an entry point reaches this code.
    fn fault(&mut self, span: Span, why: &str) -> Reported {
        match self.frame.function {
            Some(_) => self.frame.uses.push(Use::Fault(self.arena.alloc_str(why), span)),
            None => _ = self.error(span, why),
        }
        Reported
    }

    /// Reports a limit that has been passed, and checks no further.
    fn give_up(&mut self, span: Span, message: String) -> Reported {
        self.source.give_up(Diagnostic::error(span, message));
        Reported
    }

    fn is_swamped(&self) -> bool {
        self.source.gave_up
    }

    fn spend(&mut self, steps: usize, span: Span) -> Result<()> {
        self.steps += steps;
        if self.steps > MAX_STEPS {
            self.give_up(span, format!("this program comes to more than {MAX_STEPS} expressions and statements"));
        }
        if self.is_swamped() { Err(Reported) } else { Ok(()) }
    }

    fn parse(&mut self, tokens: &[Token]) -> Result<&'a [Item<'a>]> {
        let Preprocessor { symbols, diagnostics, library, .. } = &mut self.source;
        let is_type = |name: &str| {
            type_names::builtin(name).is_some() || library.named(name).any(|entry| entry.kind == EntryKind::Struct)
        };
        let items = self.parser.parse(tokens, symbols, self.arena, &is_type, diagnostics);
        for name in std::mem::take(&mut self.parser.unknown_macros) {
            self.report_with_cure(name, Space::Function, "macro");
        }
        items.ok_or(Reported)
    }

    fn items(&mut self, items: &'a [Item<'a>]) {
        for item in items {
            let _reported = match *item {
                _ if self.is_swamped() => return,
                Item::Declaration(declaration) => self.declaration(declaration, &mut Vec::new()),
                Item::Function(function) => self.function(function),
                Item::Namespace(name, _) if self.namespaces().count() >= MAX_NAMESPACE_DEPTH => {
                    Err(self.give_up(name.span, format!("namespaces nest more than {MAX_NAMESPACE_DEPTH} deep")))
                }
                Item::Namespace(name, items) => {
                    let inner = self.qualified(name.symbol);
                    let outer = self.frame.namespace.replace(self.source.symbols.text(inner));
                    let result = self.inner_items(name.span, items);
                    self.frame.namespace = outer;
                    result
                }
                Item::Buffer(items) => self.inner_items(Span::default(), items),
                Item::Empty => Ok(()),
            };
        }
    }

    fn inner_items(&mut self, span: Span, items: &'a [Item<'a>]) -> Result<()> {
        self.nested(span, |checker| {
            checker.items(items);
            Ok(())
        })
    }

    /// Runs one level of a recursion over the author's code.
    fn nested<T>(&mut self, span: Span, level: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.nesting >= MAX_NESTING {
            let start = Span::new(span.start, span.end.min(span.start + 1));
            return Err(self.give_up(start, format!("this code nests more than {MAX_NESTING} levels deep")));
        }
        self.spend(1, span)?;
        self.nesting += 1;
        let result = shaderport_grammar::with_stack(|| level(self));
        self.nesting -= 1;
        result
    }

    /// Sets the current function aside to check something else.
    fn in_frame<T>(&mut self, frame: Frame<'a>, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.frame, frame);
        let result = work(self);
        self.frame = outer;
        result
    }

    /// Checks something, and keeps what it uses apart from the current function's uses.
    fn with_uses<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<(T, &'a [Use<'a>])> {
        let start = self.frame.uses.len();
        let result = work(self)?;
        Ok((result, self.arena.alloc_slice_fill_iter(self.frame.uses.drain(start..))))
    }

    fn text(&self, symbol: Symbol) -> &'a str {
        self.source.symbols.text(symbol)
    }

    fn new_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    fn node(&self, kind: ExprKind<'a>, ty: Type<'a>, span: Span) -> &'a Expr<'a> {
        let is_simple = match kind {
            ExprKind::Constant(_) | ExprKind::Zero | ExprKind::Variable(_) => true,
            ExprKind::Part(a, _) | ExprKind::Swizzle(a, _) | ExprKind::Convert(a) | ExprKind::Unary(_, a) => {
                a.is_simple
            }
            ExprKind::Index(a, b) | ExprKind::Binary(_, a, b) | ExprKind::Comma(a, b) => a.is_simple && b.is_simple,
            ExprKind::Select(a, b, c) => a.is_simple && b.is_simple && c.is_simple,
            ExprKind::Intrinsic(Intrinsic::Clip | Intrinsic::Derivative(..), _) => false,
            ExprKind::Construct(parts) | ExprKind::Intrinsic(_, parts) => parts.iter().all(|part| part.is_simple),
            ExprKind::Assign(..) | ExprKind::Update(_) | ExprKind::Call(..) | ExprKind::Texture(_) => false,
        };
        let kind = fold::fold(kind, ty, self.arena).map_or(kind, ExprKind::Constant);
        self.arena.alloc(Expr { kind, ty, span, is_simple })
    }

    fn number(&self, value: f64, scalar: Scalar, span: Span) -> &'a Expr<'a> {
        self.node(ExprKind::Constant(self.arena.alloc([value])), Type::scalar(scalar), span)
    }
}
