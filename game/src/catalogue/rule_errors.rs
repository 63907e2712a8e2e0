//! Translates the engine's errors into the visitor's language. The engine itself has only English.

use engine::rules::picture::{Expected, PictureError};
use engine::rules::{ArrangeError, MoveError, NotationError, NotationErrorKind};

use super::say;

/// An error whose `Display` is English, and which visitors may see.
pub trait Localize {
    /// Returns the error's message in the current locale.
    fn localized(&self) -> String;
}

impl Localize for MoveError {
    fn localized(&self) -> String {
        match self {
            Self::Repeated(line) => say!(FaultRepeated, line),
            Self::OffBoard(text, size) => say!(FaultOffBoard, text, size),
            // The enum is public and non-exhaustive, so it may gain variants.
            other => other.to_string(),
        }
    }
}

impl Localize for ArrangeError {
    fn localized(&self) -> String {
        match self {
            Self::Unowned(square) => say!(FaultUnowned, r#box = square),
            Self::Unfinished(square) => say!(FaultUnfinished, r#box = square),
            Self::Shared(square) => say!(FaultShared, r#box = square),
            Self::NoSuchSeat(seat) => say!(FaultNoSuchSeat, seat),
        }
    }
}

impl Localize for NotationError {
    fn localized(&self) -> String {
        use NotationErrorKind as Kind;
        match self.kind() {
            Kind::Empty => say!(FaultEmpty),
            Kind::NotASize(text) => say!(FaultNotASize, text),
            Kind::SizeOutOfRange(text) => say!(FaultSizeOutOfRange, text),
            Kind::NotALine(text) => say!(FaultNotALine, text),
            Kind::Diagonal(text) => say!(FaultDiagonal, text),
            Kind::NotNeighbours(text) => say!(FaultNotNeighbours, text),
            Kind::OffEveryBoard(text) => say!(FaultOffEveryBoard, text),
            Kind::RepeatedAs(text, line) => say!(FaultRepeatedAs, text, line),
            Kind::OffBoardAs(text, size) => say!(FaultOffBoard, text, size),
            Kind::Players(text) => say!(FaultPlayers, text),
            Kind::NothingToPlay => say!(FaultNothingToPlay),
            Kind::NotForTwo => say!(FaultNotForTwo),
            Kind::NotAnOwner(text) => say!(FaultNotAnOwner, text),
            Kind::NoTurn => say!(FaultNoTurn),
            Kind::Illegal(error) => error.localized(),
            Kind::Picture(error) => error.localized(),
            Kind::Arranged(error) => error.localized(),
        }
    }
}

impl Localize for PictureError {
    fn localized(&self) -> String {
        match self {
            Self::Size => say!(PictureSize),
            Self::Unexpected {
                row,
                found,
                expected,
            } => {
                let expected = match expected {
                    Expected::Dot => "dot",
                    Expected::Across => "across",
                    Expected::Down => "down",
                    Expected::Owner => "owner",
                    Expected::End => "end",
                };
                say!(PictureUnexpected, row, text = found, expected)
            }
            Self::Owners(error) => say!(PictureOwners, fault = error.localized()),
            Self::Turn(text) => say!(PictureTurn, text),
            Self::Above(text) => say!(PictureAbove, text),
        }
    }
}
