use std::ops::Not;

/// One of the two players, by who drew the first line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Drew the first line.
    First,
    /// Drew the second line.
    Second,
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
