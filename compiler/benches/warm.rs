//! Times the compiler in a warm process. `benches/compare` runs both modes.
//!
//! - `shader FILE`: the median time from source to WGSL, in milliseconds.
//! - `folder FOLDER`: each shader's time over the time naga takes to parse, validate and write our output again.

mod common;

use std::hint::black_box;
use std::path::Path;

use common::median_seconds;
use naga::valid::{Capabilities, ValidationFlags, Validator};
use shaderport_compiler::{Compiler, Disk, Options, compile_source};

/// The command's own.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::io::Result<()> {
    // `cargo bench` adds `--bench`.
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["shader", path] => {
            let source = std::fs::read_to_string(path)?;
            let compile = || assert!(compile_source("benchmark.shader", &source, &Options::default()).shader.is_some());
            println!("{:.4}", 1e3 * median_seconds(5001, compile));
        }
        ["folder", path] => folder(Path::new(path)),
        _ => eprintln!("give `shader FILE` or `folder FOLDER`"),
    }
    Ok(())
}

fn folder(folder: &Path) {
    let (compiler, options) =
        (Compiler::new(&Disk), Options { default_root: Some(folder.into()), ..Options::default() });
    let mut rows = Vec::new();
    for entry in walkdir::WalkDir::new(folder).into_iter().flatten() {
        let path = entry.path();
        let is_shader = path.extension().is_some_and(|extension| extension == "shader");
        let Some(shader) = is_shader.then(|| compiler.compile(path, &options).shader).flatten() else { continue };
        if !shader.modules.is_empty() {
            let ours = median_seconds(5, || drop(black_box(compiler.compile(path, &options))));
            let floor = median_seconds(5, || shader.modules.iter().for_each(|wgsl| through_naga(wgsl)));
            rows.push((ours / floor, ours, path.to_owned()));
        }
    }
    rows.sort_by(|a, b| a.0.total_cmp(&b.0));
    let total: f64 = rows.iter().map(|row| row.1).sum();
    println!("{} shaders in {total:.2} s; times naga's own work on the output:", rows.len());
    let ranks = [
        ("median", rows.len() / 2),
        ("99th percentile", rows.len() * 99 / 100),
        ("worst", rows.len().saturating_sub(1)),
    ];
    for (name, (ratio, seconds, path)) in ranks.into_iter().filter_map(|(name, rank)| Some((name, rows.get(rank)?))) {
        println!("  {name}: {ratio:.2}x ({:.3} ms, {})", seconds * 1e3, path.display());
    }
}

fn through_naga(wgsl: &str) {
    let module = naga::front::wgsl::parse_str(wgsl).expect("our WGSL parses");
    let info =
        Validator::new(ValidationFlags::all(), Capabilities::default()).validate(&module).expect("our WGSL is valid");
    black_box(
        naga::back::wgsl::write_string(&module, &info, naga::back::wgsl::WriterFlags::empty()).expect("naga writes it"),
    );
}
