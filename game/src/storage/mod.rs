//! What is kept in the browser, and how. `docs/storage.md` describes the format.

pub mod boards;
mod game_item;
mod items;
mod ledger;
mod store;
pub mod transfer;
mod upgrade;
mod version_1;

pub use items::{Item, Kind, SETTINGS};
pub use ledger::{Inventory, Ledger};
pub use store::{Backend, Store, Unreadable};
pub use version_1::Solved;
pub(crate) use version_1::read_setup;

/// FNV-1a, in hexadecimal. Stored names are made with it, so it must not change.
fn fingerprint(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}
