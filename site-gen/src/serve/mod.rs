//! The preview: rebuilds the site in memory when a source changes, and serves the newest build.
//!
//! `sources` detects changes, `watcher` rebuilds, and `http` serves the result, with `relay` for
//! live games. `restart` starts the process again if a template runs out of memory.

mod http;
mod relay;
mod restart;
mod sources;
mod watcher;

use std::collections::BTreeMap;
use std::sync::OnceLock;

pub use http::run;
pub use restart::Restart;
pub use watcher::watch;

use crate::file_content::FileContent;
use crate::search;
use crate::site::SearchSources;

/// The result of one build, as the server needs it.
pub struct Preview {
    /// A number that differs for each build, even across restarts.
    build: u64,
    /// The base path of the last successful build.
    pub base_path: String,
    assets_are_hashed: bool,
    /// The site's files, or the text of each error.
    files: Result<Files, Vec<String>>,
}

struct Files {
    built: BTreeMap<String, FileContent>,
    search_sources: SearchSources,
    /// The search index, which is made when it is first asked for.
    search: OnceLock<BTreeMap<String, FileContent>>,
}

impl Files {
    fn get(&self, name: &str) -> Option<&FileContent> {
        self.built.get(name).or_else(|| {
            let index = || self.search_sources.files().collect();
            search::is_own_output(name).then(|| self.search.get_or_init(index).get(name))?
        })
    }
}

pub type Previews = tokio::sync::watch::Receiver<std::sync::Arc<Preview>>;
