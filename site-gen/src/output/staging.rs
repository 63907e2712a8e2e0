//! The folder in which a build writes its files before it moves any of them into the site.
//!
//! The files are laid out as in the site, so that a whole new folder moves with one rename. Once all
//! are complete, a list of their names is written beside them. So whenever a build stops, the files
//! that it moved into the site are exactly those that are on the list and missing from the folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::manifest;
use crate::diagnostic::Diagnostic;
use crate::file_content::FileContent;
use crate::route::STAGING;
use crate::terminal::Progress;

const FILES: &str = "files";
const LIST: &str = "names";

pub struct Staging(PathBuf);

impl Staging {
    pub fn of(out: &Path) -> Self {
        Self(out.join(STAGING))
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.join(FILES).join(name)
    }

    /// Writes the files, and then the list of their names. `out` is used only in errors, which name
    /// a file by its destination.
    pub fn write_files(
        &self,
        files: &[(&String, &FileContent)],
        out: &Path,
    ) -> Result<(), Diagnostic> {
        let top = self.file("");
        fs::create_dir_all(&top).map_err(|error| Diagnostic::io("create", &top, &error))?;
        let progress = Progress::new("Writing", files.len());
        let write = |(name, content): &(&String, &FileContent)| {
            progress.tick();
            let (path, mut reader) = (self.file(name), content.open()?);
            (path.parent().map_or(Ok(()), fs::create_dir_all))
                .and_then(|()| File::create(&path))
                .and_then(|mut file| copy(&mut reader, &mut file))
                .map_err(|error| Diagnostic::io("write", &out.join(name), &error))
        };
        files.par_iter().try_for_each(write)?;
        let names = files.iter().map(|(name, _)| name.as_str());
        manifest::write(&self.0.join(LIST), names)
    }

    pub fn move_into(&self, out: &Path) -> Result<(), Diagnostic> {
        merge(&self.file(""), out)
    }

    /// Returns the names of the files that have been moved into the site.
    pub fn moved(&self) -> Result<Vec<String>, Diagnostic> {
        let names = manifest::read(&self.0.join(LIST))?.into_par_iter();
        Ok(names.filter(|name| !self.file(name).exists()).collect())
    }

    pub fn remove(&self) -> Result<(), Diagnostic> {
        let if_there = |removed: io::Result<()>| match removed {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            other => other,
        };
        // The list is removed first. While it exists, a deleted file would look like one that was
        // moved.
        if_there(fs::remove_file(self.0.join(LIST)))
            .and_then(|()| if_there(fs::remove_dir_all(&self.0)))
            .map_err(|error| Diagnostic::io("remove", &self.0, &error))
    }
}

/// Moves a file or a folder to `to`. If a folder is there already, it takes the content.
fn merge(from: &Path, to: &Path) -> Result<(), Diagnostic> {
    let failed = |error| Diagnostic::io("write", to, &error);
    if !(to.is_dir() && from.is_dir()) {
        return fs::rename(from, to).map_err(failed);
    }
    let entries = fs::read_dir(from).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    (entries.map_err(failed)?.into_par_iter())
        .try_for_each(|entry| merge(&entry.path(), &to.join(entry.file_name())))
}

/// Copies `reader` to `file`. Unlike `io::copy`, this writes content that is in memory with one
/// call.
fn copy(reader: &mut impl io::BufRead, file: &mut File) -> io::Result<()> {
    while let piece @ [_, ..] = reader.fill_buf()? {
        io::Write::write_all(file, piece)?;
        let length = piece.len();
        reader.consume(length);
    }
    Ok(())
}
