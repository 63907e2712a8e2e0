//! Merges the studies of an imported file with the stored ones. A study that has changed only in
//! the browser, or only in the file, remains a single study.
//!
//! If each copy has something that the other lacks, the file's copy is stored beside the browser's,
//! under the same name with a suffix. Later imports are compared with those suffixed copies too.

use crate::storage::{Item, Kind, SavedStudy, Store, fingerprint};

pub(super) struct StudyImporter {
    /// The names of the stored studies.
    names: Vec<String>,
}

impl StudyImporter {
    pub fn new(store: &Store) -> Self {
        let mut names = store.names();
        names.retain(|name| Kind::of(name) == Some(Kind::Study));
        names.sort_unstable();
        Self { names }
    }

    /// Imports one study. It is skipped if a stored copy supersedes it, replaces a copy that it
    /// supersedes, and is otherwise stored under an unused name.
    pub fn add(&mut self, store: &mut Store, name: &str, text: &str) {
        let added = SavedStudy::decode(name, text);
        let copies = (self.names.iter()).filter(|other| base_name(other) == base_name(name));
        let mut superseded = None;
        for other in copies {
            let Some(stored) = store.text(other) else {
                continue;
            };
            let (Some(added), Some(here)) = (&added, SavedStudy::decode(other, &stored)) else {
                if stored == text {
                    return;
                }
                continue;
            };
            let (is_ahead, is_behind) = (supersedes(added, &here), supersedes(&here, added));
            if is_ahead && (!is_behind || added.changed_at > here.changed_at) {
                superseded = superseded.or(Some(other.clone()));
            } else if is_behind {
                return;
            }
        }
        let name = superseded.unwrap_or_else(|| {
            let suffix = added.map_or_else(|| fingerprint(text), |added| added.fingerprint());
            let mut name = name.to_owned();
            while store.text(&name).is_some() {
                name = format!("{name}-{suffix}");
            }
            self.names.push(name.clone());
            name
        });
        store.write_text(&name, text.to_owned());
    }
}

/// Returns whether `one` was made from `other`, or has all of its moves and comments.
fn supersedes(one: &SavedStudy, other: &SavedStudy) -> bool {
    one.history.contains(&other.fingerprint()) || one.study.tree.contains(&other.study.tree)
}

/// Returns a study's name without the suffixes that imports have added.
fn base_name(name: &str) -> &str {
    let id = name.rfind(':').unwrap_or(0);
    name[id..].find('-').map_or(name, |dash| &name[..id + dash])
}
