//! The text of hints, of the reasons for a move, and of the overlay's counts.
//!
//! A chain is a row of boxes that can be taken one after another, and is long if it has three or
//! more. A loop is a chain whose ends meet. A safe line gives no box a third side.

use std::cmp::Ordering;
use std::fmt::Display;

use engine::Reply;
use engine::coach::{self, Reason};
use engine::model::Chances;
use engine::rules::{Board, Line, Position};
use engine::theory::{long_chains, loops, pieces, safe_lines, wants_even};

use crate::catalogue::{paragraph, say};

/// Returns a sentence that says what drawing `line` does. The sentence calls the move `subject`.
pub fn reason(board: Board, line: Line, subject: &dyn Display) -> String {
    match Reason::of(board, line) {
        Reason::Takes(1) => say!(ReasonTakesOne, subject),
        Reason::Takes(_) => say!(ReasonTakesTwo, subject),
        Reason::TakesAll => say!(ReasonTakesAll, subject),
        Reason::HandsBack(2) => say!(ReasonHandsBackTwo, subject),
        Reason::HandsBack(_) => say!(ReasonHandsBackFour, subject),
        Reason::Declines => say!(ReasonDeclines, subject),
        Reason::Safe => say!(ReasonSafe, subject),
        Reason::SacrificesEarly(count) => say!(ReasonSacrificesEarly, subject, count),
        Reason::PairByItsMiddle => say!(ReasonPair, subject),
        Reason::OpensLoop(count) => say!(ReasonOpensLoop, subject, count),
        Reason::GivesFewest(count) => say!(ReasonGivesFewest, subject, count),
        Reason::Gives(count) => say!(ReasonGives, subject, count),
    }
}

/// Returns a hint that recommends `line`. `reply` holds what the engine found out about that move.
pub fn hint(position: &Position, line: Line, reply: &Reply) -> String {
    let margin = |value| coach::margin(position, value, position.turn());
    let proof = match (reply.value.map(margin), reply.at_least.map(margin)) {
        (Some(margin), _) => outcome(position, margin),
        (None, Some(1..)) => say!(ProofAtLeastAWin),
        (None, Some(0)) => say!(ProofAtLeastADraw),
        _ if let [chances] = reply.chances[..] => say!(ProofEstimate, chances = estimate(chances)),
        _ if reply.weakened => say!(ProofNoEngine),
        _ => say!(ProofNone),
    };
    let board = position.board();
    let reason = paragraph(&[reason(board, line, &line), chain_count_advice(board, line)]);
    say!(Hint, reason, proof)
}

/// Describes a player's chances, in words that no proof uses.
pub fn estimate(Chances { win, draw, .. }: Chances) -> String {
    say!(Estimate, win, draw)
}

/// Says what a safe line does to the number of long chains, if that number then has the parity that
/// the player wants. Otherwise returns an empty string, because the move must have another reason:
/// chains are still to form, or the score matters more.
fn chain_count_advice(board: Board, line: Line) -> String {
    let after = board.after(line);
    let (before, count) = (long_chains(board), long_chains(after));
    let is_as_wanted = (count % 2 == 0) == wants_even(board);
    if Reason::of(board, line) != Reason::Safe || before + count == 0 || !is_as_wanted {
        return String::new();
    }
    let effect = match count.cmp(&before) {
        Ordering::Greater => "makes",
        Ordering::Equal => "keeps",
        Ordering::Less if loops(after) > loops(board) => "loops",
        Ordering::Less => "joins",
    };
    let ([chains, ..], parity) = (counts(after), parity(wants_even(board)));
    say!(HintSteering, effect, chains, parity)
}

/// Returns the key that selects a message's variant for even or odd.
pub fn parity(is_even: bool) -> &'static str {
    if is_even { "even" } else { "odd" }
}

fn outcome(position: &Position, margin: i8) -> String {
    let (own, other) = coach::final_score(position, margin);
    match own.cmp(&other) {
        Ordering::Greater => say!(ProofWins, own, other),
        Ordering::Equal => say!(ProofDraws, own, other),
        Ordering::Less => say!(ProofLoses),
    }
}

/// Returns phrases that count the long chains, the loops and the safe lines.
pub fn counts(board: Board) -> [String; 3] {
    let is_settled = board
        .size()
        .squares()
        .all(|square| board.open_sides(square).len() <= 2);
    let count = long_chains(board);
    [
        if is_settled {
            say!(CountLongChains, count)
        } else {
            say!(CountLongChainsSoFar, count)
        },
        say!(CountLoops, count = loops(board)),
        say!(CountSafeLines, count = safe_lines(board).len()),
    ]
}

pub fn short_chains(board: Board) -> String {
    let count = pieces(board).len() - long_chains(board) - loops(board);
    say!(CountShortChains, count)
}

pub fn overlay_summary(board: Board) -> String {
    let [chains, loops, safe] = counts(board);
    say!(OverlayShown, chains, loops, safe)
}
