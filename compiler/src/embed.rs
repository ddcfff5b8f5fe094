//! Compiles shaders from a Cargo build script. This is the one part of the crate that prints or writes.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{env, fs, io};

use crate::{Options, compile_file};

/// The files of this run, so that one shader cannot take another's place.
static WRITTEN: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Compiles a shader for the crate being built, and has Cargo do so again when it or an include changes.
///
/// For `shaders/fire.shader` it writes `$OUT_DIR/fire.rs`, which defines two constants:
/// `MANIFEST: &str`, the text of `shader.json`, and `MODULES: &[&str]`, the WGSL of each of its programs.
///
/// ```no_run
/// // build.rs
/// shaderport_compiler::embed("shaders/fire.shader", &Default::default())?;
/// # std::io::Result::Ok(())
/// ```
///
/// # Errors
/// If the shader has errors, which Cargo then shows, if another of that name has been embedded, or if
/// `$OUT_DIR` cannot be written.
pub fn embed(path: impl AsRef<Path>, options: &Options) -> io::Result<()> {
    let path = path.as_ref();
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("`embed` must be called from a build script"))?;
    let file = Path::new(&out).join(path.file_name().unwrap_or_default()).with_extension("rs");
    if !WRITTEN.lock().unwrap_or_else(PoisonError::into_inner).insert(file.clone()) {
        return Err(io::Error::other(format!("{} has the name of a shader that is already embedded", path.display())));
    }
    let compilation = compile_file(path, options);
    // A line break in a file's name would start another instruction to Cargo.
    for dependency in &compilation.dependencies {
        println!("cargo::rerun-if-changed={}", dependency.display().to_string().replace('\n', " "));
    }
    let messages = compilation.diagnostics.render(false);
    let Some(shader) = compilation.shader else {
        eprint!("{messages}");
        return Err(io::Error::other(format!("{} has errors", path.display())));
    };
    messages.lines().for_each(|line| println!("cargo::warning={line}"));
    let code = format!(
        "/// The text of `shader.json`.\npub const MANIFEST: &str = {:?};\n\
         /// The WGSL of each of the manifest's programs.\npub const MODULES: &[&str] = &{:?};\n",
        shader.manifest.to_json(),
        shader.modules,
    );
    fs::write(file, code)
}
