//! `shaderport render`: draws pictures without a window.

mod animation;
mod folder;
mod gif;
mod labels;
mod sheet;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use animation::Animation;
use anyhow::Context;
use image::{ImageFormat, RgbaImage};
use shaderport_runtime::{Files, Gpu, Stage};

use crate::samples;
use crate::show::{Show, ShowArgs};

#[derive(clap::Args)]
pub struct Args {
    /// A .shader, .mat or scene file, a folder of shaders, a sample, or @samples for them all
    #[arg(value_name = "FILE|FOLDER|SAMPLE")]
    subject: PathBuf,
    /// The file to write; FOLDER/a/X.shader becomes OUT/a/X.png
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Put a folder's pictures together, labelled, in one picture or .html page; --size is then that of each
    #[arg(long)]
    sheet: bool,
    /// How many pictures wide the sheet is
    #[arg(long, value_name = "N", requires = "sheet", value_parser = clap::value_parser!(u32).range(1..))]
    columns: Option<u32>,
    #[command(flatten)]
    animation: Animation,
    #[command(flatten)]
    show: ShowArgs,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    crate::show::quiet_mesa();
    let Args { subject, output, animation, .. } = &args;
    let is_folder = subject.is_dir() || subject == samples::FOLDER;
    let objection = match (is_folder, args.sheet) {
        (false, true) => Some("--sheet takes a folder"),
        (true, false) => None,
        (true, true) if has_extension(output, "html") => None,
        _ => animation.objection(output),
    };
    if let Some(objection) = objection {
        eprintln!("error: {objection}");
        return Ok(ExitCode::from(2));
    }
    if args.sheet {
        return sheet::render(&args);
    }
    let files = samples::files();
    if is_folder {
        return folder::render(subject, &folder::inputs(subject)?, &args.show, &files, |name, stage, show| {
            animation.save(&output.join(name).with_added_extension("png"), animation.draw(stage, show))
        });
    }
    let show = Show::load(subject, &args.show, &files)?;
    eprint!("{}", show.render_warnings());
    show.check_names(&args.show)?;
    let mut stage = Stage::new(&Gpu::open()?, files.clone());
    let mut frames = animation.with_progress(animation.draw(&mut stage, show)).peekable();
    // Drawing the first frame reads the textures.
    frames.peek();
    ensure_not_input(output, &files)?;
    animation.save(output, frames)?;
    Ok(ExitCode::SUCCESS)
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn ensure_not_input(output: &Path, files: &Files) -> anyhow::Result<()> {
    let is_output = |input: &PathBuf| {
        input.canonicalize().is_ok_and(|input| output.canonicalize().is_ok_and(|output| input == output))
    };
    anyhow::ensure!(
        !files.read_so_far().iter().any(is_output),
        "{} is one of the picture's inputs; write it elsewhere",
        output.display()
    );
    Ok(())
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
