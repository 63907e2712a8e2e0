//! Skilled and Advanced: Hard's habits, until the ending is near enough for them to work out. They
//! give away more than a habit would only where that is proven better, so they go wrong by seeing
//! too late, and never at random. Their limits are in lines and nodes, so the seed alone decides.

use super::targets::Targets;
use super::{Level, heuristics};
use crate::Random;
use crate::rules::{Line, Position};
use crate::search::{Budget, Solver, rank_by_sampling};
use crate::theory::{safe_lines, take_all};

/// The most safe lines that Skilled can count through. At each turn it may manage any number fewer.
const SKILLED_SIGHT: usize = 2;
const ADVANCED_SIGHT: usize = 32;
/// In the rest of its games, Advanced loses count and sees no further than Skilled. With an even
/// form it would never lose to Skilled, or else never trouble Expert.
const SHARP_PERCENT: usize = 67;
/// A game's first lines decide which kind it is, since each turn has a seed of its own.
const LINES_THAT_SET_FORM: usize = 4;

const NODES: u64 = 400_000;
/// For choosing among safe lines, when nothing could be proven.
const SAMPLING_NODES: u64 = 150_000;
/// 2 MB, and empty at each turn: what an earlier search proved must make no difference.
const TABLE_BITS: u32 = 16;

/// `None` when the game is over.
pub fn choose(level: Level, position: &Position, seed: u32) -> Option<Line> {
    let (board, mut random) = (position.board(), Random::new(seed.into()));
    let habit = random.pick(heuristics::hard(board))?;
    let (_, after_captures) = take_all(board);
    if safe_lines(after_captures).len() > sight(level, position, &mut random) {
        return Some(habit);
    }
    let mut solver = Solver::with_table_bits(TABLE_BITS);
    let mut lines = solver.promising(board, random.shuffled(board.open().without(habit)));
    lines.insert(0, habit);
    let mut targets = Targets::new(position, lines);
    // If the nodes run out, the best that is proven by then stands.
    let _ = solver.within(Budget::Nodes(NODES), |solver| targets.climb(solver));
    if let Some((line, _)) = targets.best {
        return Some(line);
    }
    let safe = safe_lines(board);
    if !safe.contains(habit) {
        return Some(habit);
    }
    let (mut lines, lead) = (targets.lines, position.lead(position.turn()));
    lines.retain(|&line| safe.contains(line));
    solver.within(Budget::Nodes(SAMPLING_NODES), |solver| {
        rank_by_sampling(solver, board, lead, &mut lines, &mut random);
    });
    lines.first().copied()
}

fn sight(level: Level, position: &Position, random: &mut Random) -> usize {
    if level == Level::Advanced && is_sharp(position) {
        ADVANCED_SIGHT
    } else {
        random.below(SKILLED_SIGHT + 1)
    }
}

fn is_sharp(position: &Position) -> bool {
    let opening = position.moves().iter().take(LINES_THAT_SET_FORM);
    let seed = opening.fold(0, |seed, played| seed << 8 | u64::from(played.line.index()));
    Random::new(seed).below(100) < SHARP_PERCENT
}
