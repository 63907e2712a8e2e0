//! Splits a board into corridors, which is how both the solver and the model see it.

use crate::rules::{Board, Line, LineSet, Square};

/// A run of boxes with two open sides each, or a single line with no such box beside it. Drawing
/// any of its lines gives away all of its boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corridor {
    /// Where the corridor ends, or `None` if it is a loop.
    pub ends: Option<[End; 2]>,
    pub boxes: u8,
    pub lines: LineSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The edge of the board.
    Edge,
    /// A box with three or four open sides, and the side by which the corridor enters it.
    Junction(Square, Line),
}

/// Returns the corridors of `board`, on which no box may be on offer.
pub fn corridors(board: Board) -> impl Iterator<Item = Corridor> {
    let mut unvisited = board.open();
    std::iter::from_fn(move || {
        let line = unvisited.first()?;
        let mut corridor = Corridor {
            ends: None,
            boxes: 0,
            lines: LineSet::EMPTY.with(line),
        };
        let mut beside = board.size().beside(line);
        if let Some(start) = corridor.extend(board, line, beside.next()) {
            let end = corridor.extend(board, line, beside.next());
            corridor.ends = end.map(|end| [start, end]);
        }
        unvisited = unvisited - corridor.lines;
        Some(corridor)
    })
}

impl Corridor {
    /// Crosses `line` into the box `next`, and goes on through boxes with two open sides. Returns
    /// where that ends, or `None` if it comes round to a line that the corridor already has.
    fn extend(&mut self, board: Board, mut line: Line, mut next: Option<Square>) -> Option<End> {
        while let Some(square) = next {
            let sides = board.open_sides(square);
            if sides.len() > 2 {
                return Some(End::Junction(square, line));
            }
            self.boxes += 1;
            line = (sides - self.lines).first()?;
            self.lines = self.lines.with(line);
            next = board.size().beside(line).find(|&other| other != square);
        }
        Some(End::Edge)
    }

    /// Returns the lines that are the best way to give the corridor away, and all as good as each
    /// other. Of a pair, that is only the middle line, which leaves nothing to hand back.
    pub fn best_lines(&self, board: Board) -> LineSet {
        match self.boxes {
            2 => self
                .lines
                .filter(|line| board.beside_missing(line, 2).count() == 2),
            _ => self.lines,
        }
    }
}
