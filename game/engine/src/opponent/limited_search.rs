//! Chooses the moves of Skilled and Advanced. They follow Hard's heuristics until the ending is
//! near enough for them to search. In its strong games, Advanced searches from the fifth move.
//!
//! They leave the heuristics only where a search finds something better, so their mistakes come
//! from searching too late or too little and are never random. Their limits are in lines and nodes
//! rather than time, so the seed alone decides each move.

use std::sync::Arc;

use super::target_search::TargetSearch;
use super::{Level, heuristics};
use crate::Random;
use crate::model::{Model, Tree, estimates};
use crate::rules::{Line, Position};
use crate::search::{Budget, Solver, is_far_from_the_end};
use crate::theory::{safe_lines, take_all};

/// Skilled searches only when few safe lines are left. The limit is drawn at each turn, from zero
/// to this number.
const SKILLED_MAX_SAFE_LINES: usize = 2;
/// The share of Advanced's games that are strong. In the rest it searches no earlier than Skilled.
/// With the same strength in every game, it would either never lose to Skilled or never trouble
/// Expert.
const STRONG_GAME_PERCENT: usize = 70;
/// The first moves of a game decide whether it is a strong one. The seed cannot, since each turn
/// has its own.
const MOVES_DECIDING_STRENGTH: usize = 4;

/// The budget for proving a move.
const NODES: u64 = 400_000;
/// With more safe lines than this, that budget proves nothing and is not spent.
const MAX_SAFE_LINES_TO_PROVE: usize = 32;
/// The model's budget, when nothing could be proven.
const MODEL_NODES: u64 = 300_000;
/// This gives a table of 2 MB. It starts empty at each turn, because what an earlier search proved
/// must not affect the move.
const TABLE_BITS: u32 = 16;

/// Chooses the move of Skilled or Advanced, or returns `None` if the game is over.
pub fn choose(
    level: Level,
    position: &Position,
    seed: u32,
    model: Option<Arc<Model>>,
) -> Option<Line> {
    let (board, mut random) = (position.board(), Random::new(seed.into()));
    let heuristic_line = random.pick(heuristics::hard(board))?;
    let (_, after_captures) = take_all(board);
    let safe_count = safe_lines(after_captures).len();
    let is_strong = level == Level::Advanced && is_strong_game(position);
    if !is_strong && safe_count > random.below(SKILLED_MAX_SAFE_LINES + 1) {
        return Some(heuristic_line);
    }
    let mut solver = Solver::with_table_bits(TABLE_BITS);
    let mut lines =
        solver.ordered_candidates(board, random.shuffled(board.open().without(heuristic_line)));
    lines.insert(0, heuristic_line);
    let mut search = TargetSearch::new(position, lines);
    if safe_count <= MAX_SAFE_LINES_TO_PROVE {
        // If the budget runs out, the best line proven by then is played.
        let _ = solver.within(Budget::Nodes(NODES), |solver| search.prove_best(solver));
    }
    if let Some((line, _)) = search.best {
        return Some(line);
    }
    let mut lines = search.lines;
    // Nearer the end, the browser does not fetch the model, and must still play the same line.
    if let Some(model) = model.filter(|_| is_far_from_the_end(board)) {
        solver.within(Budget::Nodes(MODEL_NODES), |solver| {
            estimates::rank(&mut Tree::new(model), solver, position, &mut lines)
        });
    }
    lines.first().copied()
}

fn is_strong_game(position: &Position) -> bool {
    // Until then the moves are the heuristics', whose variety makes this a fair draw.
    let Some(first_moves) = position.moves().get(..MOVES_DECIDING_STRENGTH) else {
        return false;
    };
    let indices = first_moves.iter().map(|played| played.line.index());
    let seed = indices.fold(0, |seed, index| seed << 8 | u64::from(index));
    Random::new(seed).below(100) < STRONG_GAME_PERCENT
}
