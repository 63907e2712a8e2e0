//! Boxes on offer, and what a line would put on offer.

use crate::rules::{Board, Line, LineSet};

/// Whether `line` claims nothing and gives no box a third side.
pub fn is_safe(board: Board, line: Line) -> bool {
    board.size().beside(line).all(|square| board.open_sides(square).len() > 2)
}

pub fn safe_lines(board: Board) -> LineSet {
    board.open().filter(|line| is_safe(board, line))
}

/// The lines that claim a box.
pub fn captures(board: Board) -> LineSet {
    let open_sides = board.size().squares().map(|square| board.open_sides(square));
    open_sides.filter(|sides| sides.len() == 1).fold(LineSet::EMPTY, |all, sides| all | sides)
}

/// How many boxes the player to move can take in a row, and the board after that.
pub fn take_all(mut board: Board) -> (u8, Board) {
    let mut taken = 0;
    while let Some(line) = captures(board).first() {
        taken += board.claims(line);
        board = board.after(line);
    }
    (taken, board)
}

/// How many boxes the opponent could take in a row after `line`.
pub fn sacrifice(board: Board, line: Line) -> u8 {
    take_all(board.after(line)).0
}

/// A way to decline the last boxes of a chain or loop, so that the opponent takes them and moves next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handback {
    pub line: Line,
    /// Two at the end of a chain; four at the end of a loop.
    pub boxes: u8,
}

/// The handback that is lost by drawing `capture`, if there is one.
pub fn handback(board: Board, capture: Line) -> Option<Handback> {
    // The other open side of a box with two, beyond `line`.
    let onward = |board: Board, line: Line| {
        board.open_sides(board.beside_lacking(line, 2).next()?).without(line).first()
    };
    let line = onward(board, capture)?;
    if board.claims(line) > 0 {
        return None;
    }
    match onward(board.after(capture), line) {
        None => Some(Handback { line, boxes: 2 }),
        Some(last) => (board.claims(last) > 0).then_some(Handback { line, boxes: 4 }),
    }
}
