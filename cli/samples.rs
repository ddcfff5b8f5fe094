//! `shaderport samples`: lists the samples, which are embedded in the binary.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use include_dir::{Dir, DirEntry, include_dir};
use shaderport_runtime::Files;

static SAMPLES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/samples");

/// The folder that the embedded files appear in.
pub const FOLDER: &str = "@samples";

pub struct Sample {
    pub name: &'static str,
    /// The comment that its scene opens with.
    pub description: &'static str,
}

impl Sample {
    pub fn shader(&self) -> PathBuf {
        Path::new(FOLDER).join(self.name).join(self.name).with_extension("shader")
    }

    pub fn scene(&self) -> PathBuf {
        self.shader().with_file_name("scene.toml")
    }
}

pub fn all() -> impl Iterator<Item = Sample> {
    SAMPLES.dirs().filter_map(|folder| {
        let scene = folder.get_file(folder.path().join("scene.toml"))?.contents_utf8()?;
        Some(Sample {
            name: folder.path().to_str()?,
            description: scene.lines().next()?.trim_start_matches(['#', ' ']),
        })
    })
}

/// The disk, with the samples in [`FOLDER`].
pub fn files() -> Files {
    let mut files = Files::default();
    for file in SAMPLES.dirs().flat_map(Dir::entries).filter_map(DirEntry::as_file) {
        files.embed(Path::new(FOLDER).join(file.path()), file.contents());
    }
    files
}

pub fn run() -> anyhow::Result<ExitCode> {
    let width = all().map(|sample| sample.name.len()).max().unwrap_or_default();
    let lines: String = all().map(|sample| format!("{:width$}  {}\n", sample.name, sample.description)).collect();
    io::stdout().write_all(lines.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
