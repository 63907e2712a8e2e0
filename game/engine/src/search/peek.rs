//! Where an opening leads, without playing it: most are only ever looked up in the table.

use super::graph::{
    Corridor, EDGE, Gift, Graph, Opening, Port, SINGLE_BOX, Shape, hash, junction_bit,
};
use super::table::Key;

/// What opening a corridor does at one of its ends.
struct Effect {
    /// Added to the shape's sum.
    sum: u64,
    /// The bit of the short chain that it finishes, if any.
    short: u8,
    /// Whether it depends on what happens at the other end, or makes a loop.
    is_tangled: bool,
}

impl Graph {
    /// What `opening` gives away, and the key of what it leaves.
    #[inline(always)]
    pub fn peek(&mut self, shape: &Shape, opening: Opening) -> (Gift, Key) {
        if opening < SINGLE_BOX {
            let Corridor { far, boxes } = self.corridor(opening);
            let (one, other) = (
                self.effect(shape, opening, far),
                self.effect(shape, far, opening),
            );
            if !(one.is_tangled | other.is_tangled | (far / 4 == opening / 4)) {
                let sum = shape.sum.wrapping_sub(hash(opening, far, boxes));
                let sum = sum.wrapping_add(one.sum).wrapping_add(other.sum);
                let short = shape.short ^ one.short ^ other.short;
                let dissolved = shape.three_ways() & (junction_bit(opening) | junction_bit(far));
                return (
                    Gift::chain(boxes),
                    Key::new(sum, short, shape.junctions & !dissolved),
                );
            }
        }
        self.peek_by_playing(shape, opening)
    }

    #[inline(never)]
    fn peek_by_playing(&mut self, shape: &Shape, opening: Opening) -> (Gift, Key) {
        let mut rest = *shape;
        let (gift, undo) = self.open(&mut rest, opening);
        self.undo(&undo);
        (gift, rest.key())
    }

    #[inline(always)]
    fn effect(&self, shape: &Shape, port: Port, far: Port) -> Effect {
        if shape.three_ways() & junction_bit(port) == 0 {
            return Effect {
                sum: 0,
                short: 0,
                is_tangled: false,
            };
        }
        // The four ports of a junction cancel out, so any three give the fourth.
        let closed = shape.sides(port).trailing_ones() as u8;
        let one = port ^ 1 ^ (u8::from((port ^ 1) % 4 == closed) * 3);
        let other = one ^ (port % 4) ^ closed;
        let (a, b) = (self.corridor(one), self.corridor(other));
        let boxes = a.boxes + 1 + b.boxes;
        let is_short_chain = (a.far & b.far == EDGE) & (boxes < 3);
        let joined = hash(a.far, b.far, boxes) & u64::from(is_short_chain).wrapping_sub(1);
        let has_twin = (far / 4 == a.far / 4) | (far / 4 == b.far / 4);
        Effect {
            sum: joined
                .wrapping_sub(hash(one, a.far, a.boxes))
                .wrapping_sub(hash(other, b.far, b.boxes)),
            short: u8::from(is_short_chain) << (boxes % 4),
            is_tangled: (a.far == other)
                | (has_twin & (shape.three_ways() & junction_bit(far) != 0)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::{played_until, position};
    use crate::theory::Offer;

    #[test]
    fn a_peek_gives_what_playing_does() {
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
