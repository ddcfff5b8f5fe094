//! Writes a shader's folder without harming what is already there.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::SystemTime;
use std::{fs, io, process};

use crate::{MANIFEST_FILE, Shader};

impl Shader {
    /// Writes `shader.json` and the modules into `folder`, in place of an earlier build.
    ///
    /// Every file is written elsewhere before any is moved in, so a failure leaves the folder as it was. Only files
    /// that the earlier manifest lists are replaced or removed; any other file in the way is an error.
    pub fn save(&self, folder: &Path) -> io::Result<()> {
        let json = self.manifest.to_json();
        let modules = self.manifest.programs.iter().zip(&self.modules).map(|(program, wgsl)| (&*program.file, &**wgsl));
        let files: Vec<_> = modules.chain([(MANIFEST_FILE, &*json)]).collect();
        if let Some((name, _)) = files.iter().find(|(name, _)| !is_plain_name(name)) {
            return Err(io::Error::other(format!("`{name}` is not a plain file name")));
        }
        match fs::metadata(folder) {
            Ok(found) if found.is_dir() => replace(folder, &files),
            Ok(_) => Err(io::Error::other("a file has that name")),
            Err(_) => {
                let staging = Staging::new(folder.parent().unwrap_or(folder), &files)?;
                // In a parallel build, a shader below this one can make the folder meanwhile.
                staging
                    .turn_into(folder)
                    .or_else(|error| if folder.is_dir() { replace(folder, &files) } else { Err(error) })
            }
        }
    }
}

/// `files` ends with the manifest.
fn replace(folder: &Path, files: &[(&str, &str)]) -> io::Result<()> {
    let mut earlier = earlier_files(folder);
    let mut changed = Vec::new();
    for &(name, text) in files {
        let (path, is_ours) = (folder.join(name), earlier.remove(name));
        match fs::symlink_metadata(&path) {
            Ok(found) if found.len() == text.len() as u64 && found.is_file() && fs::read(&path)? == text.as_bytes() => {
            }
            Ok(found) if !is_ours || found.is_dir() => {
                return Err(io::Error::other(format!("{name} is in the way, and no earlier build wrote it")));
            }
            _ => changed.push((name, text)),
        }
    }
    if !changed.is_empty() {
        let staging = Staging::new(folder, &changed)?;
        changed.iter().try_for_each(|(name, _)| fs::rename(staging.0.join(name), folder.join(name)))?;
    }
    for stale in earlier {
        // The user may have removed it already, or put a folder there.
        fs::remove_file(folder.join(stale)).ok();
    }
    // Build systems look at the manifest's time.
    fs::File::options().append(true).open(folder.join(MANIFEST_FILE))?.set_modified(SystemTime::now())
}

/// The files of the build in `folder`, whichever release wrote it.
fn earlier_files(folder: &Path) -> std::collections::BTreeSet<String> {
    #[derive(serde::Deserialize)]
    struct Listing {
        #[serde(rename = "format")]
        _format: u32,
        programs: Vec<Listed>,
    }
    #[derive(serde::Deserialize)]
    struct Listed {
        file: String,
    }
    let listing =
        fs::read(folder.join(MANIFEST_FILE)).ok().and_then(|json| serde_json::from_slice::<Listing>(&json).ok());
    let Some(Listing { programs, .. }) = listing else { return Default::default() };
    let modules =
        programs.into_iter().map(|listed| listed.file).filter(|file| is_plain_name(file) && file.ends_with(".wgsl"));
    modules.chain([MANIFEST_FILE.to_owned()]).collect()
}

fn is_plain_name(file: &str) -> bool {
    Path::new(file).file_name().is_some_and(|name| name == file)
}

/// A hidden folder of finished files, which is removed when dropped.
struct Staging(PathBuf);

impl Staging {
    fn new(parent: &Path, files: &[(&str, &str)]) -> io::Result<Self> {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let mut retries = parent.components().count() + 1;
        let staging = loop {
            let path = parent.join(format!(".shaderport-{}-{}", process::id(), COUNT.fetch_add(1, Ordering::Relaxed)));
            match fs::create_dir(&path) {
                Ok(()) => break Self(path),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                // In a parallel build, another shader's folder can replace each folder on the way while it is empty.
                Err(error) if error.kind() == io::ErrorKind::NotFound && retries > 0 => {
                    retries -= 1;
                    fs::create_dir_all(parent).or_else(|error| match error.kind() {
                        io::ErrorKind::NotFound => Ok(()),
                        _ => Err(error),
                    })?;
                }
                Err(error) => return Err(error),
            }
        };
        files.iter().try_for_each(|(name, text)| fs::write(staging.0.join(name), text))?;
        Ok(staging)
    }

    fn turn_into(mut self, folder: &Path) -> io::Result<()> {
        fs::rename(&self.0, folder)?;
        self.0.clear();
        Ok(())
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        if !self.0.as_os_str().is_empty() {
            fs::remove_dir_all(&self.0).ok();
        }
    }
}
