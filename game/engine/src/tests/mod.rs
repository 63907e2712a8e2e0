//! The engine's tests, with a file for each area. Their helpers are in `test_support`.

mod bank;
mod expert;
mod levels;
mod model;
mod notation;
mod records;
mod rules;
mod solver;
