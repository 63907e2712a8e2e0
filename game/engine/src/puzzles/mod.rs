//! Generated puzzles: the search that finds and grades them, and the bank of those that ship.

pub mod bank;
mod drill;
pub mod making;
mod theme;

pub use drill::{Chains, Difficulty, Drill};
pub use theme::Theme;
