//! What `build` and `check` share: their options, and compiling many shaders while reporting on each.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, bail};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use shaderport_compiler::{Compilation, Compiler, Diagnostics, Disk, Options, Variants};
use shaderport_manifest::{ColorSpace, KeywordRequest, Shader};

use super::inputs::{self, Input};
use super::scene::SceneNeeds;
use crate::show::wants_color;

/// Shaders are compiled this many at a time, so that messages come in order and few wait in memory.
const CHUNK: usize = 128;

#[derive(clap::Args)]
pub struct Batch {
    /// .shader files, or folders to search for them
    #[arg(required = true, value_name = "FILE|FOLDER")]
    paths: Vec<PathBuf>,
    /// Turn a keyword on
    #[arg(short, long = "keyword", value_name = "KEYWORD", value_delimiter = ',')]
    keywords: Vec<String>,
    /// Turn off a keyword that a property's default turns on
    #[arg(long = "no-keyword", value_name = "KEYWORD", value_delimiter = ',')]
    disabled: Vec<String>,
    /// Compile the variants that this scene's lights, shadows, fog and materials need
    #[arg(long, value_name = "FILE")]
    scene: Option<PathBuf>,
    /// Compile every combination of keywords, up to 4096 for a shader
    #[arg(long, conflicts_with_all = ["keywords", "disabled", "scene"])]
    all_variants: bool,
    /// Compile for a project in linear colour space, not gamma
    #[arg(long)]
    linear: bool,
    /// Also search this folder for includes
    #[arg(short = 'I', long = "include-dir", value_name = "FOLDER")]
    include_dirs: Vec<PathBuf>,
    /// Let includes read files outside the project root and the -I folders
    #[arg(long)]
    allow_outside_includes: bool,
    /// How to print errors and warnings
    #[arg(long, value_enum, default_value_t, value_name = "FORMAT")]
    message_format: MessageFormat,
    #[arg(skip)]
    pub minify: bool,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum MessageFormat {
    /// With lines of source, on standard error
    #[default]
    Human,
    /// One object a line, on standard output
    Json,
}

/// What is kept of a shader once it has been delivered.
struct Outcome {
    diagnostics: Vec<Diagnostics>,
    /// Its keywords, if any were asked for.
    keywords: BTreeSet<String>,
}

impl Batch {
    pub fn find_shaders(&self) -> anyhow::Result<Vec<Input>> {
        inputs::find(&self.paths)
    }

    /// Compiles each input, and hands `deliver` the shader, unless it has errors, and the files that were read.
    pub fn run(
        &self,
        inputs: &[Input],
        verb: &str,
        deliver: impl Fn(&Input, Option<&Shader>, &[PathBuf]) -> anyhow::Result<()> + Sync,
    ) -> anyhow::Result<ExitCode> {
        let (common, compiler) = (self.options()?, Compiler::new(&Disk));
        let scene = self.scene.as_deref().map(|path| SceneNeeds::load(path, &common)).transpose()?;
        let compile = |input: &Input| {
            let mut options = Options { default_root: input.folder.as_deref().map(Into::into), ..common.clone() };
            scene.iter().for_each(|scene| scene.apply(&input.path, &mut options));
            compiler.compile(&input.path, &options)
        };
        let finish = |input: &Input, compilation: Compilation, keywords| {
            let delivered = deliver(input, compilation.shader.as_ref(), &compilation.dependencies);
            let failure = delivered.err().map(|error| Diagnostics::file_error(&input.path, format!("{error:#}")));
            Outcome { diagnostics: [compilation.diagnostics].into_iter().chain(failure).collect(), keywords }
        };

        if let [input] = inputs {
            let compilation = compile(input);
            if compilation.shader.is_some() {
                self.check_keywords(&self.keywords_of(&compilation))?;
            }
            let has_failed = self.report(&finish(input, compilation, BTreeSet::new()));
            return Ok(ExitCode::from(u8::from(has_failed)));
        }

        let style = ProgressStyle::with_template("{bar:40} {pos}/{len} shaders")?;
        let (progress, mut failures, mut keywords) =
            (ProgressBar::new(inputs.len() as u64).with_style(style), 0, BTreeSet::new());
        for chunk in inputs.chunks(CHUNK) {
            let outcomes = chunk.par_iter().with_max_len(1).map(|input| {
                let compilation = compile(input);
                progress.inc(1);
                let keywords = self.keywords_of(&compilation);
                finish(input, compilation, keywords)
            });
            for outcome in outcomes.collect::<Vec<_>>() {
                if outcome.diagnostics.iter().any(|diagnostics| !diagnostics.is_empty()) {
                    failures += usize::from(progress.suspend(|| self.report(&outcome)));
                }
                keywords.extend(outcome.keywords);
            }
        }
        progress.finish_and_clear();
        if self.message_format == MessageFormat::Human {
            writeln!(io::stderr(), "{} {verb}, {failures} failed", inputs.len() - failures).ok();
        }
        if failures == 0 {
            self.check_keywords(&keywords)?;
        }
        Ok(ExitCode::from(u8::from(failures > 0)))
    }

    fn options(&self) -> anyhow::Result<Options> {
        for folder in &self.include_dirs {
            folder.read_dir().with_context(|| format!("cannot search {} for includes", folder.display()))?;
        }
        let request =
            KeywordRequest { enabled: self.keywords.clone(), disabled: self.disabled.clone(), ..Default::default() };
        Ok(Options {
            variants: if self.all_variants { Variants::All } else { Variants::Requested(vec![request]) },
            color_space: if self.linear { ColorSpace::Linear } else { ColorSpace::Gamma },
            include_dirs: self.include_dirs.clone(),
            default_root: None,
            allow_outside_includes: self.allow_outside_includes,
            minify: self.minify,
        })
    }

    fn keywords_of(&self, compilation: &Compilation) -> BTreeSet<String> {
        let shader = compilation.shader.iter().filter(|_| !self.keywords.is_empty() || !self.disabled.is_empty());
        let sets = shader.flat_map(|shader| shader.manifest.draw_passes()).flat_map(|pass| &pass.keyword_sets);
        sets.flat_map(|set| &set.keywords).cloned().collect()
    }

    /// A misspelt keyword would give the default variant without a word.
    fn check_keywords(&self, declared: &BTreeSet<String>) -> anyhow::Result<()> {
        let Some(unknown) = self.keywords.iter().chain(&self.disabled).find(|&keyword| !declared.contains(keyword))
        else {
            return Ok(());
        };
        match shaderport_compiler::closest(unknown, declared.iter().map(String::as_str)) {
            Some(meant) => bail!("no pass declares the keyword `{unknown}`; did you mean `{meant}`?"),
            None => bail!("no pass declares the keyword `{unknown}`"),
        }
    }

    /// Prints a shader's messages, and says whether it failed. A reader that has gone away does not stop the build.
    fn report(&self, outcome: &Outcome) -> bool {
        for report in outcome.diagnostics.iter().flat_map(Diagnostics::reports) {
            match self.message_format {
                MessageFormat::Human => io::stderr().write_all(report.render(wants_color()).as_bytes()).ok(),
                MessageFormat::Json => {
                    serde_json::to_string(report).ok().and_then(|json| writeln!(io::stdout(), "{json}").ok())
                }
            };
        }
        outcome.diagnostics.iter().any(Diagnostics::has_errors)
    }
}
