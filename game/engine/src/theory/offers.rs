//! Finds the boxes that can be taken now, and the boxes that a line would give away.

use crate::rules::{Board, Line, LineSet};

/// Whether `line` claims nothing and gives no box a third side.
pub fn is_safe(board: Board, line: Line) -> bool {
    board
        .size()
        .beside(line)
        .all(|square| board.open_sides(square).len() > 2)
}

pub fn safe_lines(board: Board) -> LineSet {
    board.open().filter(|line| is_safe(board, line))
}

/// Returns the lines that claim a box.
pub fn captures(board: Board) -> LineSet {
    let open_sides = board
        .size()
        .squares()
        .map(|square| board.open_sides(square));
    open_sides
        .filter(|sides| sides.len() == 1)
        .fold(LineSet::EMPTY, |all, sides| all | sides)
}

/// Returns how many boxes the player to move can take in a row, and the board after that.
pub fn take_all(board: Board) -> (u8, Board) {
    take(board, captures)
}

/// Works like [`take_all`], but makes only free captures, so it stops where the player has to
/// decide whether to hand back.
pub fn take_free_captures(board: Board) -> (u8, Board) {
    take(board, free_captures)
}

fn take(mut board: Board, to_take: impl Fn(Board) -> LineSet) -> (u8, Board) {
    let mut taken = 0;
    while let Some(line) = to_take(board).first() {
        taken += board.claims(line);
        board = board.after(line);
    }
    (taken, board)
}

/// Returns how many boxes the opponent could take in a row after `line`.
pub fn sacrifice(board: Board, line: Line) -> u8 {
    take_all(board.after(line)).0
}

/// Returns the length of the long chain that `line` opens, if it opens one.
pub fn long_chain_opened(board: Board, line: Line) -> Option<u8> {
    let after = Offer::on(board.after(line));
    let opened = after.boxes.saturating_sub(take_all(board).0);
    (board.claims(line) == 0 && opened >= 3 && after.handback == Some(2)).then_some(opened)
}

/// Returns the fewest boxes that the player to move must give away, and the lines that give away
/// that many. No box may be on offer.
pub fn cheapest(board: Board) -> (u8, LineSet) {
    let safe = safe_lines(board);
    if !safe.is_empty() {
        return (0, safe);
    }
    let cost = board
        .open()
        .iter()
        .map(|line| sacrifice(board, line))
        .min()
        .unwrap_or(0);
    (
        cost,
        board.open().filter(|line| sacrifice(board, line) == cost),
    )
}

/// A move that declines the last boxes of a chain or loop, so that the opponent takes them and
/// moves next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handback {
    pub line: Line,
    /// The number of boxes declined: two at the end of a chain, or four at the end of a loop.
    pub boxes: u8,
}

/// Returns the handback that the player gives up by drawing `capture`, if there is one.
pub fn handback(board: Board, capture: Line) -> Option<Handback> {
    // This finds a box beside `line` that has two open sides, and returns its other side.
    let onward = |board: Board, line: Line| {
        board
            .open_sides(board.beside_missing(line, 2).next()?)
            .without(line)
            .first()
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

/// All the boxes that the player to move could take in this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub boxes: u8,
    /// The fewest of the boxes that can be handed back to make the opponent move next: two or four.
    pub handback: Option<u8>,
    /// The board once all the boxes are taken, by either player.
    pub rest: Board,
}

impl Offer {
    pub fn on(board: Board) -> Self {
        let (boxes, rest) = take_all(board);
        // The boxes on offer form trees. For any of their lines that claims nothing yet, the player
        // can take boxes until only a pair is left on each side of the line that is in the tree.
        // Drawing the line then hands those pairs back.
        let pairs_left = |line| {
            board
                .size()
                .beside(line)
                .filter(|&square| rest.open_sides(square).is_empty())
                .count()
        };
        let quiet = (board.open() - rest.open()).filter(|line| board.claims(line) == 0);
        Self {
            boxes,
            handback: quiet.iter().map(|line| 2 * pairs_left(line) as u8).min(),
            rest,
        }
    }
}

/// Returns the captures that give up no handback, and so are always among the best lines.
pub fn free_captures(board: Board) -> LineSet {
    let handback = Offer::on(board).handback;
    captures(board).filter(|line| Offer::on(board.after(line)).handback == handback)
}
