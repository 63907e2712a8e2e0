//! Finds the chains and loops on a board, as a player sees them.

use crate::rules::{Board, LineSet, Square};

/// A chain or a loop: unclaimed boxes with at least two sides drawn, joined by their undrawn lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub squares: Vec<Square>,
    /// The undrawn sides of those boxes.
    pub lines: LineSet,
}

impl Piece {
    /// Whether the piece is a loop. No line leads out of a loop, even once it is opened.
    pub fn is_loop(&self) -> bool {
        let is_inside = |line| {
            self.squares
                .iter()
                .filter(|square| square.sides().contains(line))
                .count()
                == 2
        };
        self.squares.len() >= 4 && self.lines.iter().all(is_inside)
    }

    pub fn is_long_chain(&self) -> bool {
        self.squares.len() >= 3 && !self.is_loop()
    }
}

pub fn pieces(board: Board) -> Vec<Piece> {
    let mut unassigned: Vec<_> = board
        .size()
        .squares()
        .filter(|&square| matches!(board.open_sides(square).len(), 1 | 2))
        .collect();
    let mut pieces = Vec::new();
    while !unassigned.is_empty() {
        let first = unassigned.remove(0);
        let mut piece = Piece {
            squares: vec![first],
            lines: board.open_sides(first),
        };
        while let Some(index) = unassigned
            .iter()
            .position(|square| !(square.sides() & piece.lines).is_empty())
        {
            piece.lines = piece.lines | board.open_sides(unassigned[index]);
            piece.squares.push(unassigned.remove(index));
        }
        pieces.push(piece);
    }
    pieces
}

pub fn long_chains(board: Board) -> usize {
    pieces(board)
        .iter()
        .filter(|piece| piece.is_long_chain())
        .count()
}

pub fn loops(board: Board) -> usize {
    pieces(board).iter().filter(|piece| piece.is_loop()).count()
}

/// Whether the player to move wants an even number of long chains, by the long chain rule. No box
/// may be on offer.
///
/// Each line ends a turn unless it claims a box, and each long chain but the last ends with one
/// line that claims two. So the number of long chains decides who has the last turn, and with it
/// control, whatever has happened so far.
pub fn wants_even(board: Board) -> bool {
    !(board.open().len() + usize::from(board.unclaimed())).is_multiple_of(2)
}
