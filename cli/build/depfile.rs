//! The rules that tell make and ninja when to build again.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::Context;
use tempfile::NamedTempFile;

pub struct Depfile {
    path: PathBuf,
    /// Takes the place of `path` once it is whole.
    draft: Mutex<BufWriter<NamedTempFile>>,
}

impl Depfile {
    pub fn create(path: &Path) -> anyhow::Result<Self> {
        let folder = path.parent().unwrap_or(path);
        // Unlike a plain temporary file, this one gets the permissions that new files usually have.
        let create = || tempfile::Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft));
        let draft = std::fs::create_dir_all(folder).and_then(|()| create()).with_context(|| cannot_write(path))?;
        Ok(Self { path: path.to_owned(), draft: Mutex::new(BufWriter::new(draft)) })
    }

    pub fn add(&self, target: &Path, dependencies: &[PathBuf]) -> anyhow::Result<()> {
        let names: Vec<_> = dependencies.iter().map(|path| escape(path)).collect();
        // With an empty rule of its own, an include can be deleted without stopping make.
        let includes: String = names.iter().skip(1).map(|name| format!("{name}:\n")).collect();
        let mut draft = self.draft.lock().unwrap_or_else(PoisonError::into_inner);
        write!(draft, "{}: {}\n{includes}", escape(target), names.join(" ")).with_context(|| cannot_write(&self.path))
    }

    pub fn finish(self) -> anyhow::Result<()> {
        let draft = self.draft.into_inner().unwrap_or_else(PoisonError::into_inner).into_inner();
        let saved = draft.map_err(|error| error.into_error()).and_then(|draft| Ok(draft.persist(&self.path)?));
        saved.map(drop).with_context(|| cannot_write(&self.path))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Make has no way to write a line break, `;` or `=` in a name, but a wildcard matches them.
fn escape(path: &Path) -> String {
    let mut escaped = String::new();
    for character in path.to_string_lossy().chars() {
        match character {
            '\\' if cfg!(windows) => escaped.push('/'),
            ':' if cfg!(windows) => escaped.push(':'),
            ' ' | '#' | ':' => escaped.extend(['\\', character]),
            '$' => escaped.push_str("$$"),
            '\n' | '\r' | '\t' | ';' | '=' | '|' | '\\' => escaped.push('?'),
            _ => escaped.push(character),
        }
    }
    escaped
}
