//! The project around a shader: its root, its packages and its other shaders.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use shaderport_grammar::shaderlab;

use super::{Loader, folder_of, sources};
use crate::Options;

/// The search for shaders stops after this many files and folders, in case the root is a whole home folder.
const MAX_ENTRIES: usize = 500_000;

/// The nearest folder above the shader that is marked as a project.
pub fn root(loader: &dyn Loader, options: &Options, shader: &Path) -> PathBuf {
    let true_name = |path: &Path| loader.locate(path).map_or_else(|| path.to_owned(), |entry| entry.path);
    let is_root = |folder: &&Path| {
        ["Assets", "package.json", ".git"].iter().any(|marker| loader.locate(&folder.join(marker)).is_some())
    };
    let folder = true_name(folder_of(shader));
    let default = || options.default_root.as_deref().or(loader.default_root()).map(true_name);
    folder.ancestors().find(is_root).map(Path::to_owned).or_else(default).unwrap_or(folder)
}

/// The folder that `Packages/<name>` stands for: the project itself, a package in it, or one that Unity downloaded.
pub fn package(loader: &dyn Loader, root: &Path, name: &str) -> Option<PathBuf> {
    let is_named = |folder: &PathBuf| {
        let text = loader.locate(&folder.join("package.json")).and_then(|file| loader.read(&file.path).ok());
        let json = text.and_then(|text| serde_json::from_str::<serde_json::Value>(&sources::normalize(&text)).ok());
        json.is_some_and(|json| json["name"].as_str().is_some_and(|known| known.eq_ignore_ascii_case(name)))
    };
    let inside = ["Packages", "Library/PackageCache"].into_iter().flat_map(|folder| loader.list(&root.join(folder)));
    std::iter::once(root.to_owned()).chain(inside.map(|entry| entry.path)).find(is_named)
}

/// The files that hold a shader of each name.
type Shaders = FxHashMap<String, Vec<PathBuf>>;

/// The shaders of each project that has been searched, by its root.
#[derive(Default)]
pub struct ShaderIndex(Mutex<FxHashMap<PathBuf, Arc<Shaders>>>);

impl ShaderIndex {
    pub fn of(&self, loader: &dyn Loader, root: &Path) -> Arc<Shaders> {
        let mut projects = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        projects.entry(root.to_owned()).or_insert_with(|| Arc::new(search(loader, root))).clone()
    }
}

fn search(loader: &dyn Loader, root: &Path) -> Shaders {
    let (mut shaders, mut folders, mut seen) = (Shaders::default(), vec![root.to_owned()], 0);
    // Unity does not import hidden folders, and these others hold what tools have generated.
    let is_skipped = |folder: &Path| {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with('.')
            || name == "node_modules"
            || ["Library", "Temp", "target"].iter().any(|top| folder == root.join(top))
    };
    while let Some(folder) = folders.pop().filter(|_| seen < MAX_ENTRIES) {
        let mut entries = loader.list(&folder);
        entries.sort();
        seen += entries.len();
        for entry in entries {
            if entry.is_folder {
                folders.extend(Some(entry.path).filter(|folder| !is_skipped(folder)));
            } else if let Some(name) = shader_name(loader, root, &entry.path) {
                shaders.entry(name).or_default().push(entry.path);
            }
        }
    }
    shaders
}

fn shader_name(loader: &dyn Loader, root: &Path, file: &Path) -> Option<String> {
    file.extension().filter(|extension| extension.eq_ignore_ascii_case("shader"))?;
    let inside = loader.locate(file).filter(|found| found.path.starts_with(root))?;
    Some(shaderlab::name(&sources::normalize(&loader.read(&inside.path).ok()?))?.trim().to_owned())
}
