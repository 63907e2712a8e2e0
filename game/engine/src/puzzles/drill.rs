//! One generated puzzle, as the facts that were proven of it. Its words are made from those.

use std::fmt;

use super::Theme;
use crate::coach;
use crate::rules::{Line, LineSet, Position};

/// The player to move can win, and must find how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    pub theme: Theme,
    pub rating: u16,
    pub value: i8,
    /// The value of the mistake that the theme warns of.
    pub tempting: i8,
    pub chains: Chains,
    /// Every first line that wins.
    pub winners: LineSet,
    pub position: Position,
}

/// What holds of the long chains after any of the winning lines, in every game of best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chains {
    /// There are so many, as the player wants, and the opponent opens the first.
    Exactly(u8),
    /// The same, but only whether their number is even is settled.
    AsWanted,
    Unsettled,
}

/// A band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    /// About what the level Hard can solve.
    Easy,
    /// About what Skilled can.
    Medium,
    /// Skilled mostly fails.
    Hard,
}

impl Difficulty {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The band that `rating` is in.
    pub fn of(rating: u16) -> Self {
        match rating {
            ..1300 => Self::Easy,
            1300..1700 => Self::Medium,
            1700.. => Self::Hard,
        }
    }

    /// Its name in links and on the command line.
    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// The difficulty with this [`key`](Self::key).
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.key() == key)
    }
}

impl Drill {
    /// Reads what it displays as. `None` also if its figures could not be of its position.
    pub fn read(text: &str) -> Option<Self> {
        let mut fields = text.split('\t');
        let mut next = || fields.next();
        let drill = Self {
            theme: Theme::from_key(next()?)?,
            rating: next()?.parse().ok()?,
            value: next()?.parse().ok()?,
            tempting: next()?.parse().ok()?,
            chains: match next()? {
                "-" => Chains::Unsettled,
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
            && is_possible(drill.tempting)
            && (drill.winners - board.open()).is_empty();
        is_sound.then_some(drill)
    }

    /// The final score, the player's boxes first, if the rest is worth `value`.
    pub fn score(&self, value: i8) -> (u8, u8) {
        let margin = coach::margin(&self.position, value, self.position.turn());
        coach::final_score(&self.position, margin)
    }
}

/// Its fields in order, between tabs.
impl fmt::Display for Drill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let chains = match self.chains {
            Chains::Exactly(count) => count.to_string(),
            Chains::AsWanted => "~".to_owned(),
            Chains::Unsettled => "-".to_owned(),
        };
        let winners: Vec<_> = self.winners.iter().map(|line| line.to_string()).collect();
        let fields = [
            self.theme.key().to_owned(),
            self.rating.to_string(),
            self.value.to_string(),
            self.tempting.to_string(),
            chains,
            winners.join(" "),
            self.position.to_string(),
        ];
        f.write_str(&fields.join("\t"))
    }
}
