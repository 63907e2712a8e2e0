//! How a position looks and sounds. The generator and the live widget draw with the same code.

mod action;
pub mod advice;
mod board;
mod cursor;
pub mod geometry;
mod graph;
mod marks;
mod markup;
mod scoreboard;
pub mod words;

pub use action::Action;
pub use board::{BoardView, Focus};
pub use cursor::{Cell, Cursor, Direction};
pub use graph::margin_graph;
pub use marks::Marks;
pub use markup::{Element, Node, button, el};
pub use scoreboard::scoreboard;
