//! Writes a shader's folder without harming what is already there.

use std::collections::BTreeSet;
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
    if changed.len() + earlier.len() <= 1 || swap(folder, &changed, &earlier).is_err() {
        if !changed.is_empty() {
            let staging = Staging::new(folder, &changed)?;
            changed.iter().try_for_each(|(name, _)| fs::rename(staging.0.join(name), folder.join(name)))?;
        }
        for stale in earlier {
            // The user may have removed it already, or put a folder there.
            fs::remove_file(folder.join(stale)).ok();
        }
    }
    // Build systems look at the manifest's time.
    fs::File::options().append(true).open(folder.join(MANIFEST_FILE))?.set_modified(SystemTime::now())
}

/// Puts a whole new folder in place of `folder` in one step, so that not even a kill can mix two builds.
///
/// It fails, having changed nothing, if the folder holds folders or the system cannot exchange two.
fn swap(folder: &Path, changed: &[(&str, &str)], stale: &BTreeSet<String>) -> io::Result<()> {
    let folder = fs::canonicalize(folder)?;
    let mut staging = Staging::new(folder.parent().ok_or(io::ErrorKind::Unsupported)?, changed)?;
    let entries = fs::read_dir(&folder)?.collect::<io::Result<Vec<_>>>()?;
    for entry in &entries {
        let (name, copy) = (entry.file_name(), staging.0.join(entry.file_name()));
        if entry.file_type()?.is_dir() || !(copy.exists() || name.to_str().is_some_and(|name| stale.contains(name))) {
            fs::hard_link(entry.path(), copy)?;
        }
    }
    fs::set_permissions(&staging.0, fs::metadata(&folder)?.permissions())?;
    exchange(&staging.0, &folder)?;
    let old = std::mem::take(&mut staging.0);
    entries.iter().for_each(|entry| _ = fs::remove_file(old.join(entry.file_name())));
    // What someone else put there meanwhile.
    for entry in fs::read_dir(&old).into_iter().flatten().flatten() {
        fs::rename(entry.path(), folder.join(entry.file_name())).ok();
    }
    fs::remove_dir(old).ok();
    Ok(())
}

#[cfg(any(target_os = "linux", target_os = "macos"))]
fn exchange(a: &Path, b: &Path) -> io::Result<()> {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    Ok(renameat_with(CWD, a, CWD, b, RenameFlags::EXCHANGE)?)
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn exchange(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// The files of the build in `folder`, whichever release wrote it.
fn earlier_files(folder: &Path) -> BTreeSet<String> {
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
