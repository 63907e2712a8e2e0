use engine::Reply;
use engine::rules::Line;

use super::{Stroke, Ticket};
use crate::study::NodeId;
use crate::view::{Cursor, Direction, Field};

/// Where Greek begins.
const FIRST_AFTER_LATIN: char = '\u{370}';

/// What any widget can be told. Its own controls give actions instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// The first input that a widget gets.
    Start,
    Board(BoardInput),
    /// The taps on the board as the page painted it, before the widget had started.
    EarlyTaps(Vec<Stroke>),
    Shortcut(Shortcut),
    Typed(String),
    /// All that a field now holds.
    Edited(Field, String),
    /// A key was pressed in a tree of moves.
    Walk(Step),
    /// The start of a chosen file: enough to tell that it is too large.
    File(Vec<u8>),
    Timer(Ticket),
    Answer(Ticket, Reply),
    /// A file's text, unless it could not be had.
    Fetched(Ticket, Option<String>),
    /// The page's fragment is this link.
    Link(String),
    /// The page's fragment is no longer a link for this widget.
    LinkGone,
    Copied(bool),
    /// The device's share sheet has taken what it was offered.
    Shared,
    LeftFullScreen,
    Hidden,
    Shown,
    /// Something else changed what is stored, or there is more of it to read.
    Stored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardInput {
    /// A click with no pointer, as from a screen reader.
    Tap(Line),
    Stroke(Stroke),
    /// A drag is under way, and would draw this line if it ended now.
    Aim(Option<Line>),
    /// A screen reader has gone to this cell.
    Visit(Cursor),
    Step(Direction),
    /// Draws the line under the cursor.
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Escape,
    NewGame,
    FullScreen,
    Undo,
    Hint,
    ListOffers,
}

/// A way through a tree of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Start,
    Back,
    Forward,
    End,
    PreviousVariation,
    NextVariation,
    To(NodeId),
}

impl Step {
    /// Reads a `KeyboardEvent.key`.
    pub fn of_key(key: &str) -> Option<Self> {
        Some(match key {
            "Home" => Self::Start,
            "ArrowLeft" => Self::Back,
            "ArrowRight" => Self::Forward,
            "End" => Self::End,
            "ArrowUp" => Self::PreviousVariation,
            "ArrowDown" => Self::NextVariation,
            _ => return None,
        })
    }
}

impl BoardInput {
    /// Reads a `KeyboardEvent.key`.
    pub fn of_key(key: &str) -> Option<Self> {
        Some(match key {
            "ArrowLeft" => Self::Step(Direction::Left),
            "ArrowRight" => Self::Step(Direction::Right),
            "ArrowUp" => Self::Step(Direction::Up),
            "ArrowDown" => Self::Step(Direction::Down),
            "Enter" | " " => Self::Draw,
            _ => return None,
        })
    }
}

impl Shortcut {
    /// Reads a `KeyboardEvent`'s `key`. On a keyboard for another alphabet, its `code` says which
    /// Latin letter has that place.
    pub fn of_key(key: &str, code: &str) -> Option<Self> {
        let is_latin = key.chars().all(|c| c < FIRST_AFTER_LATIN);
        let key = if is_latin {
            key
        } else {
            code.strip_prefix("Key")?
        };
        Some(match key {
            "Escape" => Self::Escape,
            "n" | "N" => Self::NewGame,
            "f" | "F" => Self::FullScreen,
            "u" | "U" => Self::Undo,
            "h" | "H" => Self::Hint,
            "t" | "T" => Self::ListOffers,
            _ => return None,
        })
    }
}
