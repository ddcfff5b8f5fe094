//! Looks for shaders that make the compiler panic, hang or write invalid WGSL.
//!
//! Each input is a function of its number: either a random well-typed program, or a damaged copy of a seed shader or
//! of such a program.

mod generate;
mod mutate;
mod oracle;

use std::io;
use std::path::{Path, PathBuf};

use fastrand::Rng;
pub use oracle::{Fault, Verdict, judge};
use walkdir::WalkDir;

pub struct Input {
    /// Where it seems to lie, so that a seed's includes are found.
    pub path: PathBuf,
    pub text: Vec<u8>,
}

/// The shaders to damage.
pub struct Seeds(Vec<PathBuf>);

impl Seeds {
    pub fn below(folders: &[impl AsRef<Path>]) -> io::Result<Self> {
        let mut paths = Vec::new();
        for entry in folders.iter().flat_map(|folder| WalkDir::new(folder).sort_by_file_name()) {
            let entry = entry?;
            if entry.file_type().is_file() && entry.path().extension().is_some_and(|extension| extension == "shader") {
                paths.push(entry.path().canonicalize()?);
            }
        }
        Ok(Self(paths))
    }

    pub fn input(&self, number: u64) -> io::Result<Input> {
        let mut rng = Rng::with_seed(number);
        if number.is_multiple_of(3) {
            return Ok(generated(&mut rng));
        }
        let (mut input, donor) = (self.pick(&mut rng)?, self.pick(&mut rng)?);
        input.text = mutate::mutate(&input.text, &donor.text, &mut rng);
        Ok(input)
    }

    fn pick(&self, rng: &mut Rng) -> io::Result<Input> {
        match rng.choice(&self.0).filter(|_| rng.u8(..4) > 0) {
            Some(path) => Ok(Input { path: path.clone(), text: std::fs::read(path)? }),
            None => Ok(generated(rng)),
        }
    }
}

fn generated(rng: &mut Rng) -> Input {
    Input::from(generate::shader(rng))
}

impl From<String> for Input {
    fn from(text: String) -> Self {
        Self { path: PathBuf::from("input.shader"), text: text.into_bytes() }
    }
}
