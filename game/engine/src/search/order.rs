//! Lists the openings of a graph that are worth trying, and ranks them. Trying a good opening first
//! is what makes alpha-beta search fast.
//!
//! A rank depends only on the graph, and not on the search so far. With a stable order, different
//! paths of the search reach the same graphs more often, and find them in the table.

use super::graph::{
    Corridor, EDGE, Graph, Opening, Port, SHORTEST_CHAIN, SHORTEST_LOOP, SINGLE_BOX, Shape,
};

/// An opening in the low byte, with its rank in the bits above. Lower candidates are tried sooner.
pub type Candidate = i32;

/// A weight for each feature that an opening can have. An opening's rank is the sum of the weights
/// that apply to it. The constants below say where each group of weights starts.
pub type Ranks = [i16; 18];

/// Four weights, by the number of boxes in the corridor: none, one, two, or more.
const CORRIDOR: usize = 0;
/// One weight, for a corridor that ends at the edge of the board.
const AT_THE_EDGE: usize = 4;
/// Four weights, for opening a finished single box, pair, long chain or loop.
const PIECE: usize = 5;
/// Nine weights, one of which applies for each junction that dissolves. They go by how many of its
/// other two corridors reach the edge, and then by the boxes in those corridors, up to two.
/// Finishing a chain shrinks the graph most, and fixes the count of chains.
const JOIN: usize = 9;

/// The weights that `examples/ranks.rs` prints.
const FITTED_RANKS: Ranks = [
    -29, 41, 83, 317, 113, 142, 212, 333, 328, 0, -10, -53, -13, -36, -83, -11, -224, -127,
];

/// Lists and ranks openings with one set of weights.
pub struct Order {
    ranks: Ranks,
    /// Scratch space that holds, for each port, what that end of a corridor adds to its rank.
    port_ranks: [i16; 256],
}

impl Default for Order {
    fn default() -> Self {
        Self::new(FITTED_RANKS)
    }
}

/// Collects the openings of one node.
struct ListBuilder<'a> {
    order: &'a mut Order,
    graph: &'a Graph,
    out: &'a mut [Candidate; 256],
    count: u8,
    /// A corridor with more boxes than this cannot reach the target, and is left out.
    max_boxes: u8,
}

impl Order {
    pub fn new(ranks: Ranks) -> Self {
        let mut port_ranks = [0; 256];
        port_ranks[usize::from(EDGE)] = ranks[AT_THE_EDGE];
        Self { ranks, port_ranks }
    }

    /// Writes the openings that could reach `target` to `out`, unsorted, and returns how many there
    /// are.
    #[inline(always)]
    pub fn list(
        &mut self,
        graph: &Graph,
        shape: &Shape,
        target: i32,
        out: &mut [Candidate; 256],
    ) -> usize {
        // Whoever is given a long chain or a loop can take all or hand some back, whichever leaves
        // the rest in their favour. So the player who opens it loses at least its length less the
        // handback.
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
    /// Adds the corridors at every junction, and records the rank of each of their ends.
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

    /// Returns the weight for dissolving a junction whose two remaining corridors are `one` and
    /// `other`.
    #[inline(always)]
    fn join_rank(&self, one: Corridor, other: Corridor) -> i16 {
        let edges = usize::from(one.far == EDGE) + usize::from(other.far == EDGE);
        self.order.ranks[JOIN + 3 * edges + capped(2, one.boxes.wrapping_add(other.boxes))]
    }

    /// Records `rank` for `port`, and lists the corridor if `port` is its lower end, so that it is
    /// listed only once. This avoids branching, because the processor could not predict the
    /// outcome.
    #[inline(always)]
    fn add_corridor(&mut self, port: Port, rank: i16) {
        let corridor = self.graph.corridor(port);
        self.order.port_ranks[usize::from(port)] = rank;
        self.out[usize::from(self.count)] = Candidate::from(port);
        self.count += u8::from((port < corridor.far) & (corridor.boxes <= self.max_boxes));
    }

    /// Adds its rank to each corridor listed. This is a second pass, because it needs both ends.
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
