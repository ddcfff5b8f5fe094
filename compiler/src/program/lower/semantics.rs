//! An entry function's inputs and outputs, flattened to scalars and vectors, each with its semantic.

use shaderport_grammar::hlsl::ast::Modifiers;
use shaderport_grammar::{Diagnostic, Span};

use crate::program::tree::*;

#[derive(Clone, Copy)]
pub struct Semantic<'a> {
    pub name: &'a str,
    pub index: u32,
}

#[derive(Clone, Copy)]
pub struct Leaf<'a> {
    pub name: &'a str,
    pub semantic: Semantic<'a>,
    pub ty: Type<'a>,
    pub modifiers: Modifiers,
    pub span: Span,

    /// False for an input that the function never reads.
    pub is_used: bool,
}

impl<'a> Semantic<'a> {
    /// `TEXCOORD` is `TEXCOORD0`.
    pub fn parse(text: &'a str) -> Self {
        let name = text.trim_end_matches(|character: char| character.is_ascii_digit());
        Self { name, index: text[name.len()..].parse().unwrap_or(0) }
    }

    pub fn is(self, names: &[&str]) -> bool {
        names.iter().any(|name| name.eq_ignore_ascii_case(self.name))
    }

    pub fn is_position(self) -> bool {
        self.is(&["SV_Position", "POSITION"]) && self.index == 0
    }

    pub fn is_system_value(self) -> bool {
        self.name.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("SV_"))
    }
}

impl PartialEq for Semantic<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.index == other.index && self.is(&[other.name])) || (self.is_position() && other.is_position())
    }
}

impl std::fmt::Display for Semantic<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.index == 0 { f.write_str(self.name) } else { write!(f, "{}{}", self.name, self.index) }
    }
}

/// More than any stage can pass, so that comparing them all stays quick.
const MAX_LEAVES: usize = 256;

pub struct Signature<'a> {
    pub inputs: Vec<Leaf<'a>>,
    /// The result's, then the `out` parameters'.
    pub outputs: Vec<Leaf<'a>>,
}

pub fn signature<'a>(
    function: &'a Function<'a>,
    definition: &'a Definition<'a>,
    names_will_do: bool,
) -> std::result::Result<Signature<'a>, Diagnostic> {
    let (mut inputs, mut outputs) = (Vec::new(), Vec::new());
    if function.result.is_data() {
        let result = Member {
            name: function.name,
            symbol: Default::default(),
            ty: function.result,
            semantic: function.semantic.get(),
            modifiers: Modifiers::default(),
            span: definition.span,
        };
        flatten(&result, &mut None, names_will_do, &|_| true, &mut outputs)?;
    }
    for (parameter, variable) in function.parameters.iter().zip(definition.parameters) {
        if parameter.uniform.is_some() || !variable.ty.is_data() {
            continue;
        }
        if parameter.is_in {
            flatten(
                &parameter.member,
                &mut None,
                names_will_do,
                &|member| parameter.is_out || variable.is_member_used(member),
                &mut inputs,
            )?;
        }
        if parameter.is_out {
            flatten(&parameter.member, &mut None, names_will_do, &|_| true, &mut outputs)?;
        }
    }
    Ok(Signature { inputs, outputs })
}

/// An outer semantic outranks those inside it, and counts up through them. In Cg a name can stand for a semantic.
fn flatten<'a>(
    member: &Member<'a>,
    outer: &mut Option<Semantic<'a>>,
    names_will_do: bool,
    is_used: &dyn Fn(u32) -> bool,
    leaves: &mut Vec<Leaf<'a>>,
) -> std::result::Result<(), Diagnostic> {
    let by_name =
        (names_will_do && !matches!(member.ty, Type::Struct(_))).then_some(Semantic { name: member.name, index: 0 });
    let mut own = member.semantic.map(Semantic::parse).or(by_name);
    let next = if outer.is_some() { outer } else { &mut own };
    let &Member { name, ty, modifiers, span, .. } = member;
    match (ty, next) {
        _ if leaves.len() > MAX_LEAVES => {
            Err(Diagnostic::error(span, "this is far more data than a stage can take or give"))
        }
        (Type::Struct(fields), next) => fields.members.iter().zip(0..).try_for_each(|(inner, index)| {
            flatten(
                &Member { modifiers: modifiers.union(inner.modifiers), ..*inner },
                next,
                names_will_do,
                &|_| is_used(index),
                leaves,
            )
        }),
        (Type::Array(..) | Type::Numeric(_, Shape::Matrix(..)), next) => (0..ty.part_count()).try_for_each(|_| {
            flatten(&Member { ty: ty.part(0), ..*member }, next, names_will_do, &|_| is_used(0), leaves)
        }),
        (_, Some(semantic)) => {
            leaves.push(Leaf { name, semantic: *semantic, ty, modifiers, span, is_used: is_used(0) });
            semantic.index = semantic.index.saturating_add(1);
            Ok(())
        }
        (_, None) => Err(Diagnostic::error(span, format!("`{name}` passes between stages, so it needs a semantic"))
            .help("add one such as `: POSITION`, `: TEXCOORD0` or, for a fragment's colour, `: SV_Target`")),
    }
}
