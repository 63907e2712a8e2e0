//! What is kept in the browser, and how. `docs/storage.md` describes the format.

mod items;
mod store;
pub mod transfer;

pub use items::{Item, Kind, OWN_GAME, SETTINGS, SHARED_GAME, SavedGame, Solved};
pub use store::{Backend, Store, Unreadable};
