//! What the examples and the fuzzer run. This module may change in any release.

pub mod book;
pub mod fuzz;
pub mod puzzles;
pub mod ranks;
