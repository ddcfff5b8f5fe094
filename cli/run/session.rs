//! What the window has open: loads it, keeps the last good version, and loads it again when its files change.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::{replace, take};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::ensure;
use eframe::egui::Key;
use shaderport_manifest::KeywordRequest;
use shaderport_runtime::{Error, Files, Scene};

use super::edits;
use super::watch::Watch;
use crate::samples;
use crate::show::{CompileError, Show, ShowArgs};

pub struct Session {
    pub subject: PathBuf,
    args: ShowArgs,
    /// The last version that compiled.
    pub live: Option<Live>,
    /// Why the files on disk are not what is shown.
    pub error: Option<String>,
    pub warnings: String,
    /// The variants that the scene asked for when they were last compiled.
    variants: BTreeMap<String, Vec<KeywordRequest>>,
    pub watch: Watch,
    /// For the shaders and the scene.
    sources: Files,
    /// For the meshes and textures, which are slow to read and so are kept when only a source changes.
    pub assets: Files,
}

pub struct Live {
    /// With the user's edits.
    pub show: Show,
    /// The scene as its files and the command line give it.
    pub original: Scene,
}

impl Session {
    /// A mistake in a shader's text is shown in the window, to be mended there. Any other stops the command.
    pub fn start(subject: PathBuf, args: ShowArgs) -> anyhow::Result<Self> {
        ensure!(
            !subject.is_dir() || samples::all().any(|sample| subject == Path::new(sample.name)),
            "{} is a folder; name a file in it, or see them all with `shaderport render --sheet`",
            subject.display()
        );
        let (sources, assets, watch) = (samples::files(), samples::files(), Watch::new()?);
        let (live, error, warnings, variants) = Default::default();
        let mut session = Self { subject, args, live, error, warnings, variants, watch, sources, assets };
        match session.load() {
            Ok(show) => {
                check_names(&show, &session.args)?;
                eprint!("{}", show.render_warnings());
                session.adopt(show);
            }
            Err(error) if is_in_shader_text(&error) => eprintln!("{}", session.error.insert(describe(&error))),
            Err(error) => return Err(error),
        }
        session.watch_files();
        Ok(session)
    }

    pub fn title(&self) -> String {
        format!("{} – shaderport", self.subject.file_name().unwrap_or_default().display())
    }

    /// Shows something else. Of the command line, only what suits any shader still applies.
    pub fn open(&mut self, subject: PathBuf) {
        let ShowArgs { include_dirs, allow_outside_includes, .. } = take(&mut self.args);
        self.args = ShowArgs { include_dirs, allow_outside_includes, ..Default::default() };
        (self.subject, self.live, self.sources) = (subject, None, samples::files());
        self.warnings.clear();
        self.reload();
    }

    /// Takes in the files that were saved since the last call. If there were any, says whether one is an asset.
    pub fn refresh(&mut self) -> Option<Changed> {
        let changed = self.watch.take_changes();
        if changed.is_empty() {
            return None;
        }
        self.reload();
        Some(if changed.is_disjoint(&self.asset_files()) { Changed::Sources } else { Changed::Assets })
    }

    /// Builds the variants that the user's edits call for.
    pub fn compile(&mut self) {
        let Some(Live { show, .. }) = &mut self.live else { return };
        if replace(&mut self.variants, show.scene.keyword_requests()) == self.variants {
            return;
        }
        if let Err(error) = show.compile() {
            self.error = Some(describe(&error));
        } else if self.error.is_some() {
            // The error may have been that of a variant which is no longer wanted.
            self.reload();
        }
    }

    /// Watches every file that has been read so far.
    pub fn watch_files(&mut self) {
        let files = &self.sources.read_so_far() | &self.asset_files();
        if let Err(error) = self.watch.follow(files) {
            self.error = Some(describe(&error.context("saved files will not be reloaded")));
        }
    }

    fn asset_files(&self) -> BTreeSet<PathBuf> {
        let files = self.assets.read_so_far().into_iter();
        files.flat_map(|file| [file.with_added_extension("meta"), file]).collect()
    }

    fn load(&self) -> anyhow::Result<Show> {
        Show::load(&self.subject, &self.args, &self.sources)
    }

    fn reload(&mut self) {
        match self.load() {
            Ok(show) => self.adopt(show),
            Err(error) => self.error = Some(describe(&error)),
        }
    }

    fn adopt(&mut self, mut show: Show) {
        // While a shader is being edited, a name that it has lost must not stop the picture.
        let misnamed = check_names(&show, &self.args).err().map(|error| format!("{error:#}"));
        let original = show.scene.clone();
        if let Some(old) = &self.live {
            show.scene = edits::carry_over(&old.original, &old.show.scene, &original, &show.shaders);
        }
        self.error = show.compile().err().map(|error| describe(&error));
        if let Some(old) = &self.live {
            if self.error.is_some() {
                return;
            }
            // The stage keeps the pipelines of a shader that it has met before.
            for (name, shader) in &mut show.shaders {
                if let Some(same) = old.show.shaders.get(name).filter(|other| *other == shader) {
                    *shader = Arc::clone(same);
                }
            }
        }
        let compiled = show.warnings.values().map(|diagnostics| diagnostics.render(false));
        let others = show.notes.iter().chain(&misnamed).map(|note| format!("warning: {note}\n"));
        self.warnings = compiled.chain(others).collect();
        self.live = Some(Live { show, original });
    }
}

#[derive(PartialEq)]
pub enum Changed {
    Sources,
    Assets,
}

fn check_names(show: &Show, args: &ShowArgs) -> anyhow::Result<()> {
    show.check_names(args)?;
    match show.scene.keys().find(|name| Key::from_name(name).is_none()) {
        Some(name) => Err(Error::unknown("key", name, Key::ALL.iter().map(|key| key.name())).into()),
        None => Ok(()),
    }
}

fn is_in_shader_text(error: &anyhow::Error) -> bool {
    let reports = error.downcast_ref().map(|CompileError(diagnostics)| diagnostics.reports());
    reports.unwrap_or_default().iter().any(|report| report.location.line > 0)
}

fn describe(error: &anyhow::Error) -> String {
    format!("error: {error:#}")
}
