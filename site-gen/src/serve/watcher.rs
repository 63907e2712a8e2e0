use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant, SystemTime};

use game::view::words::count;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::{Preview, Previews};
use crate::fault::Fault;
use crate::site::{self, Options};
use crate::terminal;

/// Editors save in several steps, which should make one build.
const SETTLE: Duration = Duration::from_millis(20);

/// Builds the site now, and again after every change.
pub fn watch(options: Options) -> Result<Previews, Fault> {
    let cannot_watch = |error: notify::Error| {
        Fault::new(format!("cannot watch for changes: {error}"), "close other programs that watch files")
    };
    let root = options.root.canonicalize().map_err(|error| Fault::io("find", &options.root, &error))?;
    let own = site::own_sources(&root);
    let (changed, changes) = mpsc::channel();
    let (top, sources) = (root.clone(), own.clone());
    let on_event = move |event: notify::Result<Event>| {
        // The root is watched for its sources coming and going, not for public/ or .git.
        let matters = |path: &PathBuf| path.parent() != Some(&top) || sources.contains(path);
        if event.is_ok_and(|event| {
            event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(matters)
        }) {
            let _ = changed.send(());
        }
    };
    let mut watcher = notify::recommended_watcher(on_event).map_err(cannot_watch)?;
    watcher.watch(&root, RecursiveMode::NonRecursive).map_err(cannot_watch)?;

    let build = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64);
    let base_path = "/".to_owned();
    let mut builder = Builder { options, watcher, sources: own.into(), build, base_path };
    let (publisher, previews) = tokio::sync::watch::channel(builder.rebuild());
    std::thread::spawn(move || {
        while changes.recv().is_ok() {
            std::thread::sleep(SETTLE);
            changes.try_iter().for_each(drop);
            publisher.send_replace(builder.rebuild());
        }
    });
    Ok(previews)
}

struct Builder {
    options: Options,
    watcher: RecommendedWatcher,
    sources: Vec<PathBuf>,
    build: u64,
    base_path: String,
}

impl Builder {
    fn rebuild(&mut self) -> Arc<Preview> {
        let started = Instant::now();
        self.watch_sources();
        self.build += 1;
        self.options.preview_build = Some(self.build);
        let site = site::build(&self.options).inspect_err(|faults| terminal::report(faults));
        let assets_are_hashed = site.as_ref().is_ok_and(|site| site.assets_are_hashed);
        let files = site.map(|site| {
            terminal::log(&format!(
                "Built {} in {} ms.",
                count(site.pages, "page", "pages"),
                started.elapsed().as_millis()
            ));
            self.base_path = site.base_path;
            self.sources = site.sources;
            self.watch_sources();
            site.files
        });
        Arc::new(Preview { build: self.build, base_path: self.base_path.clone(), assets_are_hashed, files })
    }

    /// Repeated for each build, since a folder may be new or replaced. One that is missing is fine.
    fn watch_sources(&mut self) {
        for source in self.sources.iter().filter_map(|source| source.canonicalize().ok()) {
            let _ = self.watcher.watch(&source, RecursiveMode::Recursive);
        }
    }
}
