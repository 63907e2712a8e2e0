//! The two players of a two-player game. Games with more players use [`Seat`].

use std::ops::Not;

use super::Seat;

/// One of the two players, by who drew the first line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player who drew the first line.
    First,
    /// The player who drew the second line.
    Second,
}

// Not part of the stable API.
#[doc(hidden)]
impl Player {
    pub fn seat(self) -> Seat {
        match self {
            Self::First => Seat::FIRST,
            Self::Second => Seat::SECOND,
        }
    }

    /// Returns the player in `seat`, which must be one of the first two.
    pub fn at(seat: Seat) -> Self {
        if seat == Seat::FIRST {
            Self::First
        } else {
            Self::Second
        }
    }
}

impl Not for Player {
    type Output = Self;
    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}
