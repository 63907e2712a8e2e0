//! A game in progress as a state machine: an event goes in, effects come out.

pub mod attempts;
pub mod correspondence;
mod endings;
pub mod escape;
mod game;
mod lineup;
pub mod link;
mod machine;
mod merge;
mod names;
mod setup;
mod statistics;

pub use endings::Uncounted;
pub use game::{Ending, FromVersion1, Game, Identity};
pub use lineup::{Controller, Lineup, Pen};
pub use machine::{Event, Rejection, Report, Session};
pub use names::{LONGEST_NAME, Names, Roster};
pub use setup::Setup;
pub use statistics::{Category, GameResult, Outcome, Statistics, Summary};
