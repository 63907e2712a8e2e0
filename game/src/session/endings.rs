//! Decides which branch of a game counts as its ending.
//!
//! A game normally ends once. However, two copies of it can end differently before they are merged,
//! and a game stored in version 3 or earlier may have been undone after its end. In those cases the
//! first ending is the one that counts.

use engine::rules::Record;

use super::Game;

/// Why a game against the computer is left out of the statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncounted {
    /// The visitor went back into an earlier game, or the board does not show the first ending.
    PlayedOn,
    /// The game began from a position that the visitor did not play, such as a link's.
    FromPosition,
}

impl Game {
    /// Returns the branch that lists and statistics report: the game's first ending, or else the
    /// moves on the board. For a correspondence game it is always the moves on the board.
    pub fn main_branch(&self) -> Record {
        let ending = self.ending.filter(|_| !self.lineup.is_by_link());
        let first = ending.and_then(|ending| {
            self.finished_branches()
                .find(|branch| branch.state().scores() == ending.scores)
        });
        first.unwrap_or_else(|| self.record.clone())
    }

    /// Returns the endings other than the main branch, followed by the moves on the board if those
    /// are unfinished. A correspondence game has none: see [`Self::other_versions`].
    pub fn later_branches(&self) -> Vec<Record> {
        if self.ending.is_none() || self.lineup.is_by_link() {
            return Vec::new();
        }
        let unfinished = (!self.state().is_over()).then(|| self.record.clone());
        let (branches, main) = (
            self.finished_branches().chain(unfinished),
            self.main_branch(),
        );
        branches.filter(|branch| *branch != main).collect()
    }

    /// Returns why the moves on the board do not count in the statistics. Returns `None` if they do
    /// count, and also if no statistics are kept for these players.
    pub fn why_uncounted(&self) -> Option<Uncounted> {
        self.setup().category()?;
        if self.preset_moves > self.imported_moves || self.main_branch() != self.record {
            Some(Uncounted::PlayedOn)
        } else {
            (!self.is_from_start()).then_some(Uncounted::FromPosition)
        }
    }

    /// Returns every branch that reaches the end of the game, starting with the current branch.
    fn finished_branches(&self) -> impl Iterator<Item = Record> {
        let start = *self.record.start();
        let current = match self.state().is_over() {
            true => Some(self.record.clone()),
            false => Record::replay(start, &self.current_branch()).ok(),
        };
        let others = (self.other_branches.iter())
            .filter_map(move |branch| Record::replay(start, branch).ok());
        (current.into_iter().chain(others)).filter(|branch| branch.state().is_over())
    }
}
