//! The reasons why text cannot be read as notation.

use super::picture::PictureError;
use super::{ArrangeError, Line, MoveError, Size};

/// Why text is not a size, a line or a position. The message names the part that is wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct NotationError(pub(super) NotationErrorKind);

// Not part of the stable API.
#[doc(hidden)]
impl NotationError {
    pub fn kind(&self) -> &NotationErrorKind {
        &self.0
    }
}

/// The kinds of notation error. The text in each variant is an excerpt of what was typed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationErrorKind {
    #[error("the position is empty: start with a size, such as 4x4")]
    Empty,
    #[error("“{0}” is not a size: write columns x rows, such as 4x4")]
    NotASize(String),
    #[error("“{0}” is out of range: a board has 1 to 10 boxes each way")]
    SizeOutOfRange(String),
    #[error("“{0}” is not a line: write its two dots, such as a1b1")]
    NotALine(String),
    #[error("{0} is diagonal: a line goes across or down")]
    Diagonal(String),
    #[error("{0} does not join two neighbouring dots")]
    NotNeighbours(String),
    #[error("{0} is off the board")]
    OffEveryBoard(String),
    #[error("{0}")]
    Illegal(MoveError),
    #[error("{0}")]
    Picture(PictureError),
    #[error("{0} repeats {1}, which is already drawn")]
    RepeatedAs(String, Line),
    #[error("{0} is off the {1} board")]
    OffBoardAs(String, Size),
    #[error("“{0}” is out of range: a game has 2 to 4 players")]
    Players(String),
    #[error("a Swedish 1x1 board has no line left to draw")]
    NothingToPlay,
    #[error("this is a game of more than two players")]
    NotForTwo,
    #[error("“{0}” is not a box or the turn with its player, such as b2:A or turn:B")]
    NotAnOwner(String),
    #[error("“set” needs the turn after it, such as turn:A")]
    NoTurn,
    #[error("{0}")]
    Arranged(ArrangeError),
}
