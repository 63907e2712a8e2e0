//! A game ends once. But two copies of it can end differently before they meet, and a game stored in
//! version 3 or earlier may have been undone after its end. Then its first ending is the game.

use engine::rules::Record;

use super::Game;

/// Why a game against the computer is left out of the statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncounted {
    PlayedOn,
    FromPosition,
}

impl Game {
    /// The way that lists and statistics tell of: its first ending, or else what is on its board.
    pub fn main_branch(&self) -> Record {
        let ending = self.ending.filter(|_| !self.lineup.is_by_link());
        let first = ending.and_then(|ending| {
            self.finished_ways()
                .find(|branch| branch.state().scores() == ending.scores)
        });
        first.unwrap_or_else(|| self.record.clone())
    }

    /// Its other endings, and its board if that is neither. A game by link has versions instead.
    pub fn later_branches(&self) -> Vec<Record> {
        if self.ending.is_none() || self.lineup.is_by_link() {
            return Vec::new();
        }
        let unfinished = (!self.state().is_over()).then(|| self.record.clone());
        let (branches, main) = (self.finished_ways().chain(unfinished), self.main_branch());
        branches.filter(|branch| *branch != main).collect()
    }

    /// Of what is on its board. `None` also if its players have no statistics at all.
    pub fn why_uncounted(&self) -> Option<Uncounted> {
        self.setup().category()?;
        if self.preset_moves > self.imported_moves || self.main_branch() != self.record {
            Some(Uncounted::PlayedOn)
        } else {
            (!self.is_from_start()).then_some(Uncounted::FromPosition)
        }
    }

    /// The board's first.
    fn finished_ways(&self) -> impl Iterator<Item = Record> {
        let start = *self.record.start();
        let own = match self.state().is_over() {
            true => Some(self.record.clone()),
            false => Record::replay(start, &self.current_branch()).ok(),
        };
        let others = (self.other_branches.iter())
            .filter_map(move |branch| Record::replay(start, branch).ok());
        (own.into_iter().chain(others)).filter(|branch| branch.state().is_over())
    }
}
