//! The size of a board, and the boxes on it.

use std::sync::LazyLock;

use super::line::{MAX_BOXES, STRIDE};
use super::{Dot, Line, LineSet};

/// The number of boxes across and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    columns: u8,
    rows: u8,
}

impl Size {
    /// Returns a size of 1 to 10 boxes each way, or `None` if either number is out of range.
    pub const fn new(columns: u8, rows: u8) -> Option<Self> {
        if columns >= 1 && columns <= Self::MAX && rows >= 1 && rows <= Self::MAX {
            Some(Self { columns, rows })
        } else {
            None
        }
    }

    /// Returns the number of boxes across.
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// Returns the number of boxes down.
    pub const fn rows(self) -> u8 {
        self.rows
    }
}

// Not part of the stable API.
#[doc(hidden)]
impl Size {
    pub const MAX: u8 = MAX_BOXES;

    /// Returns a square size. This is meant for constants, where a bad size fails to compile.
    pub const fn square(side: u8) -> Self {
        Self::new(side, side).expect("a side of 1 to 10")
    }

    pub fn boxes(self) -> u8 {
        self.columns * self.rows
    }

    pub fn lines(self) -> LineSet {
        self.squares()
            .fold(LineSet::EMPTY, |all, square| all | square.sides())
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Square::at(column, row)))
    }

    pub fn dots(self) -> impl Iterator<Item = Dot> {
        (0..=self.rows)
            .flat_map(move |row| (0..=self.columns).map(move |column| Dot::at(column, row)))
    }

    /// Returns the one or two boxes that `line` borders.
    pub fn beside(self, line: Line) -> impl Iterator<Item = Square> {
        let (column, row) = (line.start().column(), line.start().row());
        let before = if line.is_down() {
            (column.wrapping_sub(1), row)
        } else {
            (column, row.wrapping_sub(1))
        };
        [before, (column, row)]
            .into_iter()
            .filter(move |&(column, row)| column < self.columns && row < self.rows)
            .map(|(column, row)| Square::at(column, row))
    }
}

/// A box on the board, identified by its top left dot. The name `Box` is taken by Rust.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(Dot);

impl Square {
    pub const fn at(column: u8, row: u8) -> Self {
        Self(Dot::at(column, row))
    }

    pub const fn corner(self) -> Dot {
        self.0
    }

    pub const fn index(self) -> u8 {
        self.0.index()
    }

    pub fn sides(self) -> LineSet {
        // The sides come from a table, because `theory` asks for them at every step.
        static SIDES: LazyLock<Vec<LineSet>> = LazyLock::new(|| {
            let sides = |dot: u8| {
                [2 * dot, 2 * dot + 1, 2 * (dot + 1) + 1, 2 * (dot + STRIDE)].map(Line::from_index)
            };
            (0..STRIDE * Size::MAX)
                .map(|dot| sides(dot).into_iter().collect())
                .collect()
        });
        SIDES[usize::from(self.index())]
    }
}
