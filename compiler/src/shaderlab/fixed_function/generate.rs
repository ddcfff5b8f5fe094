//! Writes a fixed-function pass as Cg: its uniforms and the macros that `program.hlsl` is made of.

use std::collections::BTreeMap;

use shaderport_grammar::Diagnostic;
use shaderport_grammar::shaderlab::Spanned;
use shaderport_manifest::{PropertyKind, TextureDimension};

use super::super::Properties;
use super::super::arguments::Number;
use super::{Color, ColorMaterial, FixedFunction, Stage};

/// Cg's operators for Unity's comparisons from `Less` to `GEqual`.
const OPERATORS: [&str; 6] = ["<", "==", "<=", ">", "!=", ">="];
const VERTEX_COLOR: &str = "ff_in.color";

struct Writer<'w, 'a> {
    properties: &'w Properties<'a>,
    diagnostics: &'w mut Vec<Diagnostic>,
    /// The type of each uniform, by name.
    uniforms: BTreeMap<String, &'static str>,
}

impl<'a> FixedFunction<'a> {
    /// A program with the entry points `fixed_vertex` and `fixed_fragment`.
    pub fn program(&self, properties: &Properties<'a>, diagnostics: &mut Vec<Diagnostic>) -> String {
        let mut writer = Writer { properties, diagnostics, uniforms: BTreeMap::new() };
        let mut macros = Vec::new();
        if self.lighting {
            let mut material = |color, replaced_under| match self.color_material {
                Some(mode) if Some(mode) == replaced_under => VERTEX_COLOR.to_owned(),
                _ => writer.color(color),
            };
            macros.push(("DIFFUSE", material(self.diffuse, Some(ColorMaterial::AmbientAndDiffuse))));
            macros.push(("AMBIENT", material(self.ambient, Some(ColorMaterial::AmbientAndDiffuse))));
            macros.push(("EMISSION", material(self.emission, Some(ColorMaterial::Emission))));
            if self.specular.is_some() {
                macros.push(("SPECULAR", writer.color(self.specular)));
                macros.push(("SHININESS", writer.number(self.shininess.unwrap_or(Number::Fixed(0.0)))));
                macros.extend(self.separate_specular.then(|| ("SEPARATE_SPECULAR", String::new())));
            }
        } else {
            macros
                .push(("COLOR", if self.color.is_some() { writer.color(self.color) } else { VERTEX_COLOR.to_owned() }));
        }
        let stages = || self.stages.iter().zip(self.second_uv);
        macros.extend(stages().any(|(_, is_second)| !is_second).then(|| ("FIRST_UV", String::new())));
        macros.extend(stages().any(|(_, is_second)| is_second).then(|| ("SECOND_UV", String::new())));
        macros.push(("STAGES", stages().map(|(stage, is_second)| writer.stage(stage, is_second)).collect()));
        macros.extend(self.alpha_test.and_then(|test| writer.alpha_test(test)).map(|test| ("KEEPS", test)));

        let uniforms = writer.uniforms.iter().map(|(name, r#type)| format!("{type} {name};\n"));
        let macros = macros.iter().map(|(name, value)| format!("#define FF_{name} {value}\n"));
        uniforms.chain(macros).collect::<String>() + include_str!("program.hlsl")
    }
}

impl<'a> Writer<'_, 'a> {
    /// Declares a uniform. Brackets can hold any text, which must not become code.
    fn uniform(&mut self, name: Spanned<&'a str>, r#type: &'static str) -> &'a str {
        let is_name = name.node.starts_with(|c: char| !c.is_ascii_digit())
            && name.node.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let name = if is_name {
            self.properties.check_declared(name, self.diagnostics);
            name.node
        } else {
            self.diagnostics.push(Diagnostic::error(name.span, "expected a property's name in the brackets"));
            "ff_unnamed"
        };
        self.uniforms.insert(name.to_owned(), r#type);
        name
    }

    /// A property as `float4` or `float`, whichever it is.
    fn value(&mut self, name: Spanned<&'a str>) -> &'a str {
        let is_number = self.properties.get(name.node).is_some_and(|property| property.default_number().is_some());
        self.uniform(name, if is_number { "float" } else { "float4" })
    }

    fn number(&mut self, number: Number<'a>) -> String {
        match number {
            Number::Fixed(number) => format!("({number:?})"),
            Number::Property(name) => format!("{}.x", self.value(name)),
        }
    }

    /// A colour that is left out is black.
    fn color(&mut self, color: Option<Color<'a>>) -> String {
        match color {
            None => "((float4)0)".to_owned(),
            Some(Color::Property(name)) => format!("((float4){})", self.value(name)),
            Some(Color::Components(numbers)) => {
                format!("float4({})", numbers.map(|number| self.number(number)).join(", "))
            }
        }
    }

    fn stage(&mut self, stage: &Stage<'a>, reads_second_uv: bool) -> String {
        let dimension = self.properties.get(stage.texture.node).and_then(|property| match property.kind {
            PropertyKind::Texture { dimension, .. } => Some(dimension),
            _ => None,
        });
        let (sampler, function, lanes) = match dimension {
            Some(TextureDimension::Cube) => ("samplerCUBE", "texCUBE", "xyz"),
            Some(TextureDimension::D3) => ("sampler3D", "tex3D", "xyz"),
            _ => ("sampler2D", "tex2D", "xy"),
        };
        let texture = self.uniform(stage.texture, sampler);
        let mut uv = format!("ff_in.uv{}.{lanes}", u8::from(reads_second_uv));
        if dimension == Some(TextureDimension::D2) {
            self.uniforms.insert(format!("{texture}_ST"), "float4");
            uv = format!("{uv} * {texture}_ST.xy + {texture}_ST.zw");
        }
        let (constant, formula) = (self.color(stage.constant), &stage.formula);
        let sources = [("ff_texture", format!("{function}({texture}, {uv})")), ("ff_constant", constant)];
        let used = sources.iter().filter(|(variable, _)| formula.contains(variable));
        let declarations: String = used.map(|(variable, value)| format!("float4 {variable} = {value}; ")).collect();
        format!("{{ {declarations}ff_previous = {formula}; }} ")
    }

    fn alpha_test(&mut self, (comparison, reference): (u8, Number<'a>)) -> Option<String> {
        let operator = match usize::from(comparison) {
            1 => return Some("false".to_owned()),
            number => OPERATORS.get(number.checked_sub(2)?)?,
        };
        Some(format!("(ff_previous.a {operator} {})", self.number(reference)))
    }
}
