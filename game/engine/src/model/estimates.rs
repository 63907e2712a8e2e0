//! The questions that Expert, the review and the analysis board put to the model. Each searches
//! until the solver's budget is spent, and answers for the player to move.

use super::tree::MAX_STEPS;
use super::{Chances, Estimate, Probabilities, State, Tree};
use crate::rules::{Line, Position};
use crate::search::Solver;
use crate::theory::free_captures;

/// [`of_lines`] gives each line this many steps in turn, and then as many again to the best lines.
const STEPS_PER_LINE: u32 = 4;

fn state_of(position: &Position) -> State {
    State {
        board: position.board(),
        lead: position.lead(position.turn()),
    }
}

fn rounded(chances: Probabilities, position: &Position) -> Chances {
    let can_draw = position.size().boxes().is_multiple_of(2);
    chances.rounded(can_draw)
}

/// Sorts `lines` with the best first, and returns the chances of those that the search tried. The
/// others go last, in the order that they had.
pub fn rank(
    tree: &mut Tree,
    solver: &mut Solver,
    position: &Position,
    lines: &mut [Line],
) -> Vec<(Line, Chances)> {
    let state = state_of(position);
    tree.make_room();
    // A position that the solver settles has no branches, and so its lines are judged one by one.
    if tree.search(solver, state, MAX_STEPS).is_settled {
        tree.search_lines(solver, state, lines, 0);
    }
    let mut ranked: Vec<_> = lines
        .iter()
        .copied()
        .zip(tree.tried(state, lines))
        .collect();
    let merit = |(_, estimate): &(Line, Option<Estimate>)| estimate.map_or(-1.0, Estimate::merit);
    ranked.sort_by(|one, other| merit(other).total_cmp(&merit(one)));
    for (place, &(line, _)) in lines.iter_mut().zip(&ranked) {
        *place = line;
    }
    let tried = |(line, estimate): (Line, Option<Estimate>)| {
        Some((line, rounded(estimate?.chances, position)))
    };
    ranked.into_iter().map_while(tried).collect()
}

/// Returns the best line and its chances, or `None` if the game is over.
pub fn best(tree: &mut Tree, solver: &mut Solver, position: &Position) -> Option<(Line, Chances)> {
    let (board, free) = (position.board(), free_captures(position.board()));
    let mut lines: Vec<_> = if free.is_empty() { board.open() } else { free }
        .iter()
        .collect();
    let ranked = rank(tree, solver, position, &mut lines);
    ranked.first().copied().or_else(|| {
        // The budget allowed no step at all.
        let estimates = tree.search_lines(solver, state_of(position), &lines, 0);
        let (&line, estimate) = (lines.iter().zip(estimates))
            .max_by(|(_, one), (_, other)| one.merit().total_cmp(&other.merit()))?;
        Some((line, rounded(estimate.chances, position)))
    })
}

/// Returns the chances after each undrawn line, in reading order.
pub fn of_lines(tree: &mut Tree, solver: &mut Solver, position: &Position) -> Vec<Chances> {
    let state = state_of(position);
    let lines: Vec<_> = state.board.open().iter().collect();
    let steps = STEPS_PER_LINE * lines.len() as u32;
    tree.make_room();
    for _ in 0..MAX_STEPS / steps.max(1) {
        tree.search(solver, state, steps);
        let estimates = tree.search_lines(solver, state, &lines, STEPS_PER_LINE);
        if estimates.iter().all(|estimate| estimate.is_settled) || solver.spend(0).is_err() {
            break;
        }
    }
    let estimates = tree.search_lines(solver, state, &lines, 0);
    let most_visits = estimates.iter().map(|estimate| estimate.visits).max();
    let corrected = |estimate| rounded(discounted(estimate, most_visits.unwrap_or(1)), position);
    estimates.into_iter().map(corrected).collect()
}

/// Lowers the chances of a line that has had fewer visits than the favourite. A short search can
/// miss the opponent's best reply, so such lines look better than they are. The cube root was fitted
/// to solved positions, and `examples/calibration.rs` checks it.
fn discounted(estimate: Estimate, most_visits: u32) -> Probabilities {
    let factor = (estimate.visits as f32 / most_visits as f32).cbrt();
    estimate.chances.with_odds_times(factor)
}
