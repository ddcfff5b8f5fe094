//! What `#include` finds, in this order: a file beside the includer, our library, a file under the project root or an
//! include folder, and any of those files in another letter case.

use std::path::{Component, Path, PathBuf};

use shaderport_grammar::preprocess::{FileId, Included, Includes};
use shaderport_grammar::{Diagnostic, Span, Text};

use super::{Files, Loader, folder_of, project};
use crate::library;

#[derive(Clone, Copy)]
pub enum Found<'a> {
    File(Text<'a>),
    Library(FileId),
}

impl<'a> Includes<'a> for Files<'a> {
    fn include(&mut self, path: &str, at: Span) -> Result<Included<'a>, Diagnostic> {
        let key = (self.sources.containing(at).text.span().start, path.trim().replace('\\', "/"));
        let found = match self.resolved.get(&key) {
            Some(&found) => found,
            None => {
                let found = self.find(&key.1, at)?;
                *self.resolved.entry(key).or_insert(found)
            }
        };
        Ok(match found {
            Found::File(text) => Included::Text(text),
            Found::Library(file) => Included::Catalog(file),
        })
    }

    fn line(&self, at: Span) -> usize {
        let text = self.sources.containing(at).text;
        let before = text.text.as_bytes().get(..(at.start - text.span().start) as usize).unwrap_or_default();
        1 + memchr::memchr_iter(b'\n', before).count()
    }
}

impl<'a> Files<'a> {
    fn find(&mut self, path: &str, at: Span) -> Result<Found<'a>, Diagnostic> {
        let (loader, includer) = (self.compiler.loader, self.sources.containing(at));
        let folder = (!includer.is_builtin).then(|| includer.path.parent().unwrap_or(Path::new("")).to_owned());
        let file = |path: PathBuf| Some((loader.locate(&path).filter(|found| !found.is_folder)?.path, path));
        if let Some((true_name, beside)) = folder.as_ref().and_then(|folder| file(folder.join(path))) {
            return self.open(&beside, true_name, at);
        }
        if let Some(file) = library::find(path) {
            self.includes_universal |= pipeline_package(path).is_some();
            return Ok(Found::Library(file));
        }
        if pipeline_package(path).is_some_and(|package| package.starts_with("high-definition")) {
            return Err(Diagnostic::error(at, "the High Definition Render Pipeline (HDRP) is not supported")
                .help("shaders for the built-in pipeline and for URP are"));
        }
        let places = self.places(folder.unwrap_or_default(), path);
        let exact = places.iter().find_map(|(folder, rest)| file(folder.join(rest)));
        match exact.or_else(|| places.iter().find_map(|(folder, rest)| file(in_any_case(loader, folder, rest)?))) {
            Some((true_name, found)) => self.open(&found, true_name, at),
            None => {
                self.missing.extend(places.iter().map(|(folder, rest)| folder.join(rest)));
                Err(self.not_found(path, at))
            }
        }
    }

    /// The folders where `path` may lie, each with the part of it that would lie there.
    fn places<'p>(&self, beside: PathBuf, path: &'p str) -> Vec<(PathBuf, &'p str)> {
        let mut places = vec![(beside, path), (self.root().to_owned(), path)];
        if let Some((name, rest)) = in_package(path) {
            places.extend(project::package(self.compiler.loader, self.root(), name).map(|folder| (folder, rest)));
        }
        places.extend(self.options.include_dirs.iter().map(|folder| (folder.clone(), path)));
        places
    }

    fn open(&mut self, path: &Path, true_name: PathBuf, at: Span) -> Result<Found<'a>, Diagnostic> {
        if let Some(&text) = self.included.get(&true_name) {
            return Ok(Found::File(text));
        }
        if !self.may_read(&true_name) {
            let message = format!("{} lies outside the project root, {}", path.display(), self.root().display());
            return Err(Diagnostic::error(at, message)
                .help("to allow it, name its folder with `-I`, or pass `--allow-outside-includes`"));
        }
        let text = self.read(path, Some(at)).map_err(|message| Diagnostic::error(at, message))?;
        self.included.insert(true_name, text);
        Ok(Found::File(text))
    }

    fn may_read(&self, true_name: &Path) -> bool {
        let options = self.options;
        let mut allowed = options.include_dirs.iter().filter_map(|folder| self.compiler.loader.locate(folder));
        options.allow_outside_includes
            || true_name.starts_with(self.root())
            || allowed.any(|folder| true_name.starts_with(folder.path))
    }

    fn not_found(&self, path: &str, at: Span) -> Diagnostic {
        let neighbours = self.compiler.loader.list(folder_of(&self.sources.containing(at).path));
        let mut known = library::include_paths();
        known.extend(neighbours.iter().filter_map(|entry| Some(entry.path.file_name()?.to_str()?.to_owned())));
        let error = Diagnostic::error(at, format!("cannot find the include `{path}`"));
        match error.suggest(path, known.iter().map(String::as_str)) {
            error if error.help.is_empty() => error.help(
                "it is not beside this file, in shaderport's Unity library, under the project root or in a `-I` folder",
            ),
            error => error,
        }
    }
}

/// Splits `Packages/<name>/<rest>`.
fn in_package(path: &str) -> Option<(&str, &str)> {
    path.split_once('/').filter(|(first, _)| first.eq_ignore_ascii_case("Packages"))?.1.split_once('/')
}

/// `universal` for a path in `com.unity.render-pipelines.universal`.
fn pipeline_package(path: &str) -> Option<String> {
    in_package(path)?.0.to_ascii_lowercase().strip_prefix("com.unity.render-pipelines.").map(str::to_owned)
}

/// The file that Windows would find at `folder/path`.
fn in_any_case(loader: &dyn Loader, folder: &Path, path: &str) -> Option<PathBuf> {
    Path::new(path).components().try_fold(folder.to_owned(), |folder, component| {
        let Component::Normal(name) = component else { return Some(folder.join(component)) };
        let wanted = name.to_string_lossy().to_lowercase();
        let entries = loader.list(&folder.join("."));
        let names = entries.iter().filter_map(|entry| entry.path.file_name());
        let matching = names.filter(|other| other.to_string_lossy().to_lowercase() == wanted);
        Some(folder.join(matching.min_by_key(|&other| (other != name, other))?))
    })
}
