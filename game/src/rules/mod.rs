//! The game itself: the grid, legal moves, the score, and how they are written.

mod board;
mod edges;
mod grid;
mod line_set;
mod notation;
pub mod picture;
mod player;
mod position;
mod record;
mod seat;
mod state;
mod wide_picture;

pub use board::Board;
pub use edges::Edges;
pub use grid::{Dot, Line, Size, Square};
pub use line_set::LineSet;
pub use notation::{NotationError, excerpt, play_written};
pub use player::Player;
pub use position::Position;
pub use record::Record;
pub use seat::{BySeat, Seat};
pub use state::{ArrangeError, Move, MoveError, State};
