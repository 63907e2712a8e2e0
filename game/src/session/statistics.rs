//! Finished games, and the statistics worked out from them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::opponent::Level;
use crate::rules::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Drawn,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub size: Size,
    pub level: Level,
    pub outcome: Outcome,
    pub elapsed_ms: u32,
    pub assisted: bool,
    /// Milliseconds since 1970, which puts results in order for streaks.
    pub ended_at: u64,
}

/// For each size and level that has been played.
#[derive(Clone, Debug, Default)]
pub struct Statistics(Vec<(Size, Level, Summary)>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_time_ms: Option<u32>,
}

impl Summary {
    /// A whole percentage.
    pub fn win_rate(self) -> Option<u32> {
        (self.won * 100 + self.played / 2).checked_div(self.played)
    }

    fn add(&mut self, result: GameResult) {
        let won = result.outcome == Outcome::Won;
        self.played += 1;
        self.won += u32::from(won);
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if won
            && !result.assisted
            && self
                .best_time_ms
                .is_none_or(|best| result.elapsed_ms < best)
        {
            self.best_time_ms = Some(result.elapsed_ms);
        }
    }
}

impl Statistics {
    pub fn new(results: Vec<GameResult>) -> Self {
        // A heap sorts with far less code in the wasm than a slice does.
        let mut by_time = BinaryHeap::new();
        results
            .iter()
            .enumerate()
            .for_each(|(index, result)| by_time.push(Reverse((result.ended_at, index))));
        let mut all = Self::default();
        while let Some(Reverse((_, index))) = by_time.pop() {
            let result = results[index];
            let index = all.index_of(result.size, result.level).unwrap_or_else(|| {
                all.0.push((result.size, result.level, Summary::default()));
                all.0.len() - 1
            });
            all.0[index].2.add(result);
        }
        all
    }

    pub fn summary(&self, size: Size, level: Level) -> Summary {
        self.index_of(size, level)
            .map(|index| self.0[index].2)
            .unwrap_or_default()
    }

    /// With repeats.
    pub fn sizes(&self) -> impl Iterator<Item = Size> {
        self.0.iter().map(|&(size, ..)| size)
    }

    fn index_of(&self, size: Size, level: Level) -> Option<usize> {
        self.0
            .iter()
            .position(|row| (row.0, row.1) == (size, level))
    }
}
