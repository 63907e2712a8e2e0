//! Writes a site's source files, for `site-gen init` and `site-gen update`.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use crate::diagnostic::Diagnostic;
use crate::english::count;

/// Writes new files under `dir`. If any of them exists already, none is written.
pub fn create_all(dir: &Path, files: &[(String, impl AsRef<[u8]>)]) -> Result<(), Diagnostic> {
    const FIX: &str = "nothing was written; choose a new or empty folder";
    let paths: Vec<_> = files.iter().map(|(name, _)| dir.join(name)).collect();
    if let Some(file) = paths
        .iter()
        .flat_map(|path| path.ancestors().skip(1))
        .find(|folder| folder.is_file())
    {
        return Err(Diagnostic::new(
            format!("{} is a file, not a folder", file.display()),
            FIX,
        ));
    }
    let taken: Vec<_> = paths
        .iter()
        .filter(|path| path.symlink_metadata().is_ok())
        .collect();
    if let Some(first) = taken.first() {
        let message = format!(
            "this would overwrite {}, starting with {}",
            count(taken.len(), "file", "files"),
            first.display()
        );
        return Err(Diagnostic::new(message, FIX));
    }
    files.iter().try_for_each(|(name, bytes)| {
        let path = dir.join(name);
        let written = path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| File::create_new(&path)?.write_all(bytes.as_ref()));
        written.map_err(|error| Diagnostic::io("write", &path, &error))
    })
}

/// Writes one file whole or not at all, in place of any that is there.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    // The build takes a name that ends in `~` for an editor's backup, and so ignores a leftover one.
    let unfinished = path.with_added_extension("site-gen~");
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(&unfinished, bytes))
        .and_then(|()| fs::rename(&unfinished, path))
        .map_err(|error| Diagnostic::io("write", path, &error))
}
