//! Tries the openings of one node until one reaches the target. They are looked up in the table
//! first, and only those that the table does not decide are searched.

use std::ops::Range;

use super::{Proof, Solver};
use crate::search::graph::{Opening, Sacrifice, Shape};
use crate::search::order::{Candidate, Order};
use crate::search::table::{Bounds, Key};

/// A node with at most this many openings looks up only its best [`FIRST_BATCH_SIZE`] before it
/// starts to search. Those nearly always decide the node, and each lookup waits for memory.
const FEW_OPENINGS: usize = 16;
const FIRST_BATCH_SIZE: usize = 4;
/// At a node with at least this many openings, it pays to look up the replies to the best
/// [`MAX_REORDERED`] as well.
const MANY_OPENINGS: usize = 20;
const MAX_REORDERED: usize = 12;
/// How far an opening moves up the order if the table already refutes every reply to it.
const ALL_REPLIES_REFUTED: Candidate = 1000 << 8;
/// Adding this to a candidate puts it after all the others.
const POSTPONED: Candidate = 1 << 24;
/// This is larger than any value.
const INFINITY: i32 = 300;

/// The solver's working memory for lists of openings.
pub struct Openings {
    pub(super) order: Order,
    /// The candidates of every node on the current path, followed by free space.
    stack: Vec<Candidate>,
    /// Where the free space in `stack` starts.
    height: usize,
    /// Scratch space for the sacrifice and the key that each opening of a batch leads to.
    peeked: [(Sacrifice, Key); 256],
}

impl Default for Openings {
    fn default() -> Self {
        Self {
            order: Order::default(),
            stack: Vec::new(),
            height: 0,
            peeked: [(Sacrifice::chain(0), Key::default()); 256],
        }
    }
}

impl Openings {
    /// Moves the best candidate in `among` to the front of that range, and returns its opening.
    /// Picking one at a time beats sorting, since the first often decides the node.
    #[inline(always)]
    fn bring_best_to_front(&mut self, among: Range<usize>) -> Opening {
        let untried = &mut self.stack.as_mut_slice()[among];
        let (mut best, mut next) = (untried[0], 1);
        while next < untried.len() {
            let other = untried[next];
            (best, untried[next]) = if other < best {
                (other, best)
            } else {
                (best, other)
            };
            next += 1;
        }
        untried[0] = best;
        best as Opening
    }

    /// Sorts the best `count` candidates to the front of the range, and returns the index after
    /// them.
    #[inline(always)]
    fn sort_first(&mut self, count: usize, Range { start, end }: Range<usize>) -> usize {
        let mut next = start;
        while next < end && next < start + count {
            self.bring_best_to_front(next..end);
            next += 1;
        }
        next
    }
}

impl Solver {
    /// Returns a bound on the value of the best opening of `shape`.
    #[inline(always)]
    pub(super) fn try_openings(&mut self, shape: &Shape, target: i32) -> Proof<i32> {
        let all = self.list(shape, target);
        self.openings.height = all.end;
        let found = self.try_in_batches(shape, target, all.clone());
        self.openings.height = all.start;
        found
    }

    /// Writes the openings of `shape` to the free space of the stack, and returns their range.
    #[inline(always)]
    fn list(&mut self, shape: &Shape, target: i32) -> Range<usize> {
        let Openings {
            order,
            stack,
            height,
            ..
        } = &mut self.openings;
        loop {
            if let Some(free_space) = stack.as_mut_slice()[*height..].first_chunk_mut() {
                return *height..*height + order.list(&self.graph, shape, target, free_space);
            }
            stack.resize(*height + 1024, 0);
        }
    }

