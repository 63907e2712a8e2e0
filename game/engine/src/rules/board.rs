//! A board's lines, without the score, the turn or the history. The search works on this type.

use super::{Line, LineSet, Size, Square};

/// A size and the lines still to be drawn, which is all that affects the rest of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board {
    size: Size,
    open: LineSet,
}

impl Board {
    pub fn empty(size: Size) -> Self {
        Self {
            size,
            open: size.lines(),
        }
    }

    pub fn size(self) -> Size {
        self.size
    }

    /// Returns the undrawn lines.
    pub fn open(self) -> LineSet {
        self.open
    }

    pub fn drawn(self) -> LineSet {
        self.size.lines() - self.open
    }

    pub fn open_sides(self, square: Square) -> LineSet {
        square.sides() & self.open
    }

    /// Returns the boxes beside `line` that lack exactly `missing` sides.
    pub fn beside_missing(self, line: Line, missing: usize) -> impl Iterator<Item = Square> {
        self.size
            .beside(line)
            .filter(move |&square| self.open_sides(square).len() == missing)
    }

    /// Returns how many boxes drawing `line` would claim. The line must be undrawn.
    pub fn claims(self, line: Line) -> u8 {
        self.beside_missing(line, 1).count() as u8
    }

    /// Returns the number of boxes that are not yet claimed.
    pub fn unclaimed(self) -> u8 {
        self.size
            .squares()
            .filter(|&square| !self.open_sides(square).is_empty())
            .count() as u8
    }

    /// Returns the board with `line` drawn.
    #[must_use]
    pub fn after(self, line: Line) -> Self {
        Self {
            open: self.open.without(line),
            ..self
        }
    }

    /// Returns the board with `line` undrawn again.
    #[must_use]
    pub(super) fn before(self, line: Line) -> Self {
        Self {
            open: self.open.with(line),
            ..self
        }
    }
}
