//! Lists a folder's files for `include_bytes!`.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const LONGEST_LINK: u64 = 200;

/// A Rust expression of type `&[(&str, &[u8])]`: every file under `root`, by its path there.
pub fn folder(root: &Path) -> Result<String> {
    let mut files = Vec::new();
    collect(root, "", &mut files, &|path| {
        println!("cargo::rerun-if-changed={}", path.display());
    })?;
    expression(root, &files)
}

/// As [`folder`], for one that this script writes, and so must not watch.
pub fn generated(root: &Path) -> Result<String> {
    let mut files = Vec::new();
    collect(root, "", &mut files, &|_| {})?;
    expression(root, &files)
}

fn expression(root: &Path, files: &[(String, PathBuf)]) -> Result<String> {
    if files.is_empty() {
        return Err(format!("{} has no files", root.display()).into());
    }
    let mut list = String::from("&[\n");
    for (name, path) in files {
        writeln!(list, "({name:?}, include_bytes!({path:?})),")?;
    }
    Ok(list + "]")
}

fn collect(
    path: &Path,
    name: &str,
    files: &mut Vec<(String, PathBuf)>,
    see: &dyn Fn(&Path),
) -> Result<()> {
    let path = followed(path)?;
    see(&path);
    if !path.is_dir() {
        files.push((name.to_owned(), path));
        return Ok(());
    }
    let mut entries = fs::read_dir(&path)?.collect::<std::io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let own = entry.file_name().to_string_lossy().into_owned();
        let is_dropping = own.starts_with(['.', '#']) || own.ends_with('~');
        if !is_dropping {
            let inner = format!("{name}/{own}");
            collect(&entry.path(), inner.trim_start_matches('/'), files, see)?;
        }
    }
    Ok(())
}

/// Where symbolic links are off, as is usual on Windows, git writes each as a file that holds its
/// target.
fn followed(path: &Path) -> Result<PathBuf> {
    let found = fs::metadata(path).map_err(|error| format!("{}: {error}", path.display()))?;
    if !found.is_file() || found.len() > LONGEST_LINK {
        return Ok(path.to_owned());
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    if !text.starts_with("../") || text.contains('\n') {
        return Ok(path.to_owned());
    }
    let target = path.with_file_name("").join(&text);
    match target.exists() {
        true => Ok(target),
        false => Err(format!("{} stands for {text}, which is missing", path.display()).into()),
    }
}
