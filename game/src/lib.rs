//! Dots and Boxes: the rules and their notation, computer opponents, an exact solver, and pictures.
//!
//! A [`Position`] is a game so far. It reads and writes itself as a size and the lines drawn:
//!
//! ```
//! use game::{Player, Position};
//!
//! let mut position: Position = "2x1 a1b1 a1a2 a2b2".parse()?;
//! let boxes_claimed = position.play("b1b2".parse()?)?;
//! assert_eq!(boxes_claimed, 1);
//! assert_eq!(position.score(Player::Second), 1);
//! assert_eq!(position.turn(), Player::Second, "a box earns another line");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Computer`] plays at a [`Level`], a [`Solver`] proves what a position is worth, an
//! [`Estimator`] judges one that is beyond proof, and [`Position::to_svg`] draws it:
//!
//! ```
//! use game::{Computer, Effort, Level, Player, Position, Size};
//!
//! let mut position = Position::new(Size::new(2, 2).unwrap());
//! let seed = 42;
//! let mut expert = Computer::new(Level::Expert, seed);
//! let mut easy = Computer::new(Level::Easy, seed);
//! while !position.is_over() {
//!     let mover = if position.turn() == Player::First { &mut expert } else { &mut easy };
//!     position.play(mover.choose(&position, Effort::Nodes(100_000)).unwrap().line)?;
//! }
//! assert_eq!(position.winner(), Some(Player::First));
//! assert!(position.to_svg().starts_with("<svg"));
//! # Ok::<(), game::MoveError>(())
//! ```
//!
//! The `serde` feature, on by default, serializes sizes, lines, positions and levels as their
//! notation. All other features serve this crate's own workspace, and may change in any release.

#![warn(missing_docs)]
// Each feature uses only some of the private modules, so unused code is dead code only when all
// features are enabled.
#![cfg_attr(
    not(all(feature = "fuzz", feature = "web-live", feature = "web-engine")),
    allow(dead_code, unused_imports)
)]

mod api;
mod catalogue;
#[cfg(feature = "fuzz")]
pub mod fuzz;
// The benchmark of many games at once uses this.
#[cfg(any(test, feature = "widget"))]
#[doc(hidden)]
pub mod live;
mod session;
#[cfg(any(test, feature = "site"))]
pub mod site;
#[cfg(any(test, feature = "widget"))]
mod storage;
mod study;
#[cfg(test)]
mod tests;
mod view;
#[cfg(any(feature = "web-game", feature = "web-engine"))]
mod web;
#[cfg(any(test, feature = "widget"))]
mod widget;

pub use api::{Choice, Computer, Effort, Estimator, Position, SolveError, Solver};
#[doc(inline)]
pub use engine::model::Chances;
#[doc(inline)]
pub use engine::opponent::Level;
#[doc(inline)]
pub use engine::rules::{Line, MoveError, NotationError, Player, Size};
