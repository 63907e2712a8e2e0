//! Decides when to offer an export, since a browser may clear its storage without asking.

use super::format::BackupSize;
use super::{BACKUP, StorageIndex, Store};

/// The number of stored characters at which an export is first offered. It is about ten games, or
/// an analysis with a few comments.
const MIN_BACKUP_SIZE: usize = 1200;

/// Returns whether to offer an export. An offer is due once there is enough to lose, and again
/// whenever the amount has doubled.
pub fn is_due(store: &Store, storage_index: &StorageIndex) -> bool {
    let last_offer = store.read(BACKUP).ok().flatten();
    let threshold = last_offer.map_or(0, |BackupSize(size)| size.saturating_mul(2));
    storage_index.size() >= threshold.max(MIN_BACKUP_SIZE) && store.is_saving()
}

/// Records the current size, after the visitor has made or declined an export.
pub fn mark_offered(store: &mut Store, storage_index: &StorageIndex) {
    if storage_index.size() >= MIN_BACKUP_SIZE && store.is_saving() {
        store.write(BACKUP, &BackupSize(storage_index.size()));
    }
}
