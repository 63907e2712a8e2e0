//! Games as visitors play them: the players, the moves, the results and the links. Nothing here
//! reads storage or draws anything.
//!
//! - `game` defines [`Game`]. `merge` combines two copies of a game, and `endings` decides which of
//!   its branches counts.
//! - `machine` applies moves, undo and redo to a game.
//! - `setup`, `lineup` and `names` describe the board and the players.
//! - `statistics` summarises finished games, and `attempts` does the same for puzzles.
//! - `link` handles position links, `correspondence` games by link, and `live` what is stored about a
//!   live game. `escape` makes typed text safe to put in a link.

pub mod attempts;
pub mod correspondence;
mod endings;
pub mod escape;
mod game;
mod lineup;
pub mod link;
pub mod live;
mod machine;
mod merge;
mod names;
mod setup;
mod statistics;

pub use endings::Uncounted;
pub use game::{Ending, FromVersion1, Game, Identity};
pub use lineup::{Controller, Lineup, Pen};
pub use machine::{Event, Rejection, Report, Session};
pub use names::{MAX_NAME_CHARS, Names, Roster, sanitize_name};
pub use setup::Setup;
pub use statistics::{Category, GameResult, Outcome, Statistics, Summary};
