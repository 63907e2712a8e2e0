//! The inputs that any widget can receive, and the keys that produce them.

use engine::Reply;
use engine::rules::Line;

use super::{Stroke, Ticket};
use crate::live::SocketEvent;
use crate::study::NodeId;
use crate::view::{Cursor, Direction, Field};

/// The first character of Unicode's Greek block. Anything before it counts as Latin.
const FIRST_AFTER_LATIN: char = '\u{370}';

/// An event that any widget can receive. A widget's own buttons produce its `Widget::Action`
/// instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// The widget has started. This is always its first input.
    Start,
    Board(BoardInput),
    /// The taps that were made on the static board before the widget started.
    EarlyTaps(Vec<Stroke>),
    Shortcut(Shortcut),
    /// A form was submitted with this text in its first field.
    Typed(String),
    /// A field was edited, and this is its whole new value.
    Edited(Field, String),
    /// A navigation key was pressed in a move tree.
    TreeStep(Step),
    /// The visitor chose a file. A file that is too large is cut off just past the size limit.
    File(Vec<u8>),
    Timer(Ticket),
    Reply(Ticket, Reply),
    /// A fetch has ended with the file's text, or with `None` if it failed.
    Fetched(Ticket, Option<String>),
    /// The URL's fragment has become this link.
    Link(String),
    /// The URL's fragment is no longer a link for this widget.
    LinkGone,
    /// A copy to the clipboard has succeeded (`true`) or failed.
    Copied(bool),
    /// The device's share sheet accepted what it was offered.
    Shared,
    LeftFullScreen,
    Hidden,
    Shown,
    /// Another window or widget changed storage, or a scan of storage has more to read.
    StorageChanged,
    /// Something has happened to the connection to the relay.
    Socket(SocketEvent),
}

/// A pointer, keyboard or screen reader event on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardInput {
    /// A line was clicked without a pointer, as a screen reader does.
    Tap(Line),
    Stroke(Stroke),
    /// A drag is in progress, and would draw this line if it ended now.
    PreviewDrag(Option<Line>),
    /// A screen reader has focused this cell.
    FocusCell(Cursor),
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

/// A navigation step in a move tree.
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
    /// Returns the step for a `KeyboardEvent.key`, if there is one.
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
    /// Returns the board input for a `KeyboardEvent.key`, if there is one.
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
    /// Returns the shortcut for a `KeyboardEvent`'s `key`. On a keyboard for a non-Latin alphabet,
    /// the event's `code` says which Latin letter is in that key's position.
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
