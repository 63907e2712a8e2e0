//! Medium and Hard: rules of thumb, with no search. Each gives the lines that the level picks
//! among.

use crate::rules::{Board, LineSet};
use crate::theory::{captures, handback, sacrifice, safe_lines, take_all};

pub fn medium(board: Board) -> LineSet {
    let captures = captures(board);
    if captures.is_empty() {
        cheapest(board).1
    } else {
        captures
    }
}

pub fn hard(board: Board) -> LineSet {
    let captures = captures(board);
    if captures.is_empty() {
        let (cost, lines) = cheapest(board);
        let middles = lines.filter(|line| cost == 2 && board.beside_lacking(line, 2).count() == 2);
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

/// With nothing on offer: the fewest boxes that must be given away, and the lines that give so few.
fn cheapest(board: Board) -> (u8, LineSet) {
    let safe = safe_lines(board);
    if !safe.is_empty() {
        return (0, safe);
    }
    let cost = board
        .open()
        .iter()
        .map(|line| sacrifice(board, line))
        .min()
        .unwrap_or(0);
    (
        cost,
        board.open().filter(|line| sacrifice(board, line) == cost),
    )
}
