//! Reports a name that means nothing, with the likeliest cure.

use shaderport_grammar::Diagnostic;
use shaderport_grammar::hlsl::ast::{Item, Name, TypeName};
use shaderport_grammar::preprocess::EntryKind;
use shaderport_manifest::{Property, PropertyKind, TextureDimension};

use super::names::{NOUNS, SPACES, Space, kind_of};
use super::{Checker, intrinsics, type_names};
use crate::library;
use crate::program::tree::*;

impl<'a> Checker<'a> {
    /// Each name is reported once.
    pub(super) fn undeclared(&mut self, name: Name, space: Space) -> Reported {
        if self.is_swamped() || !self.parser.skipped_names.insert(name.symbol) {
            return Reported;
        }
        let text = self.text(name.symbol);
        for other in SPACES {
            if other != space && self.find(name, other).is_some() {
                let (is, wanted) = (NOUNS[other as usize], NOUNS[space as usize]);
                return self.error(name.span, format!("`{text}` is a {is}, but a {wanted} is needed here"));
            }
        }
        self.report_with_cure(name, space, NOUNS[space as usize])
    }

    pub(super) fn report_with_cure(&mut self, name: Name, space: Space, noun: &str) -> Reported {
        let text = self.text(name.symbol);
        let error = Diagnostic::error(name.span, format!("the {noun} `{text}` is not declared"));
        let error = if let Some(later) = self.declared_later(name) {
            error.related(later.span, "it is declared here, too late").help("move the declaration above its first use")
        } else if let Some(declaration) =
            self.request.properties.iter().find_map(|property| uniform_for(property, text))
        {
            error.help(format!("a property reaches a program only through a variable: add `{declaration};`"))
        } else if let Some(hlsl) = from_glsl(text) {
            error.help(format!("that is GLSL's name; HLSL has `{hlsl}`"))
        } else if text == "Input" {
            error.help("a surface shader declares its own, as in `struct Input { float2 uv_MainTex; };`")
        } else if let Some(path) = library::include_for(text, |file| self.source.is_included(file)) {
            error.help(format!("add `#include \"{path}\"`"))
        } else {
            error.suggest(text, self.names_in(space))
        };
        self.report(error)
    }

    fn declared_later(&self, name: Name) -> Option<Name> {
        let is_later = |other: &Name| other.symbol == name.symbol && other.span.start > name.span.end;
        self.top_level.iter().find_map(|item| match item {
            Item::Function(function) => Some(function.name).filter(is_later),
            Item::Declaration(declaration) => match declaration.specifier.ty {
                TypeName::Struct(fields) => fields.name.filter(is_later),
                _ => declaration.declarators.iter().map(|declarator| declarator.name).find(is_later),
            },
            _ => None,
        })
    }

    fn names_in(&self, space: Space) -> Vec<&'a str> {
        let declared = self.frame.scopes.keys().chain(self.authored.keys()).filter(|key| key.1 == space);
        let listed = self.source.library.entries();
        let listed = listed.filter(|entry| entry.kind == EntryKind::Macro || entry.kind == kind_of(space));
        let mut names: Vec<_> = declared.map(|key| self.text(key.0)).chain(listed.map(|entry| entry.name)).collect();
        names.extend(self.source.macro_names());
        if space == Space::Function {
            names.extend(intrinsics::names());
        }
        if space != Space::Variable {
            names.extend(type_names::COMMON);
        }
        names
    }
}

/// The declaration of `name`, if the property gives it a value.
fn uniform_for(property: &Property, name: &str) -> Option<String> {
    let ty = match (name.strip_prefix(&property.name)?, &property.kind) {
        ("", PropertyKind::Float { .. } | PropertyKind::Range { .. }) => "float",
        ("", PropertyKind::Integer { .. }) => "int",
        ("", PropertyKind::Color { .. } | PropertyKind::Vector { .. }) => "float4",
        ("", PropertyKind::Texture { dimension, .. }) => match dimension {
            TextureDimension::D2 => "sampler2D",
            TextureDimension::D2Array => "Texture2DArray",
            TextureDimension::D3 => "sampler3D",
            TextureDimension::Cube => "samplerCUBE",
            TextureDimension::CubeArray => "TextureCubeArray",
        },
        ("_ST" | "_TexelSize" | "_HDR", PropertyKind::Texture { .. }) => "float4",
        _ => return None,
    };
    Some(format!("{ty} {name}"))
}

pub fn from_glsl(name: &str) -> Option<&'static str> {
    Some(match name {
        "mix" => "lerp",
        "fract" => "frac",
        "mod" => "fmod",
        "inversesqrt" => "rsqrt",
        "dFdx" => "ddx",
        "dFdy" => "ddy",
        "texture" | "texture2D" => "tex2D",
        "textureLod" => "tex2Dlod",
        "textureCube" => "texCUBE",
        "samplerCube" => "samplerCUBE",
        "iTime" => "_Time.y",
        "iResolution" => "_ScreenParams",
        "gl_Position" | "gl_FragCoord" => ": SV_Position",
        "gl_FragColor" => ": SV_Target",
        "ivec2" => "int2",
        "ivec3" => "int3",
        "ivec4" => "int4",
        "vec2" => "float2",
        "vec3" => "float3",
        "vec4" => "float4",
        "mat2" => "float2x2",
        "mat3" => "float3x3",
        "mat4" => "float4x4",
        _ => return None,
    })
}
