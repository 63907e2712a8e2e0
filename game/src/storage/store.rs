//! [`Store`], which reads and writes one site's items in the browser's storage, and holds writes in
//! memory while that storage is full or blocked.

use std::collections::BTreeMap;

use super::format::combine;
use super::{Item, Kind, fingerprint};
use crate::session::Game;

/// The browser's `localStorage`, or a substitute in tests. A blocked backend reads as empty and
/// rejects writes.
pub trait Backend {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether the value was stored.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
    fn key_count(&self) -> usize;
    fn is_blocked(&self) -> bool;
}

/// The error for an item that exists but is damaged or from a newer version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;

/// An item's name, its old text if it had any, and its new text.
pub(super) type Change = (String, Option<String>, String);

/// One site's items. Writes wait in memory until [`Self::flush`], and stay there for as long as the
/// backend rejects them.
pub struct Store {
    backend: Box<dyn Backend>,
    prefix: String,
    /// The writes that have not reached the backend yet, by name.
    unsaved: BTreeMap<String, String>,
    /// The text that this page last stored for each game, in case another window overwrites it.
    written: BTreeMap<String, String>,
    /// While writes are being rejected, the name of a stored item that only Erase would remove. If
    /// that item disappears, the visitor has erased their data and the unsaved writes must be
    /// dropped too.
    erase_sentinel: Option<String>,
    /// The names that have changed, in this window or another, since the index last took them.
    pub(super) changed: Vec<String>,
    was_written: bool,
}

impl Store {
    /// `site_path` is where the site lives on its origin, such as `/` or `/games/dots/`.
    pub fn new(backend: Box<dyn Backend>, site_path: &str) -> Self {
        let prefix = format!("dots-and-boxes:{}:", site_path.replace(':', "%3A"));
        Self {
            backend,
            prefix,
            unsaved: BTreeMap::new(),
            written: BTreeMap::new(),
            erase_sentinel: None,
            changed: Vec::new(),
            was_written: false,
        }
    }

    /// Returns whether everything written so far has reached storage, and so will outlive the page.
    pub fn is_saving(&self) -> bool {
        self.unsaved.is_empty() && !self.is_blocked()
    }

    pub fn is_blocked(&self) -> bool {
        self.backend.is_blocked()
    }

    /// Handles a change that another window made to `key`.
    pub fn on_storage_event(&mut self, key: &str) {
        let Some(name) = key.strip_prefix(&self.prefix) else {
            return;
        };
        self.changed.push(name.to_owned());
        // If both windows wrote a game at the same moment, the other may have overwritten this
        // page's copy without merging it. In that case this page writes its copy again.
        if let Some((ours, stored)) = self.written.remove(name).zip(self.stored(name)) {
            if combine(name, &ours, &stored).is_some_and(|both| both != stored) {
                self.write_text(name, ours.clone());
            }
            self.written.insert(name.to_owned(), ours);
        }
    }

    /// Returns whether this page has changed any item since the last call, in which case its other
    /// widgets need to be told.
    pub fn take_was_written(&mut self) -> bool {
        std::mem::take(&mut self.was_written)
    }

    /// Returns an upper bound on the number of items, which is quicker than listing their names.
    pub(super) fn max_item_count(&self) -> usize {
        self.backend.key_count() + self.unsaved.len()
    }

    pub fn names(&self) -> Vec<String> {
        let keys = self.backend.keys();
        let stored = keys
            .iter()
            .filter_map(|key| key.strip_prefix(&self.prefix))
            .filter(|name| !self.unsaved.contains_key(*name));
        stored
            .map(str::to_owned)
            .chain(self.unsaved.keys().cloned())
            .collect()
    }

    /// Returns the text of an item, including any unsaved write to it.
    pub fn text(&self, name: &str) -> Option<String> {
        let stored = self.stored(name);
        let Some(new) = self.unsaved.get(name) else {
            return stored;
        };
        Some(
            stored
                .and_then(|old| combine(name, new, &old))
                .unwrap_or_else(|| new.clone()),
        )
    }

    pub fn read<T: Item>(&self, name: &str) -> Result<Option<T>, Unreadable> {
        self.text(name)
            .map(|text| T::decode(name, &text).ok_or(Unreadable))
            .transpose()
    }

    pub fn write(&mut self, name: &str, item: &impl Item) {
        self.write_text(name, item.encode());
    }

    /// Writes an item that never changes. It is named by a hash of its content, so adding it again
    /// has no effect.
    pub fn add(&mut self, kind: Kind, item: &impl Item) {
        let text = item.encode();
        self.write_text(&kind.name(&fingerprint(&text)), text);
    }

