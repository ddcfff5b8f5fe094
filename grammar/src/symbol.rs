//! Interned words, so that later stages compare and index by number.

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Symbol(u32);

impl Symbol {
    /// Symbols are numbered from 0 in the order they were first seen.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

pub struct Symbols<'a> {
    numbers: FxHashMap<&'a str, Symbol>,
    texts: Vec<&'a str>,
}

impl Default for Symbols<'_> {
    /// Holds the empty text, which is the default symbol.
    fn default() -> Self {
        let numbers = FxHashMap::with_capacity_and_hasher(400, Default::default());
        let mut symbols = Self { numbers, texts: Vec::with_capacity(400) };
        symbols.intern("");
        symbols
    }
}

impl<'a> Symbols<'a> {
    pub fn intern(&mut self, text: &'a str) -> Symbol {
        *self.numbers.entry(text).or_insert_with(|| {
            self.texts.push(text);
            Symbol(self.texts.len() as u32 - 1)
        })
    }

    pub fn find(&self, text: &str) -> Option<Symbol> {
        self.numbers.get(text).copied()
    }

    /// In the order of their symbols.
    pub fn texts(&self) -> impl Iterator<Item = &'a str> {
        self.texts.iter().copied()
    }

    pub fn text(&self, symbol: Symbol) -> &'a str {
        self.texts[symbol.index()]
    }
}
