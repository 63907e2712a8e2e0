//! A game in progress as a state machine: an event goes in, effects come out.

mod game;
pub mod link;
mod machine;
mod record;
mod setup;

pub use game::Game;
pub use machine::{Effect, Event, Refusal, Report, Session, Ticket};
pub use record::{GameResult, Outcome, Record, Summary};
pub use setup::{MENU_SIZES, Mode, Setup, Side};
