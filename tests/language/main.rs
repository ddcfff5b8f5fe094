//! Runs small programs and compares what they compute with the answers of Microsoft's FXC.
//!
//! In `TOPIC.cases`, `== name` starts a case. Text above a `--` line is top-level code, and the rest is the body of
//! `frag`, which may name the values in `case::INPUTS`. `TOPIC.tsv` has FXC's answer to each: `ok` and the 4 by 4
//! pixels from the top left, or `error` with a code, a line and a message. The cases are model-written. The answers
//! were recorded from FXC 10.0.10150 in its backwards-compatible mode, drawing through Wine's Direct3D 11.

mod case;
mod draw;

use std::path::Path;
use std::process::Command;

use shaderport_compiler::{Options, Severity, compile_source};

use self::case::{Answer, Case};

fn check(case: &Case, minify: bool, canvas: &draw::Canvas, modules: &Path) -> Result<(), String> {
    let compilation = compile_source(&case.name, &case.source, &Options { minify, ..Options::default() });
    match (&case.answer, compilation.shader) {
        (Answer::Pixels(expected), Some(shader)) => {
            std::fs::write(modules.join(format!("{}-{minify}.wgsl", case.name)), &shader.modules[0]).unwrap();
            let drawn = canvas.draw(&shader);
            let is_near = |(a, b): (&f32, &f32)| (a - b).abs() <= 1e-3 * b.abs().max(1.0);
            match drawn.iter().zip(expected).all(is_near) {
                true => Ok(()),
                false => Err(format!("drew {drawn:?}, not {expected:?}, with\n{}", shader.modules[0])),
            }
        }
        (&Answer::ErrorAt(line), None) => {
            let mut reports = compilation.diagnostics.reports().iter();
            match reports.any(|report| report.severity == Severity::Error && report.location.line == line) {
                true => Ok(()),
                false => Err(format!("no error is on line {line}:\n{}", compilation.diagnostics.render(false))),
            }
        }
        (Answer::ErrorAt(line), Some(_)) => Err(format!("built, but FXC refuses line {line}")),
        (Answer::Pixels(_), None) => Err(compilation.diagnostics.render(false)),
    }
}

fn agrees_with_fxc(topic: &str) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (canvas, modules) = (draw::Canvas::new(), tempfile::tempdir().unwrap());
    let mut failures = Vec::new();
    for case in case::read(&root.join("tests/language").join(topic)) {
        let result = [false, true].into_iter().try_for_each(|minify| check(&case, minify, &canvas, modules.path()));
        failures.extend(result.err().map(|problem| format!("{}: {problem}", case.name)));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
    let tint = Command::new("node").arg(root.join("tests/js/tint.js")).arg(modules.path()).output().unwrap();
    assert!(
        tint.status.success(),
        "{}{}",
        String::from_utf8_lossy(&tint.stdout),
        String::from_utf8_lossy(&tint.stderr)
    );
}

#[test]
fn everyday_code() {
    agrees_with_fxc("basics");
}

#[test]
fn odd_corners() {
    agrees_with_fxc("meanings");
}

#[test]
fn what_may_be_refused() {
    agrees_with_fxc("refusals");
}

#[test]
fn common_mistakes() {
    agrees_with_fxc("mistakes");
}

#[test]
fn inputs_and_outputs_of_stages() {
    agrees_with_fxc("stages");
}

#[test]
fn deep_and_long_code() {
    agrees_with_fxc("depths");
}
