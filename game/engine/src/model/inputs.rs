//! Describes a position to the network. Nothing here depends on the board's size or orientation,
//! which is why one model serves every board.
//!
//! Each fact is the number of a row in a table of learned vectors. The facts are those that passing
//! messages between neighbours cannot find out: counts, parities and cycles.

use crate::rules::Board;
use crate::theory::{Corridor, End, corridors};

/// Stands in for a junction's number at an end that has no junction.
pub const EDGE: u8 = u8::MAX;

/// The number of values that each fact about a corridor can have. See [`Links::facts`].
const CORRIDOR_RANGES: [u8; 3] = [80, 8, 18];
/// The same for the facts about the position. See [`position_facts`].
const POSITION_RANGES: [u8; 9] = [16, 33, 2, 40, 48, 8, 4, 32, 25];
pub const CORRIDOR_ROWS: usize = total(&CORRIDOR_RANGES);
pub const POSITION_ROWS: usize = total(&POSITION_RANGES);

/// A position on which no box is on offer, as the network reads it.
pub struct Inputs {
    pub corridors: Vec<CorridorInput>,
    pub junctions: usize,
    pub rows: [u8; POSITION_RANGES.len()],
    pub can_draw: bool,
}

pub struct CorridorInput {
    pub corridor: Corridor,
    /// The numbers of the junctions at the ends, the lower first, or [`EDGE`].
    pub ends: [u8; 2],
    pub rows: [u8; CORRIDOR_RANGES.len()],
}

impl Inputs {
    /// Describes `board`, where the player to move is `lead` boxes ahead.
    pub fn new(board: Board, lead: i8) -> Self {
        let (mut numbers, mut junctions) = ([EDGE; 128], 0);
        let mut number = |end| match end {
            End::Edge => EDGE,
            End::Junction(square, _) => {
                let number = &mut numbers[usize::from(square.index())];
                if *number == EDGE {
                    (*number, junctions) = (junctions, junctions + 1);
                }
                *number
            }
        };
        let mut all = Vec::with_capacity(board.open().len());
        all.extend(corridors(board).map(|corridor| {
            let [one, other] = corridor
                .ends
                .map_or([EDGE; 2], |ends| ends.map(&mut number));
            CorridorInput {
                corridor,
                ends: [one.min(other), one.max(other)],
                rows: [0; _],
            }
        }));
        let links = Links::new(&all, junctions.into());
        for input in &mut all {
            input.rows = rows(links.facts(input), CORRIDOR_RANGES);
        }
        Self {
            rows: rows(position_facts(board, lead, &all), POSITION_RANGES),
            can_draw: (lead ^ board.unclaimed() as i8) & 1 == 0,
            corridors: all,
            junctions: junctions.into(),
        }
    }
}

const fn total(ranges: &[u8]) -> usize {
    match ranges {
        [] => 0,
        [first, rest @ ..] => *first as usize + total(rest),
    }
}

/// Gives each fact its own stretch of the table. A fact past its range takes the nearest row.
fn rows<const N: usize>(facts: [i32; N], ranges: [u8; N]) -> [u8; N] {
    let mut start = 0;
    std::array::from_fn(|index| {
        let row = start + facts[index].clamp(0, i32::from(ranges[index]) - 1) as u8;
        start += ranges[index];
        row
    })
}

