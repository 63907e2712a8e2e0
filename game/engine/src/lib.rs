//! The rules of Dots and Boxes, an exact solver, the computer's levels, and the puzzle generator.
//!
//! This crate is pure: it has no translated messages, no markup, no storage and no clock of its
//! own. It serves the `game` crate, which has the stable API, and may change in any release.
//!
//! Each module builds on those above it in this list:
//!
//! - [`rules`] has the board, the moves, the score and the notation.
//! - [`theory`] recognises safe lines, chains and loops without searching, and defines those terms.
//! - [`search`] proves what a position is worth.
//! - [`model`] estimates who wins where a proof is out of reach.
//! - [`opponent`] chooses a move for each of the computer's levels.
//! - [`coach`] explains moves and reviews games.
//! - [`puzzles`] generates puzzles, and holds those that ship.
//! - [`Engine`] answers a [`Request`] with a [`Reply`], which is how the browser uses the search.

pub mod coach;
mod engine;
pub mod model;
pub mod opponent;
pub mod puzzles;
mod random;
mod request;
pub mod rules;
pub mod search;
#[cfg(any(test, feature = "test-support"))]
pub mod test_support;
#[cfg(test)]
mod tests;
pub mod theory;

pub use engine::Engine;
pub use random::Random;
pub use request::{Reply, Request, Task};
