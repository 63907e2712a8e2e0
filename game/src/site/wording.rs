use std::collections::BTreeMap;
use std::fmt::Display;

use engine::opponent::Level;

use crate::catalogue::{self, IDS};
use crate::view::words;

/// The `theme-` messages, by the names that templates know them by.
pub fn theme_words() -> BTreeMap<String, String> {
    let named = |(number, id): (usize, &&str)| {
        let name = id.strip_prefix("theme-")?.replace('-', "_");
        Some((name, catalogue::plain(number)))
    };
    IDS.iter().enumerate().filter_map(named).collect()
}

/// `a`, `a and b`, `a, b and c`.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    catalogue::list(items)
}

/// What the menu calls a level.
pub fn level_name(level: Level) -> String {
    words::level_name(level)
}
