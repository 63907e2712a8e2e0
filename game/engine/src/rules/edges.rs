//! The variants of the game that start with part of the border drawn.

use super::{Line, LineSet, Size};

/// Which of the border's lines are there before anyone has moved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Edges {
    /// No line is drawn.
    #[default]
    Open,
    /// All four sides are drawn.
    Swedish,
    /// The left side and the bottom are drawn.
    Icelandic,
}

impl Edges {
    pub const ALL: [Self; 3] = [Self::Open, Self::Swedish, Self::Icelandic];

    pub fn key(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Swedish => "swedish",
            Self::Icelandic => "icelandic",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|edges| edges.key().eq_ignore_ascii_case(key))
    }

    /// Whether these edges can be used on `size`. The whole border of a single box would leave
    /// nothing to play.
    pub fn fits(self, size: Size) -> bool {
        self != Self::Swedish || size.boxes() > 1
    }

    pub(super) fn lines(self, size: Size) -> LineSet {
        let is_left_or_bottom = |line: Line| match line.is_down() {
            true => line.start().column() == 0,
            false => line.start().row() == size.rows(),
        };
        size.lines().filter(|line| match self {
            Self::Open => false,
            Self::Swedish => size.beside(line).count() == 1,
            Self::Icelandic => is_left_or_bottom(line),
        })
    }
}
