//! The computer's levels: a position and a seeded generator go in, a line comes out.

mod random;
pub mod thumb;

use serde::{Deserialize, Serialize};

pub use random::Random;

use crate::rules::{Line, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The name in settings, links and on the command line.
    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.key() == key)
    }

    /// This level's line, or `None` when the game is over.
    pub fn choose(self, position: &Position, random: &mut Random) -> Option<Line> {
        let board = position.board();
        random.pick(match self {
            Self::Easy => board.open(),
            Self::Medium => thumb::medium(board),
            Self::Hard => thumb::hard(board),
        })
    }
}
