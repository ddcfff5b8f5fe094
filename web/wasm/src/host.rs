//! Calls into JavaScript. Each call sends text, and may get bytes back.

use std::io;
use std::path::Path;

use shaderport_compiler::{Entry, Loader};

/// In the order of `CALLS` in `web/compiler/instance.js`.
#[repr(u32)]
pub enum Call {
    Request,
    Module,
    Respond,
    Refuse,
    Panic,
    Read,
    Locate,
    List,
}

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Returns the length of the answer, or -1 if there is none.
    fn ask(call: Call, text: *const u8, length: usize) -> isize;
    /// Copies the last answer.
    fn receive(into: *mut u8);
}

pub fn call(call: Call, text: &str) -> Option<Vec<u8>> {
    // SAFETY: the host reads only the text.
    let length = unsafe { ask(call, text.as_ptr(), text.len()) };
    let mut answer = vec![0; length.try_into().ok()?];
    // SAFETY: the host writes as many bytes as it said.
    unsafe { receive(answer.as_mut_ptr()) };
    Some(answer)
}

/// The host's file system. It ends a folder's path with a slash, and separates paths with NUL.
pub struct HostDisk;

impl HostDisk {
    fn entries(question: Call, path: &Path) -> Vec<Entry> {
        let answer = call(question, &path.to_string_lossy()).unwrap_or_default();
        let entry = |path: &str| Entry { path: Path::new(path).components().collect(), is_folder: path.ends_with('/') };
        String::from_utf8_lossy(&answer).split_terminator('\0').map(entry).collect()
    }
}

impl Loader for HostDisk {
    fn read(&self, path: &Path) -> io::Result<String> {
        let bytes = call(Call::Read, &path.to_string_lossy());
        let bytes = bytes.ok_or_else(|| io::Error::other("it is missing or not readable"))?;
        // `Disk` reads UTF-16 too, but its decoder's tables would add a fifth to the module.
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    fn locate(&self, path: &Path) -> Option<Entry> {
        Self::entries(Call::Locate, path).pop()
    }

    fn list(&self, folder: &Path) -> Vec<Entry> {
        Self::entries(Call::List, folder)
    }
}
