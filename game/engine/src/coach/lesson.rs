//! Chooses the lesson to recommend after a proven mistake.

use super::Reason;
use crate::rules::{Board, Line};
use crate::theory::{long_chains, sacrifice};

/// The site's lessons, in the order that they are taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    ClaimingBoxes,
    SafeLines,
    CheapestSacrifice,
    DoubleDeal,
    Pairs,
    Loops,
    LongChainRule,
    EarlySacrifice,
}

impl Lesson {
    pub const ALL: [Self; 8] = [
        Self::ClaimingBoxes,
        Self::SafeLines,
        Self::CheapestSacrifice,
        Self::DoubleDeal,
        Self::Pairs,
        Self::Loops,
        Self::LongChainRule,
        Self::EarlySacrifice,
    ];

    /// Returns the name of the lesson's page in `content/learn`.
    pub fn slug(self) -> &'static str {
        match self {
            Self::ClaimingBoxes => "claiming-boxes",
            Self::SafeLines => "safe-lines",
            Self::CheapestSacrifice => "cheapest-sacrifice",
            Self::DoubleDeal => "double-deal",
            Self::Pairs => "pairs",
            Self::Loops => "loops",
            Self::LongChainRule => "long-chain-rule",
            Self::EarlySacrifice => "early-sacrifice",
        }
    }

    /// Returns the lesson whose rule would have chosen `better` over `played`, if there is one.
    pub fn for_mistake(board: Board, played: Line, better: Line) -> Option<Self> {
        use Reason::*;
        Some(
            match (Reason::of(board, played), Reason::of(board, better)) {
                (Declines, _) => Self::ClaimingBoxes,
                (HandsBack(4), _) | (_, HandsBack(4) | OpensLoop(_)) => Self::Loops,
                (HandsBack(_) | TakesAll, _) | (_, HandsBack(_)) => Self::DoubleDeal,
                (SacrificesEarly(_), Safe) => Self::SafeLines,
                (Safe, SacrificesEarly(_)) => Self::EarlySacrifice,
                (Safe, Safe)
                    if long_chains(board.after(played)) != long_chains(board.after(better)) =>
                {
                    Self::LongChainRule
                }
                (Takes(_), _) | (_, Takes(_) | TakesAll) => return None,
                _ if sacrifice(board, played) > sacrifice(board, better) => Self::CheapestSacrifice,
                (_, PairByItsMiddle) if sacrifice(board, played) == 2 => Self::Pairs,
                _ => return None,
            },
        )
    }
}