fn position_facts(board: Board, lead: i8, all: &[CorridorInput]) -> [i32; 9] {
    let (mut safe, mut long_chains, mut loops, mut controlled) = (0, 0, 0, 0);
    // The finished chains of one box, of two, and of more.
    let mut finished = [0; 3];
    for input in all {
        let boxes = i32::from(input.corridor.boxes);
        match (input.corridor.ends, boxes) {
            (None, _) => (loops, controlled) = (loops + 1, controlled + boxes - 8),
            (_, 0) => safe += 1,
            (_, 3..) => (long_chains, controlled) = (long_chains + 1, controlled + boxes - 4),
            _ => {}
        }
        if input.corridor.ends == Some([End::Edge; 2]) {
            finished[boxes.min(3) as usize - 1] += 1;
        }
    }
    let unclaimed = i32::from(board.unclaimed());
    // With the number of long chains, this decides who has the last turn.
    let turns = board.open().len() as i32 - unclaimed;
    let parities = [
        turns + finished[2],
        turns + long_chains,
        finished[0],
        finished[1],
    ];
    let to_win = 1 - i32::from(lead);
    let can_draw = (to_win ^ unclaimed) & 1;
    let to_win = to_win + can_draw;
    [
        parities
            .iter()
            .fold(0, |bits, count| 2 * bits + (count & 1)),
        // Past ten boxes either way, four margins share a row.
        16 + to_win.clamp(-10, 10) + (to_win - to_win.clamp(-10, 10)) / 4,
        can_draw,
        unclaimed.min(29) + (unclaimed - 29).max(0) / 6,
        turns,
        long_chains,
        loops,
        safe.min(30 + safe % 2),
        12 + controlled,
    ]
}

/// Which junctions the corridors join, as a set of bits for each junction.
struct Links {
    neighbours: Vec<u128>,
    /// The neighbours that more than one corridor leads to.
    doubled: Vec<u128>,
    /// The junctions of the region that each junction is in.
    regions: Vec<u128>,
    /// The junctions whose region has an odd number of corridors.
    in_odd_region: u128,
}

impl Links {
    fn new(all: &[CorridorInput], junctions: usize) -> Self {
        let mut links = Self {
            neighbours: vec![0; junctions],
            doubled: vec![0; junctions],
            regions: vec![0; junctions],
            in_odd_region: 0,
        };
        let ends = || all.iter().map(|input| input.ends.map(usize::from));
        for [one, other] in ends().filter(|ends| ends[1] < junctions) {
            for (from, to) in [(one, other), (other, one)] {
                links.doubled[from] |= links.neighbours[from] & 1 << to;
                links.neighbours[from] |= 1 << to;
            }
        }
        for junction in 0..junctions {
            if links.regions[junction] == 0 {
                let region = links
                    .rings(1 << junction, 0)
                    .fold(0, |all, ring| all | ring);
                members(region).for_each(|member| links.regions[member] = region);
            }
        }
        for [one, _] in ends().filter(|ends| ends[0] < junctions) {
            links.in_odd_region ^= links.regions[one];
        }
        links
    }

    /// Returns `start`, then the junctions one corridor further away, and so on, without passing
    /// through those in `barred`.
    fn rings(&self, start: u128, mut barred: u128) -> impl Iterator<Item = u128> {
        std::iter::successors(Some(start), move |&ring| {
            barred |= ring;
            let next = members(ring).fold(0, |all, member| all | self.neighbours[member]);
            Some(next & !barred).filter(|&next| next != 0)
        })
    }

    /// Returns a corridor's kind and length, the size of the smallest cycle that it is part of, and
    /// the size and parity of its region.
    fn facts(&self, input: &CorridorInput) -> [i32; 3] {
        let (kind, cycle) = match input.ends {
            _ if input.corridor.ends.is_none() => (0, 0),
            [EDGE, EDGE] => (1, 0),
            [_, EDGE] => (2, 0),
            [one, other] if one == other => (3, 1),
            [one, other] => (4, self.smallest_cycle(one.into(), other.into())),
        };
        let region = self.regions.get(usize::from(input.ends[0])).unwrap_or(&0);
        let junctions = region.count_ones() as i32;
        let is_odd = (junctions + i32::from(region & self.in_odd_region != 0)) & 1;
        [
            16 * kind + i32::from(input.corridor.boxes.min(15)),
            cycle,
            2 * junctions.min(8) + is_odd,
        ]
    }

    /// Returns the number of corridors in the smallest cycle that joins two neighbours, or zero if
    /// there is none. A cycle may become a loop, which the long chain rule does not count.
    fn smallest_cycle(&self, one: usize, other: usize) -> i32 {
        if self.doubled[one] >> other & 1 == 1 {
            return 2;
        }
        self.rings(self.neighbours[one] & !(1 << other), 1 << one)
            .position(|ring| ring >> other & 1 == 1)
            .map_or(0, |steps| steps as i32 + 2)
    }
}

fn members(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}
