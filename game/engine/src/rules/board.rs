use super::{Line, LineSet, Size, Square};

/// The lines still to be drawn: all that matters to the rest of a game.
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

    /// The undrawn lines.
    pub fn open(self) -> LineSet {
        self.open
    }

    pub fn drawn(self) -> LineSet {
        self.size.lines() - self.open
    }

    pub fn open_sides(self, square: Square) -> LineSet {
        square.sides() & self.open
    }

    /// The boxes beside `line` that lack exactly `missing` sides.
    pub fn beside_missing(self, line: Line, missing: usize) -> impl Iterator<Item = Square> {
        self.size
            .beside(line)
            .filter(move |&square| self.open_sides(square).len() == missing)
    }

    /// How many boxes drawing the open `line` claims.
    pub fn claims(self, line: Line) -> u8 {
        self.beside_missing(line, 1).count() as u8
    }

    pub fn unclaimed(self) -> u8 {
        self.size
            .squares()
            .filter(|&square| !self.open_sides(square).is_empty())
            .count() as u8
    }

    #[must_use]
    pub fn after(self, line: Line) -> Self {
        Self {
            open: self.open.without(line),
            ..self
        }
    }

    #[must_use]
    pub(super) fn before(self, line: Line) -> Self {
        Self {
            open: self.open.with(line),
            ..self
        }
    }
}
