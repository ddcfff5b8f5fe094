//! What a name on the command line stands for.

use std::path::{Path, PathBuf};

use anyhow::bail;
use shaderport_compiler::{builtin_shader, closest};

use crate::samples;

/// At least one of the two is there.
pub struct Subject {
    /// A `.shader` or `.mat` file, or the name of a built-in shader.
    pub shader: Option<String>,
    pub scene: Option<PathBuf>,
}

impl Subject {
    /// A file outranks a sample, and a sample a built-in shader.
    pub fn find(path: &Path) -> anyhow::Result<Self> {
        let name = path.to_string_lossy();
        if path.extension().is_some_and(|extension| extension == "toml") {
            return Ok(Self { shader: None, scene: Some(path.into()) });
        }
        if path.extension().is_some() || builtin_shader(&name).is_some() {
            return Ok(Self { shader: Some(name.into()), scene: None });
        }
        if let Some(sample) = samples::all().find(|sample| sample.name == name) {
            return Ok(Self { shader: Some(sample.shader().to_string_lossy().into()), scene: Some(sample.scene()) });
        }
        let problem = format!("`{name}` is not a .shader, .mat or .toml file, nor a sample");
        match closest(&name, samples::all().map(|sample| sample.name)) {
            Some(sample) => bail!("{problem}; did you mean `{sample}`?"),
            None => bail!("{problem}; `shaderport samples` lists those"),
        }
    }
}
