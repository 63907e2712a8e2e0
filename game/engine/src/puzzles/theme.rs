//! The themes by which generated puzzles are grouped.

/// The idea that a puzzle turns on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme {
    /// A run of boxes wins at once.
    Claiming,
    /// The last safe line wins.
    SafeLine,
    /// A single box must be given away.
    Cheapest,
    /// A pair must be given away by its middle line.
    Pair,
    /// Two boxes must be handed back.
    DoubleDeal,
    /// Taking every box wins, because control is not worth its price.
    TakeAll,
    /// Four boxes must be handed back.
    Loop,
    /// Few safe lines win, and they decide the count of long chains.
    ChainCount,
    /// Few safe lines win, and the count of long chains does not explain why.
    BestSafeLine,
    /// No safe line wins, and a small sacrifice does.
    EarlySacrifice,
}

impl Theme {
    /// Every theme, from the most basic.
    pub const ALL: [Self; 10] = [
        Self::Claiming,
        Self::SafeLine,
        Self::Cheapest,
        Self::Pair,
        Self::DoubleDeal,
        Self::TakeAll,
        Self::Loop,
        Self::ChainCount,
        Self::BestSafeLine,
        Self::EarlySacrifice,
    ];

    /// Returns the name used in links, in storage and on the command line.
    pub fn key(self) -> &'static str {
        match self {
            Self::Claiming => "claiming-boxes",
            Self::SafeLine => "safe-lines",
            Self::Cheapest => "cheapest-sacrifice",
            Self::Pair => "pairs",
            Self::DoubleDeal => "double-deal",
            Self::TakeAll => "count-first",
            Self::Loop => "loops",
            Self::ChainCount => "long-chain-rule",
            Self::BestSafeLine => "best-safe-line",
            Self::EarlySacrifice => "early-sacrifice",
        }
    }

    /// Returns the theme with this [`key`](Self::key).
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.key() == key)
    }
}
