//! Pondering: Expert searches ahead while the visitor thinks. It chooses no move, and only fills
//! the solver's table so that the next search is faster, whichever line the visitor draws.

use std::collections::VecDeque;

use super::expert;
use crate::rules::{Board, Line, Position};
use crate::search::{Budget, Proof, Solver};
use crate::theory::{safe_lines, take_free_captures};

/// Pondering stops after this many slices in one turn, so that a game left open does not drain a
/// battery.
const MAX_SLICES: u32 = 100;

pub struct Pondering {
    board: Board,
    /// The margin that the visitor needs, over the unclaimed boxes, for the game to end in a tie.
    value_to_tie: i8,
    /// The visitor's lines whose outcome is not proven yet.
    lines: VecDeque<Line>,
    slices: u32,
}

impl Pondering {
    /// Prepares to ponder `position`, in which the visitor is to move.
    pub fn new(position: &Position, solver: &mut Solver) -> Self {
        let (taken, board) = take_free_captures(position.board());
        Self {
            board,
            value_to_tie: -position.lead(position.turn()) - taken as i8,
            lines: solver.ordered_candidates(board, board.open().iter()).into(),
            slices: 0,
        }
    }

    /// Searches for one `slice`. A line that is not finished in time goes to the back of the queue.
    /// Returns whether there is more to search.
    pub fn resume(&mut self, solver: &mut Solver, slice: Budget) -> bool {
        let total_budget = slice.percent(100 * MAX_SLICES);
        // With this many safe lines left, no proof would finish even in all of the slices.
        if safe_lines(self.board).len() > expert::max_safe_lines(total_budget) {
            return false;
        }
        solver.within(slice, |solver| {
            while let Some(line) = self.lines.pop_front() {
                if self.prove_outcome(solver, line).is_err() {
                    self.lines.push_back(line);
                    break;
                }
            }
        });
        self.slices += 1;
        !self.lines.is_empty() && self.slices < MAX_SLICES
    }

    /// Proves whether `line` wins, draws or loses for the visitor, and returns whether it wins.
    fn prove_outcome(&self, solver: &mut Solver, line: Line) -> Proof<bool> {
        let at_least_ties = solver.line_reaches(self.board, line, self.value_to_tie)?;
        Ok(at_least_ties && solver.line_reaches(self.board, line, self.value_to_tie + 1)?)
    }
}
