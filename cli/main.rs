//! The `shaderport` command. Each subcommand is a module with an `Args` and a `run`.

mod build;
mod check;
mod completions;
mod export;
mod fonts;
mod new;
mod render;
mod run;
mod samples;
mod show;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Compiles Unity shaders to WGSL and runs them on wgpu.
/// naga allocates often, and the system's allocator takes a sixth of a compile.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(name = "shaderport", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Compile shaders to WGSL and shader.json
    Build(build::Args),
    /// Report shaders' errors and warnings, and write nothing
    Check(check::Args),
    /// Draw a shader, material, scene or sample to a picture or an animation
    Render(render::Args),
    /// Show a shader, material, scene or sample in a window, and reload it on save
    Run(run::Args),
    /// Start a shader from a template
    New(new::Args),
    /// Write a web page that plays a shader, material, scene or sample
    Export(export::Args),
    /// Print a script that completes the commands in a shell
    Completions(completions::Args),
    /// List the embedded samples
    Samples,
}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Build(args) => build::run(args),
        Command::Check(args) => check::run(args),
        Command::Render(args) => render::run(args),
        Command::Run(args) => run::run(args),
        Command::New(args) => new::run(args),
        Command::Export(args) => export::run(args),
        Command::Completions(args) => completions::run(args),
        Command::Samples => samples::run(),
    }
}

fn main() -> ExitCode {
    run(Cli::parse().command).unwrap_or_else(|error| {
        match error.downcast_ref() {
            Some(show::CompileError(diagnostics)) => eprint!("{}", diagnostics.render(show::wants_color())),
            None => eprintln!("error: {error:#}"),
        }
        ExitCode::FAILURE
    })
}
