//! The computer's levels. Each takes a position and a seeded random generator, and returns a line.
//!
//! - [`heuristics`] plays Casual, Medium and Hard, without searching.
//! - [`limited_search`] plays Skilled and Advanced.
//! - [`expert`] plays Expert. It uses the opening [`book`] on 4×4, and [`ponder`] searches ahead
//!   during the visitor's turn.
//! - [`ranking`] lists lines from the best down, for the analysis board and for reviews.
//! - `target_search` finds a best line with the solver, for all of those that search.

pub mod book;
pub mod expert;
pub mod heuristics;
pub mod limited_search;
pub mod ponder;
pub mod ranking;
mod target_search;

use crate::Random;
use crate::rules::{Board, Line, Position};

/// How well the computer plays. Levels are ordered from the weakest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Level {
    /// Draws any line at random.
    Easy,
    /// Takes every box that it can, but looks at only a few lines before it draws one.
    Casual,
    /// Takes every box that it can, and gives away as few as it can.
    Medium,
    /// As Medium, but hands back two boxes to keep control.
    Hard,
    /// As Hard, but works out the ending when the safe lines are all but gone.
    Skilled,
    /// As Skilled, but in two games out of three it sees the ending far sooner.
    Advanced,
    /// Searches, and plays perfectly once it can see the end.
    Expert,
}

impl Level {
    /// Every level, from the weakest up.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter()
    }

    /// The name in settings, links and on the command line.
    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Casual => "casual",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Skilled => "skilled",
            Self::Advanced => "advanced",
            Self::Expert => "expert",
        }
    }

    /// The level with this [`key`](Self::key).
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.key() == key)
    }
}

// Not part of the stable API.
#[doc(hidden)]
impl Level {
    pub const ALL: [Self; 7] = [
        Self::Easy,
        Self::Casual,
        Self::Medium,
        Self::Hard,
        Self::Skilled,
        Self::Advanced,
        Self::Expert,
    ];

    /// Returns the level that is `steps` stronger, or weaker if `steps` is negative.
    pub fn offset(self, steps: isize) -> Option<Self> {
        Self::ALL
            .get((self as usize).checked_add_signed(steps)?)
            .copied()
    }

    /// Whether the level needs the engine, which plays only games of two players.
    pub fn searches(self) -> bool {
        self > Self::Hard
    }

    /// Chooses a line by this level's heuristics, or returns `None` if the game is over. The levels
    /// that search get Hard's line here, and their real one from [`limited_search`] or [`expert`].
    pub fn choose(self, position: &Position, random: &mut Random) -> Option<Line> {
        self.choose_on(position.board(), random)
    }

    /// Works like [`Self::choose`] on a bare board, so it suits any number of players.
    pub fn choose_on(self, board: Board, random: &mut Random) -> Option<Line> {
        let lines = match self {
            Self::Easy => board.open(),
            Self::Casual => heuristics::casual(board, random),
            Self::Medium => heuristics::medium(board),
            Self::Hard | Self::Skilled | Self::Advanced | Self::Expert => heuristics::hard(board),
        };
        random.pick(lines)
    }
}
