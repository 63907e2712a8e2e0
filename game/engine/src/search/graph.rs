//! A board with nothing on offer, reduced to what decides its value.
//!
//! A box with three or four open sides is a *junction*. A *corridor* leads from one junction's open
//! side, through any boxes with two, to another junction or off the board:
//!
//! ```text
//!   +   +---+---+---+
//!     J   ·   ·   K        J and K are junctions, joined by a corridor of two boxes
//!   +   +---+---+   +
//! ```
//!
//! Every move removes one corridor, or one finished chain or loop, and gives away the boxes in it.
//! So the search never spends a node on a capture, and never sees where along a corridor a line
//! was drawn or how it bends. Countless boards share one graph, and so one entry in the table.

use super::pieces::Lengths;
use super::table::Key;

/// An open side of a junction: 4 × the junction's number + the side.
pub type Port = u8;
/// The far end of a corridor that leaves the board.
pub const EDGE: Port = u8::MAX;

#[derive(Clone, Copy, Default)]
pub struct Corridor {
    pub far: Port,
    pub boxes: u8,
}

/// A corridor, by the port at either end, or else one of the finished pieces below.
pub type Opening = u8;
pub const SINGLE_BOX: Opening = 4 * MAX_JUNCTIONS;
pub const PAIR: Opening = SINGLE_BOX + 1;
pub const SHORTEST_CHAIN: Opening = SINGLE_BOX + 2;
pub const SHORTEST_LOOP: Opening = SINGLE_BOX + 3;

/// What an opening gives the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sacrifice {
    pub boxes: u8,
    /// How many of them the opponent may hand back to keep control.
    pub handback: Option<u8>,
}

impl Sacrifice {
    /// A pair is opened by its middle line, which leaves nothing to hand back. Opening it at an end
    /// only gives the opponent one more choice.
    #[inline(always)]
    pub fn chain(boxes: u8) -> Self {
        Self {
            boxes,
            handback: (boxes >= 3).then_some(2),
        }
    }
}

/// The part of a graph that is copied from move to move.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    /// A bit for each port.
    ports: [u64; 4],
    /// A bit for each junction.
    pub junctions: u64,
    /// Those with four open sides.
    pub four_ways: u64,
    pub chains: Lengths,
    pub loops: Lengths,
    /// The sum of a hash of each corridor, long chain and loop.
    pub hash_sum: u64,
    /// Bit `n` is set if there is an odd number of finished chains of `n` boxes, for one and two.
    ///
    /// Two such chains of one length cancel out: whoever is given one gives the other straight
    /// back, and nothing has changed.
    pub short_chains: u8,
    /// The boxes in play, without the cancelled ones.
    pub boxes: u8,
}

/// The corridor at each port. It is changed in place, and put back by [`Graph::undo`].
#[derive(Clone)]
pub struct Graph {
    corridors: [Corridor; 256],
}

/// The corridors that one opening overwrote. Each of its two ends can cause a join, with two ends
/// of its own.
pub struct Undo([(Port, Corridor); 4]);

const LOOP: Port = EDGE - 4;
/// The last two numbers are those of [`LOOP`] and [`EDGE`].
pub const MAX_JUNCTIONS: u8 = 62;

/// A bit for each number below 16.
const HAS_TWO_BITS: u16 = 0b0001_0110_0110_1000;

