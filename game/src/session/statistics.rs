//! Finished games, and the statistics worked out from them.

use std::collections::BinaryHeap;

use engine::opponent::Level;
use engine::rules::{Edges, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Drawn,
    Lost,
}

/// A kind of board and a level. Each category has its own statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category {
    pub size: Size,
    pub edges: Edges,
    pub level: Level,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub category: Category,
    pub outcome: Outcome,
    pub elapsed_ms: u32,
    pub assisted: bool,
    /// When the game ended, in milliseconds since 1970. Streaks follow this order.
    pub ended_at: u64,
}

/// A summary of each category that has been played, ordered by board size and then by level.
#[derive(Clone, Debug, Default)]
pub struct Statistics(Vec<(Category, Summary)>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// The number of consecutive losses, up to the latest game.
    pub losing_streak: u32,
    /// The time of the quickest win without assistance.
    pub best_time_ms: Option<u32>,
}

impl Summary {
    /// Returns the percentage of games won, rounded, or `None` if no games were played.
    pub fn win_rate(self) -> Option<u32> {
        (self.won * 100 + self.played / 2).checked_div(self.played)
    }

    fn add(&mut self, result: GameResult) {
        let won = result.outcome == Outcome::Won;
        self.played += 1;
        self.won += u32::from(won);
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.losing_streak = if result.outcome == Outcome::Lost {
            self.losing_streak + 1
        } else {
            0
        };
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
        // The standard sort would add over a kilobyte to the home page, which needs it for nothing else.
        let times = results.iter().map(|result| result.ended_at);
        let order: BinaryHeap<(u64, usize)> = times.zip(0..).collect();
        let mut all = Self::default();
        for (_, index) in order.into_sorted_vec() {
            all.add(results[index]);
        }
        all
    }

    pub fn summary(&self, category: Category) -> Summary {
        let row = self.0.iter().find(|(other, _)| *other == category);
        row.map(|&(_, summary)| summary).unwrap_or_default()
    }

    pub fn rows(&self) -> &[(Category, Summary)] {
        &self.0
    }

    fn add(&mut self, result: GameResult) {
        let order = |Category { size, edges, level }| {
            [size.boxes(), size.columns(), edges as u8, level as u8]
        };
        let index = self
            .0
            .partition_point(|&(other, _)| order(other) < order(result.category));
        if self
            .0
            .get(index)
            .is_none_or(|(other, _)| *other != result.category)
        {
            self.0.insert(index, (result.category, Summary::default()));
        }
        self.0[index].1.add(result);
    }
}
