//! The graph that the solver searches: a board reduced to the parts that decide its value.
//!
//! The [parent module](super) introduces the terms. A graph stands for a board on which no box can
//! be taken, so every unclaimed box has two, three or four open sides.
//!
//! - A box with three or four open sides is a *junction*.
//! - Each open side of a junction is a *port*.
//! - A *corridor* leads from a port, through any number of boxes with two open sides, to another
//!   port or to the edge of the board. A corridor of no boxes is a single line.
//! - A chain or a loop that touches no junction is a *finished piece*.
//!
//! ```text
//!   +   +---+---+---+      J is a junction with four ports, and K is one with three.
//!     J   ·   ·   K        A corridor of two boxes joins them.
//!   +   +---+---+   +      Their other ports lead straight to the edge.
//! ```
//!
//! A move is an [`Opening`]. It removes one corridor or one finished piece, and gives the boxes in
//! it to the opponent as a [`Sacrifice`]. A junction that is left with two ports then *dissolves*:
//! it becomes an ordinary box, and its two corridors join into one.
//!
//! So the search never spends a node on a capture, and never sees where along a corridor a line was
//! drawn or how the corridor bends. Very many boards share one graph, and one entry in the table.
//!
//! A position is stored in two parts, for speed. [`Graph`] is the large array of corridors, which a
//! move changes in place and then undoes. [`Shape`] is the small remainder, which a move copies.

use super::pieces::Lengths;
use super::table::Key;

/// An open side of a junction, numbered as 4 × the junction's number + the side (0 to 3).
pub type Port = u8;
/// Stands in for a port at the far end of a corridor that leaves the board.
pub const EDGE: Port = u8::MAX;

/// A corridor, as seen from the port at one of its ends.
#[derive(Clone, Copy, Default)]
pub struct Corridor {
    /// The port at the other end, or [`EDGE`].
    pub far: Port,
    /// The number of boxes in the corridor, not counting the junctions at its ends.
    pub boxes: u8,
}

/// A move in the graph. A value below [`SINGLE_BOX`] is a port, and opens the corridor at that
/// port. The four constants that follow each open a finished piece.
pub type Opening = u8;
pub const SINGLE_BOX: Opening = 4 * MAX_JUNCTIONS;
pub const PAIR: Opening = SINGLE_BOX + 1;
pub const SHORTEST_CHAIN: Opening = SINGLE_BOX + 2;
pub const SHORTEST_LOOP: Opening = SINGLE_BOX + 3;

/// The boxes that an opening gives to the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sacrifice {
    pub boxes: u8,
    /// How many of the boxes the opponent may hand back to keep control: two of a long chain, or
    /// four of a loop.
    pub handback: Option<u8>,
}

impl Sacrifice {
    /// Returns the sacrifice of opening a chain of `boxes`.
    ///
    /// A pair is always opened by its middle line, which leaves nothing to hand back. Opening it at
    /// an end would only give the opponent one more choice.
    #[inline(always)]
    pub fn chain(boxes: u8) -> Self {
        Self {
            boxes,
            handback: (boxes >= 3).then_some(2),
        }
    }
}

/// The small part of a position, which is copied for each move: which ports and junctions remain,
/// the finished pieces, and the hash. The corridors themselves are in the [`Graph`].
#[derive(Clone, Copy, Default)]
pub struct Shape {
    /// A bit for each port that is still open.
    ports: [u64; 4],
    /// A bit for each junction.
    pub junctions: u64,
    /// A bit for each junction that has four open sides.
    pub four_ways: u64,
    /// The finished chains of three boxes or more.
    pub chains: Lengths,
    pub loops: Lengths,
    /// The sum of the hashes of every corridor, long chain and loop. A move updates it by
    /// subtracting what it removes and adding what it creates.
    pub hash_sum: u64,
    /// Bit 1 is set if there is an odd number of finished chains of one box, and bit 2 likewise for
    /// chains of two.
    ///
    /// Two such chains of the same length cancel out: whoever is given one gives the other straight
    /// back, and nothing has changed.
    pub short_chains: u8,
    /// The number of boxes in play, not counting the short chains that cancelled out.
    pub boxes: u8,
}

