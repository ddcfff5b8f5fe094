//! The `Properties` block, and the material's uniform block that follows from it.

use std::cell::Cell;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use shaderport_grammar::shaderlab::{self as ast, Spanned, Value};
use shaderport_grammar::{Diagnostic, Span};
use shaderport_manifest::{Attribute, Block, MemberType, Property, PropertyKind, TextureDimension};

use crate::MAX_REPORTS;

/// The vectors that describe a texture, in their order in the material block.
const TEXTURE_VECTORS: [&str; 3] = ["_ST", "_TexelSize", "_HDR"];
const TYPES: [&str; 13] =
    ["Float", "Int", "Range", "Integer", "Color", "Vector", "2D", "3D", "Cube", "2DArray", "CubeArray", "Any", "Rect"];

#[derive(Clone, Default)]
pub struct Properties<'a> {
    list: Vec<(Spanned<&'a str>, Property)>,
    by_name: FxHashMap<&'a str, usize>,
    /// How many undeclared names have been warned of. Each takes a search for what was meant.
    undeclared: Cell<usize>,
}

impl<'a> Properties<'a> {
    pub fn read(declared: impl Iterator<Item = ast::Property<'a>>, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut properties = Self::default();
        for declared in declared {
            let Ok(kind) = kind(&declared).map_err(|error| diagnostics.push(error)) else { continue };
            let (name, label) = (declared.name, declared.label.to_owned());
            let attributes = declared.attributes.into_iter().map(attribute).collect();
            let property = Property { name: name.node.to_owned(), label, kind, attributes, offset: 0 };
            if let Some(first) = properties.add(name, property) {
                let message = format!("the property `{}` is declared twice", name.node);
                diagnostics.push(Diagnostic::warning(name.span, message).related(first, "this declaration counts"));
            }
        }
        properties
    }

    /// If the name is taken, adds nothing and says where.
    fn add(&mut self, name: Spanned<&'a str>, property: Property) -> Option<Span> {
        match self.by_name.entry(name.node) {
            Entry::Occupied(first) => return Some(self.list[*first.get()].0.span),
            Entry::Vacant(free) => free.insert(self.list.len()),
        };
        self.list.push((name, property));
        None
    }

    /// Adds those of another shader's properties that this one lacks.
    pub fn borrow_from(&mut self, other: &Self) {
        for (name, property) in &other.list {
            self.add(*name, property.clone());
        }
    }

    pub fn get(&self, name: &str) -> Option<&Property> {
        self.by_name.get(name).map(|&index| &self.list[index].1)
    }

    pub fn names(&self) -> impl Iterator<Item = Spanned<&'a str>> {
        self.list.iter().map(|&(name, _)| name)
    }

    /// Warns that a command reads a name which only a global could give a value.
    pub fn check_declared(&self, name: Spanned<&str>, diagnostics: &mut Vec<Diagnostic>) {
        if self.get(name.node).is_none() && self.undeclared.replace(self.undeclared.get() + 1) < MAX_REPORTS {
            let message = format!("`{}` is not a property, so it is empty unless a global sets it", name.node);
            diagnostics
                .push(Diagnostic::warning(name.span, message).suggest(name.node, self.names().map(|name| name.node)));
        }
    }

    /// The properties with their offsets, and the block that those point into.
    pub fn lay_out(&self) -> (Vec<Property>, Block) {
        let (mut properties, mut block) = (Vec::with_capacity(self.list.len()), Block::default());
        for (_, property) in self.list.iter().filter(|(_, property)| !self.describes_texture(property)) {
            let mut push = |name: String, r#type| block.push(name, r#type, None).offset;
            let name = property.name.clone();
            let offset = match property.kind {
                PropertyKind::Float { .. } | PropertyKind::Range { .. } => push(name, MemberType::F32),
                PropertyKind::Integer { .. } => push(name, MemberType::I32),
                PropertyKind::Color { .. } | PropertyKind::Vector { .. } => push(name, MemberType::Vec4f),
                PropertyKind::Texture { .. } => {
                    TEXTURE_VECTORS.map(|suffix| push(self.free_name([&name, suffix].concat()), MemberType::Vec4f))[0]
                }
            };
            properties.push(Property { offset, ..property.clone() });
        }
        (properties, block)
    }

    /// Authors declare `_MainTex_ST` as a vector to please Unity's batching. The texture still supplies its value.
    fn describes_texture(&self, property: &Property) -> bool {
        let textures = TEXTURE_VECTORS.iter().filter_map(|suffix| self.get(property.name.strip_suffix(suffix)?));
        matches!(property.kind, PropertyKind::Vector { .. })
            && textures.into_iter().any(|texture| matches!(texture.kind, PropertyKind::Texture { .. }))
    }

    /// A toggle named `_Glow_HDR` keeps its name beside a texture `_Glow`.
    fn free_name(&self, name: String) -> String {
        match self.get(&name) {
            Some(property) if !self.describes_texture(property) => self.free_name(name + "_"),
            _ => name,
        }
    }
}

