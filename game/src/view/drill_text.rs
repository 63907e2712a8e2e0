//! The prompts and explanations of generated puzzles. Each statement holds however best play goes
//! on, so it is true of whichever continuation the visitor sees.

use engine::puzzles::{Chains, Difficulty, Drill, Theme};
use engine::rules::{Line, LineSet, Player};
use engine::theory::{Offer, captures, handback, sacrifice, take_free_captures, wants_even};

use crate::catalogue::{paragraph, say};

pub fn theme(theme: Theme) -> String {
    say!(DrillTheme, theme = theme.key())
}

pub fn difficulty(difficulty: Difficulty) -> String {
    say!(DrillDifficulty, difficulty = difficulty.key())
}

pub fn prompt(drill: &Drill) -> String {
    let chain_goal = || {
        let seat = match drill.position.turn() {
            Player::First => "first",
            Player::Second => "second",
        };
        match drill.chains {
            Chains::Uncertain => String::new(),
            _ => say!(DrillPromptWish, seat, parity = parity(drill)),
        }
    };
    match drill.theme {
        Theme::Claiming => say!(DrillPromptClaiming),
        Theme::SafeLine => say!(DrillPromptSafeLine),
        Theme::Cheapest | Theme::Pair => say!(DrillPromptGiving),
        Theme::DoubleDeal | Theme::TakeAll | Theme::Loop => say!(DrillPromptTaking),
        Theme::ChainCount => chain_goal(),
        Theme::BestSafeLine => say!(DrillPromptBestSafeLine),
        Theme::EarlySacrifice => paragraph(&[chain_goal(), say!(DrillPromptEarlySacrifice)]),
    }
}

pub fn explanation(drill: &Drill) -> String {
    let (own, other) = drill.score(drill.value);
    paragraph(&[theme_explanation(drill), say!(DrillResult, own, other)])
}

fn theme_explanation(drill: &Drill) -> String {
    let (board, lines) = (drill.position.board(), either(drill.winners));
    let (offer, (own, other)) = (Offer::on(board), drill.score(drill.mistake_value));
    let (all, back) = (offer.boxes, offer.handback.unwrap_or(0));
    let count = all.saturating_sub(back);
    match drill.theme {
        Theme::Claiming => say!(DrillClaiming, lines, all),
        Theme::SafeLine => say!(DrillSafeLine, lines),
        Theme::Cheapest => say!(DrillCheapest, lines),
        Theme::Pair => say!(DrillPair, lines, own, other),
        Theme::DoubleDeal => {
            let line = either(far_end(drill).into_iter().collect());
            say!(DrillDoubleDeal, count, line, all, own, other)
        }
        Theme::Loop => say!(DrillLoop, count, all, own, other),
        Theme::TakeAll => say!(DrillTakeAll, all, back, own, other),
        Theme::ChainCount | Theme::BestSafeLine => paragraph(&[
            say!(DrillDraw, lines),
            chains(drill),
            say!(DrillOtherSafeLines, own, other),
        ]),
        Theme::EarlySacrifice => {
            let count = drill
                .winners
                .first()
                .map_or(0, |line| sacrifice(board, line));
            paragraph(&[
                say!(DrillEarlySacrifice, count, lines),
                chains(drill),
                say!(DrillSafeLines, own, other),
            ])
        }
    }
}

/// Returns the line that hands the last two boxes of a chain to the opponent, if the puzzle's theme
/// is that move, the double-deal.
pub fn far_end(drill: &Drill) -> Option<Line> {
    let (_, board) = take_free_captures(drill.position.board());
    let back = handback(board, captures(board).first()?)?;
    (drill.theme == Theme::DoubleDeal).then_some(back.line)
}

fn chains(drill: &Drill) -> String {
    match drill.chains {
        Chains::Exactly(count) => say!(DrillChainsExactly, count),
        Chains::AsWanted => say!(DrillChainsAsWanted, parity = parity(drill)),
        Chains::Uncertain => say!(DrillChainsUnsettled),
    }
}

fn parity(drill: &Drill) -> &'static str {
    super::advice::parity(wants_even(drill.position.board()))
}

/// Joins lines as alternatives, with "or".
fn either(lines: LineSet) -> String {
    let names = lines.iter().map(|line| line.to_string());
    names
        .reduce(|others, last| say!(DrillEither, others, last))
        .unwrap_or_default()
}
