//! The syntax tree of a `.shader` file.

use super::Keyword;
use crate::{Span, Text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spanned<T> {
    pub node: T,
    pub span: Span,
}

#[derive(Debug)]
pub struct Shader<'a> {
    pub name: Spanned<&'a str>,
    pub items: Vec<Item<'a>>,
}

/// What stands between braces.
#[derive(Debug)]
pub enum Item<'a> {
    Properties(Spanned<Vec<Property<'a>>>),
    Command(Command<'a>),
    Code(Code<'a>),
    /// Values that follow no command: tags, the name in a `GrabPass`, or a misspelt command. Never empty.
    Values(Vec<Spanned<Value<'a>>>),
    /// A block that follows neither a command nor values, which is a mistake.
    Block(Span),
}

/// `Cull Off`, `Pass { … }`, `SetTexture [_MainTex] { … }`.
#[derive(Debug)]
pub struct Command<'a> {
    pub keyword: Keyword,
    /// The keyword's place.
    pub span: Span,
    pub values: Vec<Spanned<Value<'a>>>,
    pub block: Option<Vec<Item<'a>>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value<'a> {
    Word(&'a str),
    Number(f64),
    String(&'a str),
    /// `[_Cull]`, without the brackets.
    Property(&'a str),
    /// One of `,`, `=`, `:`, `+`, `-` and `*`.
    Symbol(char),
    /// What stands between parentheses, without its commas.
    Group(Vec<Spanned<Value<'a>>>),
}

/// `[Attribute] _Name ("Label", Kind(limits)) = default`.
#[derive(Debug)]
pub struct Property<'a> {
    /// The text between each pair of brackets, which may be any prose.
    pub attributes: Vec<&'a str>,
    pub name: Spanned<&'a str>,
    pub label: &'a str,
    pub kind: Spanned<&'a str>,
    pub limits: Option<Vec<Spanned<Value<'a>>>>,
    pub default: Spanned<Value<'a>>,
}

/// `CGPROGRAM … ENDCG` and its kin.
#[derive(Clone, Debug)]
pub struct Code<'a> {
    pub language: Language,
    /// A `CGINCLUDE` block, whose text goes before every program of its language.
    pub is_shared: bool,
    /// The opening word's place.
    pub span: Span,
    pub text: Text<'a>,
    pub directives: Vec<Directive<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Cg,
    Hlsl,
    Glsl,
}

/// A line of a program that says how to build it. Like Unity, we read these without regard to `#if`.
#[derive(Clone, Debug, PartialEq)]
pub enum Directive<'a> {
    /// The words after `#pragma`.
    Pragma(Vec<Spanned<&'a str>>),
    /// The path after `#include_with_pragmas`.
    Include(Spanned<&'a str>),
}
