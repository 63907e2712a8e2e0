//! The keyboard's place on the board: a grid with a cell for every dot, line and box.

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

/// In half steps from `a1`. It never rests on a dot, where both are even.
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

    /// The next line or box that way, or this one at the edge.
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

    /// This place, or the first line if the board has shrunk away from it.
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
