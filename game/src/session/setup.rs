use engine::opponent::Level;
use engine::rules::{Edges, Size, State};

use super::{Category, Controller, Lineup, Pen};

/// What the menu sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub size: Size,
    pub edges: Edges,
    /// How the computer plays, if it does.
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
    /// The nearest that can be played.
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

    pub fn allows(self, level: Level) -> bool {
        self.lineup.players() == 2 || !level.searches()
    }

    /// With the size, edges and number of players of `state`.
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

    /// What its games count towards: only one person against the computer has a record.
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