    /// Looks up and then searches the candidates in `all`, in one batch or two, and stops as soon
    /// as one reaches `target`.
    #[inline(always)]
    fn try_in_batches(&mut self, shape: &Shape, target: i32, all: Range<usize>) -> Proof<i32> {
        let count = all.end - all.start;
        // The bound must also cover the openings that were left off the list. They miss the target,
        // and are worth at most 0 for a loop or -1 for a long chain.
        let unlisted = if shape.loops.shortest().is_some() {
            0
        } else {
            -1
        };
        let mut best = if unlisted < target {
            unlisted
        } else {
            target - 1
        };
        let mut batch = all.clone();
        if count > FIRST_BATCH_SIZE && count <= FEW_OPENINGS {
            batch.end = self.openings.sort_first(FIRST_BATCH_SIZE, all.clone());
        }
        while batch.start < batch.end && best < target {
            let mut undecided = self.look_up(shape, target, batch.clone(), &mut best);
            if count >= MANY_OPENINGS && best < target {
                self.reorder_by_replies(shape, target, undecided.clone());
            }
            while undecided.start < undecided.end && best < target {
                let opening = self.openings.bring_best_to_front(undecided.clone());
                let mut rest = *shape;
                let (sacrifice, undo) = self.graph.open(&mut rest, opening);
                // All threads search the first opening together, since it most likely decides the
                // node.
                let is_shared = count > FEW_OPENINGS && undecided.start > all.start;
                if is_shared
                    && self.threads.is_being_searched(rest.key())
                    && self.postpone(undecided.start)
                {
                    self.graph.undo(&undo);
                    continue;
                }
                if is_shared {
                    self.threads.set_being_searched(rest.key(), true);
                }
                let found = self.sacrifice_bound(sacrifice, &rest, target);
                if is_shared {
                    self.threads.set_being_searched(rest.key(), false);
                }
                self.graph.undo(&undo);
                let found = found?;
                best = if found > best { found } else { best };
                undecided.start += 1;
            }
            batch = batch.end..all.end;
        }
        Ok(best)
    }

    /// Moves the candidate at `index` to the end of the order. Returns false if it has been
    /// postponed before, in which case the caller searches it anyway.
    fn postpone(&mut self, index: usize) -> bool {
        let candidate = &mut self.openings.stack[index];
        let is_first_time = *candidate < POSTPONED / 2;
        *candidate += POSTPONED;
        is_first_time
    }

    /// Looks up each opening of `batch` in the table, and raises `best` with those that the table
    /// decides. Returns the range of the openings that might still reach `target`.
    #[inline(always)]
    fn look_up(
        &mut self,
        shape: &Shape,
        target: i32,
        batch: Range<usize>,
        best: &mut i32,
    ) -> Range<usize> {
        let (start, peeked) = (batch.start, &mut self.openings.peeked);
        let candidates = &mut self.openings.stack.as_mut_slice()[batch];
        let mut next = 0;
        while next < candidates.len() {
            peeked[next % 256] = self.graph.peek(shape, candidates[next] as Opening);
            next += 1;
        }
        // The buckets are fetched in a loop of their own, so that the waits for memory overlap.
        let mut prefetched = 0;
        while next > 0 {
            next -= 1;
            prefetched ^= self.table.prefetch(peeked[next % 256].1);
        }
        std::hint::black_box(prefetched);
        let mut kept = 0;
        while next < candidates.len() {
            let (sacrifice, key) = peeked[next % 256];
            let rest = self.table.get(key).unwrap_or(Bounds::within(INFINITY));
            let at_most = -rest.low - i32::from(sacrifice.boxes);
            // With a handback there is no lower bound, since the opponent might do better that way.
            let at_least = if sacrifice.handback.is_none() {
                -rest.high - i32::from(sacrifice.boxes)
            } else {
                -INFINITY
            };
            let decisive_bound = if at_most < target {
                at_most
            } else if at_least >= target {
                at_least
            } else {
                -INFINITY
            };
            *best = if decisive_bound > *best {
                decisive_bound
            } else {
                *best
            };
            candidates[kept] = candidates[next];
            kept += usize::from(at_most >= target);
            next += 1;
        }
        start..start + kept
    }

    /// Adjusts the ranks of the best openings by looking up the opponent's replies. An opening
    /// whose replies are mostly refuted is likely to be good, and is cheap to prove. One with a
    /// reply that is known to work moves down.
    #[inline(never)]
    fn reorder_by_replies(&mut self, shape: &Shape, target: i32, undecided: Range<usize>) {
        for index in undecided.start..self.openings.sort_first(MAX_REORDERED, undecided) {
            let mut rest = *shape;
            let (sacrifice, undo) = self
                .graph
                .open(&mut rest, self.openings.stack[index] as Opening);
            let target = rest.margin_at_least(1 - target - i32::from(sacrifice.boxes));
            let (replies, mut best) = (self.list(&rest, target), -INFINITY);
            let refuted = replies.len()
                - self
                    .look_up(&rest, target, replies.clone(), &mut best)
                    .len();
            self.graph.undo(&undo);
            let gain = ALL_REPLIES_REFUTED * refuted as i32 / (replies.len() as i32 + 1);
            // The low byte holds the opening, so it must not change.
            self.openings.stack[index] += if best >= target {
                2 * ALL_REPLIES_REFUTED
            } else {
                -(gain & !255)
            };
        }
    }
}
