//! A set of lines, stored as bits so that it is cheap to copy and combine.

use std::ops::{BitAnd, BitOr, Sub};

use super::Line;

/// A set of lines, one bit each. It iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LineSet([u64; 4]);

/// Returns the index of the word that holds `line`'s bit, and the mask for that bit.
const fn word_and_bit(line: Line) -> (usize, u64) {
    (line.index() as usize / 64, 1 << (line.index() % 64))
}

impl LineSet {
    pub const EMPTY: Self = Self([0; 4]);

    pub const fn contains(self, line: Line) -> bool {
        let (word, bit) = word_and_bit(line);
        self.0[word] & bit != 0
    }

    pub const fn len(self) -> usize {
        let [a, b, c, d] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
    }

    pub const fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    #[must_use]
    pub const fn with(mut self, line: Line) -> Self {
        let (word, bit) = word_and_bit(line);
        self.0[word] |= bit;
        self
    }

    #[must_use]
    pub const fn without(mut self, line: Line) -> Self {
        let (word, bit) = word_and_bit(line);
        self.0[word] &= !bit;
        self
    }

    pub fn first(self) -> Option<Line> {
        self.iter().next()
    }

    pub fn iter(mut self) -> impl Iterator<Item = Line> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bits = self.0[word];
            self.0[word] = bits & (bits - 1);
            Some(Line::from_index(
                word as u8 * 64 + bits.trailing_zeros() as u8,
            ))
        })
    }

    #[must_use]
    pub fn filter(self, mut keep: impl FnMut(Line) -> bool) -> Self {
        self.iter().filter(|&line| keep(line)).collect()
    }

    #[inline(always)]
    fn combine(self, other: Self, bits: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([bits(a, e), bits(b, f), bits(c, g), bits(d, h)])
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
        self.combine(other, |one, other| one | other)
    }
}

impl BitAnd for LineSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |one, other| one & other)
    }
}

impl Sub for LineSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.combine(other, |one, other| one & !other)
    }
}