/// Depends on the junctions but not on their sides, and not on which end comes first.
#[inline(always)]
pub fn hash(one: Port, other: Port, boxes: u8) -> u64 {
    const fn mix(seed: u64) -> u64 {
        let mixed = (seed ^ seed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
    const RANDOM: &[u64; 192] = &{
        let (mut table, mut index) = ([0; 192], 0);
        while index < table.len() {
            table[index] = mix(0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(index as u64 + 1));
            index += 1;
        }
        table
    };
    let ends = RANDOM[usize::from(one / 4)].wrapping_add(RANDOM[usize::from(other / 4)]);
    let product =
        (ends ^ RANDOM[usize::from(64 + boxes % 128)]).wrapping_mul(0xd6e8_feb8_6659_fd93);
    product ^ product >> 32
}

impl Shape {
    /// With nothing in it yet.
    pub(super) fn with_boxes(boxes: u8) -> Self {
        Self {
            boxes,
            ..Self::default()
        }
    }

    /// The open sides of the junction that `port` belongs to, a bit each.
    #[inline(always)]
    pub fn sides(&self, port: Port) -> u8 {
        (self.ports[usize::from(port / 64)] >> (port & 60)) as u8 & 15
    }

    /// What the table knows it by.
    #[inline(always)]
    pub fn key(&self) -> Key {
        Key::new(self.hash_sum, self.short_chains, self.junctions)
    }

    /// The least margin that is possible and at least `target`. A margin has the parity of the boxes
    /// that it is made from.
    #[inline(always)]
    pub fn margin_at_least(&self, target: i32) -> i32 {
        target + ((target ^ i32::from(self.boxes)) & 1)
    }

    /// Notes which boxes are junctions, once all corridors are connected.
    pub(super) fn find_junctions(&mut self) {
        for (word, ports) in self.ports.into_iter().enumerate() {
            // Of three open sides, one is among the first two.
            let mut marker_bits = (ports | ports >> 1) & 0x1111_1111_1111_1111;
            while marker_bits != 0 {
                let port = word as u8 * 64 + marker_bits.trailing_zeros() as u8;
                marker_bits &= marker_bits - 1;
                self.junctions |= junction_bit(port);
                self.four_ways |= junction_bit(port) * u64::from(self.sides(port) == 15);
            }
        }
    }

    #[inline(always)]
    pub fn three_ways(&self) -> u64 {
        self.junctions & !self.four_ways
    }

    #[inline(always)]
    fn open_port(&mut self, port: Port) {
        self.ports[usize::from(port / 64)] |= u64::from(port != EDGE) << (port % 64);
    }

    #[inline(always)]
    fn close_port(&mut self, port: Port) {
        self.ports[usize::from(port / 64)] &= !(1 << (port % 64));
    }

    #[inline(always)]
    pub(super) fn add_chain(&mut self, boxes: u8) {
        if boxes >= 3 {
            self.chains.insert(boxes);
            self.hash_sum = self.hash_sum.wrapping_add(hash(EDGE, EDGE, boxes));
        } else if self.short_chains >> boxes & 1 == 1 {
            self.boxes -= boxes;
            self.remove_short_chain(boxes);
        } else {
            self.short_chains |= 1 << boxes;
        }
    }

    #[inline(always)]
    fn remove_short_chain(&mut self, boxes: u8) {
        self.short_chains ^= 1 << boxes;
        self.boxes -= boxes;
    }

    #[inline(always)]
    pub(super) fn add_loop(&mut self, boxes: u8) {
        self.loops.insert(boxes);
        self.hash_sum = self.hash_sum.wrapping_add(hash(LOOP, LOOP, boxes));
    }
}

impl Default for Graph {
    fn default() -> Self {
        Self {
            corridors: [Corridor::default(); 256],
        }
    }
}

/// Its bit in a set of junctions. The edge has one too, which is in no set.
#[inline(always)]
pub fn junction_bit(port: Port) -> u64 {
    1 << (port / 4)
}

/// The first and last of some `sides` of the box at `port`.
#[inline(always)]
pub fn outermost_ports(port: Port, sides: u8) -> (Port, Port) {
    (
        port & !3 | sides.trailing_zeros() as u8,
        port & !3 | (7 - sides.leading_zeros() as u8),
    )
}

impl Graph {
    #[inline(always)]
    pub fn corridor(&self, port: Port) -> Corridor {
        self.corridors[usize::from(port)]
    }

    /// Plays `opening`, and takes its boxes off the board.
    #[inline(always)]
    pub fn open(&mut self, shape: &mut Shape, opening: Opening) -> (Sacrifice, Undo) {
        let (lengths, end, handback) = match opening {
            ..SINGLE_BOX => return self.open_corridor(shape, opening),
            SINGLE_BOX | PAIR => {
                let boxes = opening - SINGLE_BOX + 1;
                shape.remove_short_chain(boxes);
                return (Sacrifice::chain(boxes), Undo([NO_CHANGE; 4]));
            }
            SHORTEST_CHAIN => (&mut shape.chains, EDGE, 2),
            _ => (&mut shape.loops, LOOP, 4),
        };
        let boxes = lengths.pop();
        shape.boxes -= boxes;
        shape.hash_sum = shape.hash_sum.wrapping_sub(hash(end, end, boxes));
        (
            Sacrifice {
                boxes,
                handback: Some(handback),
            },
            Undo([NO_CHANGE; 4]),
        )
    }

    #[inline(always)]
    fn open_corridor(&mut self, shape: &mut Shape, port: Port) -> (Sacrifice, Undo) {
        let Corridor { mut far, mut boxes } = self.disconnect(shape, port);
        // A corridor that returns to a three-way junction takes the junction, and its stem, with
        // it.
        if shape.sides(port).is_power_of_two() {
            let stem = self.disconnect(shape, outermost_ports(port, shape.sides(port)).0);
            (far, boxes) = (stem.far, boxes + 1 + stem.boxes);
            shape.junctions &= !junction_bit(port);
        }
        shape.boxes -= boxes;
        let ([first, second], [third, fourth]) =
            (self.dissolve(shape, port), self.dissolve(shape, far));
        (
            Sacrifice::chain(boxes),
            Undo([fourth, third, second, first]),
        )
    }

    #[inline(always)]
    pub fn undo(&mut self, undo: &Undo) {
        for &(port, corridor) in &undo.0 {
            self.corridors[usize::from(port)] = corridor;
        }
    }

    /// If the box at `port` has two open sides, joins their corridors. Returns what that overwrote.
    #[inline(always)]
    fn dissolve(&mut self, shape: &mut Shape, port: Port) -> [(Port, Corridor); 2] {
        let sides = shape.sides(port);
        shape.four_ways &= !junction_bit(port);
        if HAS_TWO_BITS >> sides & 1 == 0 {
            return [NO_CHANGE; 2];
        }
        shape.junctions &= !junction_bit(port);
        let (first, last) = outermost_ports(port, sides);
        let one = self.disconnect(shape, first);
        if one.far == last {
            shape.add_loop(one.boxes + 1);
            return [NO_CHANGE; 2];
        }
        let other = self.disconnect(shape, last);
        let boxes = one.boxes + 1 + other.boxes;
        if one.far == EDGE && other.far == EDGE {
            shape.add_chain(boxes);
            return [NO_CHANGE; 2];
        }
        let overwritten = [
            (one.far, self.corridor(one.far)),
            (other.far, self.corridor(other.far)),
        ];
        self.connect(shape, one.far, other.far, boxes);
        overwritten
    }

    #[inline(always)]
    pub(super) fn connect(&mut self, shape: &mut Shape, one: Port, other: Port, boxes: u8) {
        self.corridors[usize::from(one)] = Corridor { far: other, boxes };
        self.corridors[usize::from(other)] = Corridor { far: one, boxes };
        shape.open_port(one);
        shape.open_port(other);
        shape.hash_sum = shape.hash_sum.wrapping_add(hash(one, other, boxes));
    }

    #[inline(always)]
    fn disconnect(&self, shape: &mut Shape, port: Port) -> Corridor {
        let corridor = self.corridor(port);
        shape.close_port(port);
        shape.close_port(corridor.far);
        shape.hash_sum = shape
            .hash_sum
            .wrapping_sub(hash(port, corridor.far, corridor.boxes));
        corridor
    }
}

/// Nothing is ever read from the edge's slot, so undoing into it does no harm.
const NO_CHANGE: (Port, Corridor) = (
    EDGE,
    Corridor {
        far: EDGE,
        boxes: 0,
    },
);
