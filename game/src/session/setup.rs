//! [`Setup`], the choices that a new game is made from.

use engine::opponent::Level;
use engine::rules::{Edges, Size, State};

use super::{Category, Controller, Lineup, Pen};

/// The board, the level and the players, as chosen in the game's menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub size: Size,
    pub edges: Edges,
    /// The computer's level. It has no effect if the computer is not playing.
    pub level: Level,
    pub lineup: Lineup,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            size: Size::square(4),
            edges: Edges::Open,
            level: Level::Medium,
            lineup: Lineup::of_two(Controller::Computer, Pen::Purple),
        }
    }
}

impl Setup {
    /// Returns the nearest setup that can be played. Edges that do not fit the size become open,
    /// and a level that is not allowed becomes Hard.
    #[must_use]
    pub fn fitted(mut self) -> Self {
        if !self.edges.fits(self.size) {
            self.edges = Edges::Open;
        }
        if self.lineup.computers() > 0 && !self.allows(self.level) {
            self.level = Level::Hard;
        }
        self
    }

    /// Returns whether `level` can play with this many players. Levels that search need exactly
    /// two.
    pub fn allows(self, level: Level) -> bool {
        self.lineup.players() == 2 || !level.searches()
    }

    /// Returns this setup with the size, edges and number of players of `state`.
    #[must_use]
    pub fn on(self, state: &State) -> Self {
        let setup = Self {
            size: state.size(),
            edges: state.edges(),
            lineup: self.lineup.for_players(state.seats().values().len()),
            ..self
        };
        setup.fitted()
    }

    pub fn start(self) -> State {
        State::starting(self.size, self.lineup.seats(), self.fitted().edges)
    }

    /// Returns the category of statistics that games with this setup count in. Statistics are kept
    /// only for one person against the computer.
    pub fn category(self) -> Option<Category> {
        let Self {
            size,
            edges,
            level,
            lineup,
        } = self;
        (lineup.players() == 2 && lineup.computers() == 1).then_some(Category {
            size,
            edges,
            level,
        })
    }
}
