//! The shaders that files and folders on the command line stand for.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, ensure};
use walkdir::{DirEntry, WalkDir};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Input {
    pub path: PathBuf,
    /// Its path below the folder given, or its own name, without the extension.
    pub name: PathBuf,
    /// The folder that was given, unless it was named directly.
    pub folder: Option<Arc<Path>>,
}

pub fn find(arguments: &[PathBuf]) -> anyhow::Result<Vec<Input>> {
    let mut inputs = Vec::new();
    for argument in arguments {
        if !argument.is_dir() {
            let name = without_extension(Path::new(argument.file_name().unwrap_or_default()));
            inputs.push(Input { path: argument.clone(), name, folder: None });
            continue;
        }
        let (before, folder) = (inputs.len(), Some(Arc::from(argument.as_path())));
        let is_shown = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
        for entry in WalkDir::new(argument).sort_by_file_name().into_iter().filter_entry(is_shown) {
            let path = entry.with_context(|| format!("cannot search {}", argument.display()))?.into_path();
            if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("shader")) && path.is_file() {
                inputs.push(Input {
                    name: without_extension(path.strip_prefix(argument)?),
                    path,
                    folder: folder.clone(),
                });
            }
        }
        ensure!(inputs.len() > before, "{} holds no .shader file", argument.display());
    }
    if arguments.len() > 1 {
        let mut seen = HashSet::new();
        inputs.retain(|input| seen.insert((input.path.clone(), input.name.clone())));
    }
    Ok(inputs)
}

/// `...shader` keeps its extension, lest it be built to `..`.
fn without_extension(path: &Path) -> PathBuf {
    let stem = Path::new(path.file_stem().unwrap_or_default());
    let is_name = matches!(stem.components().next(), Some(Component::Normal(_)));
    if is_name { path.with_file_name(stem) } else { path.to_owned() }
}
