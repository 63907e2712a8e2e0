use std::collections::BTreeMap;

use super::{Item, Kind};

/// The browser's `localStorage`, or a stand-in. A blocked one reads as empty and refuses writes.
pub trait Backend {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether the value was stored.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
    fn is_blocked(&self) -> bool;
}

/// An item is there, but it is damaged or from a newer version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;

/// One site's items. Whatever the backend refuses stays in memory, and is offered again later.
pub struct Store {
    backend: Box<dyn Backend>,
    prefix: String,
    unsaved: BTreeMap<String, String>,
    changed: Vec<String>,
}

impl Store {
    /// `site_path` is where the site lives on its origin, such as `/` or `/games/dots/`.
    pub fn new(backend: Box<dyn Backend>, site_path: &str) -> Self {
        let prefix = format!("dots-and-boxes:{}:", site_path.replace(':', "%3A"));
        Self { backend, prefix, unsaved: BTreeMap::new(), changed: Vec::new() }
    }

    /// Whether all that was written will outlive the page.
    pub fn is_saving(&self) -> bool {
        self.unsaved.is_empty() && !self.backend.is_blocked()
    }

    /// The item's name, if `key` is one of this site's.
    pub fn name_of<'a>(&self, key: &'a str) -> Option<&'a str> {
        key.strip_prefix(&self.prefix)
    }

    pub fn names(&self) -> Vec<String> {
        let keys = self.backend.keys();
        let stored =
            keys.iter().filter_map(|key| self.name_of(key)).filter(|name| !self.unsaved.contains_key(*name));
        stored.map(str::to_owned).chain(self.unsaved.keys().cloned()).collect()
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.unsaved.get(name).cloned().or_else(|| self.backend.get(&self.key(name)))
    }

    pub fn read<T: Item>(&self, name: &str) -> Result<Option<T>, Unreadable> {
        self.text(name).map(|text| T::decode(&text).ok_or(Unreadable)).transpose()
    }

    /// Every readable item of a kind.
    pub fn read_all<T: Item>(&self, kind: Kind) -> Vec<T> {
        let names = self.names().into_iter().filter(|name| Kind::of(name) == Some(kind));
        names.filter_map(|name| self.read(&name).ok().flatten()).collect()
    }

    pub fn write(&mut self, name: &str, item: &impl Item) {
        self.unsaved.insert(name.to_owned(), item.encode());
        self.changed.push(name.to_owned());
        for (name, text) in std::mem::take(&mut self.unsaved) {
            if !self.put(&name, &text) {
                self.unsaved.insert(name, text);
            }
        }
    }

    /// Stores every item, or if one does not fit, none. Returns whether it did.
    pub(super) fn put_all(&mut self, items: &[(String, String)]) -> bool {
        let before: Vec<_> = items.iter().map(|(name, _)| self.backend.get(&self.key(name))).collect();
        let stored = items.iter().take_while(|(name, text)| self.put(name, text)).count();
        if stored < items.len() {
            for ((name, _), old) in items.iter().zip(before).take(stored).rev() {
                let key = self.key(name);
                match old {
                    Some(old) => drop(self.backend.set(&key, &old)),
                    None => self.backend.remove(&key),
                }
            }
            return false;
        }
        for (name, _) in items {
            self.unsaved.remove(name);
            self.changed.push(name.clone());
        }
        true
    }

    pub fn erase(&mut self) {
        for name in self.names() {
            self.backend.remove(&self.key(&name));
            self.changed.push(name);
        }
        self.unsaved.clear();
    }

    /// The names written since the last call, for the page's other widgets.
    pub fn take_changes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.changed)
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    /// Looks at the old value on every write, since a newer version in another tab may have put it there.
    fn put(&mut self, name: &str, text: &str) -> bool {
        let key = self.key(name);
        let unreadable = self.backend.get(&key).filter(|old| !is_readable(name, old));
        unreadable.is_none_or(|old| self.backend.set(&self.key(&kept_name(name, &old)), &old))
            && self.backend.set(&key, text)
    }
}

pub(super) fn is_readable(name: &str, text: &str) -> bool {
    Kind::of(name).is_some_and(|kind| kind.can_read(text))
}

/// Named by its content (FNV-1a), so that the same damage is kept once and new damage replaces nothing.
pub(super) fn kept_name(name: &str, text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    Kind::Kept.name(&format!("{name}:{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step)))
}
