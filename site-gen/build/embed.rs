use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use walkdir::WalkDir;

use crate::Result;

/// A Rust expression of type `&[(&str, &[u8])]`: every file under `root`, by its path there.
pub fn folder(root: &Path) -> Result<String> {
    for entry in WalkDir::new(root).follow_links(true) {
        println!("cargo::rerun-if-changed={}", entry?.path().display());
    }
    generated(root)
}

/// As [`folder`], for one that this script writes, and so must not watch.
pub fn generated(root: &Path) -> Result<String> {
    let mut list = String::from("&[\n");
    for entry in WalkDir::new(root).follow_links(true).sort_by_file_name() {
        let entry = entry?;
        let name = entry
            .path()
            .strip_prefix(root)?
            .to_string_lossy()
            .replace('\\', "/");
        let is_dropping =
            entry.file_name().to_string_lossy().starts_with(['.', '#']) || name.ends_with('~');
        if entry.file_type().is_file() && !is_dropping {
            writeln!(list, "({name:?}, include_bytes!({:?})),", entry.path())?;
        }
    }
    Ok(list + "]")
}

/// Changes with the content of any file under `root`.
pub fn hash(root: &Path) -> Result<u64> {
    println!("cargo::rerun-if-changed={}", root.display());
    let mut hasher = DefaultHasher::new();
    for entry in WalkDir::new(root).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            std::fs::read(entry.path())?.hash(&mut hasher);
        }
    }
    Ok(hasher.finish())
}
