//! Reads users' files into memory: images, meshes and Unity's materials. Nothing here needs a GPU.

pub(crate) mod cubemap;
pub(crate) mod generated;
pub(crate) mod image;
pub(crate) mod mesh;
pub(crate) mod unity;

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex};

use crate::Result;
use crate::error::{About, ensure};

/// The disk, with files from memory laid over it. Clones share the list of files read.
#[derive(Clone, Debug, Default)]
pub struct Files {
    embedded: Arc<HashMap<PathBuf, Cow<'static, [u8]>>>,
    read: Arc<Mutex<BTreeSet<PathBuf>>>,
}

impl Files {
    /// Serves `contents` in place of the file at `path`. A path that starts with `@` is the same from every scene.
    pub fn embed(&mut self, path: impl AsRef<Path>, contents: impl Into<Cow<'static, [u8]>>) {
        Arc::make_mut(&mut self.embedded).insert(normalize(path.as_ref()), contents.into());
    }

    /// Every file that was asked of the disk so far, whether or not it was there.
    pub fn read_so_far(&self) -> BTreeSet<PathBuf> {
        self.read.lock().expect("no reader panics").clone()
    }

    /// Adds a file that something else has read to that list.
    pub fn note_read(&self, path: &Path) {
        self.read.lock().expect("no reader panics").insert(path.into());
    }

    /// The contents of a file.
    pub fn read(&self, path: &Path) -> Result<Cow<'_, [u8]>> {
        if let Some(contents) = self.embedded.get(&normalize(path)) {
            return Ok(Cow::Borrowed(contents));
        }
        self.note_read(path);
        let failure = format_args!("cannot read {}", path.display());
        ensure!(fs::metadata(path).about(failure)?.is_file(), "{failure}: it is not a file");
        let contents = fs::read(path).about(failure)?;
        ensure!(
            !contents.starts_with(b"version https://git-lfs"),
            "{failure}: it is a Git LFS pointer; run `git lfs pull`"
        );
        Ok(Cow::Owned(contents))
    }

    /// The text of a file, without a byte order mark.
    pub fn read_text(&self, path: &Path) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.read(path)?).trim_start_matches('\u{feff}').into())
    }

    fn exists(&self, path: &Path) -> bool {
        self.embedded.contains_key(&normalize(path)) || path.exists()
    }
}

/// Whether the name of a mesh or texture is that of a file rather than of something built in.
pub(crate) fn is_path(name: &str) -> bool {
    Path::new(name).extension().is_some()
}

/// Resolves `..` in the path of an embedded file. On disk, links give it a meaning that only the system knows.
pub(crate) fn normalize(path: &Path) -> PathBuf {
    let embedded = path.as_os_str().as_encoded_bytes().starts_with(b"@");
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::ParentDir if embedded => drop(plain.pop()),
            component => plain.push(component),
        }
    }
    plain
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
