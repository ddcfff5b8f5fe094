//! `shaderport build`: writes each shader's WGSL and `shader.json` to a folder of its own.

mod batch;
mod depfile;
pub mod inputs;
mod scene;

use std::collections::HashMap;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
pub use batch::Batch;
use depfile::Depfile;
use inputs::Input;
use shaderport_manifest::MANIFEST_FILE;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write: FOLDER/a/X.shader becomes OUT/a/X/, and a file named directly OUT/X/
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Shorten names and drop white space
    #[arg(long)]
    minify: bool,
    /// Write the files that each shader.json depends on, for make or ninja
    #[arg(long, value_name = "FILE")]
    depfile: Option<PathBuf>,
    #[command(flatten)]
    batch: Batch,
}

pub fn run(Args { output, minify, depfile, mut batch }: Args) -> anyhow::Result<ExitCode> {
    let inputs = batch.find_shaders()?;
    if let Some((first, second)) = collision(&inputs) {
        let folder = output.join(&first.name);
        eprintln!(
            "error: {} and {} would both be built to {}",
            first.path.display(),
            second.path.display(),
            folder.display()
        );
        return Ok(ExitCode::from(2));
    }
    let depfile = depfile.as_deref().map(Depfile::create).transpose()?;
    batch.minify = minify;
    let status = batch.run(&inputs, "built", |input, shader, dependencies| {
        let folder = output.join(&input.name);
        if let Some(depfile) = &depfile {
            depfile.add(&folder.join(MANIFEST_FILE), dependencies)?;
        }
        shader
            .map_or(Ok(()), |shader| shader.save(&folder))
            .with_context(|| format!("cannot write {}", folder.display()))
    })?;
    depfile.map(Depfile::finish).transpose()?;
    Ok(status)
}

/// Two shaders that would be written to one folder.
fn collision(inputs: &[Input]) -> Option<(&Input, &Input)> {
    let ignores_case = cfg!(any(windows, target_os = "macos"));
    let mut taken = HashMap::new();
    inputs.iter().find_map(|input| {
        let name = input.name.as_os_str();
        Some((taken.insert(if ignores_case { name.to_ascii_lowercase() } else { name.to_owned() }, input)?, input))
    })
}
