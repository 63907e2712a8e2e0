//! The public [`Estimator`], which judges positions that are beyond proof.

use std::fmt;

use engine::model::{self, Chances, Tree, estimates};
use engine::rules::Line;

use super::{Effort, Position, Solver};

/// Estimates who will win, with a learned model and a search. Unlike a [`Solver`], it answers in
/// any position, and it can be wrong.
///
/// The chances are those of the player to move, if both play very well from here. Even with
/// [`Effort::Unlimited`], a search ends after some seconds, when it has used about 40 MB.
///
/// ```
/// use game::{Effort, Estimator};
///
/// let two_boxes_given_away = "5x5 a1b1 b1c1 a2b2 b2c2 b1b2".parse()?;
/// let chances = Estimator::new().chances(&two_boxes_given_away, Effort::Nodes(100_000)).unwrap();
/// assert!(chances.win > chances.loss);
/// # Ok::<(), game::NotationError>(())
/// ```
pub struct Estimator {
    pub(super) solver: Solver,
    pub(super) tree: Tree,
}

impl Default for Estimator {
    fn default() -> Self {
        Self {
            solver: Solver::new(),
            tree: Tree::new(model::shipped()),
        }
    }
}

impl Estimator {
    /// Creates an estimator with the model that ships in this crate.
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns the chances with the best line that it finds, or `None` if the game is over.
    pub fn chances(&mut self, position: &Position, effort: Effort) -> Option<Chances> {
        let best = self.solver.0.within(effort.budget(), |solver| {
            estimates::best(&mut self.tree, solver, &position.0)
        });
        best.map(|(_, chances)| chances)
    }

    /// Returns every legal line, with the chances of the player who draws it. Each line gets at
    /// least a first look, however little the effort.
    pub fn line_chances(&mut self, position: &Position, effort: Effort) -> Vec<(Line, Chances)> {
        let chances = self.solver.0.within(effort.budget(), |solver| {
            estimates::of_lines(&mut self.tree, solver, &position.0)
        });
        position.legal_lines().zip(chances).collect()
    }
}

impl fmt::Debug for Estimator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Estimator").finish_non_exhaustive()
    }
}
