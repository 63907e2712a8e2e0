//! The preview: rebuilds the site in memory when a source changes, and serves the newest build.
//!
//! `sources` detects changes, `watcher` rebuilds, and `http` serves the result. `restart` starts
//! the process again if a template runs out of memory.

mod http;
mod restart;
mod sources;
mod watcher;

use std::collections::BTreeMap;

pub use http::run;
pub use restart::Restart;
pub use watcher::watch;

use crate::file_content::FileContent;

/// The result of one build, as the server needs it.
pub struct Preview {
    /// A number that differs for each build, even across restarts.
    build: u64,
    /// The base path of the last successful build.
    pub base_path: String,
    assets_are_hashed: bool,
    /// The site's files, or the text of each error.
    files: Result<BTreeMap<String, FileContent>, Vec<String>>,
}

pub type Previews = tokio::sync::watch::Receiver<std::sync::Arc<Preview>>;
