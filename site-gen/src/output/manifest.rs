//! Reads and writes the manifest: the list of the files that site-gen wrote in a folder.

use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path};

use crate::diagnostic::Diagnostic;

const HEADING: &str = "# site-gen wrote these files, and will delete no others.";

pub fn read(path: &Path) -> Result<Vec<String>, Diagnostic> {
    // Opening a named pipe would block for ever.
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        let message = format!(
            "{} is in the way: it is not an ordinary file",
            path.display()
        );
        return Err(Diagnostic::new(
            message,
            "move it away, or choose another output folder",
        ));
    }
    let text = match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        read => read.map_err(|error| Diagnostic::io("read", path, &error))?,
    };
    // Anyone can edit the list, so it is trusted only for names that a build could have written.
    let is_plain = |part: Component<'_>| matches!(part, Component::Normal(name) if !name.eq_ignore_ascii_case(".git"));
    let names = text
        .lines()
        .skip(1)
        .filter(|name| !name.is_empty() && Path::new(name).components().all(is_plain));
    Ok(names.map(str::to_owned).collect())
}

/// Writes the list to a temporary file and renames that, so that the list is never half written.
pub fn write<'a>(path: &Path, names: impl Iterator<Item = &'a str>) -> Result<(), Diagnostic> {
    let temporary = path.with_added_extension("tmp");
    let lines = [HEADING].into_iter().chain(names);
    let text: String = lines.flat_map(|line| [line, "\n"]).collect();
    let _ = fs::remove_file(&temporary);
    fs::write(&temporary, text)
        .and_then(|()| fs::rename(&temporary, path))
        .map_err(|error| Diagnostic::io("write", path, &error))
}
