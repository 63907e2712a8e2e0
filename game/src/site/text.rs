//! Localised text that the generator needs for templates and its own output.

use std::collections::BTreeMap;
use std::fmt::Display;

use engine::opponent::Level;

use crate::catalogue::{self, IDS};
use crate::view::{RichText, el, figure_caption, text};

/// Returns the `theme-` messages, keyed by the names that templates use for them.
pub fn theme_messages() -> BTreeMap<String, String> {
    let named = |(number, id): (usize, &&str)| {
        let name = id.strip_prefix("theme-")?.replace('-', "_");
        Some((name, catalogue::plain(number)))
    };
    IDS.iter().enumerate().filter_map(named).collect()
}

/// Joins items as a list in a sentence: `a`, `a and b`, `a, b and c`.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    catalogue::list(items)
}

/// Returns the name that the game's menu gives to `level`.
pub fn level_name(level: Level) -> String {
    text::level_name(level)
}

/// Renders a figure's caption.
pub fn caption_html(caption: &RichText) -> String {
    figure_caption(caption).to_string()
}

/// Renders a table's caption.
pub fn table_caption_html(caption: &RichText) -> String {
    el::<()>("caption", "").rich_text(caption).to_string()
}
