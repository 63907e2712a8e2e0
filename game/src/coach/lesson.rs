//! Which lesson a lost game calls for. It is judged by what anyone can count on the board, so it
//! needs no engine.

use super::Reason;
use crate::rules::{Board, Line, Record, Seat};
use crate::theory::{Offer, cheapest, sacrifice};

/// From the most basic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    ClaimingBoxes,
    SafeLines,
    CheapestSacrifice,
    DoubleDeal,
    LongChainRule,
}

impl Lesson {
    pub const ALL: [Self; 5] = [
        Self::ClaimingBoxes,
        Self::SafeLines,
        Self::CheapestSacrifice,
        Self::DoubleDeal,
        Self::LongChainRule,
    ];

    /// Its page's name in `content/learn`.
    pub fn slug(self) -> &'static str {
        match self {
            Self::ClaimingBoxes => "claiming-boxes",
            Self::SafeLines => "safe-lines",
            Self::CheapestSacrifice => "cheapest-sacrifice",
            Self::DoubleDeal => "double-deal",
            Self::LongChainRule => "long-chain-rule",
        }
    }

    /// The one about which `seat` let the most boxes go, from move number `from` on.
    pub fn for_game(record: &Record, seat: Seat, from: usize) -> Option<Self> {
        let mut costs = [0_u32; Self::ALL.len()];
        let mut board = record.start().board();
        let mut could_have_handed_back = false;
        for (number, played) in record.moves().iter().enumerate() {
            let is_own = played.seat == seat && number >= from;
            if is_own && played.boxes > 0 {
                could_have_handed_back |= Offer::on(board).handback.is_some();
            } else if is_own {
                if let Some((lesson, cost)) =
                    Self::for_line(board, played.line, could_have_handed_back)
                {
                    costs[lesson as usize] += u32::from(cost);
                }
                could_have_handed_back = false;
            }
            board = board.after(played.line);
        }
        let most = costs.into_iter().max().filter(|&most| most > 0)?;
        Self::ALL
            .into_iter()
            .find(|&lesson| costs[lesson as usize] == most)
    }

    /// `line` ends a turn.
    fn for_line(board: Board, line: Line, could_have_handed_back: bool) -> Option<(Self, u8)> {
        let on_offer = Offer::on(board).boxes;
        if on_offer > 0 {
            let is_planned = matches!(Reason::of(board, line), Reason::HandsBack(_));
            return (!is_planned).then_some((Self::ClaimingBoxes, on_offer));
        }
        let ((fewest, _), given) = (cheapest(board), sacrifice(board, line));
        // A loop is often the right thing to open before a long chain, even a shorter one.
        let is_loop_first = fewest >= 3 && matches!(Reason::of(board, line), Reason::OpensLoop(_));
        let needless = if is_loop_first { 0 } else { given - fewest };
        match needless {
            0 if given < 3 => None,
            0 if could_have_handed_back => Some((Self::DoubleDeal, given)),
            // It costs more, but is not worth teaching to someone who has a plainer fault.
            0 => Some((Self::LongChainRule, 1)),
            extra if fewest == 0 => Some((Self::SafeLines, extra)),
            extra => Some((Self::CheapestSacrifice, extra)),
        }
    }
}
