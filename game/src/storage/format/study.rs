//! The stored form of a study.

use engine::rules::Line;

use super::envelope::{Item, unwrap, wrap};
use crate::session::Pen;
use crate::study::{Study, Tree, annotated};

const VERSION: u32 = 2;
const VERSION_WITHOUT_HISTORY: u32 = 1;
const LONGEST_HISTORY: usize = 40;

#[derive(Clone, Debug)]
pub struct SavedStudy {
    pub study: Study,
    /// Milliseconds since 1970.
    pub changed_at: u64,
    /// A fingerprint of its tree as it was each time that it was opened, the latest last. An export has
    /// one of those, so an import can tell an earlier copy from one that has gone its own way.
    pub history: Vec<String>,
}

impl SavedStudy {
    pub fn fingerprint(&self) -> String {
        crate::storage::fingerprint(&annotated::write(&self.study.tree))
    }

    /// For what is saved in its place.
    pub fn next_history(&self) -> Vec<String> {
        let (mut history, own) = (self.history.clone(), self.fingerprint());
        history.retain(|earlier| *earlier != own);
        history.push(own);
        history.split_off(history.len().saturating_sub(LONGEST_HISTORY))
    }
}

/// The time, the tree, the lines to its place, the first pen and the history. Reading a tree takes
/// time, so to all but the analysis board and Import this much makes an item readable.
pub fn fields(text: &str) -> Option<[String; 5]> {
    let without_history = || {
        let mut fields: Vec<String> = unwrap(text, VERSION_WITHOUT_HISTORY)?;
        fields.push(String::new());
        Some(fields)
    };
    unwrap(text, VERSION)
        .or_else(without_history)?
        .try_into()
        .ok()
}

impl Item for SavedStudy {
    fn decode(_: &str, text: &str) -> Option<Self> {
        let [changed_at, tree, lines, starts, history] = fields(text)?;
        let tree = annotated::read(&tree).ok()?;
        let lines: Option<Vec<Line>> = lines
            .split_whitespace()
            .map(|line| line.parse().ok())
            .collect();
        let study = Study {
            at: tree.find(Tree::ROOT, &lines?)?,
            tree,
            starts: Pen::from_key(&starts)?,
        };
        Some(Self {
            study,
            changed_at: changed_at.parse().ok()?,
            history: history.split_whitespace().map(str::to_owned).collect(),
        })
    }

    fn encode(&self) -> String {
        let Study { tree, at, starts } = &self.study;
        let lines: Vec<_> = tree
            .record(*at)
            .lines()
            .iter()
            .map(Line::to_string)
            .collect();
        let fields = [
            self.changed_at.to_string(),
            annotated::write(tree),
            lines.join(" "),
            starts.key().to_owned(),
            self.history.join(" "),
        ];
        wrap(&fields[..], VERSION)
    }
}
