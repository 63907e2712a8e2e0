//! Seeded random choices, so that a game or a puzzle can be reproduced from its seed.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::rules::{Line, LineSet};

/// A seeded generator that gives the same choices on every platform.
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Returns a seed for another generator.
    pub fn seed(&mut self) -> u64 {
        self.0.random()
    }

    /// Returns a number less than `limit`, which must not be zero.
    pub fn below(&mut self, limit: usize) -> usize {
        // A `u32` has the same width natively and in wasm, which a `usize` does not.
        self.0.random_range(0..limit as u32) as usize
    }

    pub fn shuffled(&mut self, mut lines: LineSet) -> Vec<Line> {
        std::iter::from_fn(|| {
            self.pick(lines)
                .inspect(|&line| lines = lines.without(line))
        })
        .collect()
    }

    pub fn pick(&mut self, lines: LineSet) -> Option<Line> {
        if lines.is_empty() {
            None
        } else {
            lines.iter().nth(self.below(lines.len()))
        }
    }
}
