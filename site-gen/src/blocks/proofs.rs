//! The solver's answers about blocks. Each is remembered while the process lives, so that `serve`
//! solves a position once. Each starts from an empty table, so that none depends on the others.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use game::coach;
use game::rules::{Board, LineSet};
use game::search::{Budget, Proof, Solver};

pub const NODE_BUDGET: u64 = 5_000_000;

/// Most diagrams need a few hundred nodes, and should not pay for a large table.
const ATTEMPTS: [(u32, u64); 2] = [(12, 20_000), (20, NODE_BUDGET)];

/// By position and target. `None` if the budget ran out.
struct Cache<T>(Mutex<BTreeMap<(Board, i8), Option<T>>>);

impl<T: Copy> Cache<T> {
    const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    fn get(&self, key: (Board, i8), prove: impl Fn(&mut Solver) -> Proof<T>) -> Option<T> {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&known) = lock().get(&key) {
            return known;
        }
        let attempt = |(bits, nodes)| Solver::with_table_bits(bits).within(Budget::Nodes(nodes), &prove).ok();
        let answer = ATTEMPTS.into_iter().find_map(attempt);
        lock().insert(key, answer);
        answer
    }
}

pub fn value(board: Board) -> Option<i8> {
    static CACHE: Cache<i8> = Cache::new();
    CACHE.get((board, 0), |solver| solver.value(board))
}

pub fn lines_reaching(board: Board, target: i8) -> Option<LineSet> {
    static CACHE: Cache<LineSet> = Cache::new();
    CACHE.get((board, target), |solver| solver.lines_reaching(board, target))
}

pub fn can_be_failed(board: Board, target: i8) -> Option<bool> {
    static CACHE: Cache<bool> = Cache::new();
    CACHE.get((board, target), |solver| coach::can_be_failed(solver, board, target))
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn a_position_is_solved_once() {
        let (cache, searches) = (Cache::new(), Cell::new(0));
        let board = Board::empty("2x2".parse().unwrap());
        let prove = |solver: &mut Solver| {
            searches.set(searches.get() + 1);
            solver.value(board)
        };
        assert_eq!([cache.get((board, 0), prove), cache.get((board, 0), prove)], [Some(2); 2]);
        assert_eq!(searches.get(), 1);
    }
}
