//! The exact solver, and the search that plays before the solver can reach.
//!
//! The wasm is compiled for size, which inlines almost nothing by itself. That is why the code run
//! at every node asks to be inlined, and keeps to plain loops.
//!
//! A *value* is the best margin, over the boxes still unclaimed, for the player to move.

mod budget;
mod graph;
mod load;
pub mod nimstring;
mod order;
mod peek;
mod pieces;
mod sampling;
mod solver;
mod table;

pub use budget::{Budget, OutOfBudget};
pub use order::Ranks;
pub use sampling::rank_by_sampling;
pub use solver::{Proof, Solver};
