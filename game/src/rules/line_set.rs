use std::ops::{BitAnd, BitOr, Sub};

use super::Line;

/// A set of lines, one bit each. It iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LineSet(u128);

impl LineSet {
    pub const EMPTY: Self = Self(0);

    pub(super) const fn from_bits(bits: u128) -> Self {
        Self(bits)
    }

    pub const fn contains(self, line: Line) -> bool {
        self.0 >> line.index() & 1 == 1
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[must_use]
    pub const fn with(self, line: Line) -> Self {
        Self(self.0 | 1 << line.index())
    }

    #[must_use]
    pub const fn without(self, line: Line) -> Self {
        Self(self.0 & !(1 << line.index()))
    }

    pub fn first(self) -> Option<Line> {
        (!self.is_empty()).then(|| Line::from_index(self.0.trailing_zeros() as u8))
    }

    pub fn iter(mut self) -> impl Iterator<Item = Line> {
        std::iter::from_fn(move || {
            let line = self.first()?;
            self.0 &= self.0 - 1;
            Some(line)
        })
    }

    #[must_use]
    pub fn filter(self, mut keep: impl FnMut(Line) -> bool) -> Self {
        self.iter().filter(|&line| keep(line)).collect()
    }
}

impl FromIterator<Line> for LineSet {
    fn from_iter<I: IntoIterator<Item = Line>>(lines: I) -> Self {
        lines.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitOr for LineSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for LineSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for LineSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
