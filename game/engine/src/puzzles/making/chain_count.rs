//! Works out how many long chains will be opened, and who opens the first, by following every best
//! move of both players. A puzzle's explanation mentions the count only where it is certain.

use std::collections::HashMap;

use crate::puzzles::Chains;
use crate::rules::{Board, Line, LineSet};
use crate::search::{Proof, Solver};
use crate::theory::{free_captures, long_chain_opened, wants_even};

/// Everything that can happen from a position under best play, as the player to move sees it.
#[derive(Clone, Copy, Default)]
struct Outcomes {
    /// Bit `n` is set if the number of long chains still to be opened can be `n`.
    counts: u64,
    /// Whether the player to move may be the one who opens the first long chain.
    may_open_first: bool,
    /// Whether the opponent may be the one who opens the first long chain.
    may_be_given_first: bool,
}

/// Returns what is certain about the long chains if the player to move begins with any of `lines`.
pub fn chains(board: Board, lines: LineSet, solver: &mut Solver) -> Proof<Chains> {
    const EVEN_BUT_NOT_NONE: u64 = 0x5555_5555_5555_5554;
    const ODD: u64 = 0xaaaa_aaaa_aaaa_aaaa;
    let mut walk = Walk {
        solver,
        known: HashMap::new(),
    };
    let outcomes = walk.after_any(board, lines)?;
    let wanted = if wants_even(board) {
        EVEN_BUT_NOT_NONE
    } else {
        ODD
    };
    Ok(
        if outcomes.may_open_first || outcomes.counts & !wanted != 0 {
            Chains::Uncertain
        } else if outcomes.counts.is_power_of_two() {
            Chains::Exactly(outcomes.counts.trailing_zeros() as u8)
        } else {
            Chains::AsWanted
        },
    )
}

struct Walk<'a> {
    solver: &'a mut Solver,
    known: HashMap<Board, Outcomes>,
}

impl Walk<'_> {
    fn of(&mut self, board: Board) -> Proof<Outcomes> {
        if board.open().is_empty() {
            return Ok(Outcomes {
                counts: 1,
                ..Outcomes::default()
            });
        }
        if let Some(&known) = self.known.get(&board) {
            return Ok(known);
        }
        // The order in which free boxes are taken changes nothing.
        let best = match free_captures(board).first() {
            Some(capture) => LineSet::EMPTY.with(capture),
            None => {
                self.solver.spend(board.open().len() as u64)?;
                let value = self.solver.value(board)?;
                self.solver.lines_reaching(board, value)?
            }
        };
        let outcomes = self.after_any(board, best)?;
        self.known.insert(board, outcomes);
        Ok(outcomes)
    }

    fn after_any(&mut self, board: Board, lines: LineSet) -> Proof<Outcomes> {
        let mut all = Outcomes::default();
        for line in lines.iter() {
            let one = self.after(board, line)?;
            all.counts |= one.counts;
            all.may_open_first |= one.may_open_first;
            all.may_be_given_first |= one.may_be_given_first;
        }
        Ok(all)
    }

    fn after(&mut self, board: Board, line: Line) -> Proof<Outcomes> {
        let rest = self.of(board.after(line))?;
        Ok(if board.claims(line) > 0 {
            rest
        } else if long_chain_opened(board, line).is_some() {
            Outcomes {
                counts: rest.counts << 1,
                may_open_first: true,
                may_be_given_first: false,
            }
        } else {
            Outcomes {
                counts: rest.counts,
                may_open_first: rest.may_be_given_first,
                may_be_given_first: rest.may_open_first,
            }
        })
    }
}
