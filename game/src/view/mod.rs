//! How a position looks and sounds. The generator and the live widget draw with the same code.

pub mod advice;
mod board;
mod cursor;
pub mod drill_words;
pub mod forms;
pub mod geometry;
mod graph;
mod landmark;
mod marks;
mod markup;
mod prose;
mod scoreboard;
mod standalone;
mod stills;
mod thumbnail;
pub mod words;

pub use board::{BoardView, Focus, Purpose};
pub use cursor::{Cell, Cursor, Direction};
pub use graph::margin_graph;
pub use landmark::{Field, Landmark};
pub use marks::Marks;
pub use markup::{Element, Hook, Node, button, el};
pub use prose::around_scores;
pub use scoreboard::scoreboard;
pub use standalone::standalone_svg;
pub use stills::stills;
pub use thumbnail::thumbnail;
