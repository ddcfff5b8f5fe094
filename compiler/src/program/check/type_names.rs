//! From the way a type is written to the type.

use shaderport_grammar::Span;
use shaderport_grammar::hlsl::ast::{self, Modifier, Name, Specifier, TypeName};
use shaderport_manifest::TextureDimension as View;

use super::Checker;
use super::names::{Binding, Space};
use crate::program::tree::*;

/// WGSL's compilers take no longer array constructor.
pub const MAX_ARRAY_LENGTH: u32 = 32_767;
/// The most scalars in one value.
pub const MAX_COMPONENTS: u32 = 65_536;
/// How deep arrays and structs may nest.
pub const MAX_TYPE_DEPTH: u32 = 15;

/// Offered for a misspelt type.
pub const COMMON: [&str; 23] = [
    "float",
    "float2",
    "float3",
    "float4",
    "half",
    "half2",
    "half3",
    "half4",
    "fixed",
    "fixed2",
    "fixed3",
    "fixed4",
    "float3x3",
    "float4x4",
    "int",
    "uint",
    "bool",
    "void",
    "sampler2D",
    "sampler3D",
    "samplerCUBE",
    "Texture2D",
    "SamplerState",
];

const SCALARS: [(&str, Scalar); 13] = [
    ("float", Scalar::Float),
    ("half", Scalar::Half),
    ("fixed", Scalar::Half),
    ("int", Scalar::Int),
    ("uint", Scalar::Uint),
    ("bool", Scalar::Bool),
    ("double", Scalar::Double),
    ("dword", Scalar::Uint),
    ("min16float", Scalar::Min16Float),
    ("min10float", Scalar::Min16Float),
    ("min16int", Scalar::Int),
    ("min12int", Scalar::Int),
    ("min16uint", Scalar::Uint),
];

/// A type of the language itself. One that takes arguments comes with their defaults.
pub fn builtin(name: &str) -> Option<Type<'static>> {
    if let Some((rest, scalar)) = SCALARS.iter().find_map(|&(start, scalar)| Some((name.strip_prefix(start)?, scalar)))
    {
        let shape = match *rest.as_bytes() {
            [] => Shape::Scalar,
            [size @ b'1'..=b'4'] => Shape::Vector(size - b'0'),
            [rows @ b'1'..=b'4', b'x', columns @ b'1'..=b'4'] => Shape::Matrix(rows - b'0', columns - b'0'),
            _ => return None,
        };
        return Some(Type::Numeric(scalar, shape));
    }
    macro_rules! texture {
        ($dimension:expr) => {
            &Resource::Texture($dimension, Scalar::Float, Shape::Vector(4))
        };
    }
    Some(Type::Resource(match name {
        "void" => return Some(Type::Void),
        "FLOAT" => return Some(Type::FLOAT),
        "DWORD" => return Some(Type::UINT),
        "vector" | "VECTOR" => return Some(Type::FLOAT4),
        "matrix" | "MATRIX" => return Some(Type::Numeric(Scalar::Float, Shape::Matrix(4, 4))),
        "sampler" => &Resource::Combined(None),
        "sampler1D" => &Resource::Combined(Some(Dimension::Row)),
        "sampler2D" => &Resource::Combined(Some(Dimension::Plain(View::D2))),
        "sampler3D" => &Resource::Combined(Some(Dimension::Plain(View::D3))),
        "samplerCUBE" => &Resource::Combined(Some(Dimension::Plain(View::Cube))),
        "SamplerState" => &Resource::Sampler { compares: false },
        "SamplerComparisonState" => &Resource::Sampler { compares: true },
        "Texture1D" => texture!(Dimension::Row),
        "Texture2D" | "texture2D" | "texture" => texture!(Dimension::Plain(View::D2)),
        "Texture2DMS" => texture!(Dimension::Multisampled),
        "Texture2DArray" => texture!(Dimension::Plain(View::D2Array)),
        "Texture3D" | "texture3D" => texture!(Dimension::Plain(View::D3)),
        "TextureCube" | "textureCUBE" => texture!(Dimension::Plain(View::Cube)),
        "TextureCubeArray" => texture!(Dimension::Plain(View::CubeArray)),
        "StructuredBuffer" | "Buffer" => &Resource::Buffer { element: Type::FLOAT4, writable: false, is_raw: false },
        "RWStructuredBuffer" | "RWBuffer" => &Resource::Buffer { element: Type::FLOAT4, writable: true, is_raw: false },
        "RWTexture1D" | "RWTexture2D" | "RWTexture2DArray" | "RWTexture3D" => &Resource::Unsupported("RWTexture"),
        "Texture1DArray" => &Resource::Unsupported("Texture1DArray"),
        "Texture2DMSArray" => &Resource::Unsupported("Texture2DMSArray"),
        "ByteAddressBuffer" => &Resource::Buffer { element: Type::UINT, writable: false, is_raw: true },
        "RWByteAddressBuffer" => &Resource::Buffer { element: Type::UINT, writable: true, is_raw: true },
        "AppendStructuredBuffer" => &Resource::Unsupported("AppendStructuredBuffer"),
        "ConsumeStructuredBuffer" => &Resource::Unsupported("ConsumeStructuredBuffer"),
        "PointStream" | "LineStream" | "TriangleStream" => &Resource::Unsupported("a geometry stage's stream"),
        "InputPatch" | "OutputPatch" => &Resource::Unsupported("a tessellation stage's patch"),
        "string" => &Resource::Unsupported("string"),
        _ => return None,
    }))
}

/// FXC knows a few types in any letter case, unless the author has a type of that name.
fn in_any_case(name: &str) -> Option<Type<'static>> {
    let known = ["dword", "float", "matrix", "string", "texture", "vector"];
    builtin(known.into_iter().find(|known| known.eq_ignore_ascii_case(name))?)
}

