//! An index of include files, by which their macros, structs, functions and variables are read only when named.
//!
//! A file is indexed when it is first included. That looks at the start of each line and no further, so the files keep
//! to a strict layout:
//! - An item starts in column 0 and declares one name. Its later lines are indented, or start with a brace.
//! - `#include`, `#define` and the conditionals around items start in column 0. There are no other directives, and
//!   no include guards: a file is included once. An `#include` is unconditional and gives a path in the catalog.
//! - Comments start with `//`.

use std::hash::BuildHasher;
use std::sync::OnceLock;

use rustc_hash::FxBuildHasher;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// How many entries come before it in its file.
    pub number: u32,
    /// The whole item; of a macro, what follows `#define`.
    pub text: &'static str,
    pub(super) branch: Option<u32>,
}

/// One arm of a conditional.
pub(super) struct Branch {
    /// The whole directive.
    pub text: &'static str,
    /// The number of the first entry after the directive.
    pub position: u32,
    pub parent: Option<u32>,
    /// The arm before it in the same conditional.
    pub previous: Option<u32>,
}

/// A bit for the hash of each of some names, which rules out most other names at once.
#[derive(Clone)]
struct Filter([u64; 64]);

struct Index {
    includes: Vec<FileId>,
    entries: Vec<Entry>,
    branches: Vec<Branch>,
    filter: Filter,
}

struct File {
    path: &'static str,
    bytes: &'static [u8],
    index: OnceLock<Box<Index>>,
}

pub struct Catalog {
    files: Vec<File>,
}

/// Some files of a catalog, to look names up in.
#[derive(Clone)]
pub struct Selection<'c> {
    catalog: &'c Catalog,
    files: Vec<&'c Index>,
    filter: Filter,
}

impl Filter {
    const EMPTY: Self = Self([0; 64]);

    /// A word's index, and a bit in it.
    fn place(name: &str) -> (usize, u64) {
        let hash = FxBuildHasher.hash_one(name);
        ((hash >> 6) as usize % 64, 1 << (hash % 64))
    }

    fn has(&self, (word, bit): (usize, u64)) -> bool {
        self.0[word] & bit != 0
    }
}

impl Catalog {
    /// Takes each file's path and UTF-8 text.
    pub fn new(files: impl Iterator<Item = (&'static str, &'static [u8])>) -> Self {
        Self { files: files.map(|(path, bytes)| File { path, bytes, index: OnceLock::new() }).collect() }
    }

    pub fn file(&self, path: &str) -> Option<FileId> {
        self.files().find(|&file| self.path(file) == path)
    }

    pub fn files(&self) -> impl ExactSizeIterator<Item = FileId> + use<> {
        (0..self.files.len() as u16).map(FileId)
    }

    pub fn path(&self, file: FileId) -> &'static str {
        self.files[usize::from(file.0)].path
    }

    pub fn includes(&self, file: FileId) -> &[FileId] {
        &self.index(file).includes
    }

    pub fn entries(&self, file: FileId) -> &[Entry] {
        &self.index(file).entries
    }

    pub(super) fn branches(&self, file: FileId) -> &[Branch] {
        &self.index(file).branches
    }

    fn index(&self, file: FileId) -> &Index {
        self.files[usize::from(file.0)].index.get_or_init(|| Box::new(self.read(file)))
    }

    fn read(&self, file: FileId) -> Index {
        let File { path, bytes, .. } = self.files[usize::from(file.0)];
        let entries = Vec::with_capacity(bytes.len() / 64);
        let mut index = Index { includes: Vec::new(), entries, branches: Vec::new(), filter: Filter::EMPTY };
        let mut branch = None::<u32>;
        for text in paragraphs(str::from_utf8(bytes).expect("the catalog is UTF-8")) {
            let number = index.entries.len() as u32;
            let (name, kind, text) = match text.as_bytes() {
                [b'#', b'd', ..] => (first_word(&text[8..]), EntryKind::Macro, &text[8..]),
                [b'#', b'i', b'n', ..] => {
                    let included = text.split('"').nth(1).and_then(|included| self.file(included));
                    index.includes.push(included.unwrap_or_else(|| panic!("{path} includes a missing file: {text}")));
                    continue;
                }
                [b'#', b'e', b'n', ..] => {
                    branch = branch.and_then(|inner| index.branches[inner as usize].parent);
                    continue;
                }
                [b'#', letter, ..] => {
                    let previous = branch.filter(|_| *letter == b'e');
                    let parent = previous.map_or(branch, |previous| index.branches[previous as usize].parent);
                    branch = Some(index.branches.len() as u32);
                    index.branches.push(Branch { text, position: number, parent, previous });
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
            let (word, bit) = Filter::place(name);
            index.filter.0[word] |= bit;
            index.entries.push(Entry { name, kind, file, number, text, branch });
        }
        index
    }
}

impl<'c> Selection<'c> {
    pub(super) fn new(catalog: &'c Catalog) -> Self {
        Self { catalog, files: Vec::with_capacity(32), filter: Filter::EMPTY }
    }

    pub(super) fn add(&mut self, file: FileId) {
        let index = self.catalog.index(file);
        self.files.push(index);
        self.filter.0.iter_mut().zip(&index.filter.0).for_each(|(all, own)| *all |= own);
    }

    pub(super) fn file_count(&self) -> usize {
        self.files.len()
    }

    /// The entries with this name, under any condition, in the order of their files.
    pub fn named(&self, name: &str) -> impl Iterator<Item = &'c Entry> {
        let place = Filter::place(name);
        let files = if self.filter.has(place) { &self.files[..] } else { &[] };
        let likely = files.iter().filter(move |file| file.filter.has(place));
        likely.flat_map(|&file| &file.entries).filter(move |entry| entry.name == name)
    }

    pub fn entries(&self) -> impl Iterator<Item = &'c Entry> {
        self.files.iter().flat_map(|&file| &file.entries)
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
