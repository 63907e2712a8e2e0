use engine::rules::Board;

use super::Cursor;
use crate::session::Pen;

/// What an element is to its widget. Logic names elements by these, and never by tag or class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ElementRef {
    /// A board that takes the focus.
    Board,
    /// That board's drawing, in which a pointer's place is measured, with the lines that it shows.
    Drawing(Board),
    Cell(Cursor),
    CursorRing,
    LastLine,
    /// The top of a game: its score, board and buttons.
    Table,
    MenuButton,
    MenuPanel,
    Field(Field),
    /// Where the arrow keys walk through a tree of moves.
    MoveTree,
    CurrentMove,
    /// What a review has found.
    Findings,
    Notice,
    /// What came of the offer of an export.
    Backup,
    /// What was deleted, which can be brought back.
    Deleted,
    /// What a puzzle asks.
    Task,
    /// A puzzle's buttons, with what it says.
    Controls,
    OverlayKey,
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
    /// Text to copy, which cannot be changed.
    Output,
    Level,
    Columns,
    Rows,
    Opponent,
    Board,
    Theme,
    Count,
}
