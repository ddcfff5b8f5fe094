//! Render state commands, as settings in Unity's numbers. The manifest crate turns those into WebGPU's state.

use shaderport_grammar::Diagnostic;
use shaderport_grammar::shaderlab::{Command, Item, Keyword, Value};
use shaderport_manifest::{Field, Setting, SettingValue};

use super::arguments::{Arguments, Choices, Number};
use super::{Properties, misplaced};

pub const SWITCH: &Choices = &[("On", 1), ("Off", 0), ("True", 1), ("False", 0)];
const CULL: &Choices = &[("Back", 2), ("Front", 1), ("Off", 0), ("False", 0), ("On", 2), ("True", 2)];
#[rustfmt::skip]
pub const COMPARISONS: &Choices = &[
    ("Never", 1), ("Less", 2), ("Equal", 3), ("LEqual", 4), ("Greater", 5), ("NotEqual", 6), ("GEqual", 7),
    ("Always", 8), ("Off", 8), ("False", 8), ("Disabled", 8), ("On", 4), ("True", 4),
];
#[rustfmt::skip]
const FACTORS: &Choices = &[
    ("Zero", 0), ("One", 1), ("DstColor", 2), ("SrcColor", 3), ("OneMinusDstColor", 4), ("SrcAlpha", 5),
    ("OneMinusSrcColor", 6), ("DstAlpha", 7), ("OneMinusDstAlpha", 8), ("SrcAlphaSaturate", 9),
    ("OneMinusSrcAlpha", 10),
];
const OPERATIONS: &Choices = &[("Add", 0), ("Sub", 1), ("RevSub", 2), ("Min", 3), ("Max", 4)];
#[rustfmt::skip]
const ADVANCED_OPERATIONS: [&str; 15] = [
    "Multiply", "Screen", "Overlay", "Darken", "Lighten", "ColorDodge", "ColorBurn", "HardLight", "SoftLight",
    "Difference", "Exclusion", "HSLHue", "HSLSaturation", "HSLColor", "HSLLuminosity",
];
#[rustfmt::skip]
const STENCIL_OPERATIONS: &Choices = &[
    ("Keep", 0), ("Zero", 1), ("Replace", 2), ("IncrSat", 3), ("DecrSat", 4), ("Invert", 5), ("IncrWrap", 6),
    ("DecrWrap", 7),
];
/// Commands of a `Stencil` block: for both faces, for the front and for the back.
const STENCIL_FACES: [([Keyword; 3], [Field; 2], &Choices); 4] = {
    use Keyword::*;
    [
        ([Comp, CompFront, CompBack], [Field::CompFront, Field::CompBack], COMPARISONS),
        ([Pass, PassFront, PassBack], [Field::PassFront, Field::PassBack], STENCIL_OPERATIONS),
        ([Fail, FailFront, FailBack], [Field::FailFront, Field::FailBack], STENCIL_OPERATIONS),
        ([ZFail, ZFailFront, ZFailBack], [Field::ZFailFront, Field::ZFailBack], STENCIL_OPERATIONS),
    ]
};
const MAX_TARGETS: u8 = 8;

#[derive(Clone, Default)]
pub struct Settings {
    pub list: Vec<Setting>,
    /// Names state that WebGPU does not have.
    pub lacking: Option<Diagnostic>,
}

/// What one command sets.
struct Changes<'a> {
    target: Option<u8>,
    values: Vec<(Field, Number<'a>)>,
}

impl Settings {
    /// Says whether the command is one of render state.
    pub fn apply(
        &mut self,
        command: &Command<'_>,
        properties: &Properties<'_>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> bool {
        let mut changes = Changes { target: None, values: Vec::new() };
        let reader = match command.keyword {
            Keyword::Cull | Keyword::ZWrite | Keyword::ZTest | Keyword::ZClip | Keyword::AlphaToMask => Changes::single,
            Keyword::Offset => Changes::offset,
            Keyword::Blend => Changes::blend,
            Keyword::BlendOp | Keyword::Conservative if self.note_lacking(command) => return true,
            Keyword::BlendOp => Changes::blend_operation,
            Keyword::Conservative => |_: &mut _, arguments: &mut Arguments<'_, '_>| arguments.choice(SWITCH).map(drop),
            Keyword::ColorMask => Changes::color_mask,
            Keyword::Stencil => |_: &mut _, arguments: &mut Arguments<'_, '_>| arguments.block().map(drop),
            _ => return false,
        };
        Arguments::read(command, diagnostics, |arguments| reader(&mut changes, arguments));
        if let (Keyword::Stencil, Some(items)) = (command.keyword, &command.block) {
            changes.stencil(items, diagnostics);
        }
        for (field, number) in changes.values {
            let value = match number {
                Number::Fixed(number) => SettingValue::Number(number),
                // Unity's canvas sets this to LEqual for anything drawn in the world.
                Number::Property(name) if name.node == "unity_GUIZTestMode" => SettingValue::Number(4.0),
                Number::Property(name) => {
                    properties.check_declared(name, diagnostics);
                    SettingValue::Property(name.node.to_owned())
                }
            };
            self.set(Setting { field, target: changes.target, value });
        }
        true
    }

    /// Sets a field for all targets to one of ShaderLab's words.
    pub fn set_number(&mut self, field: Field, number: u8) {
        self.set(Setting { field, target: None, value: SettingValue::Number(number.into()) });
    }

    fn set(&mut self, new: Setting) {
        self.list.retain(|old| old.field != new.field || new.target.is_some_and(|target| old.target != Some(target)));
        self.list.push(new);
    }

