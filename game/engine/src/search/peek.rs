//! Computes the table key of the graph after an opening, without playing the opening.
//!
//! Most openings are only ever looked up in the table, so this saves changing the graph and undoing
//! the change. The awkward cases fall back on playing it.

use super::graph::{
    Corridor, EDGE, Graph, Opening, Port, SINGLE_BOX, Sacrifice, Shape, hash, junction_bit,
};
use super::table::Key;

/// What opening a corridor does at one of its ends.
struct EndEffect {
    /// The amount to add to the shape's hash sum.
    hash_sum: u64,
    /// The bit of the short chain that this end finishes, or zero.
    short_chains: u8,
    /// Whether the fields above cannot be trusted, because this end makes a loop or depends on what
    /// happens at the other end.
    needs_playing: bool,
}

impl Graph {
    /// Returns what `opening` gives away, and the key of the graph that it leaves.
    #[inline(always)]
    pub fn peek(&mut self, shape: &Shape, opening: Opening) -> (Sacrifice, Key) {
        if opening < SINGLE_BOX {
            let Corridor { far, boxes } = self.corridor(opening);
            let (one, other) = (
                self.end_effect(shape, opening, far),
                self.end_effect(shape, far, opening),
            );
            if !(one.needs_playing | other.needs_playing | (far / 4 == opening / 4)) {
                let hash_sum = shape.hash_sum.wrapping_sub(hash(opening, far, boxes));
                let hash_sum = hash_sum
                    .wrapping_add(one.hash_sum)
                    .wrapping_add(other.hash_sum);
                let short_chains = shape.short_chains ^ one.short_chains ^ other.short_chains;
                let dissolved = shape.three_ways() & (junction_bit(opening) | junction_bit(far));
                return (
                    Sacrifice::chain(boxes),
                    Key::new(hash_sum, short_chains, shape.junctions & !dissolved),
                );
            }
        }
        self.peek_by_playing(shape, opening)
    }

    #[inline(never)]
    fn peek_by_playing(&mut self, shape: &Shape, opening: Opening) -> (Sacrifice, Key) {
        let mut rest = *shape;
        let (sacrifice, undo) = self.open(&mut rest, opening);
        self.undo(&undo);
        (sacrifice, rest.key())
    }

    /// Returns the effect at `port` of removing the corridor from `port` to `far`. Only a three-way
    /// junction changes the key, because it dissolves.
    #[inline(always)]
    fn end_effect(&self, shape: &Shape, port: Port, far: Port) -> EndEffect {
        if shape.three_ways() & junction_bit(port) == 0 {
            return EndEffect {
                hash_sum: 0,
                short_chains: 0,
                needs_playing: false,
            };
        }
        // Find the junction's two other open ports. The four side numbers combine to zero by
        // exclusive or, so any three give the fourth.
        let closed = shape.sides(port).trailing_ones() as u8;
        let one = port ^ 1 ^ (u8::from((port ^ 1) % 4 == closed) * 3);
        let other = one ^ (port % 4) ^ closed;
        let (a, b) = (self.corridor(one), self.corridor(other));
        let boxes = a.boxes + 1 + b.boxes;
        let is_short_chain = (a.far & b.far == EDGE) & (boxes < 3);
        let joined = hash(a.far, b.far, boxes) & u64::from(is_short_chain).wrapping_sub(1);
        let has_parallel_corridor = (far / 4 == a.far / 4) | (far / 4 == b.far / 4);
        EndEffect {
            hash_sum: joined
                .wrapping_sub(hash(one, a.far, a.boxes))
                .wrapping_sub(hash(other, b.far, b.boxes)),
            short_chains: u8::from(is_short_chain) << (boxes % 4),
            needs_playing: (a.far == other)
                | (has_parallel_corridor & (shape.three_ways() & junction_bit(far) != 0)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::{played_until, position};
    use crate::theory::Offer;

    #[test]
    fn peeking_gives_the_same_result_as_playing() {
        let mut graph = Graph::default();
        for seed in 0..2000 {
            let game = played_until(position("5x5").size(), 15 + seed as usize % 35, 20, seed);
            let (shape, _) = graph.load(Offer::on(game.board()).rest).unwrap();
            for port in (0..SINGLE_BOX).filter(|port| shape.sides(*port) >> (port % 4) & 1 == 1) {
                assert_eq!(
                    graph.peek(&shape, port),
                    graph.peek_by_playing(&shape, port),
                    "{game}"
                );
            }
        }
    }
}
