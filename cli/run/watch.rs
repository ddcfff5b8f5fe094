//! Notices saved files. It watches their folders, since many editors save by renaming a new file over the old.

use std::collections::BTreeSet;
use std::mem::replace;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, mpsc};
use std::time::{Duration, Instant, SystemTime};

use anyhow::Context as _;
use eframe::egui::Context;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

/// A save is several events, and is taken to be over after this long without one.
const QUIET: Duration = Duration::from_millis(4);
/// A file that is written without pause must not hold the window up for longer.
const LONGEST_WAIT: Duration = Duration::from_millis(100);
/// A file's time of change may lag the clock by this much.
const CLOCK_TICK: Duration = Duration::from_millis(20);

/// Each place where a change matters, with the name under which the file was read.
type Places = Arc<Mutex<BTreeSet<(PathBuf, PathBuf)>>>;

pub struct Watch {
    watcher: RecommendedWatcher,
    files: BTreeSet<PathBuf>,
    places: Places,
    /// When `follow` was last called. A file that is new to it was read after that.
    followed_at: SystemTime,
    changes: mpsc::Receiver<PathBuf>,
    report: Arc<dyn Fn(&Path) + Send + Sync>,
    window: Arc<OnceLock<Context>>,
}

impl Watch {
    pub fn new() -> anyhow::Result<Self> {
        let (places, window) = (Places::default(), Arc::<OnceLock<Context>>::default());
        let (sender, changes) = mpsc::channel();
        let (watched, sleeper) = (places.clone(), window.clone());
        let report = Arc::new(move |file: &Path| {
            if let (Ok(()), Some(window)) = (sender.send(file.into()), sleeper.get()) {
                window.request_repaint();
            }
        });
        let on_change = report.clone();
        let on_event = move |event: notify::Result<Event>| {
            let Some(event) = event.ok().filter(|event| !event.kind.is_access()) else { return };
            for (place, file) in watched.lock().expect("no user panics").iter() {
                if event.need_rescan() || event.paths.iter().any(|path| place.starts_with(path)) {
                    on_change(file);
                }
            }
        };
        let watcher = notify::recommended_watcher(on_event).context("cannot watch files for changes")?;
        Ok(Self { watcher, files: BTreeSet::new(), places, followed_at: SystemTime::now(), changes, report, window })
    }

    /// Has each change wake a window.
    pub fn wake(&self, window: &Context) {
        self.window.get_or_init(|| window.clone());
    }

    /// Watches these files, which need not exist.
    pub fn follow(&mut self, files: BTreeSet<PathBuf>) -> anyhow::Result<()> {
        let since = replace(&mut self.followed_at, SystemTime::now()) - CLOCK_TICK;
        if files == self.files {
            return Ok(());
        }
        self.files = files;
        let places = self.files.iter().flat_map(|file| places(file).map(|place| (place, file.clone())));
        let places: BTreeSet<_> = places.collect();
        let known = replace(&mut *self.places.lock().expect("no user panics"), places.clone());
        for folder in places.iter().filter_map(|(place, _)| place.parent()).collect::<BTreeSet<_>>() {
            self.watcher.watch(folder, RecursiveMode::NonRecursive)?;
        }
        // No event tells of a save that came between reading a file and watching it.
        for (_, file) in places.difference(&known) {
            if file.metadata().and_then(|file| file.modified()).is_ok_and(|modified| modified >= since) {
                (self.report)(file);
            }
        }
        Ok(())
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
