//! Finds a position's lines with their values, one at a time, from the best down.
//!
//! Nothing here is random, and a proof does not depend on what the table holds, so the same
//! question always gets the same line. A question that runs out of budget can be asked again, and
//! the table then takes the search most of the way back to where it stopped.

use super::target_search::TargetSearch;
use crate::rules::{Line, LineSet, Position};
use crate::search::{Budget, Solver};
use crate::theory::free_captures;

/// Returns the best line that is not in `known`, and its value.
///
/// A line without a value means that the budget ran out, and asking again may finish. No line means
/// that none is left, or that the board has too many junctions for the solver.
pub fn next_best(
    position: &Position,
    known: LineSet,
    solver: &mut Solver,
    budget: Budget,
) -> (Option<Line>, Option<i8>) {
    let board = position.board();
    let free = free_captures(board) - known;
    let candidates = if free.is_empty() {
        board.open() - known
    } else {
        free
    };
    if candidates.is_empty() {
        return (None, None);
    }
    let mut search = TargetSearch::new(
        position,
        solver.ordered_candidates(board, candidates.iter()),
    );
    solver.within(budget, |solver| match search.prove_best(solver) {
        Ok((line, value)) => (Some(line), Some(value)),
        Err(_) => {
            let has_run_out = solver.spend(0).is_err();
            (has_run_out.then_some(search.lines[0]), None)
        }
    })
}
