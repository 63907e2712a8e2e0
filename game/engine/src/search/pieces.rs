//! Finished chains and loops, and the value of an ending that has nothing else. They touch no
//! junction, so only their lengths matter.

/// A sorted list of lengths, packed into one integer with the shortest at the low end.
///
/// Each length takes as many bits as it has boxes, with only the highest of them set, so all the
/// pieces of the largest board fit. For example, 3, 3 and 5 are `10000_100_100`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Lengths(u128);

impl Lengths {
    #[inline(always)]
    pub fn insert(&mut self, length: u8) {
        let mut shorter = Self(0);
        while self.shortest().is_some_and(|shortest| shortest < length) {
            shorter.push(self.pop());
        }
        self.push(length);
        while shorter.0 != 0 {
            self.push(shorter.pop());
        }
    }

    #[inline(always)]
    fn push(&mut self, length: u8) {
        self.0 = (self.0 << 1 | 1) << (length - 1);
    }

    #[inline(always)]
    pub fn shortest(self) -> Option<u8> {
        if self.0 == 0 {
            None
        } else {
            Some(self.0.trailing_zeros() as u8 + 1)
        }
    }

    /// Removes and returns the shortest length. The list must not be empty.
    #[inline(always)]
    pub fn pop(&mut self) -> u8 {
        let shortest = self.0.trailing_zeros() as u8 + 1;
        self.0 >>= shortest;
        shortest
    }

    /// Returns the sum of the lengths with `cost` subtracted from each, and the longest length,
    /// which is zero for an empty list.
    #[inline(always)]
    fn total_minus(mut self, cost: i32) -> (i32, u8) {
        let (mut total, mut longest) = (0, 0);
        while self.0 != 0 {
            longest = self.pop();
            total += i32::from(longest) - cost;
        }
        (total, longest)
    }
}

/// Returns the margin of the player in control of an ending of only long `chains` and `loops`, or
/// `None` if keeping control to the end might not be best.
///
/// Keeping control means handing back two boxes of every chain and four of every loop, except in
/// the last piece. Berlekamp showed that when the resulting margin is two or more, it is the exact
/// value.
pub fn controlled_value(chains: Lengths, loops: Lengths) -> Option<i32> {
    let ((from_chains, longest_chain), (from_loops, longest_loop)) =
        (chains.total_minus(4), loops.total_minus(8));
    let last_piece_bonus = match (longest_chain, longest_loop) {
        (0, 0) => return Some(0),
        (0, _) => 8,
        (3, 1..) => 6,
        _ => 4,
    };
    Some(from_chains + from_loops + last_piece_bonus).filter(|&value| value >= 2)
}
