//! What ShaderLab's commands mean. [`crate::passes`] puts them together with the programs.

mod arguments;
mod fixed_function;
mod properties;
mod scope;
mod state;
mod tags;

use std::rc::Rc;

pub use arguments::{Arguments, misplaced};
pub use properties::Properties;
pub use scope::Scope;
use shaderport_grammar::shaderlab::{self, Code, Command, Item, Keyword, Spanned};
use shaderport_grammar::{Diagnostic, Text};
pub use state::Settings;
pub use tags::Tags;

/// A `.shader` file, read down to its SubShaders.
pub struct Document<'a> {
    pub name: Spanned<&'a str>,
    pub properties: Properties<'a>,
    /// The `CGINCLUDE` blocks outside any SubShader.
    pub shared_code: Vec<Code<'a>>,
    pub subshaders: Vec<SubShaderText<'a>>,
    pub fallback: Option<Spanned<&'a str>>,
}

/// A SubShader that has not been looked into, with what it inherits from a `Category`.
pub struct SubShaderText<'a> {
    pub scope: Rc<Scope<'a>>,
    pub command: Command<'a>,
}

impl<'a> Document<'a> {
    pub fn read(text: Text<'a>, diagnostics: &mut Vec<Diagnostic>) -> Option<Self> {
        let shaderlab::Shader { name, mut items } = shaderlab::parse(text, diagnostics)?;
        let blocks = items.extract_if(.., |item| matches!(item, Item::Properties(_)));
        let declared = blocks.flat_map(|item| if let Item::Properties(block) = item { block.node } else { Vec::new() });
        let properties = Properties::read(declared, diagnostics);
        let mut document = Self { name, properties, shared_code: Vec::new(), subshaders: Vec::new(), fallback: None };
        document.read_items(items, Rc::default(), diagnostics);
        Some(document)
    }

    fn read_items(&mut self, items: Vec<Item<'a>>, mut scope: Rc<Scope<'a>>, diagnostics: &mut Vec<Diagnostic>) {
        for item in items {
            match item {
                Item::Code(code) if code.is_shared => self.shared_code.push(code),
                Item::Command(command) if command.keyword == Keyword::SubShader => {
                    Arguments::read(&command, diagnostics, |arguments| arguments.block().map(drop));
                    self.subshaders.push(SubShaderText { scope: scope.clone(), command });
                }
                Item::Command(command) if command.keyword == Keyword::Category => {
                    Arguments::read(&command, diagnostics, |arguments| arguments.block().map(drop));
                    self.read_items(command.block.unwrap_or_default(), scope.clone(), diagnostics);
                }
                Item::Command(command) => match command.keyword {
                    Keyword::Fallback => self.fallback = Arguments::read(&command, diagnostics, fallback).flatten(),
                    // These concern only Unity's editor.
                    Keyword::CustomEditor | Keyword::CustomEditorForRenderPipeline | Keyword::Dependency => {}
                    _ => Rc::make_mut(&mut scope).apply(&command, &self.properties, diagnostics),
                },
                other => misplaced(&other, diagnostics),
            }
        }
    }
}

fn fallback<'a>(arguments: &mut Arguments<'_, 'a>) -> Result<Option<Spanned<&'a str>>, Diagnostic> {
    if arguments.eat_word("Off") {
        return Ok(None);
    }
    let name = arguments.string()?;
    // An old form gives a LOD after the name.
    arguments.eat_symbol(',');
    arguments.eat_number();
    Ok(Some(name).filter(|name| !name.node.is_empty() && !name.node.eq_ignore_ascii_case("Off")))
}
