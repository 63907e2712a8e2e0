//! The keyboard cursor. It moves over a grid that has a place for every dot, line and box.

use engine::rules::{Dot, Line, Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Line(Line),
    Square(Square),
}

/// A place on the board, in half steps from the dot `a1`. The cursor never rests on a dot, which is
/// where both coordinates are even.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub(super) x: u8,
    pub(super) y: u8,
}

impl Default for Cursor {
    fn default() -> Self {
        Self { x: 1, y: 0 }
    }
}

impl Cursor {
    pub fn on(line: Line) -> Self {
        let (start, end) = (line.start(), line.end());
        Self {
            x: start.column() + end.column(),
            y: start.row() + end.row(),
        }
    }

    pub(super) fn row(size: Size, y: u8) -> impl Iterator<Item = Self> {
        (0..=2 * size.columns())
            .map(move |x| Self { x, y })
            .filter(|cursor| !cursor.is_dot())
    }

    pub fn cell(self) -> Cell {
        let (column, row) = (self.x / 2, self.y / 2);
        match (self.x % 2, self.y % 2) {
            (1, 1) => Cell::Square(Square::at(column, row)),
            (1, _) => Cell::Line(Line::across(Dot::at(column, row))),
            _ => Cell::Line(Line::down(Dot::at(column, row))),
        }
    }

    /// Returns the next line or box in `direction`, or the same place at the edge of the board.
    #[must_use]
    pub fn moved(self, direction: Direction, size: Size) -> Self {
        let step = |Self { x, y }| match direction {
            Direction::Left => Self {
                x: x.wrapping_sub(1),
                y,
            },
            Direction::Right => Self {
                x: x.wrapping_add(1),
                y,
            },
            Direction::Up => Self {
                x,
                y: y.wrapping_sub(1),
            },
            Direction::Down => Self {
                x,
                y: y.wrapping_add(1),
            },
        };
        let next = if step(self).is_dot() {
            step(step(self))
        } else {
            step(self)
        };
        if next.fits(size) { next } else { self }
    }

    /// Returns this place if it is on a board of `size`, and otherwise the first line.
    #[must_use]
    pub fn within(self, size: Size) -> Self {
        if self.fits(size) {
            self
        } else {
            Self::default()
        }
    }

    fn fits(self, size: Size) -> bool {
        self.x <= 2 * size.columns() && self.y <= 2 * size.rows()
    }

    fn is_dot(self) -> bool {
        self.x.is_multiple_of(2) && self.y.is_multiple_of(2)
    }
}
