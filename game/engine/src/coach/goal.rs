//! The goals that a puzzle can set, and a check that a puzzle is not trivial.

use std::collections::HashSet;

use crate::rules::{Board, Position};
use crate::search::{Proof, Solver};

/// What a puzzle asks of the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Take more than half of the boxes.
    Win,
    /// Draw or win.
    Draw,
    /// Take as many boxes as can be forced.
    Best,
    /// End with at least this many boxes, counting those already claimed.
    Boxes(u8),
}

impl Goal {
    /// Returns the fewest boxes that meet the goal. `best` is the most that can be forced.
    pub fn boxes_needed(self, position: &Position, best: u8) -> u8 {
        let all = position.size().boxes();
        match self {
            Self::Win => all / 2 + 1,
            Self::Draw => all.div_ceil(2),
            Self::Best => best,
            Self::Boxes(boxes) => boxes,
        }
    }
}

/// Whether the player to move, who can force a margin of `target`, has any move that throws it
/// away, now or later.
pub fn can_be_failed(solver: &mut Solver, board: Board, target: i8) -> Proof<bool> {
    let (mut pending, mut seen) = (vec![(board, target, true)], HashSet::new());
    while let Some((board, target, is_players_turn)) = pending.pop() {
        if target <= -(board.unclaimed() as i8) {
            continue;
        }
        solver.spend(board.open().len() as u64)?;
        // The player may try anything, but the engine only draws its best lines.
        let lines = if is_players_turn {
            if solver.lines_reaching(board, target)? != board.open() {
                return Ok(true);
            }
            board.open()
        } else {
            let value = solver.value(board)?;
            solver.lines_reaching(board, value)?
        };
        for line in lines.iter() {
            let gain = board.claims(line) as i8 * if is_players_turn { 1 } else { -1 };
            let next = (
                board.after(line),
                target - gain,
                is_players_turn == (gain != 0),
            );
            pending.extend(seen.insert(next).then_some(next));
        }
    }
    Ok(false)
}
