//! Hints and verdicts, in plain words.

use std::cmp::Ordering;
use std::fmt::Display;

use engine::Reply;
use engine::coach::{self, Reason};
use engine::rules::{Board, Line, Position};
use engine::theory::{long_chains, loops, pieces, safe_lines, wants_even};

use crate::catalogue::{paragraph, say};

/// A sentence on what `line` does. `subject` is what to call it.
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

/// `reply` says what the engine proved of `line`.
pub fn hint(position: &Position, line: Line, reply: &Reply) -> String {
    let margin = |value| coach::margin(position, value, position.turn());
    let proof = match (reply.value.map(margin), reply.at_least.map(margin)) {
        (Some(margin), _) => outcome(position, margin),
        (None, Some(1..)) => say!(ProofAtLeastAWin),
        (None, Some(0)) => say!(ProofAtLeastADraw),
        _ if reply.weakened => say!(ProofNoEngine),
        _ => say!(ProofNone),
    };
    let board = position.board();
    let reason = paragraph(&[reason(board, line, &line), steering(board, line)]);
    say!(Hint, reason, proof)
}

/// What a safe line does to the count of long chains, if that count speaks for it. Where it does not,
/// chains are still to form, or the score matters more.
fn steering(board: Board, line: Line) -> String {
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

/// For a message to choose by.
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

/// The long chains, the loops and the safe lines.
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

pub fn structure(board: Board) -> String {
    let [chains, loops, safe] = counts(board);
    say!(OverlayShown, chains, loops, safe)
}
