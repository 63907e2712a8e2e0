//! Who sits in each seat: the colour that they draw in, and who chooses their lines.

use engine::rules::{BySeat, Seat, State};

/// Players have the pens in this order, and take their turns in it, whoever starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    any(test, feature = "site"),
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Pen {
    /// The first colour, which is always a person's.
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
    /// The third colour.
    #[cfg_attr(any(test, feature = "site"), serde(alias = "p3"))]
    Amber,
    /// The fourth colour.
    #[cfg_attr(any(test, feature = "site"), serde(alias = "p4"))]
    Crimson,
}

impl Pen {
    pub(crate) const ALL: [Self; 4] = [Self::Purple, Self::Teal, Self::Amber, Self::Crimson];

    /// Its name in links, and its class in CSS.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Purple => "purple",
            Self::Teal => "teal",
            Self::Amber => "amber",
            Self::Crimson => "crimson",
        }
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pen| pen.key() == key)
    }

    /// From 1.
    pub(crate) fn number(self) -> usize {
        self as usize + 1
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controller {
    /// Someone at this screen.
    #[default]
    Here,
    Computer,
    /// Someone elsewhere, whose lines come by link.
    Remote,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    /// By pen. One that nobody has is `Here`.
    controllers: [Controller; Pen::ALL.len()],
    seats: BySeat<()>,
    starts: Pen,
}

/// Each way of changing a lineup leaves it as it was if the change is impossible.
impl Lineup {
    /// Purple is someone at this screen, and teal is `opponent`.
    pub fn of_two(opponent: Controller, starts: Pen) -> Self {
        let friends = Self {
            controllers: Default::default(),
            seats: BySeat::two((), ()),
            starts: Pen::Purple,
        };
        friends.against(opponent).started_by(starts)
    }

    /// People at this screen, as many as `state` has seats.
    pub fn of_friends(state: &State, starts: Pen) -> Self {
        let players = state.seats().values().len();
        Self::of_two(Controller::Here, Pen::Purple)
            .for_players(players)
            .started_by(starts)
    }

    /// Those who join are people, unless purple was playing the computer alone.
    #[must_use]
    pub fn for_players(self, players: usize) -> Self {
        let Some(seats) = BySeat::new(&vec![(); players]) else {
            return self;
        };
        let mut lineup = Self {
            seats,
            ..Self::of_two(Controller::Here, Pen::Purple)
        };
        for pen in lineup.pens() {
            let model = if self.visitor().is_some() {
                Pen::Teal
            } else {
                pen
            };
            lineup = lineup.with(pen, self.controller(model));
        }
        lineup.started_by(self.starts)
    }

    #[must_use]
    pub fn with(mut self, pen: Pen, controller: Controller) -> Self {
        if pen != Pen::Purple && self.has(pen) {
            self.controllers[pen as usize] = controller;
        }
        self
    }

    /// With a person at `pen` in place of the computer, or the other way round.
    #[must_use]
    pub fn handed_over(self, pen: Pen) -> Self {
        self.with(
            pen,
            match self.controller(pen) {
                Controller::Here => Controller::Computer,
                Controller::Computer | Controller::Remote => Controller::Here,
            },
        )
    }

    /// With all but purple played by `controller`.
    #[must_use]
    pub fn against(self, controller: Controller) -> Self {
        self.pens()
            .fold(self, |lineup, pen| lineup.with(pen, controller))
    }

    #[must_use]
    pub fn started_by(self, starts: Pen) -> Self {
        if self.has(starts) {
            Self { starts, ..self }
        } else {
            self
        }
    }

    /// Started by whoever must start for purple to have `seat`.
    #[must_use]
    pub fn with_purple_at(self, seat: Seat) -> Self {
        self.started_by(Pen::ALL[(self.players() - seat.index()) % self.players()])
    }

    pub fn players(self) -> usize {
        self.seats.values().len()
    }

    pub fn seats(self) -> BySeat<()> {
        self.seats
    }

    pub fn starts(self) -> Pen {
        self.starts
    }

    pub fn has(self, pen: Pen) -> bool {
        pen.number() <= self.players()
    }

    pub fn pens(self) -> impl Iterator<Item = Pen> {
        Pen::ALL.into_iter().take(self.players())
    }

    pub fn pen(self, seat: Seat) -> Pen {
        Pen::ALL[(self.starts as usize + seat.index()) % self.players()]
    }

    pub fn controller(self, pen: Pen) -> Controller {
        self.controllers[pen as usize]
    }

    pub fn is_computer(self, seat: Seat) -> bool {
        self.controller(self.pen(seat)) == Controller::Computer
    }

    /// How many of the players the computer is.
    pub fn computers(self) -> usize {
        self.seats
            .seats()
            .filter(|&seat| self.is_computer(seat))
            .count()
    }

    pub fn is_by_link(self) -> bool {
        self.controller(Pen::Teal) == Controller::Remote
    }

    /// The seat of the one person who plays at this screen, if there is only one.
    pub fn visitor(self) -> Option<Seat> {
        let mut others = self.pens().skip(1);
        let is_alone = others.all(|pen| self.controller(pen) != Controller::Here);
        self.by_pen().next().filter(|_| is_alone)
    }

    /// The seats in the order that scores are shown in, whoever starts.
    pub fn by_pen(self) -> impl Iterator<Item = Seat> {
        self.pens()
            .filter_map(move |pen| self.seats.seats().find(|&seat| self.pen(seat) == pen))
    }
}
