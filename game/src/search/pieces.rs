//! Finished chains and loops. They touch nothing else, so only their lengths matter.

/// Lengths in rising order, a byte each from the lowest. A board has room for 16 long chains at most.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Lengths(u128);

impl Lengths {
    #[inline(always)]
    pub fn insert(&mut self, length: u8) {
        let shorter = 8 * self.iter().take_while(|&other| other < length).count();
        let below = self.0 & ((1 << shorter) - 1);
        self.0 = (self.0 - below) << 8 | u128::from(length) << shorter | below;
    }

    #[inline(always)]
    pub fn shortest(self) -> Option<u8> {
        (self.0 != 0).then_some(self.0 as u8)
    }

    #[inline(always)]
    pub fn remove_shortest(&mut self) {
        self.0 >>= 8;
    }

    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || self.shortest().inspect(|_| self.remove_shortest()))
    }
}

/// The margin of a player who has control of `chains` and `loops` and nothing else, if it is best
/// to keep control to the end.
///
/// That pays two boxes for every chain and four for every loop, except in the last piece. Berlekamp
/// showed that when this total is two or more, it is the exact value.
pub fn controlled_value(chains: Lengths, loops: Lengths) -> Option<i8> {
    let net = |lengths: Lengths, cost: i8| lengths.iter().map(|length| length as i8 - 2 * cost).sum::<i8>();
    let last_piece_bonus = match (chains.iter().last(), loops.shortest()) {
        (None, None) => return Some(0),
        (None, Some(_)) => 8,
        (Some(3), Some(_)) => 6,
        (Some(_), _) => 4,
    };
    Some(net(chains, 2) + net(loops, 4) + last_piece_bonus).filter(|&value| value >= 2)
}
