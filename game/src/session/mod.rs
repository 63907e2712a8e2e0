//! A game in progress as a state machine: an event goes in, effects come out.

mod game;
mod lineup;
pub mod link;
mod machine;
mod merge;
mod setup;
mod statistics;

pub use game::{Ending, FromVersion1, Game, Identity};
pub use lineup::{Controller, Lineup, Participant, Pen};
pub use machine::{Event, Refusal, Report, Session};
pub use setup::{MENU_SIZES, Mode, Setup};
pub use statistics::{GameResult, Outcome, Statistics, Summary};
