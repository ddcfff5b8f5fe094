//! The syntax tree. It lives in an arena, so however deep it is, dropping it costs nothing.

use super::{BinaryOp, Literal, UnaryOp};
use crate::{Span, Symbol};

/// `A::b` is one name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Name {
    pub symbol: Symbol,
    pub span: Span,
}

/// What stands at the top level, or in a struct.
#[derive(Clone, Copy, Debug)]
pub enum Item<'a> {
    Declaration(&'a Declaration<'a>),
    Function(&'a Function<'a>),
    Namespace(Name, &'a &'a [Item<'a>]),
    /// A `cbuffer`, whose members are ordinary globals.
    Buffer(&'a [Item<'a>]),
    Empty,
}

/// Variables, a `typedef`, or with no declarators a struct alone.
#[derive(Clone, Copy, Debug)]
pub struct Declaration<'a> {
    pub specifier: &'a Specifier<'a>,
    pub declarators: &'a [&'a Declarator<'a>],
}

#[derive(Clone, Copy, Debug)]
pub struct Specifier<'a> {
    pub modifiers: Modifiers,
    pub ty: &'a TypeName<'a>,
}

#[derive(Clone, Copy, Debug)]
pub enum TypeName<'a> {
    Named(Name),
    /// `vector<float, 3>` or `Texture2D<float4>`.
    Template {
        name: Name,
        element: &'a Specifier<'a>,
        sizes: &'a [&'a Expr<'a>],
    },
    Struct(&'a Struct<'a>),
}

#[derive(Clone, Copy, Debug)]
pub struct Struct<'a> {
    pub name: Option<Name>,
    pub bases: &'a [Name],
    pub members: &'a [Item<'a>],
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct Declarator<'a> {
    pub name: Name,
    /// One for each pair of brackets, which may be empty.
    pub sizes: &'a [Option<&'a Expr<'a>>],
    pub semantic: Option<Name>,
    pub initializer: Option<&'a Expr<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Function<'a> {
    pub result: &'a Specifier<'a>,
    pub name: Name,
    pub parameters: &'a [Parameter<'a>],
    pub semantic: Option<Name>,
    /// A prototype has none.
    pub body: Option<&'a [&'a Statement<'a>]>,
}

#[derive(Clone, Copy, Debug)]
pub struct Parameter<'a> {
    pub specifier: &'a Specifier<'a>,
    pub declarator: &'a Declarator<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modifier {
    Const,
    Static,
    Uniform,
    Extern,
    Precise,
    Typedef,
    Unsigned,
    In,
    Out,
    InOut,
    NoInterpolation,
    NoPerspective,
    Centroid,
    Sample,
    GroupShared,
    RowMajor,
    /// A word such as `inline` or `volatile`, which changes nothing in WGSL.
    Other,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers(u32);

impl Modifiers {
    pub fn with(self, modifier: Modifier) -> Self {
        Self(self.0 | 1 << modifier as u32)
    }

    pub fn has(self, modifier: Modifier) -> bool {
        self.0 & 1 << modifier as u32 != 0
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Statement<'a> {
    pub kind: StatementKind<'a>,
    /// Of the word or mark that it starts with.
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum StatementKind<'a> {
    Empty,
    /// What stood here was reported as a syntax error.
    Broken,
    Declaration(&'a Declaration<'a>),
    Expr(&'a Expr<'a>),
    Block(&'a [&'a Statement<'a>]),
    /// `[name(argument)]` before a statement.
    Attributed(Name, Option<&'a Expr<'a>>, &'a Statement<'a>),
    If(&'a Expr<'a>, &'a Statement<'a>, Option<&'a Statement<'a>>),
    Loop(&'a Loop<'a>),
    /// Its labels stand among the statements.
    Switch(&'a Expr<'a>, &'a [&'a Statement<'a>]),
    /// `case value:`, or `default:`.
    Label(Option<&'a Expr<'a>>),
    Return(Option<&'a Expr<'a>>),
    Break,
    Continue,
    Discard,
}

#[derive(Clone, Copy, Debug)]
pub struct Loop<'a> {
    pub start: Option<&'a Statement<'a>>,
    pub condition: Option<&'a Expr<'a>>,
    pub step: Option<&'a Expr<'a>>,
    pub body: &'a Statement<'a>,
    /// False for `do … while`.
    pub tests_first: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Expr<'a> {
    pub kind: ExprKind<'a>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum ExprKind<'a> {
    Literal(Literal),
    /// Digits that make no number, such as `09` or `2x`.
    BadNumber,
    String,
    Name(Symbol),
    Group(&'a Expr<'a>),
    /// `{ a, b }` after a declarator's `=`.
    List(&'a [&'a Expr<'a>]),
    /// A function's call, or a type's constructor.
    Call(Name, &'a [&'a Expr<'a>]),
    /// `vector<float, 2>(a, b)`.
    Construct(&'a Specifier<'a>, &'a [&'a Expr<'a>]),
    Method(&'a Expr<'a>, Name, &'a [&'a Expr<'a>]),
    Member(&'a Expr<'a>, Name),
    Index(&'a Expr<'a>, &'a Expr<'a>),
    Cast(&'a Specifier<'a>, &'a [Option<&'a Expr<'a>>], &'a Expr<'a>),
    Unary(UnaryOp, &'a Expr<'a>),
    /// `++` or `--`.
    Step {
        op: BinaryOp,
        target: &'a Expr<'a>,
        postfix: bool,
    },
    Binary(BinaryOp, &'a Expr<'a>, &'a Expr<'a>),
    Ternary(&'a Expr<'a>, &'a Expr<'a>, &'a Expr<'a>),
    Assign(Option<BinaryOp>, &'a Expr<'a>, &'a Expr<'a>),
    Comma(&'a Expr<'a>, &'a Expr<'a>),
}

impl TypeName<'_> {
    pub fn span(&self) -> Span {
        match self {
            Self::Named(name) | Self::Template { name, .. } => name.span,
            Self::Struct(definition) => definition.span,
        }
    }
}
