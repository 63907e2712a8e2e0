//! A generated puzzle, stored as the facts that were proven about it. The `game` crate writes its
//! prompt and explanation from those facts.

use std::fmt;

use super::Theme;
use crate::coach;
use crate::rules::{Line, LineSet, Position};

/// A generated puzzle, in which the player to move can win and must find how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    pub theme: Theme,
    pub rating: u16,
    /// The value of `position`.
    pub value: i8,
    /// The value after the mistake that the theme warns of, or `value` if the theme names none.
    pub mistake_value: i8,
    pub chains: Chains,
    /// Every first line that wins.
    pub winners: LineSet,
    pub position: Position,
}

/// What is certain about the long chains after any of the winning lines, if both sides play best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chains {
    /// There will be exactly this many, which suits the player, and the opponent opens the first.
    Exactly(u8),
    /// As `Exactly`, but it is certain only that their number is odd or even as the player wants.
    AsWanted,
    /// Neither of the above is known to hold.
    Uncertain,
}

/// A band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    /// About what the level Hard can solve.
    Easy,
    /// About what the level Skilled can solve.
    Medium,
    /// Puzzles that Skilled mostly fails.
    Hard,
}

impl Difficulty {
    /// Every difficulty, from the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Returns the band that `rating` is in.
    pub fn of(rating: u16) -> Self {
        match rating {
            ..1300 => Self::Easy,
            1300..1700 => Self::Medium,
            1700.. => Self::Hard,
        }
    }

    /// Returns the name used in links and on the command line.
    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// Returns the difficulty with this [`key`](Self::key).
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.key() == key)
    }
}

impl Drill {
    /// Parses the format that `Display` writes. Returns `None` if the text is malformed, or if its
    /// values or winning lines are impossible in its position.
    pub fn read(text: &str) -> Option<Self> {
        let mut fields = text.split('\t');
        let mut next = || fields.next();
        let drill = Self {
            theme: Theme::from_key(next()?)?,
            rating: next()?.parse().ok()?,
            value: next()?.parse().ok()?,
            mistake_value: next()?.parse().ok()?,
            chains: match next()? {
                "-" => Chains::Uncertain,
                "~" => Chains::AsWanted,
                count => Chains::Exactly(count.parse().ok()?),
            },
            winners: next()?
                .split(' ')
                .map(|line| line.parse::<Line>().ok())
                .collect::<Option<_>>()?,
            position: Position::from_notation(next()?).ok()?,
        };
        let board = drill.position.board();
        let is_possible = |value: i8| value.unsigned_abs() <= board.unclaimed();
        let is_sound = is_possible(drill.value)
            && is_possible(drill.mistake_value)
            && (drill.winners - board.open()).is_empty();
        is_sound.then_some(drill)
    }

    /// Returns the final score, with the player's boxes first, if the position is worth `value`.
    pub fn score(&self, value: i8) -> (u8, u8) {
        let margin = coach::margin(&self.position, value, self.position.turn());
        coach::final_score(&self.position, margin)
    }
}

/// Writes the fields in order, separated by tabs.
impl fmt::Display for Drill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let chains = match self.chains {
            Chains::Exactly(count) => count.to_string(),
            Chains::AsWanted => "~".to_owned(),
            Chains::Uncertain => "-".to_owned(),
        };
        let winners: Vec<_> = self.winners.iter().map(|line| line.to_string()).collect();
        let fields = [
            self.theme.key().to_owned(),
            self.rating.to_string(),
            self.value.to_string(),
            self.mistake_value.to_string(),
            chains,
            winners.join(" "),
            self.position.to_string(),
        ];
        f.write_str(&fields.join("\t"))
    }
}
