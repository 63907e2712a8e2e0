//! Runs the solver to prove blocks' claims, and caches the answers.
//!
//! Each search starts from an empty table, so that no answer depends on the others. All answers are
//! cached in memory, and the slow ones also on disk, for later builds.

use std::collections::{BTreeSet, HashMap};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use game::site::Nimber;
use game::{Effort, Line, Position, SolveError, Solver, site};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::cache::Cache;
use crate::source::Fields;

const NODE_BUDGET: u64 = 5_000_000;

/// The first attempt's table size in bytes, and its node budget. Most diagrams need few nodes, and
/// should not pay for a large table.
const QUICK: (usize, u64) = (128 << 10, 20_000);
const THOROUGH: (usize, u64) = (32 << 20, NODE_BUDGET);

/// This is part of every cache key, because a changed solver may get further within the budget, or
/// correct an earlier answer.
const SOLVER_VERSION: &str = env!("GAME_SOURCE_HASH");

/// The solver behind its caches. Each query returns `None` if the node budget runs out.
pub struct Proofs {
    /// The answers as JSON, by cache key. An answer is `null` if the budget ran out.
    memory_cache: Mutex<HashMap<String, String>>,
    disk_cache: Option<Cache>,
    is_cancelled: Arc<AtomicBool>,
}

impl Proofs {
    pub fn new() -> Self {
        Self::with_cache(Cache::of_user("proofs"))
    }

    fn with_cache(disk_cache: Option<Cache>) -> Self {
        Self {
            memory_cache: Mutex::default(),
            disk_cache,
            is_cancelled: Arc::default(),
        }
    }

    /// Returns a flag that cancels searches. While it is set, they give up at once and are not
    /// cached, so the build's result must be discarded.
    pub fn cancel_flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.is_cancelled)
    }

    pub fn value(&self, position: &Position) -> Option<i8> {
        self.prove_cached("value", position, |solver, effort| {
            solver.value(position, effort)
        })
    }

    pub fn lines_reaching(&self, position: &Position, target: i8) -> Option<BTreeSet<Line>> {
        let key = format!("lines reaching {target}");
        let lines = self.prove_cached(&key, position, |solver, effort| {
            solver.lines_worth(position, target, effort)
        });
        lines.map(BTreeSet::from_iter)
    }

    pub fn can_be_failed(&self, position: &Position, target: i8) -> Option<bool> {
        self.prove_cached(&format!("can miss {target}"), position, |solver, effort| {
            site::can_be_failed(solver, position, target, effort)
        })
    }

    /// Returns the Nimstring value of each region, in reading order.
    pub fn nimstring(&self, position: &Position) -> Option<Vec<Nimber>> {
        let codes: Vec<i8> = self.prove_cached("nimstring", position, |solver, effort| {
            let regions = site::region_values(position, solver, || effort).into_iter();
            regions.map(|region| Ok(region.value?.code())).collect()
        })?;
        Some(codes.into_iter().map(Nimber::from_code).collect())
    }

    fn memory_cache(&self) -> MutexGuard<'_, HashMap<String, String>> {
        self.memory_cache
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns the cached answer to the query `what`, or else runs `prove`: first with the quick
    /// budget, then with the thorough one.
    fn prove_cached<T: Serialize + DeserializeOwned>(
        &self,
        what: &str,
        position: &Position,
        prove: impl Fn(&mut Solver, Effort) -> Result<T, SolveError>,
    ) -> Option<T> {
        let open: String = position
            .legal_lines()
            .map(|line| format!(" {line}"))
            .collect();
        let key = format!(
            "{SOLVER_VERSION} {NODE_BUDGET} {what} on {} without{open}",
            position.size()
        );
        let memory_cache = self
            .memory_cache()
            .get(&key)
            .cloned()
            .or_else(|| self.disk_cache.as_ref()?.get(&key));
        if let Some(answer) = memory_cache.and_then(|json| serde_json::from_str(&json).ok()) {
            return answer;
        }
        let is_cancelled = || self.is_cancelled.load(Ordering::Relaxed);
        let attempt = |(bytes, nodes)| {
            let mut solver = (!is_cancelled()).then(|| Solver::with_memory(bytes))?;
            solver.give_up_when(self.cancel_flag());
            prove(&mut solver, Effort::Nodes(nodes)).ok()
        };
        let quick = attempt(QUICK);
        let was_slow = quick.is_none();
        let answer = quick.or_else(|| attempt(THOROUGH));
        if answer.is_some() || !is_cancelled() {
            let json = serde_json::to_string(&answer).ok()?;
            if was_slow && let Some(cache) = &self.disk_cache {
                cache.put(&key, &json);
            }
            self.memory_cache().insert(key, json);
        }
        answer
    }
}

/// Reports that the claim at `key` has no answer within the budget.
pub(super) fn reject_unproven(fields: &mut Fields<'_>, key: &str) {
    let message = format!(
        "this is too hard to prove: the solver gave up after {} million positions",
        NODE_BUDGET / 1_000_000
    );
    fields.reject(key, message, "use a position with more lines drawn");
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    fn empty(size: &str) -> Position {
        size.parse().unwrap()
    }

    /// Returns the board's value, and the number of nodes searched to find it.
    fn solve(proofs: &Proofs, board: Position) -> (Option<i8>, u64) {
        let nodes = Cell::new(0);
        let value = proofs.prove_cached("value", &board, |solver, effort| {
            let value = solver.value(&board, effort);
            nodes.set(nodes.get() + solver.nodes());
            value
        });
        (value, nodes.get())
    }

    #[test]
    fn a_position_is_solved_once() {
        let proofs = Proofs::with_cache(None);
        assert!(matches!(solve(&proofs, empty("2x2")), (Some(2), 1..)));
        assert_eq!(solve(&proofs, empty("2x2")), (Some(2), 0));
    }

    #[test]
    fn a_slow_proof_serves_the_next_build_unless_it_is_damaged() {
        let folder = tempfile::tempdir().unwrap();
        let build = || {
            solve(
                &Proofs::with_cache(Some(Cache::at(folder.path().to_owned()))),
                empty("4x3"),
            )
        };
        let first = build();
        assert!(first.0.is_some() && first.1 > QUICK.1, "{first:?}");
        assert_eq!(build(), (first.0, 0));
        let file = folder
            .path()
            .read_dir()
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
            .path();
        let text = std::fs::read_to_string(&file).unwrap();
        std::fs::write(file, format!("{}\n12", text.lines().next().unwrap())).unwrap();
        assert_eq!(build(), first);
    }

    #[test]
    fn a_cancelled_search_stops_and_is_not_taken_for_an_answer() {
        let (proofs, board) = (Proofs::with_cache(None), empty("3x3"));
        let stopped = proofs.prove_cached("value", &board, |solver, effort| {
            proofs.cancel_flag().store(true, Ordering::Relaxed);
            let value = solver.value(&board, effort);
            assert!(solver.nodes() <= 512);
            value
        });
        assert_eq!(stopped, None);
        proofs.cancel_flag().store(false, Ordering::Relaxed);
        assert_eq!(proofs.value(&board), Some(-3));
    }
}
