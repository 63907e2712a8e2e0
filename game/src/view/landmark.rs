use super::Cursor;
use crate::rules::Size;

/// What an element is to its widget. Logic names elements by these, and never by tag or class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    /// A board that takes the focus.
    Board,
    /// That board's drawing, in which a pointer's place is measured.
    Drawing(Size),
    Cell(Cursor),
    CursorRing,
    /// The top of a game: its score, board and buttons.
    Table,
    MenuButton,
    MenuPanel,
    Notice,
    OverlayKey,
    ReviewBack,
    TypedLine,
    EraseButton,
    KeepButton,
}
