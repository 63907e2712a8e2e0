//! How a position looks and sounds. The generator and the live widget draw with the same code.

pub mod advice;
mod board;
mod cursor;
mod diagram;
pub mod geometry;
mod graph;
mod landmark;
mod marks;
mod markup;
mod scoreboard;
mod standalone;
pub mod words;

pub use board::{BoardView, Focus, Purpose};
pub use cursor::{Cell, Cursor, Direction};
pub use diagram::Diagram;
pub use graph::margin_graph;
pub use landmark::Landmark;
pub use marks::Marks;
pub use markup::{Element, Hook, Node, button, el};
pub use scoreboard::scoreboard;
pub use standalone::standalone_svg;
