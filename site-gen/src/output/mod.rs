//! Writes a site to disk, and deletes only what an earlier build wrote.
//!
//! The folder's manifest lists those files. It gains the new names before anything else changes and
//! loses the old ones last, so that a build which is interrupted leaves nothing unaccounted for.

mod create;
mod guard;
mod manifest;

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use rayon::prelude::*;

pub use create::create_all;

use crate::body::Body;
use crate::fault::{Fault, Faults};
use crate::site::Site;
use crate::terminal::Progress;

/// What a build would do to a folder, worked out without touching it.
pub struct Plan<'a> {
    site: &'a Site,
    out: std::path::PathBuf,
    earlier: BTreeSet<String>,
    changed: Vec<(&'a String, &'a Body)>,
}

impl<'a> Plan<'a> {
    pub fn new(site: &'a Site, root: &Path, out: &Path) -> Result<Self, Faults> {
        let out = guard::resolve(out, root, &site.sources)?;
        let earlier = manifest::read(&out)?;
        let is_new_folder = !out.exists();
        let compare = |(name, body): (&'a String, &'a Body)| {
            if let Body::File(path) = body {
                fs::File::open(path).map_err(|error| Fault::io("read", path, &error))?;
            }
            let is_current = !is_new_folder
                && guard::check_place(&out, name, &earlier, |path| holds(path, body))?;
            Ok((!is_current).then_some((name, body)))
        };
        let compared: Vec<Result<_, Fault>> = site.files.par_iter().map(compare).collect();
        let faults: BTreeSet<_> = compared
            .iter()
            .filter_map(|result| result.as_ref().err().cloned())
            .collect();
        if !faults.is_empty() {
            return Err(faults.into_iter().collect());
        }
        Ok(Self {
            site,
            out,
            earlier,
            changed: compared.into_iter().flatten().flatten().collect(),
        })
    }

    pub fn carry_out(self) -> Result<(), Fault> {
        let Self {
            site,
            out,
            earlier,
            changed,
        } = self;
        fs::create_dir_all(&out).map_err(|error| Fault::io("create", &out, &error))?;
        // A file that was already right, but is not ours, stays unlisted and so is never deleted.
        let written = changed.iter().map(|(name, _)| name.as_str());
        let mut ours: BTreeSet<&str> = earlier.iter().map(String::as_str).chain(written).collect();
        manifest::write(&out, &ours)?;
        // Before writing: a stale file may stand where a folder goes, or differ from a new one only
        // by case.
        let stale: Vec<_> = earlier
            .iter()
            .filter(|name| !site.files.contains_key(*name))
            .collect();
        for name in &stale {
            remove(&out, name)?;
            ours.remove(name.as_str());
        }
        let progress = Progress::new("Writing", changed.len());
        changed.par_iter().try_for_each(|(name, body)| {
            progress.tick();
            let path = out.join(name);
            write(&path, body, earlier.contains(*name))
                .map_err(|error| Fault::io("write", &path, &error))
        })?;
        if stale.is_empty() {
            Ok(())
        } else {
            manifest::write(&out, &ours)
        }
    }
}

fn holds(path: &Path, body: &Body) -> bool {
    let open = |path| fs::File::open(path).map(BufReader::new);
    let same = open(path).and_then(|file| match body {
        Body::Bytes(bytes) => same_bytes(file, bytes.as_ref()),
        Body::File(source) => same_bytes(file, open(source)?),
    });
    same.unwrap_or(false)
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

fn write(path: &Path, body: &Body, may_exist: bool) -> io::Result<()> {
    // Replaced, not overwritten, in case it is a hard link to something else.
    if !may_exist || fs::remove_file(path).is_err() {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
    }
    match body {
        Body::Bytes(bytes) => fs::write(path, bytes),
        Body::File(source) => {
            io::copy(&mut fs::File::open(source)?, &mut fs::File::create(path)?).map(drop)
        }
    }
}

/// Removes a file of ours, and the folders that this leaves empty.
fn remove(out: &Path, name: &str) -> Result<(), Fault> {
    let path = out.join(name);
    let folders = || path.ancestors().skip(1).take_while(|folder| *folder != out);
    if folders().any(Path::is_symlink) {
        return Ok(());
    }
    if path.symlink_metadata().is_ok_and(|found| found.is_file()) {
        fs::remove_file(&path).map_err(|error| Fault::io("remove", &path, &error))?;
    }
    // Only an empty folder can be removed this way.
    folders().for_each(|folder| drop(fs::remove_dir(folder)));
    Ok(())
}
