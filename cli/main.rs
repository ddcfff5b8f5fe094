//! The `shaderport` command. Each subcommand is a module with an `Args` and a `run`.

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Compiles Unity shaders to WGSL and runs them on wgpu.
#[derive(Parser)]
#[command(name = "shaderport", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {}
}

fn main() -> ExitCode {
    run(Cli::parse().command).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
