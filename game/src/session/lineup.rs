//! Who sits in each seat: the colour that they draw in, and who chooses their lines.

use crate::rules::{BySeat, Seat};

/// Against the computer, the visitor is always purple.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    any(test, feature = "site"),
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Pen {
    /// The first colour.
    #[default]
    #[cfg_attr(
        any(test, feature = "site"),
        serde(alias = "you", alias = "visitor", alias = "p1")
    )]
    Purple,
    /// The second colour.
    #[cfg_attr(
        any(test, feature = "site"),
        serde(alias = "computer", alias = "cpu", alias = "friend", alias = "p2")
    )]
    Teal,
}

impl Pen {
    pub(crate) const ALL: [Self; 2] = [Self::Purple, Self::Teal];

    /// Who starts a game of two in which purple has `seat`.
    pub(crate) fn starting_if_purple_has(seat: Seat) -> Self {
        if seat == Seat::FIRST {
            Self::Purple
        } else {
            Self::Teal
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controller {
    /// Someone at this screen.
    #[default]
    Here,
    Computer,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Participant {
    pub pen: Pen,
    pub controller: Controller,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup(pub BySeat<Participant>);

impl Lineup {
    /// Purple is someone at this screen, and teal is `opponent`.
    pub fn of_two(opponent: Controller, starts: Pen) -> Self {
        let purple = Participant {
            pen: Pen::Purple,
            controller: Controller::Here,
        };
        let teal = Participant {
            pen: Pen::Teal,
            controller: opponent,
        };
        Self(if starts == Pen::Purple {
            BySeat::two(purple, teal)
        } else {
            BySeat::two(teal, purple)
        })
    }

    pub fn pen(self, seat: Seat) -> Pen {
        self.0[seat].pen
    }

    pub fn is_computer(self, seat: Seat) -> bool {
        self.0[seat].controller == Controller::Computer
    }

    /// The seat of the one person who plays, if all others are the computer's.
    pub fn visitor(self) -> Option<Seat> {
        let mut people = self.0.seats().filter(|&seat| !self.is_computer(seat));
        people.next().filter(|_| people.next().is_none())
    }

    /// The seats in the order that scores are shown in, whoever starts.
    pub fn by_pen(self) -> impl Iterator<Item = Seat> {
        Pen::ALL
            .into_iter()
            .flat_map(move |pen| self.0.seats().filter(move |&seat| self.pen(seat) == pen))
    }
}
