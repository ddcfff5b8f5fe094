//! The compiler's only way to files.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

/// The largest shader or include file, in bytes.
pub const MAX_FILE_SIZE: usize = 8 << 20;

pub(super) fn check_size(size: usize) -> io::Result<()> {
    match size {
        ..=MAX_FILE_SIZE => Ok(()),
        _ => Err(io::Error::other(format!("it is over the limit of {} MiB", MAX_FILE_SIZE >> 20))),
    }
}

/// Where shaders and includes come from.
pub trait Loader: Sync {
    /// A file's text. Bytes that are not Unicode should become U+FFFD, which is harmless in comments and strings.
    fn read(&self, path: &Path) -> io::Result<String>;

    /// The file or folder at `path`, under its one true name: absolute, and without links or `..`.
    fn locate(&self, path: &Path) -> Option<Entry>;

    /// What a folder holds. A link to a folder is not a folder here.
    fn list(&self, folder: &Path) -> Vec<Entry>;

    /// The project root when neither a folder's contents nor the options give one.
    fn default_root(&self) -> Option<&Path> {
        None
    }
}

/// A file or a folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub path: PathBuf,
    pub is_folder: bool,
}

/// The file system.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

impl Loader for Disk {
    fn read(&self, path: &Path) -> io::Result<String> {
        // Room for nearly any shader saves asking for its size.
        let mut bytes = Vec::with_capacity(16 << 10);
        fs::File::open(path)?.take(MAX_FILE_SIZE as u64 + 1).read_to_end(&mut bytes)?;
        check_size(bytes.len())?;
        Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
    }

    fn locate(&self, path: &Path) -> Option<Entry> {
        // A pipe or a device could block for ever.
        let found = fs::metadata(path).ok().filter(|found| found.is_file() || found.is_dir())?;
        Some(Entry { path: fs::canonicalize(path).ok()?, is_folder: found.is_dir() })
    }

    fn list(&self, folder: &Path) -> Vec<Entry> {
        let entry =
            |entry: fs::DirEntry| Some(Entry { is_folder: entry.file_type().ok()?.is_dir(), path: entry.path() });
        fs::read_dir(folder).into_iter().flatten().flatten().filter_map(entry).collect()
    }
}

/// Files held in memory, which all belong to one project.
///
/// ```
/// let files = shaderport_compiler::Memory::from_iter([("Shaders/Common.cginc", "#define SPEED 2")]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Memory {
    files: BTreeMap<PathBuf, String>,
}

impl Memory {
    /// Adds a file, or replaces it.
    pub fn insert(&mut self, path: impl AsRef<Path>, contents: impl Into<String>) {
        self.files.insert(from_root(path.as_ref()), contents.into());
    }

    /// The paths that start with `path`.
    fn below<'m>(&'m self, path: &'m Path) -> impl Iterator<Item = &'m PathBuf> {
        let later = self.files.range(path.to_owned()..).map(|(file, _)| file);
        later.take_while(move |file| file.starts_with(path))
    }
}

impl<P: AsRef<Path>, C: Into<String>> FromIterator<(P, C)> for Memory {
    fn from_iter<I: IntoIterator<Item = (P, C)>>(files: I) -> Self {
        let mut memory = Self::default();
        files.into_iter().for_each(|(path, contents)| memory.insert(path, contents));
        memory
    }
}

impl Loader for Memory {
    fn read(&self, path: &Path) -> io::Result<String> {
        self.files.get(&from_root(path)).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn locate(&self, path: &Path) -> Option<Entry> {
        let path = from_root(path);
        let is_folder = *self.below(&path).next()? != path;
        Some(Entry { path, is_folder })
    }

    fn list(&self, folder: &Path) -> Vec<Entry> {
        let (rooted, mut entries) = (from_root(folder), Vec::new());
        for file in self.below(&rooted) {
            let mut names = file.iter().skip(rooted.iter().count());
            entries
                .extend(names.next().map(|name| Entry { path: folder.join(name), is_folder: names.next().is_some() }));
        }
        entries.dedup();
        entries
    }

    fn default_root(&self) -> Option<&Path> {
        Some(Path::new("/"))
    }
}

fn from_root(path: &Path) -> PathBuf {
    let mut rooted = PathBuf::from("/");
    for component in path.components() {
        match component {
            Component::Normal(name) => rooted.push(name),
            Component::ParentDir => drop(rooted.pop()),
            _ => {}
        }
    }
    rooted
}
