//! The types of random code.

use std::fmt;
use std::rc::Rc;

use fastrand::Rng;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Scalar,
    Vector(usize),
    Matrix(usize, usize),
}

#[derive(Clone, PartialEq)]
pub enum Type {
    Numeric(&'static str, Shape),
    Array(Rc<Type>, usize),
    Struct(Rc<Struct>),
}

#[derive(PartialEq)]
pub struct Struct {
    pub name: String,
    pub members: Vec<(String, Type)>,
}

pub fn scalar(rng: &mut Rng) -> &'static str {
    ["float", "float", "half", "int", "uint", "bool"][rng.usize(..6)]
}

impl Shape {
    pub fn any(rng: &mut Rng) -> Self {
        if rng.u8(..4) == 0 { Self::Matrix(rng.usize(1..=4), rng.usize(1..=4)) } else { Self::line(rng) }
    }

    /// A scalar or a vector.
    pub fn line(rng: &mut Rng) -> Self {
        if rng.u8(..4) == 0 { Self::Scalar } else { Self::Vector(rng.usize(1..=4)) }
    }

    pub fn count(self) -> usize {
        match self {
            Self::Scalar => 1,
            Self::Vector(size) => size,
            Self::Matrix(rows, columns) => rows * columns,
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scalar => Ok(()),
            Self::Vector(size) => write!(f, "{size}"),
            Self::Matrix(rows, columns) => write!(f, "{rows}x{columns}"),
        }
    }
}

impl Type {
    /// With an empty name, it spells the type for a cast.
    pub fn declare(&self, name: &str) -> String {
        match self {
            Self::Numeric(scalar, shape) => format!("{scalar}{shape} {name}"),
            Self::Array(element, length) => element.declare(&format!("{name}[{length}]")),
            Self::Struct(fields) => format!("{} {name}", fields.name),
        }
    }
}