    pub fn write_text(&mut self, name: &str, text: String) {
        let combined = self
            .unsaved
            .get(name)
            .and_then(|waiting| combine(name, &text, waiting));
        self.unsaved
            .insert(name.to_owned(), combined.unwrap_or(text));
        self.mark_changed(name);
    }

    pub fn remove(&mut self, name: &str) {
        self.unsaved.remove(name);
        self.written.remove(name);
        self.backend.remove(&self.key(name));
        self.mark_changed(name);
    }

    pub fn erase(&mut self) {
        self.names().iter().for_each(|name| self.remove(name));
    }

    /// Tries to store every unsaved write.
    pub fn flush(&mut self) {
        let was_erased = self
            .erase_sentinel
            .as_ref()
            .is_some_and(|name| self.stored(name).is_none());
        if was_erased {
            self.erase_sentinel = None;
        }
        for (name, text) in std::mem::take(&mut self.unsaved) {
            // Slots sort after games. A slot waits if an earlier write failed, so that it never
            // points at a game that only this page has.
            let must_wait = Kind::of(&name) == Some(Kind::Slot) && !self.unsaved.is_empty();
            if was_erased {
                self.mark_changed(&name);
            } else if must_wait || self.put(&name, &text).is_none() {
                self.unsaved.insert(name, text);
            } else if Kind::of(&name) == Some(Kind::Game) {
                self.written.insert(name, text);
            }
        }
        if self.unsaved.is_empty() {
            self.erase_sentinel = None;
        } else if self.erase_sentinel.as_deref().is_none_or(may_be_recreated) {
            self.erase_sentinel = self.find_erase_sentinel();
        }
    }

    /// Stores everything that `write` writes and returns the changes. If any item does not fit,
    /// stores nothing and returns `None`. `write` must not remove items.
    pub(super) fn transaction(&mut self, write: impl FnOnce(&mut Self)) -> Option<Vec<Change>> {
        let waiting = std::mem::take(&mut self.unsaved);
        write(self);
        let mut changes = Vec::new();
        for (name, text) in std::mem::take(&mut self.unsaved) {
            let old = self.stored(&name);
            let Some(new) = self.put(&name, &text) else {
                changes
                    .into_iter()
                    .rev()
                    .for_each(|change| self.roll_back(change));
                self.unsaved = waiting;
                return None;
            };
            changes.extend((old.as_ref() != Some(&new)).then_some((name, old, new)));
        }
        self.unsaved = waiting;
        Some(changes)
    }

    fn roll_back(&mut self, (name, old, _): Change) {
        let key = self.key(&name);
        match old {
            Some(old) => drop(self.backend.set(&key, &old)),
            None => self.backend.remove(&key),
        }
    }

    /// Writes one item to the backend, and returns the text that was stored or `None` if it was
    /// rejected. The old value is read every time, since another window may have changed it. An old
    /// value that cannot be combined with the new one is first saved as a copy.
    fn put(&mut self, name: &str, text: &str) -> Option<String> {
        let old = self.stored(name);
        let combined = old.as_ref().and_then(|old| combine(name, text, old));
        if let Some(unreadable) = old.filter(|_| combined.is_none()) {
            let copy = copy_name(name, &unreadable);
            self.backend
                .set(&self.key(&copy), &unreadable)
                .then(|| self.changed.push(copy))?;
        }
        let text = combined.unwrap_or_else(|| text.to_owned());
        self.backend.set(&self.key(name), &text).then_some(text)
    }

    /// Chooses a stored item whose disappearance would mean that the visitor used Erase.
    fn find_erase_sentinel(&self) -> Option<String> {
        let mut fallback = None;
        for name in self.names() {
            let Some(text) = self.stored(&name) else {
                continue;
            };
            match Kind::of(&name) {
                Some(Kind::Game)
                    if Game::decode(&name, &text).is_some_and(|game| !game.has_human_move()) => {}
                Some(Kind::Consent) => {}
                _ if may_be_recreated(&name) => fallback = Some(name),
                _ => return Some(name),
            }
        }
        fallback
    }

    fn mark_changed(&mut self, name: &str) {
        self.changed.push(name.to_owned());
        self.was_written = true;
    }

    fn stored(&self, name: &str) -> Option<String> {
        self.backend.get(&self.key(name))
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }
}

/// Returns whether another window could write the item `name` again after an Erase, which makes it
/// a poor sentinel.
fn may_be_recreated(name: &str) -> bool {
    matches!(
        Kind::of(name),
        Some(Kind::Slot | Kind::Settings | Kind::Sound | Kind::Names | Kind::Backup)
    )
}

/// Returns the name for a copy of an unreadable item. The name includes a hash of the text, so that
/// the same damaged text is kept only once and a different text never replaces it.
pub(super) fn copy_name(name: &str, text: &str) -> String {
    Kind::UnreadableCopy.name(&format!("{name}:{}", fingerprint(text)))
}
