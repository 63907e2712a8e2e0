//! Rebuilds the preview after every change.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock, mpsc};
use std::time::{Duration, Instant, SystemTime};

use super::sources::SourceWatcher;
use super::{Files, Preview, Previews};
use crate::blocks::Proofs;
use crate::diagnostic::Diagnostic;
use crate::english::count;
use crate::site::{self, Options, PageCache};
use crate::terminal;

/// How long to wait before a build. Editors save in several steps, which should cause only one
/// build.
const DEBOUNCE: Duration = Duration::from_millis(20);

/// Builds the site, and then keeps rebuilding it on another thread. After a restart, `report` is
/// the error that caused it, and is shown in place of the first build.
pub fn watch(mut options: Options, report: Option<String>) -> Result<Previews, Diagnostic> {
    // The path is made absolute, because the current folder may be deleted and created again.
    options.root = std::path::absolute(&options.root)
        .map_err(|error| Diagnostic::io("find", &options.root, &error))?;
    let (proofs, (changed, changes)) = (Proofs::new(), mpsc::channel());
    let is_stale = proofs.cancel_flag();
    let sources = SourceWatcher::new(move || {
        is_stale.store(true, Ordering::Relaxed);
        let _ = changed.send(());
    });
    let build = SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |since| since.as_millis() as u64);
    let is_stale = proofs.cancel_flag();
    let mut builder = Builder {
        options,
        proofs,
        cache: PageCache::default(),
        sources,
        changes,
        is_stale,
        build,
        base_path: "/".to_owned(),
    };
    builder
        .sources
        .watch(site::sources(&builder.options.root))?;
    let first = match report {
        Some(report) => Arc::new(builder.preview(Err(vec![report]), false)),
        None => builder.build_newest(),
    };
    let (publisher, previews) = tokio::sync::watch::channel(first);
    std::thread::spawn(move || {
        while builder.changes.recv().is_ok() {
            publisher.send_replace(builder.build_newest());
        }
    });
    Ok(previews)
}

struct Builder {
    options: Options,
    proofs: Proofs,
    cache: PageCache,
    sources: SourceWatcher,
    changes: mpsc::Receiver<()>,
    /// A flag that any change sets. It cancels the proofs that are in progress.
    is_stale: Arc<AtomicBool>,
    build: u64,
    base_path: String,
}

impl Builder {
    fn build_newest(&mut self) -> Arc<Preview> {
        loop {
            std::thread::sleep(DEBOUNCE);
            if let Err(diagnostic) = self.sources.watch(site::sources(&self.options.root)) {
                terminal::report(&[diagnostic.warning()]);
            }
            self.changes.try_iter().for_each(drop);
            self.is_stale.store(false, Ordering::Relaxed);
            if let Some(preview) = self.try_build() {
                return Arc::new(preview);
            }
        }
    }

    /// Builds the site once. Returns `None` if the build failed after a change, since its errors
    /// may come from a cancelled proof.
    fn try_build(&mut self) -> Option<Preview> {
        let started = Instant::now();
        self.build += 1;
        let (files, assets_are_hashed) =
            match site::build(&self.options, &self.proofs, Some(&self.cache)) {
                Ok(site) => {
                    terminal::report(&site.warnings);
                    let pages = count(site.pages, "page", "pages");
                    terminal::log(&format!(
                        "Built {pages} in {} ms.",
                        started.elapsed().as_millis()
                    ));
                    self.base_path = site.base_path;
                    self.cache = site.page_cache;
                    let files = Files {
                        built: site.files,
                        search_sources: site.deferred_search,
                        search: OnceLock::new(),
                    };
                    (Ok(files), site.assets_are_hashed)
                }
                Err(_) if self.is_stale.load(Ordering::Relaxed) => return None,
                Err(diagnostics) => {
                    terminal::report(&diagnostics);
                    let errors = diagnostics
                        .iter()
                        .filter(|diagnostic| diagnostic.is_error());
                    (
                        Err(errors.map(|diagnostic| diagnostic.render(false)).collect()),
                        false,
                    )
                }
            };
        Some(self.preview(files, assets_are_hashed))
    }

    fn preview(&self, files: Result<Files, Vec<String>>, assets_are_hashed: bool) -> Preview {
        Preview {
            build: self.build,
            base_path: self.base_path.clone(),
            assets_are_hashed,
            files,
        }
    }
}
