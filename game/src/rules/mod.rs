//! The game itself: the grid, legal moves, the score, and how they are written.

mod board;
mod grid;
mod line_set;
mod notation;
pub mod picture;
mod player;
mod position;

pub use board::Board;
pub use grid::{Dot, Line, Size, Square};
pub use line_set::LineSet;
pub use notation::{NotationError, excerpt};
pub use player::Player;
pub use position::{Move, MoveError, Position};
