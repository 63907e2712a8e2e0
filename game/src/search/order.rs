//! Which openings are worth trying, and in what order.
//!
//! The ranks were fitted to minimise nodes on sampled positions. They depend only on the graph, not
//! on the search so far: an order that stays the same is what makes paths meet again in the table.

use super::graph::{EDGE, Graph, Opening, Port, Shape, outermost_ports};

#[derive(Clone, Copy)]
pub struct Candidate {
    pub opening: Opening,
    /// Lower is tried sooner.
    pub rank: i32,
}

/// By the boxes in a corridor: none, one, two, or more.
const CORRIDOR: [i32; 4] = [0, 20, 90, 320];
const AT_THE_EDGE: i32 = 90;
/// For each junction that dissolves: by how many of its other two corridors reach the edge, then by
/// the boxes in them. Finishing a chain shrinks the graph most, and settles the count.
const JOIN: [[i32; 3]; 3] = [[-10, -20, -40], [-10, -20, -60], [20, -200, -120]];

/// Adds the openings that could reach `target`.
pub fn list(graph: &Graph, shape: &Shape, target: i32, out: &mut Vec<Candidate>) {
    // Whoever is given a long chain or a loop can take all or hand some back, whichever leaves the
    // rest in their favour. So the giver loses at least its length less the handback.
    let may_reach = |boxes: u8, handback: i32| target <= handback - i32::from(boxes);

    graph.for_each_corridor(shape, |port, corridor| {
        if corridor.boxes <= 2 || may_reach(corridor.boxes, 2) {
            add(out, Opening::Corridor(port), rank(graph, shape, port), port);
        }
    });
    // Of two finished pieces of one kind, the shorter is never the worse to open: it gives fewer
    // boxes now, and the extra length of the one left can change the rest by no more than that. The
    // kinds are short chains, long chains and loops. Between kinds there is no such rule.
    if shape.short != 0 {
        let boxes = shape.short.trailing_zeros() as u8;
        add(out, Opening::Short(boxes), 40 + 80 * i32::from(boxes), 0);
    }
    if let Some(boxes) = shape.chains.shortest().filter(|&boxes| may_reach(boxes, 2)) {
        add(out, Opening::ShortestChain, 300 + 10 * i32::from(boxes), 0);
    }
    if let Some(boxes) = shape.loops.shortest().filter(|&boxes| may_reach(boxes, 4)) {
        add(out, Opening::ShortestLoop, 300 + 10 * i32::from(boxes), 1);
    }
}

#[inline(always)]
fn add(out: &mut Vec<Candidate>, opening: Opening, rank: i32, tie_break: u8) {
    out.push(Candidate {
        opening,
        rank: rank * 256 + i32::from(tie_break),
    });
}

/// The rank of opening the corridor at `port`.
#[inline(always)]
pub fn rank(graph: &Graph, shape: &Shape, port: Port) -> i32 {
    let corridor = graph.corridor(port);
    CORRIDOR[usize::from(corridor.boxes.min(3))]
        + rank_of_end(graph, shape, port)
        + rank_of_end(graph, shape, corridor.far)
}

#[inline(always)]
fn rank_of_end(graph: &Graph, shape: &Shape, port: Port) -> i32 {
    if port == EDGE {
        return AT_THE_EDGE;
    }
    let others = shape.sides(port) & !(1 << (port % 4));
    if others.count_ones() != 2 {
        return 0;
    }
    let (one, other) = outermost_ports(port, others);
    let (one, other) = (graph.corridor(one), graph.corridor(other));
    JOIN[usize::from(one.far == EDGE) + usize::from(other.far == EDGE)]
        [usize::from((one.boxes + other.boxes).min(2))]
}
