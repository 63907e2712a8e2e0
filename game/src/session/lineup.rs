//! Who sits in each seat: the colour that they draw in, and who chooses their lines.

use serde::{Deserialize, Serialize};

use crate::rules::{BySeat, Seat};

/// Against the computer, the visitor is always purple.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pen {
    #[default]
    #[serde(alias = "you", alias = "visitor", alias = "p1")]
    Purple,
    #[serde(alias = "computer", alias = "cpu", alias = "friend", alias = "p2")]
    Teal,
}

impl Pen {
    pub const ALL: [Self; 2] = [Self::Purple, Self::Teal];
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
    /// Two people, with purple first.
    pub fn friends() -> Self {
        let [first, second] = Pen::ALL.map(|pen| Participant { pen, controller: Controller::Here });
        Self(BySeat::two(first, second))
    }

    /// The visitor in `seat` of two, and the computer in the other.
    pub fn against_computer(seat: Seat) -> Self {
        let computer = Participant { pen: Pen::Teal, controller: Controller::Computer };
        let mut participants = BySeat::two(computer, computer);
        participants[seat] = Participant { pen: Pen::Purple, controller: Controller::Here };
        Self(participants)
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
        Pen::ALL.into_iter().flat_map(move |pen| self.0.seats().filter(move |&seat| self.pen(seat) == pen))
    }
}
