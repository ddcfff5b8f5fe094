//! Draws every shader in a folder, on one device and every core.

use std::path::Path;
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use indicatif::{ProgressBar, ProgressStyle};
use shaderport_compiler::{Compiler, Disk};
use shaderport_runtime::{Files, Gpu, Scene, Stage};

use crate::build::inputs::{self, Input};
use crate::samples;
use crate::show::{CompileError, Show, ShowArgs, wants_color};

/// The shaders in a folder, or the samples, each with its own scene, in theirs.
pub fn inputs(folder: &Path) -> anyhow::Result<Vec<Input>> {
    if folder != samples::FOLDER {
        return inputs::find(&[folder.into()]);
    }
    Ok(samples::all()
        .map(|sample| Input { path: sample.name.into(), name: sample.name.into(), folder: None })
        .collect())
}

/// Hands `deliver` each input's name, and what it needs to draw it. A shader that fails is reported, and the others
/// go on.
pub fn render(
    folder: &Path,
    inputs: &[Input],
    args: &ShowArgs,
    files: &Files,
    deliver: impl Fn(&Path, &mut Stage, Show) -> anyhow::Result<()> + Sync,
) -> anyhow::Result<ExitCode> {
    let args =
        &ShowArgs { default_root: Some(folder.into()), compiler: Some(Compiler::new(&Disk).into()), ..args.clone() };
    // A fault in the scene is told once, not for every shader.
    args.scene.as_ref().map(|scene| Scene::load(scene, files)).transpose()?;
    let shared_gpu = Mutex::new(Gpu::open()?);
    let progress =
        ProgressBar::new(inputs.len() as u64).with_style(ProgressStyle::with_template("{bar:40} {pos}/{len} shaders")?);
    let (next, failures) = (AtomicUsize::new(0), AtomicUsize::new(0));

    // Drivers compile a pipeline on the thread that asks for it, and that is most of the work.
    rayon::broadcast(|_| {
        let mut kept: Option<(Gpu, Stage)> = None;
        while let Some(input) = inputs.get(next.fetch_add(1, Relaxed)) {
            let mut draw = || {
                let show = Show::load(&input.path, args, files)?;
                progress.suspend(|| eprint!("{}", show.render_warnings()));
                show.check_names(args)?;
                let (_, stage) = match &mut kept {
                    Some(kept) if !kept.0.is_lost() => kept,
                    stale => {
                        let gpu = working(&shared_gpu)?;
                        stale.insert((gpu.clone(), Stage::new(&gpu, files.clone())))
                    }
                };
                deliver(&input.name, stage, show)
            };
            if let Err(error) = draw() {
                failures.fetch_add(1, Relaxed);
                progress.suspend(|| match error.downcast_ref() {
                    Some(CompileError(diagnostics)) => eprint!("{}", diagnostics.render(wants_color())),
                    None => eprintln!("error: {}: {error:#}", input.path.display()),
                });
            }
            progress.inc(1);
        }
    });
    progress.finish_and_clear();
    let failures = failures.into_inner();
    eprintln!("{} rendered, {failures} failed", inputs.len() - failures);
    Ok(ExitCode::from(u8::from(failures > 0)))
}

/// The shared device, opened anew if a shader has brought it down.
fn working(shared: &Mutex<Gpu>) -> anyhow::Result<Gpu> {
    let mut gpu = shared.lock().expect("opening a device does not panic");
    if gpu.is_lost() {
        *gpu = Gpu::open()?;
    }
    Ok(gpu.clone())
}
