//! The preview: rebuilds in memory when a source changes, and serves the newest build.

mod http;
mod restart;
mod sources;
mod watcher;

use std::collections::BTreeMap;

pub use http::run;
pub use restart::Restart;
pub use watcher::watch;

use crate::file_content::FileContent;

pub struct Preview {
    /// Tells one build from another, also across restarts.
    build: u64,
    /// That of the last good build.
    pub base_path: String,
    assets_are_hashed: bool,
    /// The site, or each error as it is shown.
    files: Result<BTreeMap<String, FileContent>, Vec<String>>,
}

pub type Previews = tokio::sync::watch::Receiver<std::sync::Arc<Preview>>;
