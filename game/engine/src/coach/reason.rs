use crate::rules::{Board, Line};
use crate::theory::{Offer, is_safe, pieces, sacrifice, safe_lines};

/// What a line does, in the terms that the lessons use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Takes(u8),
    /// Takes a box where handing back was the other choice.
    TakesAll,
    HandsBack(u8),
    /// Leaves boxes that were there to take.
    Declines,
    Safe,
    /// Gives boxes away although a safe line exists.
    SacrificesEarly(u8),
    PairByItsMiddle,
    OpensLoop(u8),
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
