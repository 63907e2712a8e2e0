//! The public [`Computer`], which chooses moves at any of the levels.

use std::sync::LazyLock;

use engine::Random;
use engine::model::{self, Chances};
use engine::opponent::book::{self, Book};
use engine::opponent::expert::{self, Aids};
use engine::opponent::{Level, limited_search};
use engine::rules::{self, Line};
use engine::theory::free_captures;

use super::{Effort, Estimator, Position, Solver};

static BOOK: LazyLock<Option<Book>> = LazyLock::new(|| Book::read(book::FILE).ok());

/// The move that a [`Computer`] chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The line to draw.
    pub line: Line,
    /// The position's value, as a [`Solver`] gives it, if the line is proven to achieve that.
    pub value: Option<i8>,
    /// The estimated chances with the line, if Expert chose it by those and not by a proof.
    pub chances: Option<Chances>,
}

/// A computer opponent. Given the same seed and an effort in nodes, it plays the same moves on
/// every machine.
///
/// ```
/// use game::{Computer, Effort, Level};
///
/// let offered = "2x1 a1b1 a1a2 a2b2".parse()?;
/// let choice = Computer::new(Level::Medium, 7).choose(&offered, Effort::Nodes(0)).unwrap();
/// assert_eq!(choice.line, "b1b2".parse()?, "it takes the box");
/// # Ok::<(), game::NotationError>(())
/// ```
#[derive(Debug)]
pub struct Computer {
    level: Level,
    random: Random,
    /// This is created when first needed, because most levels have no use for its memory.
    estimator: Option<Estimator>,
}

impl Computer {
    /// Creates an opponent. `seed` decides between moves that the level considers equally good.
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
            random: Random::new(seed),
            estimator: None,
        }
    }

    /// Chooses a move for the player whose turn it is, or returns `None` if the game is over. Only
    /// Expert spends `effort`.
    pub fn choose(&mut self, position: &Position, effort: Effort) -> Option<Choice> {
        let position = &position.0;
        if self.level != Level::Expert {
            let line = self.choose_by_seed(position)?;
            return Some(Choice {
                line,
                value: None,
                chances: None,
            });
        }
        // The budget starts here, so that loading the book counts against the effort too.
        let Estimator { solver, tree } = self.estimator.get_or_insert_default();
        let choice = solver.0.within(effort.budget(), |solver| {
            let book = Book::covers(position).then(|| BOOK.as_ref()).flatten();
            let aids = Aids {
                book,
                tree: Some(tree),
            };
            expert::choose(position, solver, aids, effort.budget(), &mut self.random)
        })?;
        Some(Choice {
            line: choice.line,
            value: choice.value,
            chances: choice.chances,
        })
    }

    /// Chooses a move at a level below Expert. It draws random numbers in the same way as the game
    /// widget, so that both play the same moves from the same seed.
    fn choose_by_seed(&mut self, position: &rules::Position) -> Option<Line> {
        if !self.level.searches() {
            return self.level.choose(position, &mut self.random);
        }
        free_captures(position.board()).first().or_else(|| {
            let seed = self.random.seed() as u32;
            limited_search::choose(self.level, position, seed, Some(model::shipped()))
        })
    }

    /// Returns the opponent's solver, which remembers everything that it proved while choosing.
    pub fn solver(&mut self) -> &mut Solver {
        &mut self.estimator().solver
    }

    /// Returns the opponent's estimator, which remembers the positions that it has looked at.
    pub fn estimator(&mut self) -> &mut Estimator {
        self.estimator.get_or_insert_default()
    }
}