impl<'a> Checker<'a> {
    /// The type of this name, and whether a `typedef` made it `const`.
    pub(super) fn find_type(&mut self, name: Name) -> Option<(Type<'a>, bool)> {
        builtin(self.text(name.symbol)).map(|ty| (ty, false)).or_else(|| match self.find(name, Space::Type)? {
            Binding::Type { ty, is_const, .. } => Some((ty, is_const)),
            _ => None,
        })
    }

    /// Gives a broken type after an error.
    pub(super) fn specifier(&mut self, specifier: &'a Specifier<'a>) -> (Type<'a>, bool) {
        let found = match *specifier.ty {
            TypeName::Named(name) => {
                (self.find_type(name).or_else(|| Some((in_any_case(self.text(name.symbol))?, false))))
                    .ok_or_else(|| self.undeclared(name, Space::Type))
            }
            TypeName::Template { name, element, sizes } => {
                self.nested(name.span, |checker| checker.template(name, element, sizes)).map(|ty| (ty, false))
            }
            TypeName::Struct(fields) => {
                self.nested(fields.span, |checker| checker.structure(fields)).map(|ty| (ty, false))
            }
        };
        let (ty, is_const) = found.unwrap_or((Type::Broken, false));
        let ty = match ty {
            Type::Numeric(Scalar::Int, shape) if specifier.modifiers.has(Modifier::Unsigned) => {
                Type::Numeric(Scalar::Uint, shape)
            }
            ty => ty,
        };
        (ty, is_const || specifier.modifiers.has(Modifier::Const))
    }

    fn template(&mut self, name: Name, element: &'a Specifier<'a>, sizes: &'a [&'a ast::Expr<'a>]) -> Result<Type<'a>> {
        let (element, _) = self.specifier(element);
        let resource = match (builtin(self.text(name.symbol)), element, sizes) {
            (_, Type::Broken, _) => return Err(Reported),
            (Some(Type::Numeric(_, Shape::Vector(_))), Type::Numeric(scalar, Shape::Scalar), [size]) => {
                return Ok(Type::Numeric(scalar, Shape::Vector(self.size(size, 4)? as u8)));
            }
            (Some(Type::Numeric(_, Shape::Matrix(..))), Type::Numeric(scalar, Shape::Scalar), [rows, columns]) => {
                return Ok(Type::Numeric(
                    scalar,
                    Shape::Matrix(self.size(rows, 4)? as u8, self.size(columns, 4)? as u8),
                ));
            }
            (Some(Type::Resource(&Resource::Texture(dimension, ..))), Type::Numeric(scalar, shape), _)
                if !shape.is_matrix() && scalar != Scalar::Bool =>
            {
                Resource::Texture(dimension, scalar, shape)
            }
            (Some(Type::Resource(&Resource::Buffer { writable, .. })), _, [])
                if element.components() > 0 && element.is_data() =>
            {
                Resource::Buffer { element, writable, is_raw: false }
            }
            (Some(Type::Resource(&unsupported @ Resource::Unsupported(_))), ..) => unsupported,
            _ => return Err(self.error(name.span, format!("`{}` cannot take these arguments", self.text(name.symbol)))),
        };
        Ok(Type::Resource(self.arena.alloc(resource)))
    }

    fn size(&mut self, size: &'a ast::Expr<'a>, limit: u32) -> Result<u32> {
        match self.expr(size)?.constant() {
            Some(&[value]) if (1.0..=f64::from(limit)).contains(&value) => Ok(value as u32),
            Some(&[value]) => {
                Err(self.error(size.span, format!("a size must be from 1 to {limit}, and this is {value}")))
            }
            _ => Err(self.error(size.span, "a size must be a constant, such as a literal or a `static const`")),
        }
    }

    /// Wraps `element` in arrays, each of which must give its length.
    pub(super) fn array_of(
        &mut self,
        element: Type<'a>,
        sizes: &'a [Option<&'a ast::Expr<'a>>],
        span: Span,
    ) -> Type<'a> {
        let wrap = |element, size: &Option<&'a ast::Expr<'a>>| match *size {
            Some(size) => self.size(size, MAX_ARRAY_LENGTH).and_then(|length| self.array(element, length, span)),
            None => Err(self.error(span, "this array needs a length, or an initial value that gives one")),
        };
        sizes.iter().rev().try_fold(element, wrap).unwrap_or(Type::Broken)
    }

    pub(super) fn array(&mut self, element: Type<'a>, length: u32, span: Span) -> Result<Type<'a>> {
        match element {
            Type::Broken => Err(Reported),
            Type::Void => Err(self.error(span, "an array cannot hold `void`")),
            _ => self.within_limits(Type::Array(self.arena.alloc(element), length), span),
        }
    }

    pub(super) fn within_limits(&mut self, ty: Type<'a>, span: Span) -> Result<Type<'a>> {
        let message = match ty {
            Type::Array(_, length) if length > MAX_ARRAY_LENGTH => format!("has more than {MAX_ARRAY_LENGTH} elements"),
            Type::Array(element, _) if element.components() == 0 && element.is_data() => {
                "holds empty structs".to_owned()
            }
            _ if ty.size() > MAX_COMPONENTS => format!("holds more than {MAX_COMPONENTS} numbers"),
            _ if ty.depth() > MAX_TYPE_DEPTH => format!("nests arrays and structs more than {MAX_TYPE_DEPTH} deep"),
            _ => return Ok(ty),
        };
        Err(self.give_up(span, format!("this type {message}, which is past our limit")))
    }
}
