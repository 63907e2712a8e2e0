//! Names and lists the stored studies. Each study is one item, and an analysis board shows the
//! study that changed last.

use super::format::study::fields;
use super::{Kind, Store};

/// Returns the item name for a study that begins on `board`. `id` comes from `slots::new_identity`.
pub fn name(board: &str, id: &str) -> String {
    Kind::Study.name(&format!("{board}:{id}"))
}

/// A stored study whose tree has not been parsed.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct StudyListing {
    pub changed_at: u64,
    pub name: String,
    pub tree: String,
}

/// Returns the studies of `board`, latest first, and the number that are too damaged to list.
pub fn on_board(store: &Store, board: &str) -> (Vec<StudyListing>, usize) {
    let prefix = name(board, "");
    let listed = |name: String| {
        let [changed_at, tree, ..] = fields(&store.text(&name)?)?;
        Some(StudyListing {
            changed_at: changed_at.parse().unwrap_or(0),
            name,
            tree,
        })
    };
    let mut names = store.names();
    names.retain(|name| name.starts_with(&prefix));
    let count = names.len();
    let mut studies: Vec<_> = names.into_iter().filter_map(listed).collect();
    studies.sort_unstable_by(|one, other| other.cmp(one));
    let damaged = count - studies.len();
    (studies, damaged)
}
