//! The exact search. It asks only one kind of question, "is this position worth at least
//! `target`?", which is alpha-beta search with a null window.
//!
//! Each answer is a *bound*. If the bound is `target` or more, the value is at least the bound. If
//! it is less, the value is at most the bound. The same graph comes up again with other targets,
//! after other sacrifices, so a bound that says more than was asked often saves a search.
//!
//! The recursion has three steps. `bound` checks the table for a graph, and calls `try_openings` in
//! `openings`. That calls `sacrifice_bound` for each opening, which calls `bound` for each of the
//! opponent's choices. `root` has the public questions about boards and lines, and `threads` runs a
//! question on several threads.

mod openings;
mod root;
mod threads;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use self::openings::Openings;
use self::threads::Threads;
use crate::search::budget::{Budget, Limit, OutOfBudget};
use crate::search::graph::{Graph, Sacrifice, Shape};
use crate::search::pieces::controlled_value;
use crate::search::table::{self, Bounds, Table};

/// A proven answer, or an error if the budget ran out first. It is never an estimate.
pub type Proof<T> = Result<T, OutOfBudget>;

/// Proves the values of positions. Its table is kept between questions, so later questions about
/// the same game are faster.
pub struct Solver {
    pub(super) graph: Graph,
    pub(super) table: Table,
    openings: Openings,
    threads: Threads,
    nodes: u64,
    limit: Limit,
    is_cancelled: Option<Arc<AtomicBool>>,
}

impl Default for Solver {
    /// Creates a solver with a table of 32 MB.
    fn default() -> Self {
        Self::with_table_bits(table::DEFAULT_BITS)
    }
}

impl Solver {
    /// Creates a solver with a table of 32 bytes × 2^`bits`.
    pub fn with_table_bits(bits: u32) -> Self {
        Self {
            graph: Graph::default(),
            table: Table::new(bits),
            openings: Openings::default(),
            threads: Threads::default(),
            nodes: 0,
            limit: Limit::NONE,
            is_cancelled: None,
        }
    }

    /// Creates a solver for another thread. It has a copy of the graph and of the limit, and shares
    /// the table.
    pub(super) fn clone_for_thread(&self) -> Self {
        Self {
            graph: self.graph.clone(),
            table: self.table.clone(),
            openings: Openings::default(),
            threads: Threads::default(),
            nodes: self.nodes,
            limit: self.limit,
            is_cancelled: self.is_cancelled.clone(),
        }
    }

    /// Lets another thread stop any search by setting `is_cancelled`, as if the budget had run out.
    pub fn give_up_when(&mut self, is_cancelled: Arc<AtomicBool>) {
        self.is_cancelled = Some(is_cancelled);
    }

    /// Returns the number of nodes searched so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Runs `search` under `budget`, and under any budget that is already in force.
    pub fn within<T>(&mut self, budget: Budget, search: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.limit;
        self.limit = outer.narrowed(budget, self.nodes);
        let result = search(self);
        self.limit = outer;
        result
    }

    /// Counts `nodes` of work done outside the solver against the budget, and fails if the budget
    /// has run out.
    pub fn spend(&mut self, nodes: u64) -> Proof<()> {
        self.nodes += nodes;
        if self.is_out_of_budget() {
            Err(OutOfBudget)
        } else {
            Ok(())
        }
    }

    fn is_out_of_budget(&self) -> bool {
        self.limit.is_reached(self.nodes)
            || self.threads.has_finished()
            || self
                .is_cancelled
                .as_ref()
                .is_some_and(|flag| flag.load(Ordering::Relaxed))
    }

    /// Returns a bound on the margin of the player who made `sacrifice` and left `rest`. The margin
    /// includes the sacrificed boxes.
    #[inline(always)]
    pub(super) fn sacrifice_bound(
        &mut self,
        sacrifice: Sacrifice,
        rest: &Shape,
        target: i32,
    ) -> Proof<i32> {
        let boxes = i32::from(sacrifice.boxes);
        let mut if_handed_back = i32::MAX;
        // The opponent may hand some back and make us move in the rest...
        if let Some(handback) = sacrifice.handback {
            let handback = i32::from(handback);
            // One of the opponent's two choices always holds us to this margin or less.
            if target > handback - boxes {
                return Ok(handback - boxes);
            }
            let gain = 2 * handback - boxes;
            if_handed_back = gain + self.bound(rest, target - gain)?;
            if if_handed_back < target {
                return Ok(if_handed_back);
            }
        }
        // ...or take them all and move first in the rest.
        let if_taken = -boxes - self.bound(rest, 1 - target - boxes)?;
        Ok(if if_taken < if_handed_back {
            if_taken
        } else {
            if_handed_back
        })
    }

    /// Returns a bound on the value of `shape` for the player to move.
    fn bound(&mut self, shape: &Shape, target: i32) -> Proof<i32> {
        let (boxes, target) = (i32::from(shape.boxes), shape.margin_at_least(target));
        if target > boxes || target <= -boxes {
            return Ok(if target > boxes { boxes } else { -boxes });
        }
        if shape.junctions == 0
            && shape.short_chains == 0
            && let Some(value) = controlled_value(shape.chains, shape.loops)
        {
            // The player to move has to open a piece, so the opponent has control.
            return Ok(-value);
        }
        let key = shape.key();
        let Bounds { mut low, mut high } = self.table.get(key).unwrap_or(Bounds::within(boxes));
        if low < target && high >= target {
            let nodes_before = self.nodes;
            if self.limit.should_check(self.nodes) && self.is_out_of_budget() {
                return Err(OutOfBudget);
            }
            self.nodes += 1;
            let found = self.try_openings(shape, target)?;
            if found >= target {
                low = found;
            } else {
                high = shape.margin_at_least(found - 1);
            }
            self.table
                .put(key, Bounds { low, high }, self.nodes - nodes_before);
        }
        Ok(if low >= target { low } else { high })
    }
}
