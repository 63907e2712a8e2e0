//! Export and import: all of a site's items in one JSON file. `studies` merges imported analyses.

mod import;
mod studies;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::import::{Import, ImportError, Imported};
use super::format::is_readable;
use super::store::copy_name;
use super::{Kind, Store, migration};

const FORMAT: &str = "dots-and-boxes";
const VERSION: u64 = 4;

/// The size limit for an imported file. Browsers let a site store five million characters, and each
/// takes up to four bytes in a file. The remainder allows for unsaved writes, which are exported
/// too.
pub const MAX_FILE_BYTES: usize = 32 * 1024 * 1024;

#[derive(Serialize, Deserialize)]
struct File<Items> {
    format: String,
    v: u64,
    items: Option<Items>,
}

/// Returns the text of the export file, or `None` if there is nothing to export.
pub fn export(store: &mut Store) -> Option<String> {
    migration::migrate_all(store);
    let mut items: BTreeMap<String, String> = BTreeMap::new();
    for name in store.names() {
        let Some(text) = store.text(&name) else {
            continue;
        };
        let name = if is_readable(&name, &text) {
            name
        } else {
            copy_name(&name, &text)
        };
        if !matches!(
            Kind::of(&name),
            Some(Kind::Consent | Kind::Backup | Kind::Version1Save)
        ) {
            items.insert(name, text);
        }
    }
    let file = File {
        format: FORMAT.to_owned(),
        v: VERSION,
        items: Some(&items),
    };
    serde_json::to_string(&file)
        .ok()
        .filter(|_| !items.is_empty())
}

/// Imports a whole file at once.
#[cfg(any(test, feature = "fuzz"))]
pub fn import(store: &mut Store, file: &[u8]) -> Result<Imported, ImportError> {
    let mut import = Import::new(store, file)?;
    loop {
        if let Some(outcome) = import.advance(store) {
            return outcome;
        }
    }
}
