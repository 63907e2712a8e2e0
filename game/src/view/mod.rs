//! Turns games into markup and text. The generator and the live widgets render with the same code.
//!
//! - `markup` is the element tree, and `element_ref` identifies elements in it. `forms`, `prose`
//!   and `rich_text` build common elements.
//! - `board` renders a board, using `geometry`, `cursor` and `marks`.
//! - `scoreboard`, `graph`, `thumbnail`, `standalone` and `static_diagrams` render other views of a
//!   game.
//! - `text`, `advice` and `drill_text` choose the messages that describe games, hints and puzzles.
//!   `character` has the computer's characters, and `glossary` links the terms in a text.

pub mod advice;
mod board;
pub mod character;
mod cursor;
pub mod drill_text;
mod element_ref;
pub mod forms;
pub mod geometry;
#[cfg(any(test, feature = "widget"))]
mod glossary;
mod graph;
mod marks;
mod markup;
mod prose;
#[cfg(any(test, feature = "widget"))]
mod rich_text;
mod scoreboard;
mod standalone;
mod static_diagrams;
pub mod text;
mod thumbnail;

pub use board::{BoardView, Focus, Purpose};
pub use cursor::{Cell, Cursor, Direction};
pub use element_ref::{ElementRef, Field};
#[cfg(any(test, feature = "widget"))]
pub use glossary::Glossary;
pub use graph::margin_graph;
pub use marks::Marks;
pub use markup::{Element, Hook, Node, button, el};
pub use prose::split_scores;
#[cfg(any(test, feature = "widget"))]
pub use rich_text::{RichNode, RichText, figure_caption};
pub use scoreboard::scoreboard;
pub use standalone::standalone_svg;
pub use static_diagrams::static_diagrams;
pub use thumbnail::{card_board, thumbnail};
