//! The game itself: the grid, legal moves, the score, and how they are written.
//!
//! [`Size`], [`Dot`], [`Line`] and [`Square`] describe the grid. Four types describe a game, and
//! each adds to the one before:
//!
//! - A [`Board`] knows which lines are drawn.
//! - A [`State`] adds the owners of the boxes and whose turn it is.
//! - A [`Record`] adds the starting state and the moves played since.
//! - A [`Position`] is a record that is known to have two players.
//!
//! A [`Seat`] is one of up to four players, and a [`Player`] is one of exactly two. `notation`
//! reads and writes a game on one line, and [`picture`] does so as a drawing in plain text.

mod board;
mod edges;
mod excerpt;
mod grid;
mod line;
mod line_set;
mod notation;
mod notation_error;
pub mod picture;
mod player;
mod position;
mod record;
mod seat;
mod state;
mod wide_picture;

pub use board::Board;
pub use edges::Edges;
pub use excerpt::excerpt;
pub use grid::{Size, Square};
pub use line::{Dot, Line};
pub use line_set::LineSet;
pub use notation::play_written;
pub use notation_error::{NotationError, NotationErrorKind};
pub use player::Player;
pub use position::Position;
pub use record::Record;
pub use seat::{BySeat, Seat};
pub use state::{ArrangeError, Move, MoveError, State};
