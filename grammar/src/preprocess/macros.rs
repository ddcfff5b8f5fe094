//! Which macro a name stands for, now or at the time that a file of the catalog was included.

use std::cell::Cell;

use rustc_hash::FxHashMap;

use super::{Catalog, Entry, EntryKind, FileId, Preprocessor};
use crate::hlsl::token::{Gap, Kind, Token, lex};
use crate::{Span, Symbol, Text};

pub(super) struct Macro<'a> {
    /// How many it has, if it is called like a function. `...` counts as one.
    pub parameters: Option<usize>,
    pub is_variadic: bool,
    pub body: &'a [Token],
    /// Its name in the author's `#define`.
    pub definition: Option<Span>,
    pub is_expanding: Cell<bool>,
}

/// A `#define` or an `#undef` outside the catalog.
struct Change<'a> {
    time: u32,
    value: Option<&'a Macro<'a>>,
    earlier: Option<&'a Change<'a>>,
}

#[derive(Clone, Copy, Default)]
struct Slot<'a> {
    latest: Option<&'a Change<'a>>,
    /// The catalog's entries of this name, as they were when so many files had been included.
    listed: &'a [&'a Entry],
    file_count: usize,
    was_tested: bool,
}

/// Which definitions count.
#[derive(Clone, Copy)]
pub(super) struct View {
    /// The author's count up to this time.
    authored: u32,
    /// The catalog's count up to this time and entry.
    listed: (u32, u32),
}

impl View {
    pub const NOW: Self = Self { authored: u32::MAX, listed: (u32::MAX, 0) };
}

pub(super) struct Macros<'a> {
    /// By symbol.
    slots: Vec<Slot<'a>>,
    /// Ticks at each change and at each include from the catalog.
    clock: u32,
    /// When each file of the catalog was included, or 0.
    included: Vec<u32>,
    /// The catalog's macros that have been read, by entry, and its conditions that have been tested, by branch.
    read: FxHashMap<(FileId, u32), Option<&'a Macro<'a>>>,
    holds: FxHashMap<(FileId, u32), bool>,
}

impl Macros<'_> {
    pub fn new(catalog: &Catalog) -> Self {
        let included = vec![0; catalog.files().len()];
        Self {
            slots: Vec::with_capacity(256),
            clock: 0,
            included,
            read: FxHashMap::default(),
            holds: FxHashMap::default(),
        }
    }

    /// An item sees all the catalog's macros, but none that the author defined after its file was included.
    pub fn view_in_item(&self, file: FileId) -> View {
        View { authored: self.included[file.0 as usize], ..View::NOW }
    }
}

impl<'a> Preprocessor<'a> {
    pub fn define(&mut self, name: &'a str, value: &'a str) {
        let mut tokens = vec![Token::new(Kind::Word, self.symbols.intern(name), Span::default())];
        lex(Text::blamed_on(value, Span::default()), &mut self.symbols, &mut tokens);
        let value = self.parse_macro(&tokens, false, false);
        self.set_macro(tokens[0].symbol, value);
    }

    pub fn include(&mut self, file: FileId) {
        if self.macros.included[file.0 as usize] == 0 {
            self.macros.included[file.0 as usize] = u32::MAX;
            self.catalog.includes(file).iter().for_each(|&inner| self.include(inner));
            self.macros.clock += 1;
            self.macros.included[file.0 as usize] = self.macros.clock;
            self.library.add(file);
        }
    }

    pub fn is_included(&self, file: FileId) -> bool {
        self.macros.included[file.0 as usize] != 0
    }

    pub fn is_defined(&mut self, name: &'a str) -> bool {
        let symbol = self.symbols.intern(name);
        self.find_macro(symbol).is_some()
    }

    /// Whether any code has depended on this name being a macro or not.
    pub fn was_tested(&self, name: &str) -> bool {
        self.symbols
            .find(name)
            .and_then(|symbol| self.macros.slots.get(symbol.index()))
            .is_some_and(|slot| slot.was_tested)
    }

