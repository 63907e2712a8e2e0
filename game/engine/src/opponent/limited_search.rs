//! Skilled and Advanced: Hard's habits, until the ending is near enough for them to work out. They
//! give away more than a habit would only where that is proven better, so they go wrong by seeing
//! too late, and never at random. Their limits are in lines and nodes, so the seed alone decides.

use super::target_search::TargetSearch;
use super::{Level, heuristics};
use crate::Random;
use crate::rules::{Line, Position};
use crate::search::{Budget, Solver, rank_by_sampling};
use crate::theory::{safe_lines, take_all};

/// The most safe lines that Skilled can count through. At each turn it may manage any number fewer.
const SKILLED_MAX_SAFE_LINES: usize = 2;
const ADVANCED_MAX_SAFE_LINES: usize = 32;
/// In the rest of its games, Advanced loses count and sees no further than Skilled. With an even
/// form it would never lose to Skilled, or else never trouble Expert.
const STRONG_GAME_PERCENT: usize = 67;
/// A game's first lines decide which kind it is, since each turn has a seed of its own.
const MOVES_DECIDING_STRENGTH: usize = 4;

const NODES: u64 = 400_000;
/// For choosing among safe lines, when nothing could be proven.
const SAMPLING_NODES: u64 = 150_000;
/// 2 MB, and empty at each turn: what an earlier search proved must make no difference.
const TABLE_BITS: u32 = 16;

/// `None` when the game is over.
pub fn choose(level: Level, position: &Position, seed: u32) -> Option<Line> {
    let (board, mut random) = (position.board(), Random::new(seed.into()));
    let heuristic_line = random.pick(heuristics::hard(board))?;
    let (_, after_captures) = take_all(board);
    if safe_lines(after_captures).len() > max_safe_lines(level, position, &mut random) {
        return Some(heuristic_line);
    }
    let mut solver = Solver::with_table_bits(TABLE_BITS);
    let mut lines =
        solver.ordered_candidates(board, random.shuffled(board.open().without(heuristic_line)));
    lines.insert(0, heuristic_line);
    let mut search = TargetSearch::new(position, lines);
    // If the nodes run out, the best that is proven by then stands.
    let _ = solver.within(Budget::Nodes(NODES), |solver| search.prove_best(solver));
    if let Some((line, _)) = search.best {
        return Some(line);
    }
    let safe = safe_lines(board);
    if !safe.contains(heuristic_line) {
        return Some(heuristic_line);
    }
    let (mut lines, lead) = (search.lines, position.lead(position.turn()));
    lines.retain(|&line| safe.contains(line));
    solver.within(Budget::Nodes(SAMPLING_NODES), |solver| {
        rank_by_sampling(solver, board, lead, &mut lines, &mut random);
    });
    lines.first().copied()
}

fn max_safe_lines(level: Level, position: &Position, random: &mut Random) -> usize {
    if level == Level::Advanced && is_strong_game(position) {
        ADVANCED_MAX_SAFE_LINES
    } else {
        random.below(SKILLED_MAX_SAFE_LINES + 1)
    }
}

fn is_strong_game(position: &Position) -> bool {
    let first_moves = position.moves().iter().take(MOVES_DECIDING_STRENGTH);
    let seed = first_moves.fold(0, |seed, played| seed << 8 | u64::from(played.line.index()));
    Random::new(seed).below(100) < STRONG_GAME_PERCENT
}
