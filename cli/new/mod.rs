//! `shaderport new`: starts a shader from a template.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, ensure};

#[derive(clap::Args)]
pub struct Args {
    /// The shader's name or path; .shader is added
    name: PathBuf,
    #[arg(short, long, value_enum, default_value = "surface")]
    template: Template,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Template {
    /// A surface shader with Standard lighting
    Surface,
    /// A vertex and a fragment program
    Unlit,
    /// A program that changes the finished picture
    ImageEffect,
    /// A lit shader for the Universal Render Pipeline
    Urp,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let has_extension = args.name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("shader"));
    let path = if has_extension { args.name } else { args.name.with_added_extension("shader") };
    let name = path.file_stem().with_context(|| format!("{} is not a name for a file", path.display()))?;
    let name = name.to_string_lossy();
    let is_unwritable = |character: char| character.is_control() || matches!(character, '"' | '\\');
    ensure!(!name.contains(is_unwritable), "a shader's name cannot hold quotes, backslashes or control characters");
    let template = match args.template {
        Template::Surface => include_str!("surface.shader"),
        Template::Unlit => include_str!("unlit.shader"),
        Template::ImageEffect => include_str!("image-effect.shader"),
        Template::Urp => include_str!("urp.shader"),
    };
    fs::create_dir_all(path.parent().unwrap_or(&path))
        .and_then(|()| File::create_new(&path)?.write_all(template.replacen("NAME", &name, 1).as_bytes()))
        .with_context(|| format!("cannot create {}", path.display()))?;
    eprintln!("Created {0}. To see it as you edit it: shaderport run {0:?}", path.display());
    Ok(ExitCode::SUCCESS)
}
