//! The preview: rebuilds in memory when a source changes, and serves the newest build.

mod http;
mod sources;
mod watcher;

use std::collections::BTreeMap;

pub use http::answer;
pub use watcher::watch;

use crate::body::Body;
use crate::fault::Faults;

pub struct Preview {
    /// Tells one build from another, also across restarts.
    build: u64,
    /// That of the last good build.
    pub base_path: String,
    assets_are_hashed: bool,
    files: Result<BTreeMap<String, Body>, Faults>,
}

pub type Previews = tokio::sync::watch::Receiver<std::sync::Arc<Preview>>;
