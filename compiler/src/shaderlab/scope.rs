//! What a `Category` hands down to its SubShaders, and a SubShader to its passes.

use shaderport_grammar::Diagnostic;
use shaderport_grammar::shaderlab::{Command, Keyword};

use super::arguments::misplaced_command;
use super::fixed_function::FixedFunction;
use super::{Arguments, Properties, Settings, Tags};

#[derive(Clone, Default)]
pub struct Scope<'a> {
    pub settings: Settings,
    pub fixed_function: FixedFunction<'a>,
    pub tags: Tags<'a>,
    pub lod: u32,
    /// The pass's name, in upper case.
    pub name: Option<String>,
}

impl<'a> Scope<'a> {
    /// The scope of a pass that stands here. Tags are not inherited.
    pub fn for_pass(&self) -> Self {
        let (settings, fixed_function) = (self.settings.clone(), self.fixed_function.clone());
        Self { settings, fixed_function, name: self.name.clone(), ..Self::default() }
    }

    pub fn apply(&mut self, command: &Command<'a>, properties: &Properties<'a>, diagnostics: &mut Vec<Diagnostic>) {
        match command.keyword {
            Keyword::Tags => {
                let items = Arguments::read(command, diagnostics, Arguments::block);
                self.tags.read(items.unwrap_or_default(), diagnostics);
            }
            Keyword::Name => {
                self.name =
                    Arguments::read(command, diagnostics, Arguments::string).map(|name| name.node.to_uppercase());
            }
            Keyword::LOD => {
                let read = |arguments: &mut Arguments<'_, '_>| {
                    arguments.eat_number().ok_or_else(|| arguments.expected("a number"))
                };
                self.lod = Arguments::read(command, diagnostics, read).unwrap_or_default() as u32;
            }
            // Whether a package is there shows when its files are included.
            Keyword::PackageRequirements => {}
            // Left in shaders that were copied from Unity's compiled output.
            Keyword::GpuProgramID => {}
            _ if self.settings.apply(command, properties, diagnostics) => {}
            _ if self.fixed_function.apply(command, properties, diagnostics) => {}
            _ => diagnostics.push(misplaced_command(command)),
        }
    }
}
