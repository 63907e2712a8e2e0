//! Hints and verdicts, in plain words.

use super::words::{boxes, count};
use crate::coach::{self, Reason};
use crate::rules::{Board, Line, Position};
use crate::theory::{long_chains, loops, safe_lines};

/// What a line does, to follow its name: “a1b1 is safe”.
pub fn reason(board: Board, line: Line) -> String {
    match Reason::of(board, line) {
        Reason::Takes(1) => "takes a box".to_owned(),
        Reason::Takes(_) => "takes two boxes".to_owned(),
        Reason::TakesAll => "takes a box rather than pay to keep control".to_owned(),
        Reason::HandsBack(2) => "hands back two to keep control".to_owned(),
        Reason::HandsBack(_) => "hands back four to keep control".to_owned(),
        Reason::Declines => "leaves the boxes on offer".to_owned(),
        Reason::Safe => "is safe".to_owned(),
        Reason::SacrificesEarly(given) => format!("gives away {} now, to gain more later", boxes(given)),
        Reason::PairByItsMiddle => "gives away a pair by its middle, so it cannot be handed back".to_owned(),
        Reason::OpensLoop(given) => format!("opens a loop of {given}, where keeping control costs four"),
        Reason::GivesFewest(1) => "gives away only one".to_owned(),
        Reason::GivesFewest(given) => format!("gives away {given}, the fewest possible"),
        Reason::Gives(given) => format!("gives away {}", boxes(given)),
    }
}

/// “wins 9–7”, “draws 8–8” or “loses 7–9”, for whoever has `margin`.
fn outcome(position: &Position, margin: i8) -> String {
    let (own, other) = coach::final_score(position, margin);
    format!("{} {own}–{other}", ["loses", "draws", "wins"][(margin.signum() + 1) as usize])
}

/// `at_least` and `value` are what the engine proved of the line.
pub fn hint(position: &Position, line: Line, at_least: Option<i8>, value: Option<i8>) -> String {
    let margin = |value| coach::margin(position, value, position.turn());
    let proof = match (value, at_least.map(margin)) {
        (Some(value), _) => {
            format!("Proven best: with perfect play it {}.", outcome(position, margin(value)))
        }
        (None, Some(1..)) => "Proven to win, though there may be a bigger win.".to_owned(),
        (None, Some(0)) => "Proven not to lose.".to_owned(),
        _ => "Not proven: it is too early to see the end.".to_owned(),
    };
    format!("Hint: {line} {}. {proof}", reason(position.board(), line))
}

/// The long chains, the loops and the safe lines.
pub fn counts(board: Board) -> [String; 3] {
    let is_settled = board.size().squares().all(|square| board.open_sides(square).len() <= 2);
    [
        count(long_chains(board), "long chain", "long chains") + if is_settled { "" } else { " so far" },
        count(loops(board), "loop", "loops"),
        count(safe_lines(board).len(), "safe line", "safe lines"),
    ]
}

pub fn structure(board: Board) -> String {
    counts(board).join(", ") + "."
}
