use super::Ticket;
use crate::engine::Reply;
use crate::rules::Line;
use crate::view::{Cursor, Direction};

/// What any widget can be told. Its own controls give actions instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// The first input that a widget gets.
    Start,
    Board(BoardInput),
    /// The taps on the board as the page painted it, before the widget had started.
    EarlyTaps(Vec<Line>),
    Shortcut(Shortcut),
    Typed(String),
    /// The start of a chosen file: enough to tell that it is too large.
    File(Vec<u8>),
    Timer(Ticket),
    Answer(Ticket, Reply),
    /// The page's fragment is this position link.
    Link(String),
    /// The page's fragment is no longer a link for this widget.
    LinkGone,
    Copied(bool),
    LeftFullScreen,
    Hidden,
    Shown,
    /// Something else changed what is stored, or there is more of it to read.
    Stored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardInput {
    Tap(Line),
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
    /// Reads a `KeyboardEvent.key`.
    pub fn of_key(key: &str) -> Option<Self> {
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
