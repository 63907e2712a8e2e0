use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use game::view::words::count;

use crate::fault::Fault;

/// Writes new files under `dir`. If any is there already, writes none.
pub fn create_all(dir: &Path, files: &[(String, &[u8])]) -> Result<(), Fault> {
    let is_taken = |path: &Path| path.symlink_metadata().is_ok() || path.ancestors().any(Path::is_file);
    let taken: Vec<_> = files.iter().map(|(name, _)| dir.join(name)).filter(|path| is_taken(path)).collect();
    if let Some(first) = taken.first() {
        let message = format!(
            "this would overwrite {}, starting with {}",
            count(taken.len(), "file", "files"),
            first.display()
        );
        return Err(Fault::new(message, "nothing was written; choose a new or empty folder"));
    }
    files.iter().try_for_each(|(name, bytes)| {
        let path = dir.join(name);
        let written = path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| File::create_new(&path)?.write_all(bytes));
        written.map_err(|error| Fault::io("write", &path, &error))
    })
}
