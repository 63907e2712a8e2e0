//! Dots, lines and boxes.
//!
//! Every board is the top left corner of one 11×11 grid of dots, so a line means the same on any
//! size:
//!
//! ```text
//!   dot 0 ──line 0── dot 1     dot  = 11 × row + column
//!     │                │       line = 2 × its first dot, plus 1 if it goes down
//!  line 1   box 0   line 3     box  = its top left dot
//!     │                │
//!   dot 11 ─line 22─ dot 12
//! ```

use std::sync::LazyLock;

use super::LineSet;

const STRIDE: u8 = 11;

/// The number of boxes across and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    columns: u8,
    rows: u8,
}

impl Size {
    pub(crate) const MAX: u8 = STRIDE - 1;

    /// A board of 1 to 10 boxes each way, or `None`.
    pub const fn new(columns: u8, rows: u8) -> Option<Self> {
        if columns >= 1 && columns <= Self::MAX && rows >= 1 && rows <= Self::MAX {
            Some(Self { columns, rows })
        } else {
            None
        }
    }

    /// For constants, where a bad size fails to compile.
    pub(crate) const fn square(side: u8) -> Self {
        Self::new(side, side).expect("a side of 1 to 10")
    }

    /// Boxes across.
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// Boxes down.
    pub const fn rows(self) -> u8 {
        self.rows
    }

    pub(crate) fn boxes(self) -> u8 {
        self.columns * self.rows
    }

    pub(crate) fn lines(self) -> LineSet {
        self.squares()
            .fold(LineSet::EMPTY, |all, square| all | square.sides())
    }

    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Square::at(column, row)))
    }

    pub(crate) fn dots(self) -> impl Iterator<Item = Dot> {
        (0..=self.rows)
            .flat_map(move |row| (0..=self.columns).map(move |column| Dot::at(column, row)))
    }

    /// The one or two boxes that `line` borders.
    pub(crate) fn beside(self, line: Line) -> impl Iterator<Item = Square> {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Dot(u8);

impl Dot {
    pub(crate) const fn at(column: u8, row: u8) -> Self {
        debug_assert!(column < STRIDE && row < STRIDE);
        Self(row * STRIDE + column)
    }

    pub const fn column(self) -> u8 {
        self.0 % STRIDE
    }

    pub const fn row(self) -> u8 {
        self.0 / STRIDE
    }
}

/// A line between two neighbouring dots, written `a1b1`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Line(u8);

impl Line {
    /// The line from a dot to the one on its right. Dots count from 0 at the top left. `None` if no
    /// board is so large.
    ///
    /// ```
    /// assert_eq!(game::Line::horizontal(1, 2), "b3c3".parse().ok());
    /// assert_eq!(game::Line::horizontal(10, 0), None);
    /// ```
    pub fn horizontal(column: u8, row: u8) -> Option<Self> {
        (column < Size::MAX && row <= Size::MAX).then(|| Self::across(Dot::at(column, row)))
    }

    /// The line from a dot to the one below it, as in [`Self::horizontal`].
    ///
    /// ```
    /// assert_eq!(game::Line::vertical(1, 2), "b3b4".parse().ok());
    /// ```
    pub fn vertical(column: u8, row: u8) -> Option<Self> {
        (column <= Size::MAX && row < Size::MAX).then(|| Self::down(Dot::at(column, row)))
    }

    /// The column and row of each of its dots, the left or upper one first.
    ///
    /// ```
    /// assert_eq!("b3b4".parse::<game::Line>()?.ends(), [(1, 2), (1, 3)]);
    /// # Ok::<(), game::NotationError>(())
    /// ```
    pub fn ends(self) -> [(u8, u8); 2] {
        [self.start(), self.end()].map(|dot| (dot.column(), dot.row()))
    }

    pub(crate) const fn across(from: Dot) -> Self {
        Self(from.0 * 2)
    }

    pub(crate) const fn down(from: Dot) -> Self {
        Self(from.0 * 2 + 1)
    }

    pub(crate) fn between(one: Dot, other: Dot) -> Option<Self> {
        let (start, end) = (one.min(other), one.max(other));
        match (
            end.column().abs_diff(start.column()),
            end.row() - start.row(),
        ) {
            (1, 0) => Some(Self::across(start)),
            (0, 1) => Some(Self::down(start)),
            _ => None,
        }
    }

    pub(crate) const fn from_index(index: u8) -> Self {
        Self(index)
    }

    pub(crate) const fn index(self) -> u8 {
        self.0
    }

    pub(crate) const fn is_down(self) -> bool {
        self.0 % 2 == 1
    }

    pub(crate) const fn start(self) -> Dot {
        Dot(self.0 / 2)
    }

    pub(crate) const fn end(self) -> Dot {
        Dot(self.0 / 2 + if self.is_down() { STRIDE } else { 1 })
    }
}

/// A box (`Box` is taken). It is named after its top left dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(Dot);

impl Square {
    pub(crate) const fn at(column: u8, row: u8) -> Self {
        Self(Dot::at(column, row))
    }

    pub const fn corner(self) -> Dot {
        self.0
    }

    pub(crate) const fn index(self) -> u8 {
        self.0.0
    }

    pub fn sides(self) -> LineSet {
        // Looked up, since theory asks at every step.
        static SIDES: LazyLock<Vec<LineSet>> = LazyLock::new(|| {
            let sides =
                |dot: u8| [2 * dot, 2 * dot + 1, 2 * (dot + 1) + 1, 2 * (dot + STRIDE)].map(Line);
            (0..STRIDE * Size::MAX)
                .map(|dot| sides(dot).into_iter().collect())
                .collect()
        });
        SIDES[usize::from(self.index())]
    }
}
