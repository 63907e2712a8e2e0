//! The exact solver, and the search that plays before the solver can reach.
//!
//! A *value* is the best margin, over the boxes still unclaimed, for the player to move.

mod budget;
mod graph;
mod order;
mod pieces;
mod random;
mod root;
mod sampling;
mod solver;
mod table;

pub use budget::{Budget, Clock, OutOfBudget};
pub use random::Random;
pub use sampling::rank_by_sampling;
pub use solver::{Proof, Solver};
