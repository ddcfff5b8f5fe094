//! `shaderport render`: draws pictures without a window.

mod folder;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use image::{ImageFormat, RgbaImage};
use shaderport_runtime::{Gpu, Stage};

use crate::samples;
use crate::show::{Show, ShowArgs};

#[derive(clap::Args)]
pub struct Args {
    /// A .shader, .mat or scene file, a folder of shaders, or a sample
    #[arg(value_name = "FILE|FOLDER|SAMPLE")]
    subject: PathBuf,
    /// The PNG to write; FOLDER/a/X.shader becomes OUT/a/X.png
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    show: ShowArgs,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    crate::show::quiet_mesa();
    if args.subject.is_dir() {
        return folder::render(&args.subject, &args.show, |name, picture| {
            save_png(&picture, &args.output.join(name).with_added_extension("png"))
        });
    }
    if !args.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        eprintln!("error: the picture is a PNG, so the name after -o must end in .png");
        return Ok(ExitCode::from(2));
    }
    let files = samples::files();
    let show = Show::load(&args.subject, &args.show, &files)?;
    eprint!("{}", show.render_warnings());
    show.check_names(&args.show)?;
    let picture = Stage::new(&Gpu::open()?, files.clone()).picture(&show.scene, &show.shaders)?;
    let is_output = |input: &PathBuf| {
        input.canonicalize().is_ok_and(|input| args.output.canonicalize().is_ok_and(|output| input == output))
    };
    anyhow::ensure!(
        !files.read_so_far().iter().any(is_output),
        "{} is one of the picture's inputs; write it elsewhere",
        args.output.display()
    );
    save_png(&picture, &args.output)?;
    Ok(ExitCode::SUCCESS)
}

pub fn save_png(picture: &RgbaImage, path: &Path) -> anyhow::Result<()> {
    save(path, |file| Ok(picture.write_to(file, ImageFormat::Png)?))
}

/// Writes a file whole or not at all, and the folders above it.
pub fn save(path: &Path, write: impl FnOnce(&mut BufWriter<&File>) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let attempt = || {
        fs::create_dir_all(folder)?;
        // Unlike a plain temporary file, this one gets the permissions that new files usually have.
        let draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
        let mut writer = BufWriter::new(draft.as_file());
        write(&mut writer)?;
        writer.flush()?;
        drop(writer);
        anyhow::Ok(draft.persist(path).map_err(|error| error.error)?)
    };
    attempt().map(drop).with_context(|| format!("cannot write {}", path.display()))
}
