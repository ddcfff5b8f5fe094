//! The typed tree that `check` builds and `lower` reads.
//!
//! Every splat, truncation and conversion in it is a node, so nothing after `check` guesses a type. An operation
//! whose operands are all constants has been folded where that is possible.

mod types;

use std::cell::Cell;

use shaderport_grammar::Span;
use shaderport_grammar::hlsl::ast::{self, Modifiers};
use shaderport_grammar::hlsl::{BinaryOp, UnaryOp};
pub use types::*;

/// Says that an error has been added to the diagnostics.
#[derive(Clone, Copy, Debug)]
pub struct Reported;

pub type Result<T> = std::result::Result<T, Reported>;

#[derive(Debug)]
pub struct Variable<'a> {
    pub id: u32,
    pub name: &'a str,
    pub span: Span,
    pub ty: Type<'a>,
    pub storage: Storage,
    pub is_const: bool,
    /// What it was declared with, and what that uses.
    pub initializer: Cell<Option<(&'a Expr<'a>, &'a [Use<'a>])>>,
    pub first_mention: Cell<Option<Span>>,
    /// How often it is named other than to pick a member.
    pub whole_mentions: Cell<u32>,
    /// A bit for each member that is picked, and for each that is written. Writing the whole sets every bit.
    pub picked: Cell<u64>,
    pub written: Cell<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Storage {
    Local,
    Static,
    Uniform,
}

impl<'a> Variable<'a> {
    /// Members past the 63rd share a bit.
    pub fn bit(member: u32) -> u64 {
        1 << member.min(63)
    }

    pub fn is_written(&self) -> bool {
        self.written.get() != 0
    }

    pub fn is_member_used(&self, member: u32) -> bool {
        self.whole_mentions.get() > 0 || self.picked.get() & Self::bit(member) != 0
    }

    pub fn is_member_only_read(&self, member: u32) -> bool {
        self.picked.get() & !self.written.get() & Self::bit(member) != 0
    }

    /// The constant that it starts with. A uniform's initializer does not count, as in Unity.
    pub fn initial_constant(&self) -> Option<&'a [f64]> {
        self.initializer.get().filter(|_| self.storage != Storage::Uniform)?.0.constant()
    }
}

#[derive(Debug)]
pub struct Function<'a> {
    pub id: u32,
    pub name: &'a str,
    pub span: Span,
    pub result: Type<'a>,
    pub semantic: Cell<Option<&'a str>>,
    /// A method's first parameter is its object.
    pub parameters: &'a [Parameter<'a>],
    pub is_method: bool,
    /// Whether it comes from the library.
    pub is_listed: bool,
    pub body: Cell<Body<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Parameter<'a> {
    pub member: Member<'a>,
    pub is_in: bool,
    pub is_out: bool,
    pub default: Option<(&'a Expr<'a>, &'a [Use<'a>])>,
    /// What a `uniform` parameter reads if the function is an entry point.
    pub uniform: Option<&'a Variable<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub enum Body<'a> {
    Missing,
    /// A function of the library that nothing has called yet.
    Unread(&'a ast::Function<'a>),
    Defined(&'a Definition<'a>),
}

#[derive(Debug)]
pub struct Definition<'a> {
    pub span: Span,
    pub parameters: &'a [&'a Variable<'a>],
    pub statements: &'a [Statement<'a>],
    pub uses: &'a [Use<'a>],
    pub writes_globals: bool,
    /// Whether some path surely ends without returning a value.
    pub falls_off: bool,
}

impl<'a> Function<'a> {
    pub fn definition(&self) -> Option<&'a Definition<'a>> {
        if let Body::Defined(definition) = self.body.get() { Some(definition) } else { None }
    }
}

/// What a piece of code needs from outside itself.
#[derive(Clone, Copy, Debug)]
pub enum Use<'a> {
    Global(&'a Variable<'a>),
    Call(&'a Function<'a>, Span),
    /// Something that a vertex program cannot do, by name.
    FragmentOnly(&'a str, Span),
    /// An error that counts only if it is reached: one that FXC finds late, or valid HLSL that we cannot compile.
    Fault(&'a str, Span),
}

/// Blocks are flattened: each variable is its own object, so scopes no longer matter.
#[derive(Clone, Copy, Debug)]
pub enum Statement<'a> {
    Declare(&'a Variable<'a>),
    Evaluate(&'a Expr<'a>),
    If(&'a Expr<'a>, &'a [Statement<'a>], &'a [Statement<'a>]),
    Loop(&'a Loop<'a>),
    Switch(&'a Expr<'a>, &'a [Case<'a>]),
    Return(Option<&'a Expr<'a>>),
    Break,
    Continue,
    Discard,
}

