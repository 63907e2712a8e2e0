//! Typed references to elements, which widgets use in commands and receive in events.

use engine::rules::Board;

use super::Cursor;
use crate::session::Pen;

/// The role that an element has in its widget. Code refers to elements by these, and never by tag
/// or class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ElementRef {
    /// A board that takes the focus.
    Board,
    /// The SVG of that board, in which pointer positions are measured. It carries the lines that it
    /// shows.
    Drawing(Board),
    Cell(Cursor),
    CursorRing,
    LastLine,
    /// The top part of a game: its score, board and buttons.
    GameArea,
    MenuButton,
    MenuPanel,
    Field(Field),
    /// The area in which the arrow keys step through a tree of moves.
    MoveTree,
    CurrentMove,
    /// The results of a review, or the list on My games, or the news of a live game.
    Results,
    Notice,
    /// The notice that gives the outcome of the offer of an export.
    Backup,
    /// The notice that says what was deleted, and offers to restore it.
    Deleted,
    /// The question whether to resign.
    Question,
    /// The task that a puzzle sets.
    Task,
    /// A puzzle's buttons, with its feedback.
    Controls,
    OverlayLegend,
    ReviewBack,
    TypedLine,
    EraseButton,
    KeepButton,
}

/// A control that holds text or a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name(Pen),
    Comment,
    Paste,
    /// Read-only text for the visitor to copy.
    Output,
    Level,
    Columns,
    Rows,
    Opponent,
    Board,
    Theme,
    Count,
}
