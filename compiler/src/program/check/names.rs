//! What a name means: in the current function, at the author's top level, or in the library.
//!
//! The author's code sees the author's names first, and the library's code its own, so neither can break the other.

use rustc_hash::FxHashMap;
use shaderport_grammar::hlsl::ast::{Item, Name};
use shaderport_grammar::preprocess::EntryKind;
use shaderport_grammar::{Diagnostic, Span, Symbol};

use super::{Checker, Frame};
use crate::program::tree::*;

/// Types, variables and functions do not hide each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Space {
    Type,
    Variable,
    Function,
}

pub const SPACES: [Space; 3] = [Space::Type, Space::Variable, Space::Function];
pub const NOUNS: [&str; 3] = ["type", "variable", "function"];

pub type Key = (Symbol, Space);

#[derive(Clone, Copy)]
pub enum Binding<'a> {
    Type { ty: Type<'a>, is_const: bool, span: Span },
    Variable(&'a Variable<'a>),
    Functions(&'a [&'a Function<'a>]),
}

#[derive(Default)]
pub struct Scopes<'a> {
    /// Each name's innermost binding, and the depth of its scope.
    visible: FxHashMap<Key, (Binding<'a>, usize)>,
    /// What each binding hid.
    hidden: Vec<(Key, Option<(Binding<'a>, usize)>)>,
    /// The length of `hidden` when each open scope began.
    starts: Vec<usize>,
}

impl<'a> Scopes<'a> {
    pub fn is_top_level(&self) -> bool {
        self.starts.is_empty()
    }

    pub fn open(&mut self) {
        if self.starts.is_empty() {
            self.visible.reserve(14);
            self.hidden.reserve(16);
        }
        self.starts.push(self.hidden.len());
    }

    pub fn close(&mut self) {
        for (key, outer) in self.hidden.drain(self.starts.pop().unwrap_or(0)..).rev() {
            match outer {
                Some(outer) => self.visible.insert(key, outer),
                None => self.visible.remove(&key),
            };
        }
    }

    /// Gives what had the name in the same scope.
    pub fn bind(&mut self, key: Key, binding: Binding<'a>) -> Option<Binding<'a>> {
        let outer = self.visible.insert(key, (binding, self.starts.len()));
        self.hidden.push((key, outer));
        outer.filter(|&(_, depth)| depth == self.starts.len()).map(|(earlier, _)| earlier)
    }

    /// Lets a later declaration in this scope take the name without an error.
    pub fn loosen(&mut self, key: Key) {
        self.visible.entry(key).and_modify(|(_, depth)| *depth = 0);
    }

    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        self.visible.keys()
    }

    pub fn find(&self, key: Key) -> Option<Binding<'a>> {
        self.visible.get(&key).map(|&(binding, _)| binding)
    }
}

impl<'a> Checker<'a> {
    /// The name with the current namespace before it.
    pub(super) fn qualified(&mut self, name: Symbol) -> Symbol {
        let Some(namespace) = self.frame.namespace else { return name };
        let text = self.arena.alloc_str(&format!("{namespace}::{}", self.text(name)));
        self.source.symbols.intern(text)
    }

    /// At the top level, one name cannot be two kinds of thing.
    pub(super) fn check_unclaimed(&mut self, name: Name, space: Space) {
        if let Some(other) =
            SPACES.into_iter().find(|&other| other != space && self.own_global(name.symbol, other).is_some())
        {
            self.error(
                name.span,
                format!("`{}` is already the name of a {}", self.text(name.symbol), NOUNS[other as usize]),
            );
        }
    }

    pub(super) fn bind(&mut self, name: Name, space: Space, binding: Binding<'a>) {
        if self.frame.scopes.is_top_level() {
            self.check_unclaimed(name, space);
        }
        let earlier = match self.frame.scopes.is_top_level() {
            true => self.bind_global(name.symbol, space, binding),
            false => self.frame.scopes.bind((name.symbol, space), binding),
        };
        let first = match earlier {
            Some(Binding::Type { span, .. }) => span,
            Some(Binding::Variable(variable)) => variable.span,
            _ => return,
        };
        let error = Diagnostic::error(name.span, format!("`{}` is declared twice", self.text(name.symbol)));
        self.report(error.related(first, "first declared here"));
    }

    pub(super) fn bind_global(&mut self, name: Symbol, space: Space, binding: Binding<'a>) -> Option<Binding<'a>> {
        let key = (self.qualified(name), space);
        match self.frame.in_library {
            true => self.library.insert(key, Some(binding)).flatten(),
            false => self.authored.insert(key, binding),
        }
    }

    /// What the current file's kind of code has declared under exactly this name.
    pub(super) fn own_global(&mut self, name: Symbol, space: Space) -> Option<Binding<'a>> {
        let key = (self.qualified(name), space);
        if self.frame.in_library { self.library.get(&key).copied().flatten() } else { self.authored.get(&key).copied() }
    }

    pub(super) fn find(&mut self, name: Name, space: Space) -> Option<Binding<'a>> {
        self.frame.scopes.find((name.symbol, space)).or_else(|| match self.frame.in_library {
            true => self.find_in_library(name, space).or_else(|| self.find_authored(name.symbol, space)),
            false => self.find_authored(name.symbol, space).or_else(|| self.find_in_library(name, space)),
        })
    }

    /// Those around the current code, innermost first.
    pub(super) fn namespaces(&self) -> impl Iterator<Item = &'a str> {
        std::iter::successors(self.frame.namespace, |inner| Some(inner.rsplit_once("::")?.0))
    }

    pub(super) fn find_authored(&self, name: Symbol, space: Space) -> Option<Binding<'a>> {
        let qualified =
            self.namespaces().filter_map(|outer| self.source.symbols.find(&format!("{outer}::{}", self.text(name))));
        let global = self.text(name).strip_prefix("::").and_then(|global| self.source.symbols.find(global));
        qualified.chain([global.unwrap_or(name)]).find_map(|name| self.authored.get(&(name, space)).copied())
    }

    pub(super) fn find_in_library(&mut self, name: Name, space: Space) -> Option<Binding<'a>> {
        let key = (name.symbol, space);
        let entries = self.source.listed(name.symbol).iter().filter(|entry| entry.kind == kind_of(space));
        entries.clone().next()?;
        if let Some(&known) = self.library.get(&key) {
            return known;
        }
        self.library.insert(key, None);
        for entry in entries {
            // Two files may declare one uniform.
            if !self.source.is_in_force(entry) || (space != Space::Function && self.library[&key].is_some()) {
                continue;
            }
            let tokens = self.source.read_entry(entry, name.span);
            let items: &[Item<'_>] = self.parse(&tokens).unwrap_or_default();
            self.in_frame(Frame { in_library: true, ..Frame::default() }, |checker| checker.items(items));
        }
        self.library[&key]
    }

    pub fn name(&mut self, text: &str, span: Span) -> Name {
        let symbol = self.source.symbols.find(text);
        Name { symbol: symbol.unwrap_or_else(|| self.source.symbols.intern(self.arena.alloc_str(text))), span }
    }

    pub fn has_variable(&mut self, name: Name) -> bool {
        self.find(name, Space::Variable).is_some()
    }
}

pub fn kind_of(space: Space) -> EntryKind {
    match space {
        Space::Type => EntryKind::Struct,
        Space::Variable => EntryKind::Variable,
        Space::Function => EntryKind::Function,
    }
}