#[derive(Debug)]
pub struct Loop<'a> {
    pub span: Span,
    pub condition: Option<&'a Expr<'a>>,
    pub step: Option<&'a Expr<'a>>,
    pub body: &'a [Statement<'a>],
    pub tests_first: bool,
    /// From `[unroll(n)]`, which stops a longer loop.
    pub max_rounds: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    /// Nothing stands for `default`.
    pub labels: &'a [Option<i64>],
    pub body: &'a [Statement<'a>],
}

#[derive(Clone, Copy, Debug)]
pub struct Expr<'a> {
    pub kind: ExprKind<'a>,
    pub ty: Type<'a>,
    pub span: Span,
    /// Holds no assignment, call, texture read or derivative, so leaving it out changes nothing.
    pub is_simple: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum ExprKind<'a> {
    /// Every scalar of the value, in order. Each is a value that its type can hold.
    Constant(&'a [f64]),
    Zero,
    Variable(&'a Variable<'a>),
    /// A lane, row, element or member.
    Part(&'a Expr<'a>, u32),
    Index(&'a Expr<'a>, &'a Expr<'a>),
    /// Scalars of a scalar, vector or matrix, which are counted row by row. Its base is never a swizzle.
    Swizzle(&'a Expr<'a>, &'a [u8]),
    Convert(&'a Expr<'a>),
    /// The scalars of all these, in order.
    Construct(&'a [&'a Expr<'a>]),
    Unary(UnaryOp, &'a Expr<'a>),
    /// Both have one shape, except that a factor may be a scalar.
    Binary(BinaryOp, &'a Expr<'a>, &'a Expr<'a>),
    Select(&'a Expr<'a>, &'a Expr<'a>, &'a Expr<'a>),
    Assign(&'a Expr<'a>, &'a Expr<'a>),
    /// `target op= value`, `++` or `--`.
    Update(&'a Update<'a>),
    Comma(&'a Expr<'a>, &'a Expr<'a>),
    /// An `out` argument is its target, unconverted.
    Call(&'a Function<'a>, &'a [&'a Expr<'a>]),
    Intrinsic(Intrinsic, &'a [&'a Expr<'a>]),
    Texture(&'a TextureRead<'a>),
}

#[derive(Debug)]
pub struct Update<'a> {
    pub op: BinaryOp,
    pub target: &'a Expr<'a>,
    /// The type that the target's value is converted to for the operation.
    pub operand: Type<'a>,
    pub value: &'a Expr<'a>,
    pub yields_old: bool,
}

/// What WGSL has, or nearly. The other intrinsics are HLSL in the library.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intrinsic {
    Math(naga::MathFunction),
    Derivative(naga::DerivativeAxis, naga::DerivativeControl),
    Any,
    All,
    Bitcast,
    Clip,
    /// `mul` with a matrix on at least one side.
    Multiply,
    /// How many elements a buffer has.
    Length,
}

#[derive(Debug)]
pub struct TextureRead<'a> {
    pub op: TextureOp,
    pub dimension: Dimension,
    pub texture: &'a Expr<'a>,
    /// A combined sampler has none.
    pub sampler: Option<&'a Expr<'a>>,
    /// The coordinates, then what `op` takes. A level or bias that is missing is the coordinates' last lane.
    pub arguments: &'a [&'a Expr<'a>],
    pub offset: Option<&'a Expr<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextureOp {
    Sample,
    Project,
    Level,
    Bias,
    Gradient,
    Compare,
    Gather(u8),
    GatherCompare,
    Load,
    /// Gives width, height, depth or layers, and levels.
    Size,
}

impl<'a> Expr<'a> {
    pub fn constant(&self) -> Option<&'a [f64]> {
        match self.kind {
            ExprKind::Constant(values) => Some(values),
            ExprKind::Variable(variable) if variable.is_const => variable.initial_constant(),
            _ => None,
        }
    }

    /// The variable that it is a part of.
    pub fn root(&self) -> Option<&'a Variable<'a>> {
        let mut expr = self;
        loop {
            match expr.kind {
                ExprKind::Variable(variable) => return Some(variable),
                ExprKind::Part(base, _) | ExprKind::Index(base, _) | ExprKind::Swizzle(base, _) => expr = base,
                _ => return None,
            }
        }
    }
}

impl Member<'_> {
    pub fn has(&self, modifier: ast::Modifier) -> bool {
        Modifiers::has(self.modifiers, modifier)
    }
}
