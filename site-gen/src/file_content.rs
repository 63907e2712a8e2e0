//! The content of one published file, either in memory or still on disk.

use std::io::{BufRead, Read};
use std::path::PathBuf;

use bytes::Bytes;

use crate::diagnostic::Diagnostic;
use crate::metadata;

#[derive(Clone)]
pub enum FileContent {
    Bytes(Bytes),
    /// A file that is read when it is needed, so that a site's photos are never all in memory.
    File(PathBuf),
}

impl FileContent {
    /// Opens the bytes to publish. A photo or a video has its location and camera data removed.
    pub fn open(&self) -> Result<Box<dyn BufRead + '_>, Diagnostic> {
        match self {
            Self::Bytes(bytes) => Ok(Box::new(bytes.as_ref())),
            Self::File(path) => metadata::open(path),
        }
    }

    /// Reads all that [`Self::open`] gives. Returns `None` if that fails, or if there are more than
    /// `limit` bytes.
    pub fn read(&self, limit: usize) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut start = self.open().ok()?.take((limit as u64).saturating_add(1));
        start.read_to_end(&mut bytes).ok()?;
        Some(bytes).filter(|bytes| bytes.len() <= limit)
    }
}

impl From<String> for FileContent {
    fn from(text: String) -> Self {
        Self::Bytes(text.into())
    }
}

impl From<Vec<u8>> for FileContent {
    fn from(bytes: Vec<u8>) -> Self {
        Self::Bytes(bytes.into())
    }
}

impl From<&'static [u8]> for FileContent {
    fn from(bytes: &'static [u8]) -> Self {
        Self::Bytes(bytes.into())
    }
}
