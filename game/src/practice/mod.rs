//! Generated puzzles, and what a visitor's tries at them add up to.

pub mod bank;
mod drill;
pub mod journal;
#[cfg(any(test, feature = "site"))]
pub mod making;
mod theme;

pub use drill::{Chains, Difficulty, Drill};
pub use theme::Theme;
