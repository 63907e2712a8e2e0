//! The game itself: the grid, legal moves, the score, and how they are written.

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