    /// The macros that the author has defined.
    pub fn macro_names(&self) -> impl Iterator<Item = &'a str> {
        let defined = self.macros.slots.iter().zip(self.symbols.texts());
        defined.filter(|(slot, _)| slot.latest.is_some_and(|change| change.value.is_some())).map(|(_, name)| name)
    }

    /// The entries of this name in the included files of the catalog, whether in force or not.
    pub fn listed(&mut self, name: Symbol) -> &'a [&'a Entry] {
        let file_count = self.library.file_count();
        if std::mem::replace(&mut self.slot(name).file_count, file_count) != file_count {
            let listed =
                bumpalo::collections::Vec::from_iter_in(self.library.named(self.symbols.text(name)), self.arena);
            self.slot(name).listed = listed.into_bump_slice();
        }
        self.slot(name).listed
    }

    /// Whether the conditions around an entry of an included file hold.
    pub fn is_in_force(&mut self, entry: &Entry) -> bool {
        entry.branch.is_none_or(|branch| self.is_taken(entry.file, branch))
    }

    fn is_taken(&mut self, file: FileId, index: u32) -> bool {
        let branches = self.catalog.branches(file);
        let branch = &branches[index as usize];
        let mut earlier = std::iter::successors(branch.previous, |&arm| branches[arm as usize].previous);
        branch.parent.is_none_or(|parent| self.is_taken(file, parent))
            && !earlier.any(|arm| self.branch_holds(file, arm))
            && self.branch_holds(file, index)
    }

    fn branch_holds(&mut self, file: FileId, index: u32) -> bool {
        if let Some(&known) = self.macros.holds.get(&(file, index)) {
            return known;
        }
        let branch = &self.catalog.branches(file)[index as usize];
        let mut tokens = Vec::new();
        lex(Text::blamed_on(branch.text, Span::default()), &mut self.symbols, &mut tokens);
        let time = self.macros.included[file.0 as usize];
        let outer = std::mem::replace(&mut self.view, View { authored: time, listed: (time, branch.position) });
        let holds = self.holds(self.symbols.text(tokens[1].symbol), &tokens[2..], Span::default());
        self.view = outer;
        self.macros.holds.insert((file, index), holds);
        holds
    }

    fn slot(&mut self, name: Symbol) -> &mut Slot<'a> {
        if self.macros.slots.len() <= name.index() {
            self.macros.slots.resize(name.index() + 64, Slot::default());
        }
        &mut self.macros.slots[name.index()]
    }

    #[inline]
    pub(super) fn may_be_macro(&mut self, name: Symbol) -> bool {
        let file_count = self.library.file_count();
        match self.macros.slots.get_mut(name.index()) {
            Some(slot) if slot.latest.is_some() => true,
            Some(slot) if slot.file_count == file_count && slot.listed.is_empty() => {
                slot.was_tested = true;
                false
            }
            _ => self.find_macro(name).is_some(),
        }
    }

    /// The latest definition in view.
    pub(super) fn find_macro(&mut self, name: Symbol) -> Option<&'a Macro<'a>> {
        let (view, slot) = (self.view, self.slot(name));
        slot.was_tested = true;
        let change =
            std::iter::successors(slot.latest, |change| change.earlier).find(|change| change.time < view.authored);
        let mut best = ((change.map_or(0, |change| change.time), u32::MAX), None);
        for &entry in self.listed(name).iter().filter(|entry| entry.kind == EntryKind::Macro) {
            let when = (self.macros.included[entry.file.0 as usize], entry.number);
            if best.0 < when && when < view.listed && self.is_in_force(entry) {
                best = (when, Some(entry));
            }
        }
        let Some(entry) = best.1 else { return change?.value };
        if let Some(&known) = self.macros.read.get(&(entry.file, entry.number)) {
            return known;
        }
        let mut tokens = Vec::new();
        lex(Text::blamed_on(entry.text, Span::default()), &mut self.symbols, &mut tokens);
        let value = self.parse_macro(&tokens, entry.text[entry.name.len()..].starts_with('('), false);
        self.macros.read.insert((entry.file, entry.number), value);
        value
    }

    pub(super) fn set_macro(&mut self, name: Symbol, value: Option<&'a Macro<'a>>) {
        self.macros.clock += 1;
        let change = Change { time: self.macros.clock, value, earlier: self.slot(name).latest };
        self.slot(name).latest = Some(self.arena.alloc(change));
    }

    pub(super) fn define_from(&mut self, tokens: &[Token], span: Span) {
        let Some(name) = tokens.first().filter(|name| name.kind == Kind::Word) else {
            return self.error(span, "`#define` needs a macro's name");
        };
        let is_function = tokens.get(1).is_some_and(|next| next.kind == Kind::OpenParen && next.gap == Gap::Nothing);
        let value = self.parse_macro(tokens, is_function, true);
        self.set_macro(name.symbol, value);
    }

    /// `tokens` starts with the macro's name.
    fn parse_macro(&mut self, tokens: &[Token], is_function: bool, is_authored: bool) -> Option<&'a Macro<'a>> {
        let (mut names, mut body, mut is_variadic) = (Vec::new(), &tokens[1..], false);
        if is_function {
            let Some(close) = body.iter().position(|token| token.kind == Kind::CloseParen) else {
                self.error(tokens[0].span, "the macro's parameters have no `)`");
                return None;
            };
            for parameter in body[1..close].split(|token| token.kind == Kind::Comma).filter(|_| close > 1) {
                let name = match parameter {
                    [dots] if dots.kind == Kind::Ellipsis => Some(self.symbols.intern("__VA_ARGS__")),
                    [word] if word.kind == Kind::Word => Some(word.symbol),
                    _ => None,
                };
                let Some(name) = name.filter(|name| !is_variadic && !names.contains(name) && names.len() < 255) else {
                    self.error(
                        tokens[0].span,
                        "a macro's parameters must be up to 255 different names, with commas between",
                    );
                    return None;
                };
                is_variadic = parameter[0].kind == Kind::Ellipsis;
                names.push(name);
            }
            body = &body[close + 1..];
        }
        let body = self.arena.alloc_slice_fill_iter(body.iter().map(|&token| {
            let index = names.iter().position(|&name| name == token.symbol);
            Token { kind: index.map_or(token.kind, |index| Kind::Parameter(index as u8)), gap: Gap::Space, ..token }
        }));
        Some(self.arena.alloc(Macro {
            parameters: is_function.then_some(names.len()),
            is_variadic,
            body,
            definition: is_authored.then_some(tokens[0].span),
            is_expanding: Cell::new(false),
        }))
    }
}
