//! `shaderport check`: compiles shaders for their errors and warnings alone.

use std::process::ExitCode;

use crate::build::Batch;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    batch: Batch,
}

pub fn run(Args { batch }: Args) -> anyhow::Result<ExitCode> {
    batch.run(&batch.find_shaders()?, "checked", |_, _, _| Ok(()))
}
