//! Reads and writes study links, which carry a whole study: `#study=3x3+a1b1+_7BGood_7D&at=1`.

use super::{NodeId, ReadError, Study, Tree, annotated};
use crate::session::escape::{escaped, unescaped};
use crate::session::{Pen, link};

pub fn is_study(fragment: &str) -> bool {
    fragment.starts_with("study=")
}

/// Returns the fragment, without the `#`. The `at` part comes last, so that its presence shows that
/// the link was not cut short.
pub fn write(study: &Study) -> String {
    let text = annotated::write(&study.tree);
    // Node ids follow the order in which moves were added, so the link must use the id that the
    // node will have once the text is parsed again.
    let lines = study.tree.record(study.at).lines();
    let at = annotated::read(&text)
        .ok()
        .and_then(|tree| tree.find(Tree::ROOT, &lines));
    let starts = match study.starts {
        Pen::Purple => String::new(),
        pen => format!("&starts={}", pen.key()),
    };
    format!(
        "study={}{starts}&at={}",
        escaped(&text),
        at.unwrap_or(Tree::ROOT).0
    )
}

pub fn read(fragment: &str) -> Result<Study, ReadError> {
    // This check comes first, because a parse error in the tree would hide that the link was cut.
    number_at(fragment).ok_or(ReadError::CutShort)?;
    let text = value(fragment, "study=").and_then(unescaped);
    let tree = annotated::read(&text.ok_or(ReadError::CutShort)?)?;
    let starts = value(fragment, "starts=").and_then(Pen::from_key);
    Ok(Study {
        at: requested_node(fragment, &tree).unwrap_or(Tree::ROOT),
        starts: starts.unwrap_or_default(),
        ..Study::of(tree)
    })
}

/// Returns the node of `tree` that the `at` part of a fragment asks for.
pub fn requested_node(fragment: &str, tree: &Tree) -> Option<NodeId> {
    Some(NodeId(tree.move_count().min(number_at(fragment)?)))
}

fn number_at(fragment: &str) -> Option<usize> {
    value(fragment, "at=")?.parse().ok()
}

fn value<'a>(fragment: &'a str, key: &str) -> Option<&'a str> {
    link::parts(fragment).find_map(|part| part.strip_prefix(key))
}
