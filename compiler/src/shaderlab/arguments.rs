//! Reads the values that follow a command, and words what is wrong with them.

use shaderport_grammar::shaderlab::{Command, Item, Keyword, Spanned, Value};
use shaderport_grammar::{Diagnostic, Span};

pub struct Arguments<'c, 'a> {
    pub keyword: Keyword,
    /// The last thing read.
    pub span: Span,
    values: &'c [Spanned<Value<'a>>],
    block: Option<&'c [Item<'a>]>,
}

/// A value that may follow a property, as `Cull [_Cull]` does.
#[derive(Clone, Copy)]
pub enum Number<'a> {
    Fixed(f32),
    Property(Spanned<&'a str>),
}

/// The words that a command takes, each with its number in Unity's enums.
pub type Choices = [(&'static str, u8)];

impl<'c, 'a> Arguments<'c, 'a> {
    /// Lets `reader` take a command's arguments, and reports its error and any that it leaves.
    pub fn read<T>(
        command: &'c Command<'a>,
        diagnostics: &mut Vec<Diagnostic>,
        reader: impl FnOnce(&mut Self) -> Result<T, Diagnostic>,
    ) -> Option<T> {
        let Command { keyword, span, ref values, ref block } = *command;
        let mut arguments = Self { keyword, span, values, block: block.as_deref() };
        let read = reader(&mut arguments).map_err(|error| diagnostics.push(error)).ok()?;
        diagnostics.extend(arguments.finish().err());
        Some(read)
    }

    pub fn finish(&self) -> Result<(), Diagnostic> {
        match (self.values.first(), self.block) {
            (Some(value), _) => Err(stray(value, || format!("`{}` takes no more values", self.keyword))),
            (None, Some(_)) => Err(Diagnostic::error(self.span, format!("`{}` takes no block", self.keyword))),
            (None, None) => Ok(()),
        }
    }

    /// Takes the next value if `pick` makes something of it.
    pub fn eat<T>(&mut self, pick: impl FnOnce(&'c Value<'a>) -> Option<T>) -> Option<T> {
        let (next, rest) = self.values.split_first()?;
        let picked = pick(&next.node)?;
        (self.values, self.span) = (rest, next.span);
        Some(picked)
    }

    pub fn eat_symbol(&mut self, symbol: char) -> bool {
        self.eat(|value| (*value == Value::Symbol(symbol)).then_some(())).is_some()
    }

    pub fn eat_word(&mut self, word: &str) -> bool {
        self.eat(|value| matches!(value, Value::Word(next) if next.eq_ignore_ascii_case(word)).then_some(())).is_some()
    }

    pub fn eat_any_word(&mut self) -> Option<&'a str> {
        self.eat(|value| if let Value::Word(word) = value { Some(*word) } else { None })
    }

    pub fn eat_number(&mut self) -> Option<f32> {
        self.eat(|value| if let Value::Number(number) = value { Some(*number as f32) } else { None })
    }

    pub fn eat_property(&mut self) -> Option<Spanned<&'a str>> {
        let node = self.eat(|value| if let Value::Property(name) = value { Some(*name) } else { None })?;
        Some(Spanned { node, span: self.span })
    }

    pub fn eat_choice(&mut self, choices: &Choices) -> Option<u8> {
        choices.iter().find(|(word, _)| self.eat_word(word)).map(|&(_, number)| number)
    }

    /// The values between the next pair of parentheses.
    pub fn eat_group(&mut self) -> Option<Self> {
        let values = self.eat(|value| if let Value::Group(values) = value { Some(values) } else { None })?;
        Some(Self { values, block: None, ..*self })
    }

    pub fn string(&mut self) -> Result<Spanned<&'a str>, Diagnostic> {
        let text = self.eat(|value| if let Value::String(text) = value { Some(text.trim()) } else { None });
        Ok(Spanned { node: text.ok_or_else(|| self.expected("a name in quotes"))?, span: self.span })
    }

    pub fn number(&mut self) -> Result<Number<'a>, Diagnostic> {
        let number = self.eat_number().filter(|number| number.is_finite()).map(Number::Fixed);
        number.or_else(|| self.eat_property().map(Number::Property)).ok_or_else(|| self.expected("a number"))
    }

    pub fn choice(&mut self, choices: &Choices) -> Result<Number<'a>, Diagnostic> {
        let chosen = self.eat_choice(choices).map(|number| Number::Fixed(number.into()));
        chosen.map_or_else(|| self.number().map_err(|_| self.expected_choice(choices)), Ok)
    }

    pub fn block(&mut self) -> Result<&'c [Item<'a>], Diagnostic> {
        self.block.take().ok_or_else(|| self.expected("a block in `{ }`"))
    }

    pub fn expected(&self, what: &str) -> Diagnostic {
        let span = self.values.first().map_or(self.span, |next| next.span);
        Diagnostic::error(span, format!("`{}` expects {what}", self.keyword))
    }

    pub fn expected_choice(&self, choices: &Choices) -> Diagnostic {
        let words = || choices.iter().map(|&(word, _)| word);
        let error = self.expected(&format!("one of {}", words().collect::<Vec<_>>().join(", ")));
        match self.values.first() {
            Some(Spanned { node: Value::Word(written), .. }) => error.suggest(written, words()),
            _ => error,
        }
    }
}

/// A misspelt command looks like one more value of the command before it.
fn stray(value: &Spanned<Value<'_>>, otherwise: impl FnOnce() -> String) -> Diagnostic {
    let Value::Word(word) = value.node else { return Diagnostic::error(value.span, otherwise()) };
    let known =
        Keyword::NAMES.iter().copied().chain(["Properties", "CGPROGRAM", "CGINCLUDE", "HLSLPROGRAM", "HLSLINCLUDE"]);
    Diagnostic::error(value.span, format!("`{word}` is not a ShaderLab command")).suggest(word, known)
}

/// Reports an item that means nothing where it stands.
pub fn misplaced(item: &Item<'_>, diagnostics: &mut Vec<Diagnostic>) {
    let error = match item {
        Item::Properties(block) => Diagnostic::error(block.span, "`Properties` belongs directly inside `Shader`"),
        Item::Code(code) => Diagnostic::error(code.span, "a program belongs inside a `SubShader` or a `Pass`"),
        Item::Values(values) => stray(&values[0], || "expected a command".to_owned()),
        Item::Block(span) => Diagnostic::error(*span, "this block belongs to no command"),
        Item::Command(command) => misplaced_command(command),
    };
    diagnostics.push(error);
}

pub fn misplaced_command(&Command { keyword, span, .. }: &Command<'_>) -> Diagnostic {
    let error = Diagnostic::error(span, format!("`{keyword}` cannot stand here"));
    match keyword {
        Keyword::SubShader | Keyword::Category | Keyword::Fallback => {
            error.help("it belongs directly inside `Shader`; is a `}` missing above?")
        }
        Keyword::Pass | Keyword::UsePass | Keyword::GrabPass => error.help("it belongs directly inside `SubShader`"),
        _ => error,
    }
}
