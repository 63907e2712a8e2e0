//! Finished chains and loops. They touch nothing else, so only their lengths matter.

/// Lengths in rising order from the lowest bit. Each takes as many bits as it has boxes, with the
/// last one set, so all the pieces of the largest board fit: 3, 3 and 5 are `10000_100_100`.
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

    /// Removes the shortest.
    #[inline(always)]
    pub fn pop(&mut self) -> u8 {
        let shortest = self.0.trailing_zeros() as u8 + 1;
        self.0 >>= shortest;
        shortest
    }

    /// The sum of each length less `cost`, and the longest length or zero.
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

/// The margin of a player who has control of `chains` and `loops` and nothing else, if it is best
/// to keep control to the end.
///
/// That pays two boxes for every chain and four for every loop, except in the last piece. Berlekamp
/// showed that when this total is two or more, it is the exact value.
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
