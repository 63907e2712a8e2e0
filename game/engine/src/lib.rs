//! The rules of Dots and Boxes, an exact solver, the computer's levels, and the making of puzzles.
//!
//! This crate is pure: it has no translated messages, no markup, no storage and no clock of its
//! own. It serves the `game` crate, which has the stable API, and may change in any release.

pub mod coach;
mod engine;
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