fn kind(property: &ast::Property<'_>) -> Result<PropertyKind, Diagnostic> {
    let (written, default) = (property.kind, &property.default);
    let Some(&name) = TYPES.iter().find(|name| name.eq_ignore_ascii_case(written.node)) else {
        return Err(Diagnostic::error(written.span, format!("`{}` is not a property type", written.node))
            .suggest(written.node, TYPES));
    };
    let wrong =
        |example| Diagnostic::error(default.span, format!("a {name} property needs a default such as `{example}`"));
    let scalar = || number(default).ok_or_else(|| wrong("0.5"));
    let vector = || {
        match &default.node {
            Value::Group(values) => match numbers(values).as_deref() {
                Some(&[x, y, z, w]) => Some([x, y, z, w]),
                Some(&[x, y, z]) => Some([x, y, z, 1.0]),
                Some(&[x, y]) => Some([x, y, 0.0, 1.0]),
                _ => None,
            },
            _ => None,
        }
        .ok_or_else(|| wrong("(1, 1, 1, 1)"))
    };
    let texture = |dimension| match default.node {
        Value::String(name) => Ok(PropertyKind::Texture { dimension, default: name.to_owned() }),
        _ => Err(wrong("\"white\" {}")),
    };
    match (name, property.limits.as_deref().map(numbers).as_ref().map(Option::as_deref)) {
        ("Range", Some(Some(&[min, max]))) => Ok(PropertyKind::Range { default: scalar()?, min, max }),
        ("Range", _) => Err(Diagnostic::error(written.span, "`Range` needs two limits, as in `Range(0, 1)`")),
        (_, Some(_)) => Err(Diagnostic::error(written.span, format!("`{name}` takes no limits; `Range` does"))),
        ("Float" | "Int", _) => Ok(PropertyKind::Float { default: scalar()? }),
        ("Integer", _) => match default.node {
            Value::Number(default) => Ok(PropertyKind::Integer { default: default as i32 }),
            _ => Err(wrong("1")),
        },
        ("Color", _) => Ok(PropertyKind::Color { default: vector()? }),
        ("Vector", _) => Ok(PropertyKind::Vector { default: vector()? }),
        ("3D", _) => texture(TextureDimension::D3),
        ("Cube", _) => texture(TextureDimension::Cube),
        ("2DArray", _) => texture(TextureDimension::D2Array),
        ("CubeArray", _) => texture(TextureDimension::CubeArray),
        _ => texture(TextureDimension::D2),
    }
}

/// JSON has no infinity, so a number beyond a float's range becomes the largest float.
fn number(value: &Spanned<Value<'_>>) -> Option<f32> {
    if let Value::Number(number) = value.node { Some((number as f32).clamp(f32::MIN, f32::MAX)) } else { None }
}

fn numbers(values: &[Spanned<Value<'_>>]) -> Option<Vec<f32>> {
    values.iter().map(number).collect()
}

/// Unity hands an attribute's text to a drawer unparsed, so any prose is allowed, even an unclosed parenthesis.
fn attribute(text: &str) -> Attribute {
    let (name, arguments) = text.split_once('(').unwrap_or((text, ""));
    let arguments = arguments.strip_suffix(')').unwrap_or(arguments).trim();
    let arguments = arguments.split_terminator(',').map(|argument| argument.trim().to_owned()).collect();
    Attribute { name: name.trim().to_owned(), arguments }
}
