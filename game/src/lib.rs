//! The rules and notation of Dots and Boxes.
//!
//! ```
//! use game::{Player, Position};
//!
//! let mut position: Position = "2x1 a1b1 a1a2 a2b2".parse()?;
//! assert_eq!(position.play("b1b2".parse()?)?, 1);
//! assert_eq!(position.score(Player::Second), 1);
//! assert_eq!(position.turn(), Player::Second, "a box earns another line");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What this page lists is the stable API. The hidden modules serve `site-gen`, which pins this
//! crate's exact version, and may change in any release.

#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod engine;
mod json;
#[doc(hidden)]
pub mod opponent;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod storage;
#[doc(hidden)]
pub mod theory;
#[doc(hidden)]
pub mod view;
#[cfg(target_arch = "wasm32")]
mod web;
#[doc(hidden)]
pub mod widget;

pub use rules::{Line, MoveError, NotationError, Player, Position, Size};
