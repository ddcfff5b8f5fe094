//! Finds the functions that `#pragma surface` names, and checks their signatures.

use shaderport_grammar::Diagnostic;

use crate::program::check::Checker;
use crate::program::tree::*;
use crate::program::{Named, Surface};

/// The author's functions, once their signatures have been checked.
pub struct Functions<'a> {
    pub(super) surface: &'a Function<'a>,
    pub(super) input: &'a Struct<'a>,
    pub(super) output: &'a Struct<'a>,
    pub(super) lighting: &'a Function<'a>,
    pub(super) vertex: Option<&'a Function<'a>>,
    pub(super) final_color: Option<&'a Function<'a>>,
}

impl<'a> Functions<'a> {
    pub fn find(checker: &mut Checker<'a>, options: &Surface<'_>) -> Result<Self> {
        let mut find = |Named { name, span }: Named<'_>, form: &str, fits: &dyn Fn(&[Parameter<'a>]) -> bool| {
            let name = checker.name(name, span);
            let function = checker.entry_function(name, |function| fits(function.parameters))?;
            match function.parameters {
                parameters if parameters.iter().any(|parameter| parameter.member.ty == Type::Broken) => Err(Reported),
                parameters if fits(parameters) => Ok(function),
                _ => Err(checker.error(function.span, format!("`{}` must take {form}", function.name))),
            }
        };
        let is_struct = |parameter: &Parameter<'_>| matches!(parameter.member.ty, Type::Struct(_));
        let surface = find(
            options.function,
            "`(Input IN, inout SurfaceOutput o)`",
            &|parameters| matches!(parameters, [input, output] if is_struct(input) && is_struct(output)),
        );
        let model = Named { name: &format!("Lighting{}", options.model.name), ..options.model };
        let lighting = find(
            model,
            "the surface's output, then `[viewDir,] gi` or `lightDir, [viewDir,] atten`",
            &|parameters| matches!(parameters, [output, _] | [output, _, _] | [output, _, _, _] if is_struct(output)),
        );
        let vertex = options.vertex.map(|name| {
            find(name, "`(inout appdata_full v)`, and perhaps `out Input o`", &|parameters| {
                matches!(parameters.len(), 1 | 2) && parameters.iter().all(is_struct)
            })
        });
        let final_color = options.final_color.map(|name| {
            find(name, "`(Input IN, SurfaceOutput o, inout fixed4 color)`", &|parameters| parameters.len() == 3)
        });
        let (surface, lighting) = (surface?, lighting?);
        let (input, output) = (struct_of(surface, 0)?, struct_of(surface, 1)?);
        let lit = struct_of(lighting, 0)?;
        if lit.components != output.components {
            let message = format!(
                "`{}` lights a `{}`, but `{}` fills a `{}`",
                lighting.name, lit.name, surface.name, output.name
            );
            let help = format!("choose another lighting model, or have `{}` take `inout {}`", surface.name, lit.name);
            return Err(checker.report(Diagnostic::error(options.model.span, message).help(help)));
        }
        if let Parameter { is_out: false, member, .. } = surface.parameters[1] {
            let warning = Diagnostic::warning(member.span, format!("what is written to `{}` is lost", member.name));
            checker.report(warning.help(format!("declare it as `inout {} {}`", member.ty, member.name)));
        }
        Ok(Self {
            surface,
            input,
            output,
            lighting,
            vertex: vertex.transpose()?,
            final_color: final_color.transpose()?,
        })
    }

    pub fn writes_normal(&self) -> bool {
        let normal = self.output.members.iter().position(|member| member.name == "Normal");
        let written = self.surface.definition().map_or(0, |definition| definition.parameters[1].written.get());
        normal.is_some_and(|index| written & Variable::bit(index as u32) != 0)
    }

    pub(super) fn has_output(&self, name: &str) -> bool {
        self.output.members.iter().any(|member| member.name == name)
    }
}

pub(super) fn struct_of<'a>(function: &Function<'a>, parameter: usize) -> Result<&'a Struct<'a>> {
    if let Type::Struct(fields) = function.parameters[parameter].member.ty { Ok(fields) } else { Err(Reported) }
}

/// The `Input` that a vertex function fills.
pub(super) fn struct_of_custom<'a>(vertex: &Function<'a>) -> Option<&'a Struct<'a>> {
    (vertex.parameters.len() == 2).then(|| struct_of(vertex, 1).ok()).flatten()
}
