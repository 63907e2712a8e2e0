//! Everything that the site keeps in the browser. `docs/storage.md` describes the formats.
//!
//! - `store` reads and writes named items through a [`Backend`]. `kind` lists the kinds of item,
//!   and `format` converts each kind to and from text.
//! - `slots`, `studies` and `names` load and save games, analyses and players' names.
//! - `index` summarises all items, and `backup` uses that to decide when to offer an export.
//! - `transfer` exports and imports.
//! - `migration` converts the games of storage version 1.

pub mod backup;
mod format;
mod index;
mod kind;
pub mod migration;
pub mod names;
pub mod slots;
mod store;
pub mod studies;
pub mod transfer;

pub use format::settings::{SoundSetting, read_setup, write_setup};
pub use format::study::SavedStudy;
pub use format::{Item, Solved};
pub use index::{IndexedGame, Inventory, StorageIndex};
pub use kind::{BACKUP, Kind, NAMES, SETTINGS, SOUND};
pub use store::{Backend, Store, Unreadable};

/// Returns the FNV-1a hash of `text` in hexadecimal. Items' names are made with it, so it must not
/// change.
pub fn fingerprint(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}