    fn note_lacking(&mut self, command: &Command<'_>) -> bool {
        let lacking = command.values.iter().find_map(|value| {
            let Value::Word(word) = value.node else { return None };
            let is = |name: &&str| name.eq_ignore_ascii_case(word);
            let feature = match command.keyword {
                Keyword::Conservative => ["On", "True"].iter().any(is).then_some("conservative rasterization")?,
                _ if word.to_lowercase().starts_with("logical") => "logical blend operations",
                _ => ADVANCED_OPERATIONS.iter().any(is).then_some("advanced blend operations")?,
            };
            Some(Diagnostic::error(value.span, format!("WebGPU has no {feature}")))
        });
        lacking.map(|lacking| self.lacking = Some(lacking)).is_some()
    }
}

impl<'a> Changes<'a> {
    fn single(&mut self, arguments: &mut Arguments<'_, 'a>) -> Result<(), Diagnostic> {
        let (field, choices) = match arguments.keyword {
            Keyword::Cull => (Field::Cull, CULL),
            Keyword::ZTest => (Field::ZTest, COMPARISONS),
            Keyword::ZWrite => (Field::ZWrite, SWITCH),
            Keyword::ZClip => (Field::ZClip, SWITCH),
            _ => (Field::AlphaToMask, SWITCH),
        };
        self.values.push((field, arguments.choice(choices)?));
        Ok(())
    }

    fn offset(&mut self, arguments: &mut Arguments<'_, 'a>) -> Result<(), Diagnostic> {
        self.values.push((Field::OffsetFactor, arguments.number()?));
        arguments.eat_symbol(',');
        self.values.push((Field::OffsetUnits, arguments.number()?));
        Ok(())
    }

    fn target(&mut self, arguments: &mut Arguments<'_, 'a>) -> Result<(), Diagnostic> {
        let Some(index) = arguments.eat_number() else { return Ok(()) };
        let target = (0..MAX_TARGETS).find(|&target| f32::from(target) == index);
        let error = || Diagnostic::error(arguments.span, format!("render targets go from 0 to {}", MAX_TARGETS - 1));
        self.target = Some(target.ok_or_else(error)?);
        Ok(())
    }

    fn blend(&mut self, arguments: &mut Arguments<'_, 'a>) -> Result<(), Diagnostic> {
        self.target(arguments)?;
        let pair = |arguments: &mut Arguments<'_, 'a>| Ok([arguments.choice(FACTORS)?, arguments.choice(FACTORS)?]);
        let is_off = arguments.eat_word("Off") || arguments.eat_word("False");
        let color = if is_off { [Number::Fixed(1.0), Number::Fixed(0.0)] } else { pair(arguments)? };
        let alpha = if arguments.eat_symbol(',') { pair(arguments)? } else { color };
        let fields = [Field::SrcColor, Field::DstColor, Field::SrcAlpha, Field::DstAlpha];
        self.values.extend(fields.into_iter().zip(color.into_iter().chain(alpha)));
        Ok(())
    }

    fn blend_operation(&mut self, arguments: &mut Arguments<'_, 'a>) -> Result<(), Diagnostic> {
        self.target(arguments)?;
        let color = arguments.choice(OPERATIONS)?;
        let alpha = if arguments.eat_symbol(',') { arguments.choice(OPERATIONS)? } else { color };
        self.values.extend([(Field::ColorOp, color), (Field::AlphaOp, alpha)]);
        Ok(())
    }

    fn color_mask(&mut self, arguments: &mut Arguments<'_, 'a>) -> Result<(), Diagnostic> {
        let letters = arguments.eat(|value| {
            let Value::Word(word) = value else { return None };
            word.chars().try_fold(0u8, |mask, letter| Some(mask | 1 << "ABGR".find(letter.to_ascii_uppercase())?))
        });
        let mask = match letters.or_else(|| arguments.eat_word("Off").then_some(0)) {
            Some(mask) => Number::Fixed(mask.into()),
            None => arguments.number().map_err(|_| arguments.expected("some of the letters RGBA, or 0"))?,
        };
        self.values.push((Field::ColorMask, mask));
        self.target(arguments)
    }

    fn stencil(&mut self, items: &[Item<'a>], diagnostics: &mut Vec<Diagnostic>) {
        // A command for both faces wins, wherever it stands.
        let mut both_faces = Vec::new();
        for item in items {
            let Item::Command(command) = item else {
                misplaced(item, diagnostics);
                continue;
            };
            let face = STENCIL_FACES.iter().find_map(|(keywords, fields, choices)| {
                Some((keywords.iter().position(|&keyword| keyword == command.keyword)?, fields, *choices))
            });
            let (fields, choices): (&[Field], _) = match (command.keyword, face) {
                (Keyword::Ref, _) => (&[Field::StencilRef], None),
                (Keyword::ReadMask, _) => (&[Field::StencilReadMask], None),
                (Keyword::WriteMask, _) => (&[Field::StencilWriteMask], None),
                (_, Some((0, fields, choices))) => (fields, Some(choices)),
                (_, Some((face, fields, choices))) => (&fields[face - 1..face], Some(choices)),
                (_, None) => {
                    misplaced(item, diagnostics);
                    continue;
                }
            };
            let read = |arguments: &mut Arguments<'_, 'a>| match choices {
                Some(choices) => arguments.choice(choices),
                None => arguments.number(),
            };
            if let Some(number) = Arguments::read(command, diagnostics, read) {
                let list = if fields.len() == 2 { &mut both_faces } else { &mut self.values };
                list.extend(fields.iter().map(|&field| (field, number)));
            }
        }
        self.values.append(&mut both_faces);
    }
}
