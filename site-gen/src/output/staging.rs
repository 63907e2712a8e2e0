//! The folder in which a build writes its files before it moves any of them into the site.
//!
//! Each file is named by its number. Once all are complete, a list of their real names is written
//! beside them. So whenever a build stops, the files that it moved into the site are exactly those
//! that are on the list and missing from the folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::manifest;
use crate::diagnostic::Diagnostic;
use crate::file_content::FileContent;
use crate::route::STAGING;
use crate::terminal::Progress;

const LIST: &str = "names";

pub struct Staging(PathBuf);

impl Staging {
    pub fn of(out: &Path) -> Self {
        Self(out.join(STAGING))
    }

    pub fn file(&self, number: usize) -> PathBuf {
        self.0.join(number.to_string())
    }

    /// Writes the files, and then the list of their names. `out` is used only in errors, which name
    /// a file by its destination.
    pub fn write_files(
        &self,
        files: &[(&String, &FileContent)],
        out: &Path,
    ) -> Result<(), Diagnostic> {
        fs::create_dir_all(&self.0).map_err(|error| Diagnostic::io("create", &self.0, &error))?;
        let progress = Progress::new("Writing", files.len());
        let write = |(number, (name, content)): (usize, &(&String, &FileContent))| {
            progress.tick();
            let mut reader = content.open()?;
            File::create_new(self.file(number))
                .and_then(|mut file| copy(&mut reader, &mut file))
                .map_err(|error| Diagnostic::io("write", &out.join(name), &error))
        };
        files.par_iter().enumerate().try_for_each(write)?;
        let names = files.iter().map(|(name, _)| name.as_str());
        manifest::write(&self.0.join(LIST), names)
    }

    /// Returns the names of the files that have been moved into the site.
    pub fn moved(&self) -> Result<Vec<String>, Diagnostic> {
        let names = manifest::read(&self.0.join(LIST))?.into_iter().enumerate();
        let moved = names.filter(|(number, _)| !self.file(*number).exists());
        Ok(moved.map(|(_, name)| name).collect())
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
