//! Expert's thinking on the visitor's time. It only fills the table, for whichever line comes.

use std::collections::VecDeque;

use super::expert;
use crate::rules::{Board, Line, Position};
use crate::search::{Budget, Proof, Solver};
use crate::theory::{safe_lines, take_free};

/// For one turn, so that a game left open does not drain a battery.
const MAX_SLICES: u32 = 100;

pub struct Pondering {
    board: Board,
    /// The value that levels the score, for the visitor.
    draw: i8,
    /// The visitor's lines whose outcome is not proven yet.
    lines: VecDeque<Line>,
    slices: u32,
}

impl Pondering {
    /// `position` has the visitor to move.
    pub fn new(position: &Position, solver: &mut Solver) -> Self {
        let (taken, board) = take_free(position.board());
        Self {
            board,
            draw: -position.lead(position.turn()) - taken as i8,
            lines: solver.ordered_candidates(board, board.open().iter()).into(),
            slices: 0,
        }
    }

    /// Gives `slice` to the next line in turn. Returns whether to go on.
    pub fn resume(&mut self, solver: &mut Solver, slice: Budget) -> bool {
        let whole = slice.percent(100 * MAX_SLICES);
        if safe_lines(self.board).len() > expert::max_safe_lines(whole) {
            return false;
        }
        solver.within(slice, |solver| {
            while let Some(line) = self.lines.pop_front() {
                if self.prove_outcome(solver, line).is_err() {
                    return self.lines.push_back(line);
                }
            }
        });
        self.slices += 1;
        !self.lines.is_empty() && self.slices < MAX_SLICES
    }

    fn prove_outcome(&self, solver: &mut Solver, line: Line) -> Proof<bool> {
        let holds = solver.line_reaches(self.board, line, self.draw)?;
        Ok(holds && solver.line_reaches(self.board, line, self.draw + 1)?)
    }
}
