//! The rules of thumb of Casual, Medium and Hard, which do not search. Each function returns the
//! lines that its level picks among at random.

use crate::Random;
use crate::rules::{Board, LineSet};
use crate::theory::{captures, cheapest, handback, sacrifice, take_all};

/// How many lines Casual looks at.
const CASUAL_SAMPLE_SIZE: usize = 3;

/// Casual takes a box if it can, and otherwise plays the cheapest of a few random lines.
pub fn casual(board: Board, random: &mut Random) -> LineSet {
    let captures = captures(board);
    if !captures.is_empty() {
        return captures;
    }
    let mut seen = LineSet::EMPTY;
    for _ in 0..CASUAL_SAMPLE_SIZE {
        seen = random
            .pick(board.open() - seen)
            .map_or(seen, |line| seen.with(line));
    }
    let cost = seen.iter().map(|line| sacrifice(board, line)).min();
    seen.filter(|line| Some(sacrifice(board, line)) == cost)
}

/// Medium takes a box if it can, and otherwise gives away as few boxes as possible.
pub fn medium(board: Board) -> LineSet {
    let captures = captures(board);
    if captures.is_empty() {
        cheapest(board).1
    } else {
        captures
    }
}

/// Hard plays like Medium, but gives a pair away by its middle line. It also hands back the last
/// two boxes on offer if it would otherwise have to give away three or more.
pub fn hard(board: Board) -> LineSet {
    let captures = captures(board);
    if captures.is_empty() {
        let (cost, lines) = cheapest(board);
        let middles = lines.filter(|line| cost == 2 && board.beside_missing(line, 2).count() == 2);
        return if middles.is_empty() { lines } else { middles };
    }
    let far_end = |line| {
        handback(board, line)
            .filter(|back| back.boxes == 2)
            .map(|back| back.line)
    };
    let others = captures.filter(|line| far_end(line).is_none());
    if !others.is_empty() {
        return others;
    }
    let (on_offer, rest) = take_all(board);
    if on_offer == 2 && cheapest(rest).0 >= 3 {
        captures.iter().filter_map(far_end).collect()
    } else {
        captures
    }
}
