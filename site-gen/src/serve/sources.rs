//! Detects changes to the files that a site is made from.
//!
//! The system reports changes inside a watched folder, but not the replacement of that folder, nor
//! changes to what a symbolic link leads to. So the watched paths themselves are also polled.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::diagnostic::Diagnostic;

const POLL_INTERVAL: Duration = Duration::from_millis(100);

type OnChange = Arc<dyn Fn() + Send + Sync>;

/// The real path, time and size of a file or folder, which are enough to tell that it has changed.
/// It is `None` if the path is missing.
type Stamp = Option<(PathBuf, Option<SystemTime>, u64)>;

fn stamp(path: &Path) -> Stamp {
    let found = path.metadata().ok()?;
    // A folder's modification time changes with every save inside it, which the system reports
    // already.
    let time = if found.is_dir() {
        found.created().or(found.modified())
    } else {
        found.modified()
    };
    Some((
        path.canonicalize().ok()?,
        time.ok(),
        if found.is_dir() { 0 } else { found.len() },
    ))
}

pub struct SourceWatcher {
    on_change: OnChange,
    stamps: Arc<Mutex<Vec<(PathBuf, Stamp)>>>,
    watcher: Option<RecommendedWatcher>,
}

impl SourceWatcher {
    pub fn new(on_change: impl Fn() + Send + Sync + 'static) -> Self {
        let sources = Self {
            on_change: Arc::new(on_change),
            stamps: Arc::default(),
            watcher: None,
        };
        let (on_change, stamps) = (Arc::clone(&sources.on_change), Arc::clone(&sources.stamps));
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(POLL_INTERVAL);
                let mut stamps = stamps.lock().unwrap_or_else(PoisonError::into_inner);
                if stamps.iter().any(|(path, old)| stamp(path) != *old) {
                    // The rebuild that this triggers records new stamps.
                    stamps.clear();
                    on_change();
                }
            }
        });
        sources
    }

    /// Watches `paths` in place of any earlier ones. They need not exist.
    pub fn watch(&mut self, paths: Vec<PathBuf>) -> Result<(), Diagnostic> {
        let stamps: Vec<_> = paths
            .into_iter()
            .map(|path| (path.clone(), stamp(&path)))
            .collect();
        let real_paths: Vec<_> = stamps
            .iter()
            .filter_map(|(_, stamp)| Some(stamp.as_ref()?.0.clone()))
            .collect();
        *self.stamps.lock().unwrap_or_else(PoisonError::into_inner) = stamps;

        let on_change = Arc::clone(&self.on_change);
        let on_event = move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| event.need_rescan() || !event.kind.is_access()) {
                on_change();
            }
        };
        let mut watcher = notify::recommended_watcher(on_event).map_err(|error| {
            Diagnostic::new(
                format!("cannot watch for changes: {error}"),
                "close other programs that watch files",
            )
        })?;
        for path in real_paths {
            // A path that has just been removed cannot be watched, but polling notices it.
            let _ = watcher.watch(&path, RecursiveMode::Recursive);
        }
        self.watcher = Some(watcher);
        Ok(())
    }
}
