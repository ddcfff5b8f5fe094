//! Builds naga IR from the typed tree.
//!
//! HLSL's `floatRxC` becomes WGSL's `matRxC`, so rows are stored as columns: indexing and constructors stay as they
//! are, and `mul(a, b)` is `b * a`. A matrix that WGSL lacks is an array of rows. Textures and samplers never pass as
//! values: a function is lowered once for each set of them that it is called with.

mod builder;
mod call;
mod convert;
mod entry;
mod expr;
mod math;
mod place;
mod resources;
mod semantics;
mod statement;
mod texture;
mod types;
mod uniforms;
mod varyings;

use naga::Handle;
use rustc_hash::FxHashMap;
use shaderport_grammar::{Diagnostic, Span};
use shaderport_manifest::{Binding, Block, EngineBlocks, VertexInput};

use self::builder::Body;
pub use self::builder::for_each_operand;
pub use self::resources::MAX_TEXTURES;
pub use self::semantics::Semantic;
use super::Request;
use super::reach::Entry;

/// The most expressions in a module. Aggregates and calls with textures can multiply a small program's.
const MAX_EXPRESSIONS: usize = 1_500_000;

type Value = Handle<naga::Expression>;

pub struct Lowered {
    pub module: naga::Module,
    /// One for each global variable that the host binds. `write` fills in which stages use it, and whether it is written.
    pub bindings: Vec<(Handle<naga::GlobalVariable>, Binding)>,
    pub vertex_inputs: Vec<VertexInput>,
    pub targets: Vec<u32>,
    pub writes_depth: bool,
    pub globals: Block,
    pub engine: EngineBlocks,
    /// Whether a derivative may stand where pixels take different paths, which HLSL allows and WGSL must be told.
    pub may_diverge: bool,
}

struct Lowerer<'a, 'r> {
    out: Lowered,
    request: &'r Request<'r, 'r>,
    diagnostics: &'r mut Vec<Diagnostic>,
    types: types::Types,
    uniforms: FxHashMap<u32, uniforms::Slot>,
    statics: FxHashMap<u32, Handle<naga::GlobalVariable>>,
    /// By the ids of a function and of the resources passed to it.
    functions: FxHashMap<(u32, Vec<u32>), Handle<naga::Function>>,
    /// By the types of the ends and of the amount.
    lerps: FxHashMap<[Handle<naga::Type>; 2], Handle<naga::Function>>,
    body: Body<'a>,
    expression_count: usize,
    has_branches: bool,
    has_derivatives: bool,
}

/// The module is of no use if an error was added to `diagnostics`.
pub fn lower<'a>(
    vertex: &Entry<'a>,
    fragment: &Entry<'a>,
    request: &Request<'_, '_>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Lowered {
    let out = Lowered {
        module: naga::Module::default(),
        bindings: Vec::new(),
        vertex_inputs: Vec::new(),
        targets: Vec::new(),
        writes_depth: false,
        globals: Block::default(),
        engine: EngineBlocks { frame: Block::default(), light: Block::default(), object: Block::default() },
        may_diverge: false,
    };
    let mut lowerer = Lowerer {
        out,
        request,
        diagnostics,
        types: types::Types::default(),
        uniforms: FxHashMap::default(),
        statics: FxHashMap::default(),
        functions: FxHashMap::default(),
        lerps: FxHashMap::default(),
        body: Body::default(),
        expression_count: 0,
        has_branches: false,
        has_derivatives: false,
    };
    lowerer.declare_uniforms(vertex.globals.iter().chain(&fragment.globals).copied());
    if !lowerer.diagnostics.iter().any(Diagnostic::is_error) {
        lowerer.entry_points(vertex, fragment);
    }
    if lowerer.is_too_large() {
        lowerer.error(fragment.function.span, format!("this program comes to more than {MAX_EXPRESSIONS} operations"));
    }
    Lowered { may_diverge: lowerer.has_branches && lowerer.has_derivatives, ..lowerer.out }
}

impl Lowerer<'_, '_> {
    fn error(&mut self, span: Span, message: impl Into<String>) {
        self.diagnostics.push(Diagnostic::error(span, message));
    }

    fn is_too_large(&self) -> bool {
        self.expression_count > MAX_EXPRESSIONS
    }
}
