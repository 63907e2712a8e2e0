//! The exact search. It asks one kind of question, "is this worth at least so much?", which is
//! alpha-beta with the narrowest window.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::budget::{Budget, Limit, OutOfBudget};
use super::graph::{Gift, Graph, Shape};
use super::order::{self, Candidate};
use super::pieces::controlled_value;
use super::table::{self, Bounds, Table};

/// An answer is proven, or there is none.
pub type Proof<T> = Result<T, OutOfBudget>;

/// In a smaller graph, searching is cheaper than looking ahead.
const PORTS_TO_LOOK_AHEAD: u8 = 12;

pub struct Solver {
    pub(super) graph: Graph,
    table: Table,
    /// The openings of every node on the current path.
    stack: Vec<Candidate>,
    /// Scratch space for [`Self::look_ahead`].
    peeked: Vec<(u64, Gift)>,
    nodes: u64,
    limit: Limit,
    is_cancelled: Option<Arc<AtomicBool>>,
}

impl Default for Solver {
    /// With a table of 32 MB.
    fn default() -> Self {
        Self::with_table_bits(table::DEFAULT_BITS)
    }
}

impl Solver {
    /// With a table of 32 bytes × 2^`bits`.
    pub fn with_table_bits(bits: u32) -> Self {
        Self {
            graph: Graph::default(),
            table: Table::new(bits),
            stack: Vec::new(),
            peeked: Vec::new(),
            nodes: 0,
            limit: Limit::NONE,
            is_cancelled: None,
        }
    }

    /// Lets another thread end any search, as if its budget had run out.
    pub fn give_up_when(&mut self, is_cancelled: Arc<AtomicBool>) {
        self.is_cancelled = Some(is_cancelled);
    }

    /// The nodes searched so far.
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

    /// Charges other work to the budget, as so many nodes.
    pub(crate) fn spend(&mut self, nodes: u64) -> Proof<()> {
        self.nodes += nodes;
        if self.is_spent() {
            Err(OutOfBudget)
        } else {
            Ok(())
        }
    }

    fn is_spent(&self) -> bool {
        self.limit.is_reached(self.nodes)
            || self
                .is_cancelled
                .as_ref()
                .is_some_and(|flag| flag.load(Ordering::Relaxed))
    }

    /// Whether the player who gave `gift`, leaving `rest`, gets at least `target` from it all.
    #[inline(always)]
    pub(super) fn gift_reaches(&mut self, gift: Gift, rest: &Shape, target: i32) -> Proof<bool> {
        let boxes = i32::from(gift.boxes);
        // The opponent may hand some back and make us move in the rest...
        if let Some(handback) = gift.handback.map(i32::from)
            && (target > handback - boxes || !self.reaches(rest, target + boxes - 2 * handback)?)
        {
            return Ok(false);
        }
        // ...or take them all and move there.
        Ok(!self.reaches(rest, 1 - target - boxes)?)
    }

    /// Whether the value of `shape` is at least `target`.
    pub(super) fn reaches(&mut self, shape: &Shape, target: i32) -> Proof<bool> {
        let boxes = i32::from(shape.boxes);
        // A margin has the parity of the boxes that it is made from.
        let target = target + ((target ^ boxes) & 1);
        if target > boxes || target <= -boxes {
            return Ok(target <= -boxes);
        }
        if !shape.has_junctions()
            && shape.short == 0
            && let Some(value) = controlled_value(shape.chains, shape.loops)
        {
            return Ok(-value >= target);
        }
        let mut bounds = self.table.get(shape.key).unwrap_or(Bounds {
            low: -boxes,
            high: boxes,
        });
        if bounds.low >= target || bounds.high < target {
            return Ok(bounds.low >= target);
        }
        let (nodes_before, base) = (self.nodes, self.stack.len());
        if self.limit.is_due_a_look(self.nodes) && self.is_spent() {
            return Err(OutOfBudget);
        }
        self.nodes += 1;
        order::list(&self.graph, shape, target, &mut self.stack);
        let reached = self.any_opening_reaches(shape, target, base);
        self.stack.truncate(base);
        if reached? {
            bounds.low = target;
        } else {
            bounds.high = target - 2;
        }
        self.table.put(shape.key, bounds, self.nodes - nodes_before);
        reached
    }

    /// Tries the candidates on the stack from `base` up.
    #[inline(always)]
    fn any_opening_reaches(&mut self, shape: &Shape, target: i32, base: usize) -> Proof<bool> {
        if shape.port_count() >= PORTS_TO_LOOK_AHEAD && self.look_ahead(shape, target, base) {
            return Ok(true);
        }
        for next in base..self.stack.len() {
            // Picked one at a time, since the first often settles it.
            let (untried, mut best) = (&mut self.stack.as_mut_slice()[next..], 0);
            for other in 1..untried.len() {
                best = if untried[other].rank < untried[best].rank {
                    other
                } else {
                    best
                };
            }
            let opening = untried[best].opening;
            untried[best] = untried[0];
            let mut rest = *shape;
            let (gift, undo) = self.graph.open(&mut rest, opening);
            let reached = self.gift_reaches(gift, &rest, target);
            self.graph.undo(&undo);
            if reached? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Looks every candidate up before searching any. Returns whether one is known to reach
    /// `target`, and drops those known not to.
    #[inline(always)]
    fn look_ahead(&mut self, shape: &Shape, target: i32, base: usize) -> bool {
        self.peeked.clear();
        for candidate in &self.stack.as_slice()[base..] {
            let mut rest = *shape;
            let (gift, undo) = self.graph.open(&mut rest, candidate.opening);
            self.graph.undo(&undo);
            self.peeked.push((rest.key, gift));
        }
        let mut touched = 0;
        for &(key, _) in &self.peeked {
            touched ^= self.table.touch(key);
        }
        std::hint::black_box(touched);
        while let Some((key, gift)) = self.peeked.pop() {
            // The most that the rest may be worth to the opponent.
            let allowed = -target - i32::from(gift.boxes);
            match self.table.get(key) {
                Some(rest) if rest.low > allowed => {
                    self.stack.swap_remove(base + self.peeked.len());
                }
                Some(rest) if rest.high <= allowed && gift.handback.is_none() => return true,
                _ => {}
            }
        }
        false
    }
}
