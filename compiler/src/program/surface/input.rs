//! Fills a surface function's `Input`, and calls the function.

use shaderport_grammar::Diagnostic;

use super::Programs;
use super::functions::{Functions, struct_of_custom};
use crate::program::Named;
use crate::program::check::Checker;
use crate::program::lower::Semantic;
use crate::program::tree::*;

impl<'a> Programs<'a, '_> {
    /// Fills the input, calls the surface function and applies the alpha test.
    pub(super) fn surface(&mut self, checker: &mut Checker<'a>) {
        let Functions { surface, input, output, final_color, .. } = *self.functions;
        add!(self.fragment, "{} surfIN;", input.name);
        let readers = [Some(surface), final_color].into_iter().flatten().filter_map(Function::definition);
        for (member, index) in input.members.iter().zip(0..) {
            if readers.clone().any(|reader| reader.parameters[0].is_member_used(index))
                && let Some(value) = self.input_value(checker, member)
            {
                add!(self.fragment, "surfIN.{} = {value};", member.name);
            } else if readers.clone().any(|reader| reader.parameters[0].is_member_only_read(index))
                && member.name != "worldNormal"
            {
                let warning = Diagnostic::warning(member.span, format!("nothing fills `{}`, so it is 0", member.name));
                checker.report(warning.help("Unity fills names such as `uv_MainTex`, `worldPos` and `viewDir`; any other needs a `vertex:` function"));
            }
        }
        add!(self.fragment, "{} o;", output.name);
        let normal = if self.writes_normal { "float3(0, 0, 1)" } else { "IN.worldNormal" };
        for (name, value) in
            [("Normal", normal), ("Occlusion", "1")].into_iter().filter(|(name, _)| self.functions.has_output(name))
        {
            add!(self.fragment, "o.{name} = {value};");
        }
        add!(self.fragment, "{}(surfIN, o);", surface.name);
        if let Some(Named { name, .. }) = self.options.alpha_test {
            self.declare(checker, "fixed", name);
            add!(self.fragment, "clip(o.Alpha - {name});");
        }
    }

    /// Nothing for a member that stays 0.
    fn input_value(&mut self, checker: &mut Checker<'a>, member: &Member<'a>) -> Option<String> {
        let (name, semantic) = (member.name, member.semantic.map(Semantic::parse));
        let mut width = None;
        let per_vertex = match name {
            "worldPos" => return Some(widened("IN.worldPos", 3, member.ty)),
            "worldNormal" => return (!self.writes_normal).then(|| widened("IN.worldNormal", 3, member.ty)),
            "viewDir" if self.writes_normal => {
                return Some(widened(&format!("mul(toTangent, {})", self.view_direction()), 3, member.ty));
            }
            "viewDir" => return Some(widened(self.view_direction(), 3, member.ty)),
            "worldRefl" if self.writes_normal => return Some(format!("-{}", self.view_direction())),
            "worldRefl" => "reflect(o.worldPos - _WorldSpaceCameraPos, o.worldNormal)".to_owned(),
            "screenPos" => "ComputeScreenPos(o.pos)".to_owned(),
            _ if let Some(row) = name.strip_prefix("internalSurfaceTtoW") => {
                return Some(format!("transpose(toTangent)[{row}]"));
            }
            _ if semantic.is_some_and(|semantic| semantic.is(&["VFACE", "SV_IsFrontFace"])) => {
                add!(self.fragment_parameters, ", {} facing_{name} : {}", member.ty, member.semantic?);
                return Some(format!("facing_{name}"));
            }
            _ if let Some((set, texture)) = uv_set(name) => {
                let scale = format!("{texture}_ST");
                self.declare(checker, "float4", &scale);
                let attribute = if set == 0 { "texcoord".to_owned() } else { format!("texcoord{set}") };
                width = Some(2);
                format!(
                    "{}.xy * {scale}.xy + {scale}.zw",
                    self.attribute(&attribute, "float4", &format!("TEXCOORD{set}"))
                )
            }
            _ if semantic.is_some_and(|semantic| semantic.is(&["COLOR"]) && semantic.index == 0) => {
                self.attribute("color", "float4", "COLOR")
            }
            _ => {
                let custom = self.functions.vertex.and_then(struct_of_custom)?;
                custom.members.iter().any(|other| other.name == name).then(|| format!("customInput.{name}"))?
            }
        };
        let ty = width.map_or(member.ty, |width| Type::vector(Scalar::Float, width));
        let (field, mut rows) = (format!("in_{name}"), 0);
        ty.for_each_row(&mut |_, _| rows += 1);
        let index = self.slots(rows);
        match ty {
            Type::Array(element, length) => add!(self.varyings, "{element} {field}[{length}] : TEXCOORD{index};"),
            _ => add!(self.varyings, "{ty} {field} : TEXCOORD{index};"),
        }
        add!(self.vertex, "o.{field} = {per_vertex};");
        Some(widened(&format!("IN.{field}"), ty.components(), member.ty))
    }
}

/// `uv2_Tex` is the second set, numbered 1, for the texture `_Tex`.
fn uv_set(name: &str) -> Option<(u8, &str)> {
    let (set, texture) = match name.strip_prefix("uv")? {
        rest if rest.starts_with(['2', '3', '4']) => (rest.as_bytes()[0] - b'1', &rest[1..]),
        rest => (0, rest),
    };
    texture.starts_with(|first: char| !first.is_ascii_digit()).then_some((set, texture))
}

/// Pads a vector with zeros if the member that takes it is wider.
fn widened(value: &str, width: u32, ty: Type<'_>) -> String {
    match ty.components().checked_sub(width) {
        Some(missing @ 1..) => format!("{ty}({value}{})", ", 0".repeat(missing as usize)),
        _ => value.to_owned(),
    }
}
