//! Generated puzzles. A [`Drill`] is one puzzle, and its [`Theme`] is the idea that it teaches.
//! [`making`] finds and rates puzzles, and [`bank`] holds those that ship.

pub mod bank;
mod drill;
pub mod making;
mod theme;

pub use drill::{Chains, Difficulty, Drill};
pub use theme::Theme;
