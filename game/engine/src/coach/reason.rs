//! Classifies a move by what it does, so that hints and reviews can explain it.

use crate::rules::{Board, Line};
use crate::theory::{Offer, is_safe, pieces, sacrifice, safe_lines};

/// What a line does, in the terms that the lessons use. A number in a variant counts boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Takes(u8),
    /// The line takes a box where handing back was the other choice.
    TakesAll,
    HandsBack(u8),
    /// The line leaves boxes that could have been taken, and is not a handback.
    Declines,
    Safe,
    /// The line gives boxes away although a safe line exists.
    SacrificesEarly(u8),
    /// The line gives away a pair so that it cannot be handed back.
    PairByItsMiddle,
    OpensLoop(u8),
    /// The line gives boxes away, and no other line gives fewer.
    GivesFewest(u8),
    Gives(u8),
}

impl Reason {
    pub fn of(board: Board, line: Line) -> Self {
        let (before, after) = (Offer::on(board), Offer::on(board.after(line)));
        match board.claims(line) {
            0 if before.handback == Some(after.boxes)
                && after.handback.is_none()
                && after.rest == before.rest =>
            {
                Self::HandsBack(after.boxes)
            }
            0 if before.boxes > 0 => Self::Declines,
            0 if is_safe(board, line) => Self::Safe,
            0 if !safe_lines(board).is_empty() => Self::SacrificesEarly(after.boxes),
            0 if after.boxes == 2 && after.handback.is_none() => Self::PairByItsMiddle,
            0 if pieces(board)
                .iter()
                .any(|piece| piece.is_loop() && piece.lines.contains(line)) =>
            {
                Self::OpensLoop(after.boxes)
            }
            0 if board
                .open()
                .iter()
                .all(|other| sacrifice(board, other) >= after.boxes) =>
            {
                Self::GivesFewest(after.boxes)
            }
            0 => Self::Gives(after.boxes),
            _ if before.handback.is_some()
                && after.handback.is_none()
                && before.rest.unclaimed() > 0 =>
            {
                Self::TakesAll
            }
            boxes => Self::Takes(boxes),
        }
    }
}