/// The corridor at each port. A move changes it in place, and [`Graph::undo`] restores it. An entry
/// means something only while the [`Shape`] has its port open.
#[derive(Clone)]
pub struct Graph {
    corridors: [Corridor; 256],
}

/// The entries that one opening overwrote. A junction may dissolve at each of the opening's two
/// ends, and each joined corridor has two ends of its own, which makes four.
pub struct Undo([(Port, Corridor); 4]);

/// Stands in for both ends of a loop when it is hashed, as [`EDGE`] does for a chain.
const LOOP: Port = EDGE - 4;
/// A [`Port`] has room for 64 junctions, but the last two numbers are taken by [`LOOP`] and
/// [`EDGE`].
pub const MAX_JUNCTIONS: u8 = 62;

/// Bit `n` is set if the number `n`, from 0 to 15, has exactly two bits set.
const HAS_TWO_BITS: u16 = 0b0001_0110_0110_1000;

/// Hashes a corridor. The hash depends on its length and the junctions at its ends, but not on
/// which of their sides it uses or which end comes first.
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
    /// Creates a shape for `boxes` unclaimed boxes, with no corridors or pieces added yet.
    pub(super) fn with_boxes(boxes: u8) -> Self {
        Self {
            boxes,
            ..Self::default()
        }
    }

    /// Returns the open sides of the junction that `port` belongs to, as four bits.
    #[inline(always)]
    pub fn sides(&self, port: Port) -> u8 {
        (self.ports[usize::from(port / 64)] >> (port & 60)) as u8 & 15
    }

    /// Returns the key of this position in the table.
    #[inline(always)]
    pub fn key(&self) -> Key {
        Key::new(self.hash_sum, self.short_chains, self.junctions)
    }

    /// Rounds `target` up to a margin that is possible. A margin is odd exactly when the number of
    /// boxes in play is odd.
    #[inline(always)]
    pub fn margin_at_least(&self, target: i32) -> i32 {
        target + ((target ^ i32::from(self.boxes)) & 1)
    }

    /// Fills in `junctions` and `four_ways` from the ports, once every corridor is connected.
    pub(super) fn find_junctions(&mut self) {
        for (word, ports) in self.ports.into_iter().enumerate() {
            // A junction has at least three open sides, so one of its first two is open.
            let mut marker_bits = (ports | ports >> 1) & 0x1111_1111_1111_1111;
            while marker_bits != 0 {
                let port = word as u8 * 64 + marker_bits.trailing_zeros() as u8;
                marker_bits &= marker_bits - 1;
                self.junctions |= junction_bit(port);
                self.four_ways |= junction_bit(port) * u64::from(self.sides(port) == 15);
            }
        }
    }

    /// Returns a bit for each junction that has three open sides.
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

    /// Adds a finished chain. A short chain cancels out another of the same length.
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

/// Returns the bit for `port`'s junction in a set of junctions. [`EDGE`] gets a bit too, which no
/// set ever contains.
#[inline(always)]
pub fn junction_bit(port: Port) -> u64 {
    1 << (port / 4)
}

/// Returns the lowest and the highest port among `sides`, at the junction that `port` belongs to.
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

    /// Plays `opening`, and removes the boxes that it gives away. Returns those boxes, and what
    /// [`Self::undo`] needs to restore the corridors.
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
        // If both ends of the corridor were at one three-way junction, that junction has one open
        // side left. The opponent can take it too, along with its last corridor.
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

    /// Updates the junction at `port` after it has lost a side. If two sides are left, their
    /// corridors join into one corridor, a finished chain or a loop. Returns the entries that were
    /// overwritten.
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

/// Fills an unused place in an [`Undo`]. The entry for [`EDGE`] is never used, so writing to it
/// does no harm.
const NO_CHANGE: (Port, Corridor) = (
    EDGE,
    Corridor {
        far: EDGE,
        boxes: 0,
    },
);
