//! The seats of a game of two to four players. A seat is only a place in the order of turns: it has
//! no colour, and does not say who plays it.

use std::fmt;
use std::ops::{Index, IndexMut};

/// A place in the order of turns. Seats are written `A` to `D`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Seat(u8);

impl Seat {
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);
    const MAX: u8 = 4;

    /// Returns the seat's place in the order, counted from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn from_letter(letter: &str) -> Option<Self> {
        (0..Self::MAX)
            .map(Self)
            .find(|seat| seat.to_string().eq_ignore_ascii_case(letter))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(b'A' + self.0).fmt(f)
    }
}

/// A value for each of a game's two to four seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BySeat<T> {
    /// The values from index `count` on are unused, and hold the default.
    values: [T; Seat::MAX as usize],
    count: u8,
}

impl<T: Copy + Default> BySeat<T> {
    pub fn two(first: T, second: T) -> Self {
        Self {
            values: [first, second, T::default(), T::default()],
            count: 2,
        }
    }

    /// Returns `None` unless there are two to four `items`.
    pub fn new(items: &[T]) -> Option<Self> {
        let mut values = [T::default(); Seat::MAX as usize];
        values.get_mut(..items.len())?.copy_from_slice(items);
        (items.len() >= 2).then_some(Self {
            values,
            count: items.len() as u8,
        })
    }

    pub fn values(&self) -> &[T] {
        &self.values[..self.count.into()]
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<T> {
        (0..self.count).map(Seat)
    }

    pub fn has(&self, seat: Seat) -> bool {
        seat.0 < self.count
    }

    /// Returns the seat whose turn follows that of `seat`.
    pub fn after(&self, seat: Seat) -> Seat {
        Seat((seat.0 + 1) % self.count)
    }

    pub fn map<U: Copy + Default>(&self, change: impl Fn(T) -> U) -> BySeat<U> {
        let mut changed = BySeat {
            values: Default::default(),
            count: self.count,
        };
        self.seats()
            .for_each(|seat| changed[seat] = change(self[seat]));
        changed
    }
}

impl BySeat<u8> {
    /// Returns the seat with the highest value, or `None` if the highest is shared.
    pub fn leader(&self) -> Option<Seat> {
        self.seats().find(|&seat| {
            self.seats()
                .all(|other| other == seat || self[other] < self[seat])
        })
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;
    fn index(&self, seat: Seat) -> &T {
        &self.values[usize::from(seat.0)]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.values[usize::from(seat.0)]
    }
}
