//! Dots and lines, and how they are numbered.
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

/// The dots in one row of the grid.
pub const STRIDE: u8 = 11;
/// The boxes in one row or column of the largest board.
pub const MAX_BOXES: u8 = STRIDE - 1;

/// A dot of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Dot(u8);

impl Dot {
    pub const fn at(column: u8, row: u8) -> Self {
        debug_assert!(column < STRIDE && row < STRIDE);
        Self(row * STRIDE + column)
    }

    pub(super) const fn index(self) -> u8 {
        self.0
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
    /// # use engine::rules::Line;
    /// assert_eq!(Line::horizontal(1, 2), "b3c3".parse().ok());
    /// assert_eq!(Line::horizontal(10, 0), None);
    /// ```
    pub fn horizontal(column: u8, row: u8) -> Option<Self> {
        (column < MAX_BOXES && row <= MAX_BOXES).then(|| Self::across(Dot::at(column, row)))
    }

    /// The line from a dot to the one below it, as in [`Self::horizontal`].
    ///
    /// ```
    /// # use engine::rules::Line;
    /// assert_eq!(Line::vertical(1, 2), "b3b4".parse().ok());
    /// ```
    pub fn vertical(column: u8, row: u8) -> Option<Self> {
        (column <= MAX_BOXES && row < MAX_BOXES).then(|| Self::down(Dot::at(column, row)))
    }

    /// The column and row of each of its dots, the left or upper one first.
    ///
    /// ```
    /// # use engine::rules::Line;
    /// assert_eq!("b3b4".parse::<Line>()?.ends(), [(1, 2), (1, 3)]);
    /// # Ok::<(), engine::rules::NotationError>(())
    /// ```
    pub fn ends(self) -> [(u8, u8); 2] {
        [self.start(), self.end()].map(|dot| (dot.column(), dot.row()))
    }
}

// Not part of the stable API.
#[doc(hidden)]
impl Line {
    pub const fn across(from: Dot) -> Self {
        Self(from.0 * 2)
    }

    pub const fn down(from: Dot) -> Self {
        Self(from.0 * 2 + 1)
    }

    pub fn between(one: Dot, other: Dot) -> Option<Self> {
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

    pub const fn from_index(index: u8) -> Self {
        Self(index)
    }

    pub const fn index(self) -> u8 {
        self.0
    }

    pub const fn is_down(self) -> bool {
        self.0 % 2 == 1
    }

    /// Returns the line's left or upper dot.
    pub const fn start(self) -> Dot {
        Dot(self.0 / 2)
    }

    pub const fn end(self) -> Dot {
        Dot(self.0 / 2 + if self.is_down() { STRIDE } else { 1 })
    }
}
