//! Several threads on one question. All run the same search over one table, and each puts off an
//! opening that another is in the middle of.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use super::{Proof, Solver};
use crate::search::budget::{Budget, OutOfBudget};
use crate::search::graph::{Gift, Shape};
use crate::search::table::Key;

/// A question that takes fewer is not worth starting threads for.
const NODES_ALONE: u64 = 5000;
const PLACES: usize = 4096;
/// A browser's workers share no memory.
const HAS_THREADS: bool = cfg!(not(target_arch = "wasm32"));

#[derive(Default)]
pub struct Team {
    /// How many more threads it may start.
    helpers: usize,
    /// While it is one of several.
    shared: Option<Arc<Shared>>,
}

struct Shared {
    /// The hashes of the graphs being searched. A clash only costs time.
    taken: [AtomicU64; PLACES],
    is_over: AtomicBool,
}

impl Team {
    #[inline(always)]
    fn place(&self, key: Key) -> Option<&AtomicU64> {
        let shared = self.shared.as_ref().filter(|_| HAS_THREADS)?;
        Some(&shared.taken[key.hash as usize % PLACES])
    }

    #[inline(always)]
    pub fn is_taken(&self, key: Key) -> bool {
        HAS_THREADS
            && self
                .place(key)
                .is_some_and(|place| place.load(Ordering::Relaxed) == key.hash)
    }

    #[inline(always)]
    pub fn mark(&self, key: Key, is_taken: bool) {
        if HAS_THREADS && let Some(place) = self.place(key) {
            place.store(if is_taken { key.hash } else { 0 }, Ordering::Relaxed);
        }
    }

    pub fn has_finished(&self) -> bool {
        let shared = self.shared.as_ref();
        HAS_THREADS && shared.is_some_and(|shared| shared.is_over.load(Ordering::Relaxed))
    }
}

impl Solver {
    /// With more than one, what it proves within a budget of nodes varies from run to run.
    pub fn use_threads(&mut self, threads: usize) {
        self.team.helpers = threads.saturating_sub(1);
    }

    /// Whether the player who gave `gift`, leaving `rest`, gets at least `target` from it all.
    pub(super) fn gift_reaches(&mut self, gift: Gift, rest: &Shape, target: i32) -> Proof<bool> {
        let search = |solver: &mut Self| Ok(solver.gift_bound(gift, rest, target)? >= target);
        if !HAS_THREADS || self.team.helpers == 0 {
            return search(self);
        }
        self.within(Budget::Nodes(NODES_ALONE), search)
            .or_else(|_| {
                self.spend(0)?;
                self.together(&search)
            })
    }

    fn together(&mut self, search: &(impl Fn(&mut Self) -> Proof<bool> + Sync)) -> Proof<bool> {
        let shared = Arc::new(Shared {
            taken: [const { AtomicU64::new(0) }; PLACES],
            is_over: AtomicBool::new(false),
        });
        // Whoever stops first, with an answer or out of budget, stops the rest.
        let run = |solver: &mut Self| {
            solver.team.shared = Some(Arc::clone(&shared));
            let answer = search(solver);
            shared.is_over.store(true, Ordering::Relaxed);
            solver.team.shared = None;
            answer
        };
        std::thread::scope(|scope| {
            let start =
                |mut twin| std::thread::Builder::new().spawn_scoped(scope, move || run(&mut twin));
            // A thread that cannot be started is done without.
            let helpers: Vec<_> = (0..self.team.helpers)
                .flat_map(|_| start(self.twin()))
                .collect();
            let own = run(self);
            let others = helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or(Err(OutOfBudget)));
            others.fold(own, Result::or)
        })
    }
}
