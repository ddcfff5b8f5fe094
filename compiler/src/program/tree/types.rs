//! HLSL's types.

use std::fmt;

use shaderport_grammar::hlsl::ast::{self, Modifiers};
use shaderport_grammar::{Span, Symbol};
use shaderport_manifest::TextureDimension;

/// In the order that mixed operands are promoted. `Integer` and `Real` are the types of literals with no suffix.
/// `Min16Float`, `Half` and `Double` are 32-bit floats, and differ from `Float` only in choosing an overload.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scalar {
    Bool,
    Integer,
    Int,
    Uint,
    Real,
    Min16Float,
    Half,
    Float,
    Double,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Scalar,
    Vector(u8),
    /// Rows, then columns.
    Matrix(u8, u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type<'a> {
    /// Of something whose declaration was reported. Using it reports nothing more.
    Broken,
    Void,
    Numeric(Scalar, Shape),
    Array(&'a Type<'a>, u32),
    Struct(&'a Struct<'a>),
    Resource(&'a Resource<'a>),
}

#[derive(Debug)]
pub struct Struct<'a> {
    pub id: u32,
    pub name: &'a str,
    pub members: &'a [Member<'a>],
    pub methods: &'a [&'a ast::Function<'a>],
    pub components: u32,
    pub size: u32,
    pub depth: u32,
    pub holds_resources: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Member<'a> {
    pub name: &'a str,
    pub symbol: Symbol,
    pub ty: Type<'a>,
    pub semantic: Option<&'a str>,
    pub modifiers: Modifiers,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Resource<'a> {
    /// `sampler2D` and its kin: a texture with its own sampler. A plain `sampler` has no dimension.
    Combined(Option<Dimension>),
    Texture(Dimension, Scalar, Shape),
    Sampler {
        compares: bool,
    },
    /// A raw one is addressed in bytes, and its elements are words.
    Buffer {
        element: Type<'a>,
        writable: bool,
        is_raw: bool,
    },
    /// It may be declared, but not used.
    Unsupported(&'a str),
}

/// A one-dimensional texture is a row of a two-dimensional one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dimension {
    Row,
    Multisampled,
    Plain(TextureDimension),
}

impl PartialEq for Struct<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Scalar {
    pub fn is_float(self) -> bool {
        self >= Self::Real
    }

    /// The type that WGSL holds it in.
    pub fn stored(self) -> Self {
        match self {
            Self::Integer => Self::Int,
            _ if self.is_float() => Self::Float,
            other => other,
        }
    }

    /// The type in which two operands meet.
    pub fn with(self, other: Self) -> Self {
        match (self.min(other), self.max(other)) {
            (Self::Bool, Self::Integer) => Self::Int,
            (Self::Bool, Self::Real) | (Self::Int | Self::Uint, Self::Real | Self::Half) => Self::Float,
            (Self::Min16Float, Self::Half) => Self::Float,
            (_, higher) => higher,
        }
    }
}

impl Shape {
    pub fn count(self) -> u8 {
        match self {
            Self::Scalar => 1,
            Self::Vector(size) => size,
            Self::Matrix(rows, columns) => rows * columns,
        }
    }

    /// A vector, or for one component a scalar.
    pub fn of(count: u8) -> Self {
        if count == 1 { Self::Scalar } else { Self::Vector(count) }
    }

    pub fn is_matrix(self) -> bool {
        matches!(self, Self::Matrix(..))
    }

    /// A scalar, a vector, or a matrix of one row or column.
    pub fn is_line(self) -> bool {
        !matches!(self, Self::Matrix(2.., 2..))
    }

    /// The shape in which two operands meet: a scalar spreads, and the longer vector is cut.
    pub fn with(self, other: Self) -> Option<Self> {
        Some(match (self, other) {
            (Self::Scalar, _) => other,
            _ if other.count() == 1 => self,
            _ if self.count() == 1 => other,
            (Self::Matrix(a, b), Self::Matrix(c, d)) if (a <= c && b <= d) || (a >= c && b >= d) => {
                Self::Matrix(a.min(c), b.min(d))
            }
            (Self::Matrix(..), Self::Matrix(..)) => return None,
            _ if self.count() == other.count() => self,
            _ if self.is_line() && other.is_line() => std::cmp::min_by_key(self, other, |shape| shape.count()),
            _ => return None,
        })
    }
}

impl Dimension {
    pub fn view(self) -> TextureDimension {
        if let Self::Plain(view) = self { view } else { TextureDimension::D2 }
    }

    pub fn is_layered(self) -> bool {
        matches!(self.view(), TextureDimension::D2Array | TextureDimension::CubeArray)
    }

    pub fn is_cube(self) -> bool {
        matches!(self.view(), TextureDimension::Cube | TextureDimension::CubeArray)
    }

    /// How many coordinates it takes, besides a layer.
    pub fn axes(self) -> u8 {
        match self {
            Self::Row => 1,
            _ if self.is_cube() || self.view() == TextureDimension::D3 => 3,
            _ => 2,
        }
    }
}

impl<'a> Type<'a> {
    pub const BOOL: Self = Self::scalar(Scalar::Bool);
    pub const INT: Self = Self::scalar(Scalar::Int);
    pub const UINT: Self = Self::scalar(Scalar::Uint);
    pub const FLOAT: Self = Self::scalar(Scalar::Float);
    pub const FLOAT4: Self = Self::Numeric(Scalar::Float, Shape::Vector(4));

    pub const fn scalar(scalar: Scalar) -> Self {
        Self::Numeric(scalar, Shape::Scalar)
    }

