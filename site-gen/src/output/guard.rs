//! Checks the output folder before a build writes to it, so that no source and no file of the
//! owner's is overwritten.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use walkdir::WalkDir;

use crate::diagnostic::Diagnostic;

const MAX_SYMLINKS: usize = 40;

/// Returns the output folder's real path, or an error if it overlaps the site's sources.
pub fn resolve(out: &Path, root: &Path, sources: &[PathBuf]) -> Result<PathBuf, Diagnostic> {
    let real = |path: &Path| {
        real_path(path, MAX_SYMLINKS).map_err(|error| Diagnostic::io("find", path, &error))
    };
    let reject = |reason: String| {
        Err(Diagnostic::new(
            format!("the output folder {} {reason}", out.display()),
            "choose a folder of its own, such as public",
        ))
    };
    let real_out = real(out)?;
    if real(root)?.starts_with(&real_out) {
        return reject("is, or holds, the site's own folder".to_owned());
    }
    for source in sources {
        let real_source = real(source)?;
        if real_source.starts_with(&real_out) || real_out.starts_with(&real_source) {
            return reject(format!(
                "overlaps {}, which the site is made from",
                source.display()
            ));
        }
    }
    if real_out.exists() && !real_out.is_dir() {
        return reject("is a file".to_owned());
    }
    Ok(real_out)
}

/// Works like `canonicalize`, but also for a path whose end, or whose link's target, does not exist
/// yet.
fn real_path(path: &Path, links_left: usize) -> std::io::Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        if part == Component::ParentDir {
            real.pop();
            continue;
        }
        let next = real.join(part);
        real = match (next.canonicalize(), next.read_link()) {
            (Ok(found), _) => found,
            (Err(error), Ok(_)) if links_left == 0 => return Err(error),
            (Err(_), Ok(target)) => real_path(&real.join(target), links_left - 1)?,
            (Err(_), Err(_)) => next,
        };
    }
    Ok(real)
}

fn in_the_way<T>(path: &Path, what: &str) -> Result<T, Diagnostic> {
    let message = format!(
        "{} is in the way: it is {what} that site-gen did not write",
        path.display()
    );
    Err(Diagnostic::new(
        message,
        "move it away, or choose another output folder",
    ))
}

/// Checks that `path` is a real folder, or does not exist.
pub fn check_folder(path: &Path) -> Result<(), Diagnostic> {
    match path.symlink_metadata() {
        Ok(found) if !found.is_dir() => in_the_way(path, "a file or a link"),
        _ => Ok(()),
    }
}

/// Checks that `name` can be written without harming any file outside `owned`, the files that
/// site-gen wrote. Returns whether the right content is there already.
pub fn check_destination(
    out: &Path,
    name: &str,
    owned: &BTreeSet<String>,
    is_up_to_date: impl Fn(&Path) -> bool,
) -> Result<bool, Diagnostic> {
    for folder in name.match_indices('/').map(|(slash, _)| &name[..slash]) {
        match out.join(folder).symlink_metadata() {
            Ok(found) if found.is_dir() => {}
            Ok(found) if found.is_symlink() => {
                return in_the_way(&out.join(folder), "a symbolic link");
            }
            Ok(found) if !found.is_file() => {
                return in_the_way(&out.join(folder), "a pipe, socket or device");
            }
            Ok(_) if !owned.contains(folder) => return in_the_way(&out.join(folder), "a file"),
            _ => return Ok(false),
        }
    }
    let path = out.join(name);
    let is_owned = |file: &Path| {
        file.strip_prefix(out)
            .is_ok_and(|name| owned.contains(&*name.to_string_lossy()))
    };
    match path.symlink_metadata() {
        Err(_) => Ok(false),
        Ok(found) if found.is_symlink() => in_the_way(&path, "a symbolic link"),
        Ok(found) if found.is_dir() => {
            let inside: Vec<_> = WalkDir::new(&path)
                .into_iter()
                .flatten()
                .filter(|entry| !entry.file_type().is_dir())
                .collect();
            let will_go = !inside.is_empty()
                && inside
                    .iter()
                    .all(|entry| entry.file_type().is_file() && is_owned(entry.path()));
            if will_go {
                Ok(false)
            } else {
                in_the_way(&path, "a folder")
            }
        }
        // Opening a named pipe would block for ever.
        Ok(found) if !found.is_file() => in_the_way(&path, "a pipe, socket or device"),
        Ok(_) if owned.contains(name) => Ok(is_up_to_date(&path)),
        // On a disk that ignores case, this is site-gen's own file under its old name, which is
        // about to be removed.
        Ok(_)
            if owned
                .iter()
                .any(|old| old.to_lowercase() == name.to_lowercase())
                && !is_listed_as(&path) =>
        {
            Ok(false)
        }
        Ok(_) if is_up_to_date(&path) => Ok(true),
        Ok(_) => in_the_way(&path, "a file"),
    }
}

/// Returns whether the disk spells `path` with exactly this case.
fn is_listed_as(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|real| real == path)
}
