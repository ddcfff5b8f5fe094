//! One `SetTexture` block, with its `combine` formula turned into Cg.

use shaderport_grammar::Diagnostic;
use shaderport_grammar::shaderlab::{Command, Item, Keyword, Spanned};

use super::super::arguments::{Arguments, Choices, misplaced};
use super::{Color, color};

const SOURCES: &Choices = &[("texture", 0), ("primary", 1), ("previous", 2), ("constant", 3)];
/// The variable that holds each source in `program.hlsl`.
const VARIABLES: [&str; 4] = ["ff_texture", "ff_primary", "ff_previous", "ff_constant"];

#[derive(Clone)]
pub(super) struct Stage<'a> {
    pub texture: Spanned<&'a str>,
    pub constant: Option<Color<'a>>,
    /// A `float4` expression.
    pub formula: String,
}

impl<'a> Stage<'a> {
    pub fn read(command: &Command<'a>, diagnostics: &mut Vec<Diagnostic>) -> Option<Self> {
        let (texture, items) = Arguments::read(command, diagnostics, |arguments| {
            let texture =
                arguments.eat_property().ok_or_else(|| arguments.expected("a texture, such as `[_MainTex]`"))?;
            Ok((texture, arguments.block().unwrap_or_default()))
        })?;
        let mut stage = Self { texture, constant: None, formula: "ff_texture * ff_previous".to_owned() };
        for item in items {
            match item {
                Item::Command(command) if command.keyword == Keyword::ConstantColor => {
                    stage.constant = Arguments::read(command, diagnostics, color);
                }
                Item::Command(command) if command.keyword == Keyword::Combine => {
                    stage.formula = Arguments::read(command, diagnostics, combine).unwrap_or(stage.formula);
                }
                Item::Command(command) if command.keyword == Keyword::Matrix => {
                    diagnostics.push(Diagnostic::warning(command.span, "`Matrix` has had no effect since Unity 5"));
                }
                other => misplaced(other, diagnostics),
            }
        }
        Some(stage)
    }
}

fn combine(arguments: &mut Arguments<'_, '_>) -> Result<String, Diagnostic> {
    let color = formula(arguments)?;
    if !arguments.eat_symbol(',') {
        return Ok(color);
    }
    Ok(format!("float4(({color}).rgb, ({}).a)", formula(arguments)?))
}

fn formula(arguments: &mut Arguments<'_, '_>) -> Result<String, Diagnostic> {
    let mut formula = source(arguments)?;
    if arguments.eat_word("lerp") {
        let mut group =
            arguments.eat_group().ok_or_else(|| arguments.expected("a source in parentheses after `lerp`"))?;
        let weight = source(&mut group)?;
        group.finish()?;
        formula = format!("lerp({}, {formula}, {weight}.a)", source(arguments)?);
    } else {
        if arguments.eat_symbol('*') {
            formula = format!("{formula} * {}", source(arguments)?);
        }
        formula = match (arguments.eat_symbol('+'), arguments.eat_symbol('-')) {
            (true, true) => format!("{formula} + {} - 0.5", source(arguments)?),
            (true, false) => format!("{formula} + {}", source(arguments)?),
            (false, true) => format!("{formula} - {}", source(arguments)?),
            (false, false) => formula,
        };
    }
    Ok(match arguments.eat_choice(&[("double", 2), ("quad", 4)]) {
        Some(scale) => format!("({formula}) * {scale}"),
        None => formula,
    })
}

fn source(arguments: &mut Arguments<'_, '_>) -> Result<String, Diagnostic> {
    let is_inverted = arguments.eat_word("one");
    if is_inverted && !arguments.eat_symbol('-') {
        return Err(arguments.expected("`-` after `one`"));
    }
    let source = arguments.eat_choice(SOURCES).ok_or_else(|| arguments.expected_choice(SOURCES))?;
    let value = [VARIABLES[usize::from(source)], if arguments.eat_word("alpha") { ".aaaa" } else { "" }].concat();
    Ok(if is_inverted { format!("(1 - {value})") } else { value })
}
