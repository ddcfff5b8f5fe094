//! Runs the fuzzer for a number of inputs, or for a time.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use shaderport_fuzz::{Seeds, Verdict, judge};

const USAGE: &str = "usage: fuzz FIRST_INPUT LENGTH OUT [SEED_FOLDER]..., where LENGTH is like 500 or 60s";
/// An input that takes longer has hung.
const PATIENCE: Duration = Duration::from_secs(60);

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [first, length, out, folders @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let (first, out) = (first.parse::<u64>()?, Path::new(out));
    let (count, duration) = match length.strip_suffix('s') {
        Some(seconds) => (usize::MAX, Duration::from_secs(seconds.parse()?)),
        None => (length.parse()?, Duration::MAX),
    };
    let (seeds, start, progress) = (Seeds::below(folders)?, Instant::now(), watch_for_hang());
    fs::create_dir_all(out.join("wgsl"))?;
    let (mut inputs, mut built, mut faults) = (0, 0, 0);
    for number in (first..).take(count).take_while(|_| start.elapsed() < duration) {
        let input = seeds.input(number)?;
        // A hang or a stack overflow ends the process, and leaves this behind.
        fs::write(out.join("last.shader"), &input.text)?;
        progress.send(number)?;
        inputs += 1;
        match judge(&input) {
            Ok(Verdict::Refused(_)) => {}
            Ok(Verdict::Built { plain, minified }) => {
                built += 1;
                let shader = if number.is_multiple_of(2) { plain } else { minified };
                for (index, wgsl) in shader.modules.iter().enumerate() {
                    fs::write(out.join(format!("wgsl/{number}-{index}.wgsl")), wgsl)?;
                }
            }
            Err(fault) => {
                faults += 1;
                eprintln!("input {number}, from {}: {fault}", input.path.display());
                fs::write(out.join(format!("{number}.shader")), &input.text)?;
            }
        }
    }
    println!("{inputs} inputs, {built} built, {faults} faults");
    Ok(ExitCode::from(u8::from(faults > 0)))
}

/// Ends the process if the numbers of the inputs stop coming.
fn watch_for_hang() -> mpsc::Sender<u64> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut current = 0;
        loop {
            match receiver.recv_timeout(PATIENCE) {
                Ok(number) => current = number,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    eprintln!("input {current} hangs: see last.shader");
                    std::process::exit(1);
                }
            }
        }
    });
    sender
}
