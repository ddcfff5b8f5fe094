//! The measurements.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};
use std::{env, fs};

use tempfile::TempDir;

use crate::desktop::{Desktop, PICTURE_TOP, Rgb};

const TIMED_SAVES: usize = 11;
const RELOADS: usize = 1000;
const REST: Duration = Duration::from_secs(5);

pub fn main() {
    let binary = env::var_os("SHADERPORT").unwrap_or(env!("CARGO_BIN_EXE_shaderport").into());
    let (binary, copy) = (fs::canonicalize(binary).unwrap(), TempDir::new().unwrap());
    let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/samples/.");
    assert!(Command::new("cp").args(["-R", samples]).arg(copy.path()).status().unwrap().success());
    let mut names: Vec<_> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if names.is_empty() {
        let listing = String::from_utf8(Command::new(&binary).arg("samples").output().unwrap().stdout).unwrap();
        names.extend(listing.lines().filter_map(|line| line.split(' ').next()).map(String::from));
    }

    println!("From save to picture at 800x600, in ms:\n{:16}{:>8}{:>8}", "", "median", "worst");
    for name in &names {
        let mut author = Author::start(&binary, copy.path(), name);
        let mut times: Vec<_> = (0..TIMED_SAVES).map(|_| author.time_a_save().as_millis()).collect();
        times.sort_unstable();
        println!("{name:16}{:8}{:8}", times[TIMED_SAVES / 2], times[TIMED_SAVES - 1]);
    }

    let mut author = Author::start(&binary, copy.path(), &names[0]);
    println!("\nResident memory with {}:", names[0]);
    for count in 1..=RELOADS {
        author.save();
        if count == 10 || count % 200 == 0 {
            println!("{:.1} MiB after {count} reloads", author.resident_kib() / 1024.0);
        }
    }
    author.settle();
    println!("\nCPU used in {REST:?} while paused: {:?}", author.desktop.cpu_during(REST));
}

/// Edits a sample that is open in a paused window.
struct Author {
    desktop: Desktop,
    file: PathBuf,
    source: String,
    is_hidden: bool,
}

impl Author {
    fn start(binary: &Path, samples: &Path, name: &str) -> Self {
        let (folder, arguments) =
            (samples.join(name), format!("{name}.shader --scene scene.toml --paused --size 800x600"));
        let file = folder.join(name).with_extension("shader");
        let source = fs::read_to_string(&file).unwrap();
        let author = Self { desktop: Desktop::run(binary, &folder, &arguments), file, source, is_hidden: false };
        author.settle();
        author
    }

    fn settle(&self) {
        self.desktop.wait_for("rest", || self.desktop.cpu_during(Duration::from_millis(100)).is_zero());
    }

    fn time_a_save(&mut self) -> Duration {
        self.settle();
        self.save()
    }

    /// Has the shader discard every pixel or none, by turns. The number is new each time, so no driver's cache helps.
    fn save(&mut self) -> Duration {
        self.is_hidden ^= true;
        let unique = 1000 + SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_micros() % 10_000_000;
        let statement = format!("clip(_Time.y {} {unique}.0);", if self.is_hidden { '-' } else { '+' });
        let function = [" surf(", " frag(", " Fragment("]
            .iter()
            .find_map(|name| self.source.find(name))
            .expect("a known entry point");
        let (head, body) = self.source.split_at(function + self.source[function..].find('{').unwrap() + 1);

        let (before, start) = (self.picture(), Instant::now());
        fs::write(&self.file, [head, &statement, body].concat()).unwrap();
        self.desktop.wait_for("a new picture", || self.picture() != before);
        start.elapsed()
    }

    /// One line across the middle.
    fn picture(&self) -> Vec<Rgb> {
        self.desktop.row(PICTURE_TOP + 300)[..800].into()
    }

    fn resident_kib(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.desktop.window.id())).unwrap();
        status.split_once("VmRSS:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
    }
}

impl Drop for Author {
    fn drop(&mut self) {
        fs::write(&self.file, &self.source).unwrap();
    }
}
