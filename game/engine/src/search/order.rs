//! Which openings are worth trying, and in what order.
//!
//! The order depends only on the graph, and not on the search so far: an order that stays the same
//! is what makes paths meet again in the table.

use super::graph::{
    Corridor, EDGE, Graph, Opening, Port, SHORTEST_CHAIN, SHORTEST_LOOP, SINGLE_BOX, Shape,
};

/// An opening in the low byte, under its rank. Lower is tried sooner.
pub type Candidate = i32;

/// An opening's rank is the sum of those that apply to it.
pub type Ranks = [i16; 18];

/// By the boxes in a corridor: none, one, two, or more.
const CORRIDOR: usize = 0;
const AT_THE_EDGE: usize = 4;
/// For a single box, a pair, a long chain and a loop.
const PIECE: usize = 5;
/// For each junction that dissolves: by how many of its other two corridors reach the edge, then by
/// the boxes in them, up to two. Finishing a chain shrinks the graph most, and settles the count.
const JOIN: usize = 9;

/// What `examples/ranks.rs` prints.
const FITTED_RANKS: Ranks = [
    -29, 41, 83, 317, 113, 142, 212, 333, 328, 0, -10, -53, -13, -36, -83, -11, -224, -127,
];

pub struct Order {
    ranks: Ranks,
    /// Scratch space: by port, the rank of that end.
    port_ranks: [i16; 256],
}

impl Default for Order {
    fn default() -> Self {
        Self::new(FITTED_RANKS)
    }
}

/// The openings of one node, as they are found.
struct ListBuilder<'a> {
    order: &'a mut Order,
    graph: &'a Graph,
    out: &'a mut [Candidate; 256],
    count: u8,
    /// The most boxes that a corridor may give.
    max_boxes: u8,
}

impl Order {
    pub fn new(ranks: Ranks) -> Self {
        let mut port_ranks = [0; 256];
        port_ranks[usize::from(EDGE)] = ranks[AT_THE_EDGE];
        Self { ranks, port_ranks }
    }

    /// Writes the openings that could reach `target`, and returns how many there are.
    #[inline(always)]
    pub fn list(
        &mut self,
        graph: &Graph,
        shape: &Shape,
        target: i32,
        out: &mut [Candidate; 256],
    ) -> usize {
        // Whoever is given a long chain or a loop can take all or hand some back, whichever leaves
        // the rest in their favour. So the giver loses at least its length less the handback.
        let may_reach = |length: Option<u8>, handback: i32| matches!(length, Some(boxes) if target <= handback - i32::from(boxes));
        let mut builder = ListBuilder {
            order: self,
            graph,
            out,
            count: 0,
            max_boxes: if target < 0 { (2 - target) as u8 } else { 2 },
        };
        builder.find_corridors(shape);
        builder.rank_corridors();
        // Of two finished pieces of one kind, the shorter is never the worse to open: it gives
        // fewer boxes now, and the extra length of the one left can change the rest by no more than
        // that. The kinds are short chains, long chains and loops. Between kinds there is no such
        // rule.
        builder.add_piece(
            SINGLE_BOX + (!shape.short_chains >> 1 & 1),
            shape.short_chains != 0,
        );
        builder.add_piece(SHORTEST_CHAIN, may_reach(shape.chains.shortest(), 2));
        builder.add_piece(SHORTEST_LOOP, may_reach(shape.loops.shortest(), 4));
        usize::from(builder.count)
    }
}

impl ListBuilder<'_> {
    #[inline(always)]
    fn find_corridors(&mut self, shape: &Shape) {
        let (mut three_ways, mut four_ways) = (shape.three_ways(), shape.four_ways);
        while three_ways != 0 {
            let first = three_ways.trailing_zeros() as u8 * 4;
            three_ways &= three_ways - 1;
            let closed = first | shape.sides(first).trailing_ones() as u8;
            let (a, b, c) = (closed ^ 1, closed ^ 2, closed ^ 3);
            let (at_a, at_b, at_c) = (
                self.graph.corridor(a),
                self.graph.corridor(b),
                self.graph.corridor(c),
            );
            self.add_corridor(a, self.join_rank(at_b, at_c));
            self.add_corridor(b, self.join_rank(at_c, at_a));
            self.add_corridor(c, self.join_rank(at_a, at_b));
        }
        while four_ways != 0 {
            let first = four_ways.trailing_zeros() as u8 * 4;
            four_ways &= four_ways - 1;
            self.add_corridor(first, 0);
            self.add_corridor(first | 1, 0);
            self.add_corridor(first | 2, 0);
            self.add_corridor(first | 3, 0);
        }
    }

    #[inline(always)]
    fn join_rank(&self, one: Corridor, other: Corridor) -> i16 {
        let edges = usize::from(one.far == EDGE) + usize::from(other.far == EDGE);
        self.order.ranks[JOIN + 3 * edges + capped(2, one.boxes.wrapping_add(other.boxes))]
    }

    /// A corridor is listed from its lower end. There is no branch, since none could be predicted.
    #[inline(always)]
    fn add_corridor(&mut self, port: Port, rank: i16) {
        let corridor = self.graph.corridor(port);
        self.order.port_ranks[usize::from(port)] = rank;
        self.out[usize::from(self.count)] = Candidate::from(port);
        self.count += u8::from((port < corridor.far) & (corridor.boxes <= self.max_boxes));
    }

    #[inline(always)]
    fn rank_corridors(&mut self) {
        let (Order { ranks, port_ranks }, mut index) = (&*self.order, 0);
        while index < usize::from(self.count) {
            let port = self.out[index] as Port;
            let Corridor { far, boxes } = self.graph.corridor(port);
            let rank = ranks[CORRIDOR + capped(3, boxes)]
                + port_ranks[usize::from(port)]
                + port_ranks[usize::from(far)];
            self.out[index] |= Candidate::from(rank) << 8;
            index += 1;
        }
    }

    #[inline(always)]
    fn add_piece(&mut self, opening: Opening, is_wanted: bool) {
        let rank = self.order.ranks[PIECE + usize::from(opening % 4)];
        self.out[usize::from(self.count)] = Candidate::from(rank) << 8 | Candidate::from(opening);
        self.count += u8::from(is_wanted);
    }
}

#[inline(always)]
fn capped(cap: u8, boxes: u8) -> usize {
    usize::from(if boxes > cap { cap } else { boxes })
}