    pub fn vector(scalar: Scalar, count: u8) -> Self {
        Self::Numeric(scalar, Shape::of(count))
    }

    pub fn numeric(self) -> Option<(Scalar, Shape)> {
        if let Self::Numeric(scalar, shape) = self { Some((scalar, shape)) } else { None }
    }

    /// Whether it is made of numbers alone.
    pub fn is_data(self) -> bool {
        match self {
            Self::Numeric(..) => true,
            Self::Array(element, _) => element.is_data(),
            Self::Struct(fields) => !fields.holds_resources,
            _ => false,
        }
    }

    /// How many scalars it holds.
    pub fn components(self) -> u32 {
        match self {
            Self::Numeric(_, shape) => shape.count().into(),
            Self::Array(element, length) => element.components().saturating_mul(length),
            Self::Struct(fields) => fields.components,
            _ => 0,
        }
    }

    /// Like `components`, but an empty struct counts as one, as it does in WGSL.
    pub fn size(self) -> u32 {
        match self {
            Self::Array(element, length) => element.size().saturating_mul(length),
            Self::Struct(fields) => fields.size,
            _ => self.components().max(1),
        }
    }

    /// How deep arrays and structs nest in it.
    pub fn depth(self) -> u32 {
        match self {
            Self::Array(element, _) => element.depth() + 1,
            Self::Struct(fields) => fields.depth,
            _ => 0,
        }
    }

    /// How many lanes, rows, elements or members it has. A scalar has none.
    pub fn part_count(self) -> u32 {
        match self {
            Self::Numeric(_, Shape::Vector(count) | Shape::Matrix(count, _)) => count.into(),
            Self::Array(_, length) => length,
            Self::Struct(fields) => fields.members.len() as u32,
            _ => 0,
        }
    }

    pub fn part(self, index: u32) -> Self {
        match self {
            Self::Numeric(scalar, Shape::Matrix(_, columns)) => Self::Numeric(scalar, Shape::Vector(columns)),
            Self::Numeric(scalar, _) => Self::scalar(scalar),
            Self::Array(element, _) => *element,
            Self::Struct(fields) => fields.members[index as usize].ty,
            _ => Self::Broken,
        }
    }

    /// How many scalars come before a part.
    pub fn offset_of(self, index: u32) -> u32 {
        match self {
            Self::Struct(fields) => fields.members[..index as usize].iter().map(|member| member.ty.components()).sum(),
            _ => self.part(0).components() * index,
        }
    }

    /// The kind of the scalar that has this many before it.
    pub fn scalar_at(self, mut offset: u32) -> Scalar {
        match self {
            Self::Numeric(scalar, _) => scalar,
            Self::Array(element, _) => element.scalar_at(offset % element.components()),
            _ => {
                let mut parts = (0..self.part_count()).map(|index| self.part(index));
                let part = parts.find(|part| offset.checked_sub(part.components()).map(|rest| offset = rest).is_none());
                part.map_or(Scalar::Float, |part| part.scalar_at(offset))
            }
        }
    }

    /// Visits the scalars and vectors that it is made of, in order.
    pub fn for_each_row(self, visit: &mut impl FnMut(Scalar, u8)) {
        match self {
            Self::Numeric(scalar, shape) if !shape.is_matrix() => visit(scalar, shape.count()),
            _ => (0..self.part_count()).for_each(|index| self.part(index).for_each_row(visit)),
        }
    }

    /// Whether WGSL holds both in one type.
    pub fn is_stored_as(self, other: Self) -> bool {
        match (self, other) {
            (Self::Numeric(a, shape), Self::Numeric(b, other)) => {
                a.stored() == b.stored()
                    && (shape == other || (self.is_single() && Self::Numeric(b, other).is_single()))
            }
            (Self::Array(a, length), Self::Array(b, other)) => length == other && a.is_stored_as(*b),
            _ => self == other,
        }
    }

    /// Whether WGSL holds it as a scalar.
    pub fn is_single(self) -> bool {
        matches!(self, Self::Numeric(_, Shape::Scalar | Shape::Vector(1)))
    }
}

/// Spells the type as HLSL does.
impl fmt::Display for Type<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Broken | Self::Void => f.write_str("void"),
            Self::Numeric(scalar, shape) => {
                f.write_str(
                    ["bool", "int", "int", "uint", "float", "min16float", "half", "float", "double"][scalar as usize],
                )?;
                match shape {
                    Shape::Scalar => Ok(()),
                    Shape::Vector(size) => write!(f, "{size}"),
                    Shape::Matrix(rows, columns) => write!(f, "{rows}x{columns}"),
                }
            }
            Self::Array(element, length) => write!(f, "{element}[{length}]"),
            Self::Struct(fields) => f.write_str(fields.name),
            Self::Resource(resource) => match *resource {
                Resource::Combined(None) => f.write_str("sampler"),
                Resource::Combined(Some(dimension)) if dimension.is_cube() => f.write_str("samplerCUBE"),
                Resource::Combined(Some(dimension)) => write!(f, "sampler{}D", dimension.axes()),
                Resource::Texture(dimension, ..) => {
                    let kind = if dimension.is_cube() { "Cube".to_owned() } else { format!("{}D", dimension.axes()) };
                    write!(f, "Texture{kind}{}", if dimension.is_layered() { "Array" } else { "" })
                }
                Resource::Sampler { compares: false } => f.write_str("SamplerState"),
                Resource::Sampler { compares: true } => f.write_str("SamplerComparisonState"),
                Resource::Buffer { element, .. } => write!(f, "StructuredBuffer<{element}>"),
                Resource::Unsupported(name) => f.write_str(name),
            },
        }
    }
}
