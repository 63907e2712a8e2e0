//! Computes Nimstring values. Nimstring has the same lines and extra moves as Dots and Boxes, but
//! boxes do not count, and whoever cannot finish a turn loses. It is the fight for control with the
//! score left out.
//!
//! As in Nim, each region has a value called a *nimber*, and the values of separate regions combine
//! by exclusive or.

use super::{OutOfBudget, Proof, Solver};
use crate::rules::{Board, Line, LineSet};
use crate::theory::{Region, regions};

/// A table entry packs a bit for each of a region's lines and a byte for its value into 64 bits.
const MAX_LINES: usize = 56;
/// The table has at most 2^20 entries, which is 8 MB.
const MAX_TABLE_BITS: usize = 20;
const NODES_BETWEEN_CHECKS: u64 = 512;

/// The Nimstring value of a region or of a whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nimber {
    /// The player to move loses if this is zero, and otherwise wins.
    Value(u8),
    /// The player to move may either take all that is on offer or hand some back. One of those
    /// choices always wins.
    Loony,
}

impl Nimber {
    /// Combines the values of separate regions.
    pub fn total(parts: impl IntoIterator<Item = Self>) -> Self {
        parts
            .into_iter()
            .fold(Self::Value(0), |sum, part| match (sum, part) {
                (Self::Value(sum), Self::Value(part)) => Self::Value(sum ^ part),
                _ => Self::Loony,
            })
    }

    /// Encodes the value as one number, to store it or send it. Loony is -1.
    pub fn code(self) -> i8 {
        match self {
            Self::Value(value) => value as i8,
            Self::Loony => -1,
        }
    }

    /// Decodes a [`code`](Self::code).
    pub fn from_code(code: i8) -> Self {
        code.try_into().map_or(Self::Loony, Self::Value)
    }
}

/// Returns the value of the region that holds `line`. `solver` is used only for its budget.
pub fn region_value_at(board: Board, line: Line, solver: &mut Solver) -> Proof<Nimber> {
    let region = regions(board)
        .into_iter()
        .find(|region| region.lines.contains(line));
    region.map_or(Ok(Nimber::Value(0)), |region| value(&region, solver))
}

/// Returns the value of `region`, or fails if the region is too large or the budget runs out.
/// `solver` is used only for its budget.
pub fn value(region: &Region, solver: &mut Solver) -> Proof<Nimber> {
    let count = region.lines.len();
    if count > MAX_LINES {
        return Err(OutOfBudget);
    }
    let bits_of = |sides: LineSet| {
        let numbered = region.lines.iter().enumerate();
        numbered.fold(0, |bits, (number, line)| {
            bits | u64::from(sides.contains(line)) << number
        })
    };
    let mut search = Search {
        boxes: region
            .squares
            .iter()
            .map(|square| bits_of(square.sides()))
            .collect(),
        table: vec![0; 1 << count.min(MAX_TABLE_BITS)],
        nodes: 0,
        solver,
    };
    match search.after_free_captures(bits_of(region.lines)) {
        Some(open) => search.sum(open).map(Nimber::Value),
        None => Ok(Nimber::Loony),
    }
}

/// The search of one region. A set of lines is a `u64` with a bit for each, and a parameter called
/// `open` is always the set of undrawn lines.
struct Search<'a> {
    /// The sides of each box.
    boxes: Vec<u64>,
    /// Caches the values found. An entry has a region's lines in its high bits and the value in its
    /// low byte. A newer entry replaces an older one.
    table: Vec<u64>,
    nodes: u64,
    solver: &'a mut Solver,
}

impl Search<'_> {
    /// Takes every free box, which does not change the value, and returns the lines left open.
    /// Returns `None` if the position is loony.
    fn after_free_captures(&self, mut open: u64) -> Option<u64> {
        while let Some(capture) = self.find_box_missing(1, open, open) {
            if let Some(sides) = self.find_box_missing(2, capture, open) {
                let far_end = sides & !capture;
                // These two boxes can be handed back, which makes the position loony, unless the
                // line at their far end claims a box too.
                self.find_box_missing(1, far_end, open)?;
            }
            open &= !capture;
        }
        Some(open)
    }

    /// Finds a box that has exactly `missing` open sides, one of them among `lines`, and returns
    /// those sides.
    fn find_box_missing(&self, missing: u32, lines: u64, open: u64) -> Option<u64> {
        self.boxes
            .iter()
            .map(|sides| sides & open)
            .find(|sides| sides & lines != 0 && sides.count_ones() == missing)
    }

    /// Returns the combined value of all the regions in `open`. No box may be on offer.
    fn sum(&mut self, mut open: u64) -> Proof<u8> {
        let mut total = 0;
        while open != 0 {
            let region = self.first_region(open);
            total ^= self.region_value(region)?;
            open &= !region;
        }
        Ok(total)
    }

    /// Returns the lines of the region that holds the lowest open line.
    fn first_region(&self, open: u64) -> u64 {
        let mut region = 1 << open.trailing_zeros();
        loop {
            let before = region;
            for sides in &self.boxes {
                if sides & region != 0 {
                    region |= sides & open;
                }
            }
            if region == before {
                return region;
            }
        }
    }

    /// Returns the value of one region: the smallest number that is not the value after any of its
    /// moves. Loony moves are left out.
    fn region_value(&mut self, region: u64) -> Proof<u8> {
        let slot = (region.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize % self.table.len();
        if self.table[slot] >> 8 == region {
            return Ok(self.table[slot] as u8);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) {
            self.solver.spend(NODES_BETWEEN_CHECKS)?;
        }
        let (mut untried, mut reached) = (region, 0_u64);
        while untried != 0 {
            let line = 1 << untried.trailing_zeros();
            untried &= !self.equivalent_lines(line);
            if let Some(rest) = self.after_free_captures(region & !line) {
                reached |= 1 << self.sum(rest)?;
            }
        }
        let value = reached.trailing_ones() as u8;
        self.table[slot] = region << 8 | u64::from(value);
        Ok(value)
    }

    /// Returns `line` and, if it is on the border, the other border sides of its box. Drawing any
    /// of them has the same effect.
    fn equivalent_lines(&self, line: u64) -> u64 {
        let (mut beside, mut elsewhere) = (0, 0);
        for &sides in &self.boxes {
            match sides & line {
                0 => elsewhere |= sides,
                _ if beside == 0 => beside = sides,
                _ => return line,
            }
        }
        beside & !elsewhere
    }
}
