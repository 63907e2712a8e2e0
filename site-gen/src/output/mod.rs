//! Writes a site to disk, and deletes only what an earlier build wrote.
//!
//! The folder's `manifest` lists those files, and `guard` protects everything else. New files are
//! first written to a `staging` folder, so a full disk leaves the last good site as it was. A name
//! joins the manifest only once its file is in the site. `create` is the separate writer for
//! `init` and `update`.

mod create;
mod guard;
mod manifest;
mod staging;

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use rayon::prelude::*;

pub use create::{create_all, replace};

use self::staging::Staging;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::file_content::FileContent;
use crate::route::{MANIFEST, STAGING};
use crate::site::Site;

/// What a build would do to a folder, worked out without touching it.
pub struct Plan<'a> {
    site: &'a Site,
    out: std::path::PathBuf,
    /// The files in the folder that site-gen wrote.
    owned: BTreeSet<String>,
    changed: Vec<(&'a String, &'a FileContent)>,
}

impl<'a> Plan<'a> {
    pub fn new(site: &'a Site, root: &Path, out: &Path) -> Result<Self, Diagnostics> {
        let out = guard::resolve(out, root, &site.sources)?;
        guard::check_folder(&out.join(STAGING))?;
        let mut earlier = BTreeSet::from_iter(manifest::read(&out.join(MANIFEST))?);
        // An interrupted build may have moved files in without recording them in the manifest.
        earlier.extend(Staging::of(&out).moved()?);
        let is_new_folder = !out.exists();
        let compare = |(name, content): (&'a String, &'a FileContent)| {
            let is_current = !is_new_folder
                && guard::check_destination(&out, name, &earlier, |path| {
                    has_content(path, content)
                })?;
            Ok((!is_current).then_some((name, content)))
        };
        let compared: Vec<Result<_, Diagnostic>> = site.files.par_iter().map(compare).collect();
        let diagnostics: BTreeSet<_> = compared
            .iter()
            .filter_map(|result| result.as_ref().err().cloned())
            .collect();
        if !diagnostics.is_empty() {
            return Err(diagnostics.into_iter().collect());
        }
        Ok(Self {
            site,
            out,
            owned: earlier,
            changed: compared.into_iter().flatten().flatten().collect(),
        })
    }

    pub fn execute(mut self) -> Result<(), Diagnostic> {
        fs::create_dir_all(&self.out)
            .map_err(|error| Diagnostic::io("create", &self.out, &error))?;
        let staging = Staging::of(&self.out);
        self.save_manifest()?;
        staging.remove()?;
        let outcome = staging
            .write_files(&self.changed, &self.out)
            .and_then(|()| self.remove_stale_files())
            .and_then(|()| staging.move_into(&self.out));
        // A file that already had the right content, but that site-gen did not write, stays
        // unlisted and so is never deleted.
        let recorded = staging.moved().and_then(|moved| {
            self.owned.extend(moved);
            self.save_manifest()?;
            staging.remove()
        });
        outcome.and(recorded)
    }

    fn save_manifest(&self) -> Result<(), Diagnostic> {
        manifest::write(
            &self.out.join(MANIFEST),
            self.owned.iter().map(String::as_str),
        )
    }

    /// Removes the files that the site no longer has. This runs before any file is moved in,
    /// because a stale file may stand where a folder goes, or differ from a new file only by case.
    fn remove_stale_files(&mut self) -> Result<(), Diagnostic> {
        let stale = self
            .owned
            .iter()
            .filter(|name| !self.site.files.contains_key(*name));
        for name in stale.cloned().collect::<Vec<_>>() {
            remove(&self.out, &name)?;
            self.owned.remove(&name);
        }
        self.save_manifest()
    }
}

fn has_content(path: &Path, content: &FileContent) -> bool {
    let (Ok(file), Ok(reader)) = (fs::File::open(path), content.open()) else {
        return false;
    };
    same_bytes(BufReader::new(file), reader).unwrap_or(false)
}

fn same_bytes(mut one: impl BufRead, mut other: impl BufRead) -> io::Result<bool> {
    loop {
        let (these, those) = (one.fill_buf()?, other.fill_buf()?);
        let length = these.len().min(those.len());
        if length == 0 || these[..length] != those[..length] {
            return Ok(these.is_empty() && those.is_empty());
        }
        one.consume(length);
        other.consume(length);
    }
}

/// Removes a file that site-gen wrote, and any folders that this leaves empty.
fn remove(out: &Path, name: &str) -> Result<(), Diagnostic> {
    let path = out.join(name);
    let folders = || path.ancestors().skip(1).take_while(|folder| *folder != out);
    if folders().any(Path::is_symlink) {
        return Ok(());
    }
    if path.symlink_metadata().is_ok_and(|found| found.is_file()) {
        fs::remove_file(&path).map_err(|error| Diagnostic::io("remove", &path, &error))?;
    }
    // `remove_dir` fails on a folder that is not empty, which is what is wanted.
    folders().for_each(|folder| drop(fs::remove_dir(folder)));
    Ok(())
}
