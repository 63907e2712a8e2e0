//! The stable API, which wraps the parts of the engine that may change.

mod computer;
mod effort;
mod position;
mod solver;

pub use computer::{Choice, Computer};
pub use effort::Effort;
pub use position::Position;
pub use solver::{SolveError, Solver};
