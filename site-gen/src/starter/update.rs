//! Works out how to bring a site's copy of the starter and the theme up to this release.

use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use super::File;
use super::record::{Record, hash};
use crate::config;
use crate::diagnostic::Diagnostic;
use crate::source::CONTENT;

#[derive(Default)]
pub struct Plan {
    /// This release's version of each file that the owner has not changed.
    pub replaced: Vec<File>,
    /// The pages that the starter has gained.
    pub added: Vec<File>,
    /// The files that both the owner and this release have changed, each with the owner's content.
    pub kept: Vec<(File, Vec<u8>)>,
    /// The record to write once the files are written.
    pub record: Record,
}

impl Plan {
    pub fn for_site(root: &Path) -> Result<Self, Diagnostic> {
        let mut plan = Self {
            record: Record::read(root)?,
            ..Self::default()
        };
        let tags = plan.record.language.iter().flat_map(|tags| tags.split(','));
        let tags: Vec<_> = tags.filter_map(|tag| tag.parse().ok()).collect();
        let mut newest = [super::files(&tags), super::theme_files()].concat();
        newest.retain(|(name, _)| name != config::FILE);
        let mut has_starter_page = false;
        // A translation takes its positions from its original, so the originals are settled first.
        newest.sort_by_key(|(name, _)| translation_of(name).is_some());
        let mut current = HashSet::new();
        for file in newest {
            if let Some((original, home)) = translation_of(&file.0)
                && !(current.contains(&original) && root.join(home).exists())
            {
                continue;
            }
            let (name, new_hash) = (file.0.clone(), hash(&file.1));
            let (path, written) = (root.join(&name), plan.record.files.get(&name));
            let is_page = name.starts_with(CONTENT);
            let own = match fs::read(&path) {
                Ok(own) => own,
                // The owner has deleted a file that the record has. A theme file that is missing
                // comes from the built-in theme anyway.
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    if is_page && written.is_none() {
                        current.insert(name);
                        plan.added.push(file);
                    }
                    continue;
                }
                Err(error) => return Err(Diagnostic::io("read", &path, &error)),
            };
            let own_hash = hash(&own);
            // A symbolic link may lead to a file that other sites share.
            let is_unchanged = written == Some(&own_hash) && !path.is_symlink();
            has_starter_page |= is_page && (is_unchanged || own_hash == new_hash);
            if is_unchanged || own_hash == new_hash {
                current.insert(name.clone());
            }
            if own_hash == new_hash {
                plan.record.files.insert(name, new_hash);
            } else if is_unchanged {
                plan.record.files.insert(name, new_hash);
                plan.replaced.push(file);
            } else if written != Some(&new_hash) {
                plan.kept.push((file, own));
            }
        }
        // A site that has none of the starter's pages does not want its new ones either.
        plan.added.retain(|_| has_starter_page);
        plan.record
            .files
            .extend(Record::of(None, &plan.added).files);
        Ok(plan)
    }
}

/// If `name` is a translation, returns its original's name, and that of its language's home page.
fn translation_of(name: &str) -> Option<(String, String)> {
    let (stem, tag) = name.strip_suffix(".md")?.rsplit_once('.')?;
    Some((format!("{stem}.md"), format!("{CONTENT}/index.{tag}.md")))
}
