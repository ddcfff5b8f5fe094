//! An index of include files, by which their macros, structs, functions and variables are read only when named.
//!
//! Indexing looks at the start of each line and no further, so the files keep to a strict layout:
//! - An item starts in column 0 and declares one name. Its later lines are indented, or start with a brace.
//! - `#include`, `#define` and the conditionals around items start in column 0. There are no other directives, and
//!   no include guards: a file is included once. An `#include` is unconditional and gives a path in the catalog.
//! - Comments start with `//`.

use std::ops::Range;

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileId(pub(super) u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    Macro,
    Struct,
    Function,
    Variable,
}

#[derive(Debug)]
pub struct Entry {
    pub name: &'static str,
    pub kind: EntryKind,
    pub file: FileId,
    /// Counts the entries of all files, in order.
    pub number: u32,
    /// The whole item; of a macro, what follows `#define`.
    pub text: &'static str,
    pub(super) branch: Option<u32>,
    /// The number of the previous entry with this name.
    namesake: Option<u32>,
}

/// One arm of a conditional.
pub(super) struct Branch {
    /// The whole directive.
    pub text: &'static str,
    pub file: FileId,
    /// The number of the first entry after the directive.
    pub position: u32,
    pub parent: Option<u32>,
    /// The arm before it in the same conditional.
    pub previous: Option<u32>,
}

struct File {
    path: &'static str,
    includes: Vec<FileId>,
    entries: Range<usize>,
}

pub struct Catalog {
    files: Vec<File>,
    entries: Vec<Entry>,
    pub(super) branches: Vec<Branch>,
    paths: FxHashMap<&'static str, FileId>,
    /// The number of the last entry with each name.
    names: FxHashMap<&'static str, u32>,
}

impl Catalog {
    /// Takes each file's path and text.
    pub fn new(files: &[(&'static str, &'static str)]) -> Self {
        let expected = files.iter().map(|(_, text)| text.len()).sum::<usize>() / 90;
        let mut catalog = Self {
            files: Vec::with_capacity(files.len()),
            entries: Vec::with_capacity(expected),
            branches: Vec::new(),
            paths: files.iter().zip(0..).map(|(&(path, _), index)| (path, FileId(index))).collect(),
            names: FxHashMap::with_capacity_and_hasher(expected, Default::default()),
        };
        for &(path, text) in files {
            catalog.add(path, text);
        }
        catalog
    }

    fn add(&mut self, path: &'static str, text: &'static str) {
        let (file, first) = (FileId(self.files.len() as u16), self.entries.len());
        let (mut includes, mut branch) = (Vec::new(), None::<u32>);
        for text in paragraphs(text) {
            let position = self.entries.len() as u32;
            let (name, kind, text) = match text.as_bytes() {
                [b'#', b'd', ..] => (first_word(&text[8..]), EntryKind::Macro, &text[8..]),
                [b'#', b'i', b'n', ..] => {
                    let included = text.split('"').nth(1).and_then(|included| self.file(included));
                    includes.push(included.unwrap_or_else(|| panic!("{path} includes a missing file: {text}")));
                    continue;
                }
                [b'#', b'e', b'n', ..] => {
                    branch = branch.and_then(|inner| self.branches[inner as usize].parent);
                    continue;
                }
                [b'#', letter, ..] => {
                    let previous = branch.filter(|_| *letter == b'e');
                    let parent = previous.map_or(branch, |previous| self.branches[previous as usize].parent);
                    branch = Some(self.branches.len() as u32);
                    self.branches.push(Branch { text, file, position, parent, previous });
                    continue;
                }
                [b's', b't', b'r', b'u', b'c', b't', b' ', ..] => (first_word(&text[7..]), EntryKind::Struct, text),
                [first, ..] if first.is_ascii_alphabetic() => {
                    let end = text.bytes().position(|byte| matches!(byte, b'(' | b'=' | b';' | b'[')).unwrap_or(0);
                    let head = text[..end].trim_ascii_end();
                    let name = &head[head.bytes().rposition(|byte| byte == b' ').map_or(0, |space| space + 1)..];
                    (name, if text[end..].starts_with('(') { EntryKind::Function } else { EntryKind::Variable }, text)
                }
                _ => continue,
            };
            let namesake = self.names.insert(name, position);
            self.entries.push(Entry { name, kind, file, number: position, text, branch, namesake });
        }
        self.files.push(File { path, includes, entries: first..self.entries.len() });
    }

    pub fn file(&self, path: &str) -> Option<FileId> {
        self.paths.get(path).copied()
    }

    pub fn files(&self) -> impl ExactSizeIterator<Item = FileId> + use<> {
        (0..self.files.len() as u16).map(FileId)
    }

    pub fn path(&self, file: FileId) -> &'static str {
        self.files[file.0 as usize].path
    }

    pub fn includes(&self, file: FileId) -> &[FileId] {
        &self.files[file.0 as usize].includes
    }

    pub fn entries(&self, file: FileId) -> &[Entry] {
        &self.entries[self.files[file.0 as usize].entries.clone()]
    }

    /// The last entry with this name, in any file and under any condition.
    pub fn last_named(&self, name: &str) -> Option<&Entry> {
        self.names.get(name).map(|&number| &self.entries[number as usize])
    }

    /// An entry, and those before it that have its name.
    pub fn namesakes<'c>(&'c self, last: Option<&'c Entry>) -> impl Iterator<Item = &'c Entry> {
        std::iter::successors(last, |entry| entry.namesake.map(|number| &self.entries[number as usize]))
    }
}

/// Splits text before each line that starts something of its own.
fn paragraphs(text: &str) -> impl Iterator<Item = &str> {
    let bytes = text.as_bytes();
    let starts = memchr::memchr_iter(b'\n', bytes)
        .map(|newline| newline + 1)
        .filter(|&start| bytes.get(start).is_some_and(|byte| !matches!(byte, b' ' | b'{' | b'}' | b'\r' | b'\n')));
    starts.chain([text.len()]).scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]))
}

fn first_word(text: &str) -> &str {
    &text[..text.bytes().position(|byte| !byte.is_ascii_alphanumeric() && byte != b'_').unwrap_or(text.len())]
}
