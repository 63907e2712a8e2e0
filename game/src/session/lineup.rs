//! The players of a game. A seat is a place in the order of turns, a pen is a player's colour, and
//! a controller is whoever chooses that player's moves.

use engine::rules::{BySeat, Seat, State};

/// A player's colour. Pens are handed out in this order, and turns go round in this order whichever
/// pen starts.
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

    /// Returns the pen's name in links, which is also its CSS class.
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

    /// Returns the player's number, counted from 1.
    pub(crate) fn number(self) -> usize {
        self as usize + 1
    }
}

/// Who chooses a player's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controller {
    /// A person at this screen.
    #[default]
    Here,
    Computer,
    /// A person elsewhere, whose moves arrive in game links or through a relay.
    Remote,
}

/// How many players a game has, who controls each of them, and who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    /// The controller of each pen. A pen that is not in the game has `Here`.
    controllers: [Controller; Pen::ALL.len()],
    seats: BySeat<()>,
    starts: Pen,
}

/// The methods that change a lineup return it unchanged if the change is impossible.
impl Lineup {
    /// Creates a two-player lineup in which purple is a person here and teal is `opponent`.
    pub fn of_two(opponent: Controller, starts: Pen) -> Self {
        let friends = Self {
            controllers: Default::default(),
            seats: BySeat::two((), ()),
            starts: Pen::Purple,
        };
        friends.against(opponent).started_by(starts)
    }

    /// Creates a lineup of people at this screen, one for each seat of `state`.
    pub fn of_friends(state: &State, starts: Pen) -> Self {
        let players = state.seats().values().len();
        Self::of_two(Controller::Here, Pen::Purple)
            .for_players(players)
            .started_by(starts)
    }

    /// Changes the number of players. If purple was the only person here, added players get teal's
    /// controller. Otherwise they are people.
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

    /// Gives `pen` to `controller`. Purple always stays with a person at this screen.
    #[must_use]
    pub fn with(mut self, pen: Pen, controller: Controller) -> Self {
        if pen != Pen::Purple && self.has(pen) {
            self.controllers[pen as usize] = controller;
        }
        self
    }

    /// Gives `pen` to the computer if a person here has it, and otherwise to a person here.
    #[must_use]
    pub fn with_computer_toggled(self, pen: Pen) -> Self {
        self.with(
            pen,
            match self.controller(pen) {
                Controller::Here => Controller::Computer,
                Controller::Computer | Controller::Remote => Controller::Here,
            },
        )
    }

    /// Gives every pen except purple to `controller`.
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

    /// Chooses the starting pen so that purple has `seat`.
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

    /// Counts the players that the computer controls.
    pub fn computers(self) -> usize {
        self.seats
            .seats()
            .filter(|&seat| self.is_computer(seat))
            .count()
    }

    /// Returns whether the other players are elsewhere, as in a game by link or a live game.
    pub fn is_by_link(self) -> bool {
        self.controller(Pen::Teal) == Controller::Remote
    }

    /// Returns the visitor's seat, or `None` if more than one person plays at this screen.
    pub fn visitor(self) -> Option<Seat> {
        let mut others = self.pens().skip(1);
        let is_alone = others.all(|pen| self.controller(pen) != Controller::Here);
        self.by_pen().next().filter(|_| is_alone)
    }

    /// Returns the seats in pen order, which is the order in which scores are shown.
    pub fn by_pen(self) -> impl Iterator<Item = Seat> {
        self.pens()
            .filter_map(move |pen| self.seats.seats().find(|&seat| self.pen(seat) == pen))
    }
}
