//! The commands of a pass without a program: `Material`, `Lighting`, `SetTexture`, `AlphaTest` and their kin.

mod combine;
mod generate;

use combine::Stage;
use shaderport_grammar::Diagnostic;
use shaderport_grammar::shaderlab::{Command, Item, Keyword, Spanned};
use shaderport_manifest::Property;

use super::arguments::{Arguments, Number, misplaced, misplaced_command};
use super::{Properties, state};

/// As many as Unity allows.
const MAX_STAGES: usize = 8;

#[derive(Clone, Copy)]
enum Color<'a> {
    Property(Spanned<&'a str>),
    Components([Number<'a>; 4]),
}

#[derive(Clone, Default)]
pub struct FixedFunction<'a> {
    pub lighting: bool,
    pub ignores_fog: bool,
    separate_specular: bool,
    color: Option<Color<'a>>,
    diffuse: Option<Color<'a>>,
    ambient: Option<Color<'a>>,
    specular: Option<Color<'a>>,
    emission: Option<Color<'a>>,
    shininess: Option<Number<'a>>,
    /// What the vertex colour replaces.
    color_material: Option<ColorMaterial>,
    /// Unity's number for the comparison, and the reference.
    alpha_test: Option<(u8, Number<'a>)>,
    stages: Vec<Stage<'a>>,
    /// The stages that read the mesh's second uv set.
    second_uv: [bool; MAX_STAGES],
}

#[derive(Clone, Copy, PartialEq)]
enum ColorMaterial {
    AmbientAndDiffuse,
    Emission,
}

impl<'a> FixedFunction<'a> {
    /// Says whether the command is a fixed-function one.
    pub fn apply(
        &mut self,
        command: &Command<'a>,
        properties: &Properties<'a>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> bool {
        use Keyword::*;
        match command.keyword {
            Color | Lighting | SeparateSpecular | ColorMaterial | AlphaTest => {
                Arguments::read(command, diagnostics, |arguments| self.set(arguments, properties));
            }
            Material => {
                self.read_block(command, &[Diffuse, Ambient, Specular, Emission, Shininess], properties, diagnostics)
            }
            BindChannels => self.read_block(command, &[Bind], properties, diagnostics),
            // Of a `Fog` block only `Mode Off` still means anything.
            Fog => {
                let items = Arguments::read(command, diagnostics, Arguments::block).unwrap_or_default();
                for item in items {
                    if let Item::Command(mode @ Command { keyword: Mode, .. }) = item {
                        let is_off = Arguments::read(mode, &mut Vec::new(), |arguments| Ok(arguments.eat_word("Off")));
                        self.ignores_fog = is_off == Some(true);
                    }
                }
            }
            SetTexture if self.stages.len() == MAX_STAGES => {
                diagnostics.push(Diagnostic::error(command.span, format!("a pass has at most {MAX_STAGES} textures")));
            }
            SetTexture => self.stages.extend(Stage::read(command, diagnostics)),
            _ => return false,
        }
        true
    }

    fn read_block(
        &mut self,
        block: &Command<'a>,
        allowed: &[Keyword],
        properties: &Properties<'a>,
        diagnostics: &mut Vec<Diagnostic>,
    ) {
        for item in Arguments::read(block, diagnostics, Arguments::block).unwrap_or_default() {
            match item {
                Item::Command(command) if allowed.contains(&command.keyword) => {
                    Arguments::read(command, diagnostics, |arguments| self.set(arguments, properties));
                }
                Item::Command(command) => diagnostics.push(misplaced_command(command)),
                other => misplaced(other, diagnostics),
            }
        }
    }

    fn set(&mut self, arguments: &mut Arguments<'_, 'a>, properties: &Properties<'a>) -> Result<(), Diagnostic> {
        let keyword = arguments.keyword;
        // These choices shape the generated program, so a property can only give them its default.
        let mut choose = |choices| {
            arguments.choice(choices).map(|number| match number {
                Number::Fixed(number) => number as u8,
                Number::Property(name) => {
                    properties.get(name.node).and_then(Property::default_number).unwrap_or(0.0) as u8
                }
            })
        };
        match keyword {
            Keyword::Lighting => self.lighting = choose(state::SWITCH)? != 0,
            Keyword::SeparateSpecular => self.separate_specular = choose(state::SWITCH)? != 0,
            Keyword::AlphaTest => {
                let comparison = choose(state::COMPARISONS)?;
                self.alpha_test = match arguments.number() {
                    Err(error) if (2..8).contains(&comparison) => return Err(error),
                    reference => Some((comparison, reference.unwrap_or(Number::Fixed(0.0)))),
                };
            }
            Keyword::ColorMaterial => {
                let choices = &[("AmbientAndDiffuse", 0), ("Emission", 1)];
                let chosen = arguments.eat_choice(choices).ok_or_else(|| arguments.expected_choice(choices))?;
                self.color_material =
                    Some([ColorMaterial::AmbientAndDiffuse, ColorMaterial::Emission][usize::from(chosen)]);
            }
            Keyword::Bind => self.bind(arguments)?,
            Keyword::Shininess => self.shininess = Some(arguments.number()?),
            Keyword::Diffuse => self.diffuse = Some(color(arguments)?),
            Keyword::Ambient => self.ambient = Some(color(arguments)?),
            Keyword::Specular => self.specular = Some(color(arguments)?),
            Keyword::Emission => self.emission = Some(color(arguments)?),
            _ => self.color = Some(color(arguments)?),
        }
        Ok(())
    }

    /// `Bind "texcoord1", texcoord0` gives the first stage the second uv set. Other channels are bound anyway.
    fn bind(&mut self, arguments: &mut Arguments<'_, 'a>) -> Result<(), Diagnostic> {
        let is_second = arguments.string()?.node.eq_ignore_ascii_case("texcoord1");
        arguments.eat_symbol(',');
        let target = arguments.eat_any_word().ok_or_else(|| arguments.expected("a channel, such as `texcoord0`"))?;
        if let Some(index) = target.to_lowercase().strip_prefix("texcoord") {
            let stages = self.second_uv.iter_mut().enumerate();
            stages
                .filter(|(stage, _)| index.is_empty() || index.parse() == Ok(*stage))
                .for_each(|(_, uv)| *uv = is_second);
        }
        Ok(())
    }
}

fn color<'a>(arguments: &mut Arguments<'_, 'a>) -> Result<Color<'a>, Diagnostic> {
    if let Some(name) = arguments.eat_property() {
        return Ok(Color::Property(name));
    }
    let mut group =
        arguments.eat_group().ok_or_else(|| arguments.expected("a colour, such as `(1, 1, 1, 1)` or `[_Color]`"))?;
    let components = [group.number()?, group.number()?, group.number()?, group.number().unwrap_or(Number::Fixed(1.0))];
    group.finish().map(|()| Color::Components(components))
}
