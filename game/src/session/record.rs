//! Finished games, and the statistics worked out from them.

use serde::{Deserialize, Serialize};

use crate::opponent::Level;
use crate::rules::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Drawn,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameResult {
    pub size: Size,
    pub level: Level,
    pub outcome: Outcome,
    pub elapsed_ms: u32,
    pub assisted: bool,
    /// Milliseconds since 1970, which puts results in order for streaks.
    pub ended_at: u64,
}

/// Results, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Record(Vec<GameResult>);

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
}

impl Record {
    pub fn new(mut results: Vec<GameResult>) -> Self {
        results.sort_unstable_by_key(|result| result.ended_at);
        Self(results)
    }

    /// Adds `result` as the newest, even if the device's clock was set back, and returns it dated.
    pub fn add(&mut self, result: GameResult, now: u64) -> GameResult {
        let after_last = self.0.last().map_or(0, |last| last.ended_at.saturating_add(1));
        let dated = GameResult { ended_at: now.max(after_last), ..result };
        self.0.push(dated);
        dated
    }

    pub fn results(&self) -> &[GameResult] {
        &self.0
    }

    pub fn summary(&self, size: Size, level: Level) -> Summary {
        let mut summary = Summary::default();
        for result in self.0.iter().filter(|result| result.size == size && result.level == level) {
            let won = result.outcome == Outcome::Won;
            summary.played += 1;
            summary.won += u32::from(won);
            summary.streak = if won { summary.streak + 1 } else { 0 };
            summary.best_streak = summary.best_streak.max(summary.streak);
            if won && !result.assisted && summary.best_time_ms.is_none_or(|best| result.elapsed_ms < best) {
                summary.best_time_ms = Some(result.elapsed_ms);
            }
        }
        summary
    }
}
