//! Reads a game in whichever format it was pasted.

use super::annotated::{self, TreeError};
use super::golem::{self, GolemError};
use super::{Draft, Study, Tree};
use crate::catalogue::say;
use crate::rules::{ArrangeError, Record, picture};
use crate::session::escape::with_bytes_after;
use crate::session::link::{self, LinkError};
use crate::session::{Pen, post};

/// In bytes.
const LONGEST_TEXT: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("{0}")]
    Tree(#[from] TreeError),
    #[error("{0}")]
    Link(#[from] LinkError),
    #[error("{0}")]
    Letter(#[from] post::LetterError),
    #[error("{0}")]
    Golem(#[from] GolemError),
    #[error("{0}")]
    Impossible(#[from] ArrangeError),
    #[error("{}", say!(AnalysisFaultCutShort))]
    CutShort,
    #[error("{}", say!(AnalysisFaultNoPosition))]
    NoPosition,
    #[error("{}", say!(AnalysisFaultTooLong))]
    TooLong,
    #[error("{}", say!(AnalysisFaultByLink))]
    GameByLink,
}

/// Notation, with or without variations and comments; a picture; a link; or Little Golem's record.
pub fn read(text: &str) -> Result<Study, ReadError> {
    let text = text.trim_start_matches('\u{feff}');
    if text.len() > LONGEST_TEXT {
        return Err(ReadError::TooLong);
    }
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    if let Some(fragment) = fragment_of(text.trim()) {
        let decoded = with_bytes_after('%', fragment);
        return read_fragment(decoded.as_deref().unwrap_or(fragment));
    }
    // A comment may hold anything, so only what comes before the first tells the format.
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

/// Lines and comments may follow its turn. Other words there, as `analyse` prints, are left alone.
fn read_picture(text: &str) -> Result<Tree, TreeError> {
    let after = text
        .split_once(picture::TO_MOVE)
        .map_or("", |(_, rest)| rest);
    let goes_on = |word: &str| word.starts_with('{') || names_two_dots(word);
    let is_play = after.split_whitespace().next().is_some_and(goes_on);
    let play = if is_play { after } else { "" };
    let drawing = text.strip_suffix(play).unwrap_or(text);
    annotated::read_after(&drawing.parse::<Record>()?, play)
}

/// Then it is meant as a line, even if it is none.
fn names_two_dots(word: &str) -> bool {
    let is_dot = |pair: &&[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    word.as_bytes().windows(2).filter(is_dot).count() >= 2
}

/// `None` if `text` is not a link. One may come without its address.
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
        || Draft::in_link(fragment).is_some()
}

fn read_fragment(fragment: &str) -> Result<Study, ReadError> {
    if super::link::is_study(fragment) {
        return super::link::read(fragment);
    }
    let (record, starts) = if post::is_letter(fragment) {
        let record = post::Letter::read(fragment)?.record;
        let finished = Some(record).filter(|record| record.state().is_over());
        (finished.ok_or(ReadError::GameByLink)?, Pen::Purple)
    } else if let Some(draft) = Draft::in_link(fragment) {
        (Record::new(draft.checked()?), Pen::Purple)
    } else {
        link::board(fragment).ok_or(ReadError::NoPosition)?;
        let (record, lineup) = link::read_as_written(fragment)?;
        (record, lineup.starts())
    };
    let tree = Tree::of(&record);
    let at = super::link::place(fragment, &tree).unwrap_or(tree.end_of(Tree::ROOT));
    Ok(Study { tree, at, starts })
}
