//! Reads a game in whichever format it was pasted.

use engine::rules::{Record, picture};

use super::annotated::{self, TreeError};
use super::{Draft, ReadError, Study, Tree, golem};
use crate::session::escape::decode_hex_escapes;
use crate::session::link;
use crate::session::{Pen, correspondence};

/// The maximum length of the text, in bytes. It is enough for the largest tree with the longest
/// comments, in any script.
const MAX_TEXT_BYTES: usize = 8 << 20;

/// Parses notation (with or without variations and comments), a text picture of a board, a link, or
/// a Little Golem record.
pub fn read(text: &str) -> Result<Study, ReadError> {
    let text = text.trim_start_matches('\u{feff}');
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReadError::TooLong);
    }
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    if let Some(fragment) = fragment_of(text.trim()) {
        let decoded = decode_hex_escapes('%', fragment);
        return read_fragment(decoded.as_deref().unwrap_or(fragment));
    }
    // A comment may hold any text, so the format is detected from the text before the first
    // comment.
    let before_comments = text.split('{').next().unwrap_or_default();
    let tree = if golem::is_record(text) {
        Tree::of(&golem::read(text)?)
    } else if picture::is_picture(before_comments) {
        read_picture(text)?
    } else {
        annotated::read(text)?
    };
    Ok(Study::of(tree))
}

/// Parses a picture. Moves, comments and variations may follow the line that says who is to move.
fn read_picture(text: &str) -> Result<Tree, TreeError> {
    let (start, moves) = Record::from_picture(text)?;
    annotated::read_after(&start, &moves)
}

/// Returns the fragment if `text` is a link, which may be a whole URL or only the fragment.
fn fragment_of(text: &str) -> Option<&str> {
    let first_word = text.split_whitespace().next()?;
    if first_word.contains('{') {
        return None;
    }
    match text.split_once('#').filter(|_| first_word.contains('#')) {
        Some((_, fragment)) => Some(fragment),
        None if first_word.contains("://") => Some(""),
        None => holds_position(text).then_some(text),
    }
}

fn holds_position(fragment: &str) -> bool {
    link::board(fragment).is_some()
        || super::link::is_study(fragment)
        || Draft::from_fragment(fragment).is_some()
}

fn read_fragment(fragment: &str) -> Result<Study, ReadError> {
    if super::link::is_study(fragment) {
        return super::link::read(fragment);
    }
    let (record, starts) = if correspondence::is_game_link(fragment) {
        let record = correspondence::GameLink::read(fragment)?.record;
        let finished = Some(record).filter(|record| record.state().is_over());
        (finished.ok_or(ReadError::GameByLink)?, Pen::Purple)
    } else if let Some(draft) = Draft::from_fragment(fragment) {
        (Record::new(draft.checked()?), Pen::Purple)
    } else {
        link::board(fragment).ok_or(ReadError::NoPosition)?;
        let (record, lineup) = link::read_as_written(fragment)?;
        (record, lineup.starts())
    };
    let tree = Tree::of(&record);
    let at = super::link::requested_node(fragment, &tree).unwrap_or(tree.end_of(Tree::ROOT));
    Ok(Study {
        at,
        starts,
        ..Study::of(tree)
    })
}
