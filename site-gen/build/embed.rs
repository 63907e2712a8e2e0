//! Copies a folder to where `include_dir!` reads it. The macro can neither leave out an editor's
//! files nor follow a link that git wrote as a file, and it does not tell cargo of new files.

use std::fs;
use std::path::{Path, PathBuf};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const MAX_LINK_BYTES: u64 = 200;

pub fn copy(from: &Path, to: &Path) -> Result<()> {
    let from = resolve_link_file(from)?;
    println!("cargo::rerun-if-changed={}", from.display());
    if from.is_file() {
        return Ok(fs::write(to, fs::read(from)?)?);
    }
    fs::create_dir(to)?;
    for entry in fs::read_dir(&from)? {
        let name = entry?.file_name();
        if !is_hidden_or_backup(&name.to_string_lossy()) {
            copy(&from.join(&name), &to.join(&name))?;
        }
    }
    Ok(())
}

fn is_hidden_or_backup(name: &str) -> bool {
    name.starts_with(['.', '#']) || name.ends_with('~')
}

/// Returns the target of `path`, if it is a file that stands for a symbolic link, and otherwise
/// `path` itself. Where links are off, as is usual on Windows, git writes each as a file that holds
/// its target.
fn resolve_link_file(path: &Path) -> Result<PathBuf> {
    let found = fs::metadata(path).map_err(|error| format!("{}: {error}", path.display()))?;
    if !found.is_file() || found.len() > MAX_LINK_BYTES {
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
