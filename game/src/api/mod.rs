//! The stable face of the opponents, the solver and the pictures.

mod computer;
mod effort;
mod solver;

pub use computer::{Choice, Computer};
pub use effort::Effort;
pub use solver::{SolveError, Solver};

use crate::rules::Position;
use crate::session::Pen;
use crate::view::standalone_svg;

impl Position {
    /// The board as an SVG document that needs no stylesheet, with a description for screen
    /// readers.
    ///
    /// ```
    /// let position: game::Position = "3x3 a1b1".parse()?;
    /// assert!(position.to_svg().contains("Drawn: a1b1."));
    /// # Ok::<(), game::NotationError>(())
    /// ```
    pub fn to_svg(&self) -> String {
        standalone_svg(self.record(), Pen::Purple)
    }
}
