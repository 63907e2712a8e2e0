//! The record of which starter a site began with. It has a hash of each page and theme file as that
//! was written, which tells the files that the owner has changed from those that they have not.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::File;
use crate::config;
use crate::diagnostic::Diagnostic;
use crate::fingerprint::fingerprint;

pub const FILE: &str = ".site-gen-starter.json";

/// The records that `init` would have written in the releases that wrote none. Never edit it.
const EARLIER: &str = include_str!("earlier.json");

#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    /// The tags that `init --language` was given, if any, with commas between them.
    pub language: Option<String>,
    /// Each file's hash, by its path in the site.
    pub files: BTreeMap<String, String>,
}

impl Record {
    pub fn of(language: Option<String>, files: &[File]) -> Self {
        // The settings are the owner's from the start.
        let files = files.iter().filter(|(name, _)| name != config::FILE);
        Self {
            language,
            files: files
                .map(|(name, bytes)| (name.clone(), hash(bytes)))
                .collect(),
        }
    }

    /// Reads the site's record. For a site that has none, this returns the earlier starter that has
    /// the most files in common with it.
    pub fn read(root: &Path) -> Result<Self, Diagnostic> {
        let path = root.join(FILE);
        match fs::read(&path) {
            Ok(bytes) => serde_json::from_slice(&bytes).map_err(|error| {
                let fix = "restore it from a backup, or delete it";
                Diagnostic::new(format!("this file is damaged: {error}"), fix).in_file(FILE)
            }),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let earlier: Vec<Self> = serde_json::from_str(EARLIER).unwrap_or_default();
                // Of equal matches the last is taken, and there a starter in one language comes
                // after the whole one.
                let best = earlier
                    .into_iter()
                    .max_by_key(|record| record.unchanged_files(root));
                Ok(best.unwrap_or_default())
            }
            Err(error) => Err(Diagnostic::io("read", &path, &error)),
        }
    }

    fn unchanged_files(&self, root: &Path) -> usize {
        let is_unchanged = |(name, written): &(&String, &String)| {
            fs::read(root.join(name)).is_ok_and(|bytes| hash(&bytes) == **written)
        };
        self.files.iter().filter(is_unchanged).count()
    }

    pub fn to_file(&self) -> File {
        let text = serde_json::to_string_pretty(self).unwrap_or_default() + "\n";
        (FILE.to_owned(), text.into_bytes().into())
    }
}

/// Hashes a file. Git and editors change line ends and add byte order marks by themselves, so those do
/// not count as changes.
pub fn hash(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(text) => fingerprint(
            text.trim_start_matches('\u{feff}')
                .replace("\r\n", "\n")
                .as_bytes(),
        ),
        Err(_) => fingerprint(bytes),
    }
}
