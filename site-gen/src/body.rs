//! The content of one published file.

use std::borrow::Cow;
use std::path::PathBuf;

#[derive(Clone)]
pub enum Body {
    Bytes(Cow<'static, [u8]>),
    /// Copied from disk when it is needed, so that a large file is never held in memory.
    File(PathBuf),
}

impl From<String> for Body {
    fn from(text: String) -> Self {
        Self::Bytes(text.into_bytes().into())
    }
}

impl From<&'static [u8]> for Body {
    fn from(bytes: &'static [u8]) -> Self {
        Self::Bytes(bytes.into())
    }
}
