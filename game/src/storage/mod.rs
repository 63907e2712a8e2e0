//! What is kept in the browser, and how. `docs/storage.md` describes the format.

pub mod backup;
mod format;
mod index;
mod kind;
pub mod migration;
pub mod names;
pub mod slots;
mod store;
pub mod studies;
mod study_merger;
pub mod transfer;

pub use format::settings::{SoundSetting, read_setup, write_setup};
pub use format::study::SavedStudy;
pub use format::{Item, Solved};
pub use index::{IndexedGame, Inventory, StorageIndex};
pub use kind::{BACKUP, Kind, NAMES, SETTINGS, SOUND};
pub use store::{Backend, Store, Unreadable};

/// FNV-1a, in hexadecimal. Stored names are made with it, so it must not change.
pub fn fingerprint(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}
