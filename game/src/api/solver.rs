//! The public [`Solver`], which proves the values of positions and moves.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use engine::rules::{Line, MoveError};
use engine::search::{self, OutOfBudget, Proof};

use super::{Effort, Position};

/// The size of one bucket of the engine's transposition table.
const BUCKET_BYTES: usize = 32;

/// Why a [`Solver`] gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The effort ran out, the search was cancelled, or too much of a large board is still open.
    #[error("the search ended before it had a proof")]
    Unproven,
    /// The line asked about cannot be drawn.
    #[error(transparent)]
    Illegal(#[from] MoveError),
}

/// Proves what positions are worth. It never estimates.
///
/// A *value* is the margin, over the boxes not yet claimed, that the player to move gets when both
/// play perfectly. A solver remembers what it has proven, so related positions are quicker the
/// second time.
///
/// ```
/// use game::{Effort, Position, SolveError, Solver};
///
/// let mut solver = Solver::new();
/// assert_eq!(solver.value(&"2x2".parse()?, Effort::Unlimited), Ok(2), "the first player wins 3–1");
/// assert_eq!(solver.value(&"5x5".parse()?, Effort::Nodes(1000)), Err(SolveError::Unproven));
/// # Ok::<(), game::NotationError>(())
/// ```
#[derive(Default)]
pub struct Solver(pub(crate) search::Solver);

impl Solver {
    /// Creates a solver with a 32 MB table.
    pub fn new() -> Self {
        Self::default()
    }

    /// Creates a solver whose table takes about `bytes`. It never takes more, unless `bytes` is
    /// under a kilobyte.
    pub fn with_memory(bytes: usize) -> Self {
        let buckets = bytes.max(1024) / BUCKET_BYTES;
        Self(search::Solver::with_table_bits(buckets.ilog2()))
    }

    /// Lets another thread end any search, by setting `is_cancelled`.
    pub fn give_up_when(&mut self, is_cancelled: Arc<AtomicBool>) {
        self.0.give_up_when(is_cancelled);
    }

    /// Returns the number of positions that the solver has searched so far.
    pub fn nodes(&self) -> u64 {
        self.0.nodes()
    }

    /// Returns the value of `position`.
    ///
    /// # Errors
    ///
    /// Fails if the value is not proven within `effort`.
    pub fn value(&mut self, position: &Position, effort: Effort) -> Result<i8, SolveError> {
        self.prove(effort, |solver| solver.value(position.0.board()))
    }

    /// Returns the value of drawing `line` for the player who draws it, including any boxes that
    /// the line claims.
    ///
    /// ```
    /// # use game::{Effort, Solver};
    /// let pair = "2x1 a1b1 b1c1 a2b2 b2c2".parse()?;
    /// assert_eq!(Solver::new().line_value(&pair, "b1b2".parse()?, Effort::Unlimited), Ok(-2));
    /// # Ok::<(), game::NotationError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if `line` cannot be drawn, or if its value is not proven within `effort`.
    pub fn line_value(
        &mut self,
        position: &Position,
        line: Line,
        effort: Effort,
    ) -> Result<i8, SolveError> {
        position.0.state().clone().play(line)?;
        self.prove(effort, |solver| solver.line_value(position.0.board(), line))
    }

    /// Returns every line whose value is `at_least` or more. Pass the position's own value to get
    /// its best lines.
    ///
    /// ```
    /// # use game::{Effort, Solver};
    /// let offered = "2x1 a1b1 b1c1 a2b2 b2c2 a1a2".parse()?;
    /// assert_eq!(Solver::new().lines_worth(&offered, 2, Effort::Unlimited), Ok(vec!["b1b2".parse()?]));
    /// # Ok::<(), game::NotationError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if the lines are not all proven within `effort`.
    pub fn lines_worth(
        &mut self,
        position: &Position,
        at_least: i8,
        effort: Effort,
    ) -> Result<Vec<Line>, SolveError> {
        let lines = self.prove(effort, |solver| {
            solver.lines_reaching(position.0.board(), at_least)
        })?;
        Ok(lines.iter().collect())
    }

    pub(crate) fn prove<T>(
        &mut self,
        effort: Effort,
        search: impl FnOnce(&mut search::Solver) -> Proof<T>,
    ) -> Result<T, SolveError> {
        self.0
            .within(effort.budget(), search)
            .map_err(|OutOfBudget| SolveError::Unproven)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("nodes", &self.nodes())
            .finish_non_exhaustive()
    }
}
