//! The stored form of a study.

use engine::rules::Line;

use super::envelope::{Item, unwrap, wrap};
use crate::session::Pen;
use crate::study::{Study, Tree, annotated};

const VERSION: u32 = 2;
const VERSION_WITHOUT_HISTORY: u32 = 1;
const MAX_HISTORY: usize = 40;

#[derive(Clone, Debug)]
pub struct SavedStudy {
    pub study: Study,
    /// The time of the last change, in milliseconds since 1970.
    pub changed_at: u64,
    /// A fingerprint of the tree as it was each time that the study was opened, oldest first. An
    /// exported copy matches one of these, which lets an import tell an earlier copy from a copy
    /// that has diverged.
    pub history: Vec<String>,
}

impl SavedStudy {
    pub fn fingerprint(&self) -> String {
        crate::storage::fingerprint(&annotated::write(&self.study.tree))
    }

    /// Returns the history for the next saved version of this study, which ends with the current
    /// tree's fingerprint.
    pub fn next_history(&self) -> Vec<String> {
        let (mut history, current) = (self.history.clone(), self.fingerprint());
        history.retain(|earlier| *earlier != current);
        history.push(current);
        history.split_off(history.len().saturating_sub(MAX_HISTORY))
    }
}

/// Returns a study's five strings: the time, the tree, the moves to the current node, the first
/// seat's pen and the history. Parsing a tree is slow, so an item counts as readable if this
/// succeeds. Only the analysis board and Import parse the tree.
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
            starts: Pen::from_key(&starts)?,
            ..Study::of(tree)
        };
        Some(Self {
            study,
            changed_at: changed_at.parse().ok()?,
            history: history.split_whitespace().map(str::to_owned).collect(),
        })
    }

    fn encode(&self) -> String {
        let Study {
            tree, at, starts, ..
        } = &self.study;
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
