//! Runs one question on several threads. All of them run the same search and share one table. To
//! divide the work, a thread postpones an opening that another thread is searching.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use super::{Proof, Solver};
use crate::search::budget::{Budget, OutOfBudget};
use crate::search::graph::{Sacrifice, Shape};
use crate::search::table::Key;

/// A question gets this many nodes on one thread first. An easier one is not worth starting threads
/// for.
const SINGLE_THREAD_NODES: u64 = 5000;
const SLOTS: usize = 4096;
/// A browser's workers share no memory, so the wasm always uses one thread.
const HAS_THREADS: bool = cfg!(not(target_arch = "wasm32"));

/// A solver's settings and state for searching in parallel.
#[derive(Default)]
pub struct Threads {
    /// How many threads the solver may start besides its own.
    extra_count: usize,
    /// This is set while the solver is one of several on the same question.
    shared: Option<Arc<Shared>>,
}

struct Shared {
    /// The hashes of the graphs that are being searched. A collision only costs time.
    in_progress: [AtomicU64; SLOTS],
    is_over: AtomicBool,
}

impl Threads {
    #[inline(always)]
    fn slot(&self, key: Key) -> Option<&AtomicU64> {
        let shared = self.shared.as_ref().filter(|_| HAS_THREADS)?;
        Some(&shared.in_progress[key.hash as usize % SLOTS])
    }

    #[inline(always)]
    pub fn is_being_searched(&self, key: Key) -> bool {
        HAS_THREADS
            && self
                .slot(key)
                .is_some_and(|slot| slot.load(Ordering::Relaxed) == key.hash)
    }

    #[inline(always)]
    pub fn set_being_searched(&self, key: Key, is_being_searched: bool) {
        if HAS_THREADS && let Some(slot) = self.slot(key) {
            slot.store(
                if is_being_searched { key.hash } else { 0 },
                Ordering::Relaxed,
            );
        }
    }

    /// Whether another thread has ended the search, so that this one should stop.
    pub fn has_finished(&self) -> bool {
        let shared = self.shared.as_ref();
        HAS_THREADS && shared.is_some_and(|shared| shared.is_over.load(Ordering::Relaxed))
    }
}

impl Solver {
    /// Sets how many threads a search may use. With more than one, what is proven within a budget
    /// of nodes varies from run to run.
    pub fn use_threads(&mut self, threads: usize) {
        self.threads.extra_count = threads.saturating_sub(1);
    }

    /// Whether the player who made `sacrifice` and left `rest` gets a margin of at least `target`,
    /// counting the sacrificed boxes.
    pub(super) fn sacrifice_reaches(
        &mut self,
        sacrifice: Sacrifice,
        rest: &Shape,
        target: i32,
    ) -> Proof<bool> {
        let search =
            |solver: &mut Self| Ok(solver.sacrifice_bound(sacrifice, rest, target)? >= target);
        if !HAS_THREADS || self.threads.extra_count == 0 {
            return search(self);
        }
        self.within(Budget::Nodes(SINGLE_THREAD_NODES), search)
            .or_else(|_| {
                self.spend(0)?;
                self.search_in_parallel(&search)
            })
    }

    fn search_in_parallel(
        &mut self,
        search: &(impl Fn(&mut Self) -> Proof<bool> + Sync),
    ) -> Proof<bool> {
        let shared = Arc::new(Shared {
            in_progress: [const { AtomicU64::new(0) }; SLOTS],
            is_over: AtomicBool::new(false),
        });
        // The first thread to stop, with an answer or out of budget, stops the others.
        let run = |solver: &mut Self| {
            solver.threads.shared = Some(Arc::clone(&shared));
            let answer = search(solver);
            shared.is_over.store(true, Ordering::Relaxed);
            solver.threads.shared = None;
            answer
        };
        std::thread::scope(|scope| {
            let start = |mut solver| {
                std::thread::Builder::new().spawn_scoped(scope, move || run(&mut solver))
            };
            // If a thread cannot be started, the search goes on without it.
            let handles: Vec<_> = (0..self.threads.extra_count)
                .flat_map(|_| start(self.clone_for_thread()))
                .collect();
            let own = run(self);
            let others = handles
                .into_iter()
                .map(|handle| handle.join().unwrap_or(Err(OutOfBudget)));
            others.fold(own, Result::or)
        })
    }
}
