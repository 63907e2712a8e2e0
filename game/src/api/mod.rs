//! The stable API. Each file defines a public type that wraps a part of the engine, so that the
//! engine is free to change.

mod computer;
mod effort;
mod estimator;
mod position;
mod solver;

pub use computer::{Choice, Computer};
pub use effort::Effort;
pub use estimator::Estimator;
pub use position::Position;
pub use solver::{SolveError, Solver};
