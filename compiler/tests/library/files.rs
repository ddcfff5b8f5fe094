//! Reads the library's files by the layout that they all keep: an item starts in column 0.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// The library's public folders, and what an author writes in their place.
pub const FOLDERS: [(&str, &str); 3] = [
    ("builtin/", ""),
    ("urp/", "Packages/com.unity.render-pipelines.universal/"),
    ("core/", "Packages/com.unity.render-pipelines.core/"),
];

pub struct File {
    /// From the library's root.
    pub path: String,
    pub text: String,
}

pub enum Item<'a> {
    Include(&'a str),
    /// A whole `#if`, `#else` or `#endif` line.
    Conditional(&'a str),
    Macro(&'a str),
    Struct(&'a str),
    Variable {
        r#type: &'a str,
        name: &'a str,
    },
    Function {
        name: &'a str,
        parameters: &'a str,
    },
}

pub fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file under one of the crate's folders, by name.
pub fn read(folder: &str) -> Vec<File> {
    let root = in_crate(folder);
    let entries = WalkDir::new(&root).sort_by_file_name().into_iter().map(Result::unwrap);
    let read = |entry: walkdir::DirEntry| File {
        path: entry.path().strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/"),
        text: fs::read_to_string(entry.path()).unwrap(),
    };
    entries.filter(|entry| entry.file_type().is_file()).map(read).collect()
}

pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

impl File {
    /// What an author includes it as, if Unity has a file of this name.
    pub fn include_path(&self) -> Option<String> {
        let (rest, prefix) =
            FOLDERS.iter().find_map(|(folder, prefix)| Some((self.path.strip_prefix(folder)?, prefix)))?;
        (!prefix.is_empty() || !rest.contains('/')).then(|| format!("{prefix}{rest}"))
    }

    pub fn items(&self) -> Vec<Item<'_>> {
        let starts = self.text.match_indices('\n').map(|(at, _)| at + 1);
        starts.filter_map(|start| item(&self.text[start..])).collect()
    }

    /// This file, and the files that Unity lacks into which we split it.
    pub fn parts<'a>(&'a self, library: &'a [File]) -> Vec<&'a File> {
        let mut parts = vec![self];
        for item in self.items() {
            let Item::Include(path) = item else { continue };
            let file = library.iter().find(|file| file.path == path).expect(path);
            if file.include_path().is_none() {
                parts.extend(file.parts(library));
            }
        }
        parts
    }
}

/// The item that `text` starts with.
fn item(text: &str) -> Option<Item<'_>> {
    let line = text.lines().next().filter(|line| line.starts_with(|c: char| c.is_alphabetic() || c == '#'))?;
    Some(match line.split(' ').next()? {
        "#include" => Item::Include(line.split('"').nth(1)?),
        "#define" => Item::Macro(words(line).nth(1)?),
        "struct" => Item::Struct(words(line).nth(1)?),
        _ if line.starts_with('#') => Item::Conditional(line),
        _ => {
            let (head, rest) = text.split_at(text.find(['(', '[', '=', ';'])?);
            let mut names = words(head).rev();
            let name = names.next()?;
            match rest.strip_prefix('(') {
                Some(rest) => Item::Function { name, parameters: rest.split(')').next()? },
                None => Item::Variable { r#type: names.next()?, name },
            }
        }
    })
}
