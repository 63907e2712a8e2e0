//! The stored forms that are plain JSON values.

use serde::{Deserialize, Serialize};

use super::envelope::{Item, unwrap, wrap};
use crate::session::Names;

const SLOT_VERSION: u32 = 2;
const SOLVED_VERSION: u32 = 1;
const NAMES_VERSION: u32 = 1;
const BACKUP_VERSION: u32 = 1;

/// A slot, which holds the id of the game that a board shows.
#[derive(PartialEq)]
pub struct Slot(pub String);

impl Item for Slot {
    fn decode(_: &str, text: &str) -> Option<Self> {
        unwrap(text, SLOT_VERSION).map(Self)
    }

    fn encode(&self) -> String {
        wrap(&self.0, SLOT_VERSION)
    }
}

/// The record that a `puzzle` block was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Solved {
    /// The time, in milliseconds since 1970.
    pub solved_at: u64,
}

impl Item for Solved {
    fn decode(_: &str, text: &str) -> Option<Self> {
        unwrap(text, SOLVED_VERSION)
    }

    fn encode(&self) -> String {
        wrap(self, SOLVED_VERSION)
    }
}

impl Item for Names {
    fn decode(_: &str, text: &str) -> Option<Self> {
        Self::from_list(unwrap(text, NAMES_VERSION)?)
    }

    fn encode(&self) -> String {
        wrap(self.list(), NAMES_VERSION)
    }
}

/// The number of characters that were stored when the visitor last made or declined an export.
pub struct BackupSize(pub usize);

impl Item for BackupSize {
    fn decode(_: &str, text: &str) -> Option<Self> {
        unwrap(text, BACKUP_VERSION).map(Self)
    }

    fn encode(&self) -> String {
        wrap(self.0, BACKUP_VERSION)
    }
}
