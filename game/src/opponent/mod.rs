//! The computer's levels: a position and a seeded generator go in, a line comes out.

pub mod book;
pub mod expert;
pub mod thumb;

use serde::{Deserialize, Serialize};

use crate::rules::{Board, Line, Position};
pub use crate::search::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The name in settings, links and on the command line.
    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.key() == key)
    }

    /// This level's line by rule of thumb, or `None` when the game is over. Expert's own takes time:
    /// see [`expert::choose`].
    pub fn choose(self, position: &Position, random: &mut Random) -> Option<Line> {
        self.choose_on(position.board(), random)
    }

    /// The rules of thumb hold for any number of players.
    pub(crate) fn choose_on(self, board: Board, random: &mut Random) -> Option<Line> {
        random.pick(match self {
            Self::Easy => board.open(),
            Self::Medium => thumb::medium(board),
            Self::Hard | Self::Expert => thumb::hard(board),
        })
    }
}
