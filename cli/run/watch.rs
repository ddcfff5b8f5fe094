//! Notices saved files. It watches their folders, since many editors save by renaming a new file over the old.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, mpsc};
use std::time::{Duration, Instant};

use anyhow::Context as _;
use eframe::egui::Context;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

/// A save is several events, and is taken to be over after this long without one.
const QUIET: Duration = Duration::from_millis(4);
/// A file that is written without pause must not hold the window up for longer.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

/// Each place where a change matters, with the name under which the file was read.
type Places = Arc<Mutex<Vec<(PathBuf, PathBuf)>>>;

pub struct Watch {
    watcher: RecommendedWatcher,
    files: BTreeSet<PathBuf>,
    places: Places,
    changes: mpsc::Receiver<PathBuf>,
    window: Arc<OnceLock<Context>>,
}

impl Watch {
    pub fn new() -> anyhow::Result<Self> {
        let (places, window) = (Places::default(), Arc::<OnceLock<Context>>::default());
        let (sender, changes) = mpsc::channel();
        let (watched, sleeper) = (places.clone(), window.clone());
        let on_event = move |event: notify::Result<Event>| {
            let Some(event) = event.ok().filter(|event| !event.kind.is_access()) else { return };
            for (place, file) in watched.lock().expect("no user panics").iter() {
                let is_changed = event.need_rescan() || event.paths.iter().any(|path| place.starts_with(path));
                if is_changed && sender.send(file.clone()).is_ok() {
                    sleeper.get().inspect(|window| window.request_repaint());
                }
            }
        };
        let watcher = notify::recommended_watcher(on_event).context("cannot watch files for changes")?;
        Ok(Self { watcher, files: BTreeSet::new(), places, changes, window })
    }

    /// Has each change wake a window.
    pub fn wake(&self, window: &Context) {
        self.window.get_or_init(|| window.clone());
    }

    /// Watches these files, which need not exist.
    pub fn follow(&mut self, files: BTreeSet<PathBuf>) -> anyhow::Result<()> {
        if files == self.files {
            return Ok(());
        }
        let places: Vec<_> = files.iter().flat_map(|file| places(file).map(|place| (place, file.clone()))).collect();
        let folders: BTreeSet<_> = places.iter().filter_map(|(place, _)| Some(place.parent()?.to_owned())).collect();
        (self.files, *self.places.lock().expect("no user panics")) = (files, places);
        folders.iter().try_for_each(|folder| Ok(self.watcher.watch(folder, RecursiveMode::NonRecursive)?))
    }

    /// The files that have changed since the last call. After any, call [`Watch::follow`] again.
    pub fn take_changes(&mut self) -> BTreeSet<PathBuf> {
        let Ok(first) = self.changes.try_recv() else { return BTreeSet::new() };
        let start = Instant::now();
        let rest = std::iter::from_fn(|| self.changes.recv_timeout(QUIET).ok());
        let changed = rest.take_while(|_| start.elapsed() < LONGEST_WAIT).chain([first]).collect();
        // A folder may have come or gone, or a link may lead elsewhere now.
        self.files.clear();
        changed
    }
}

/// Where a file's name is, and where its contents are if that is a link. A missing folder stands for what is in it.
fn places(file: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let in_real_folder = |path: &Path| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    let named = std::path::absolute(file).ok().and_then(|file| file.ancestors().find_map(in_real_folder));
    named.into_iter().chain(file.canonicalize().ok().filter(|_| file.is_symlink()))
}
