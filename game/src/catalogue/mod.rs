//! The messages of `locales/en.ftl`, as the build script compiled them.

#[cfg(any(test, feature = "site"))]
pub mod fluent;
mod rule_errors;
mod table;

use std::cell::RefCell;
use std::fmt::Display;
use std::sync::Arc;

pub use rule_errors::Localize;
pub use table::{PluralRule, Table};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// The site's wasm goes without, and is given a table by its page.
pub const ENGLISH: &str = if cfg!(all(
    target_arch = "wasm32",
    any(feature = "web-game", feature = "web-engine")
)) {
    ""
} else {
    include_str!(concat!(env!("OUT_DIR"), "/en.txt"))
};

thread_local! {
    static CURRENT: RefCell<Arc<Table>> = RefCell::new(Table::new(ENGLISH, english_plural).into());
}

/// A message's text: `say!(Undone, lines)`, or `say!(Undone, lines = list(taken))`.
macro_rules! say {
    ($message:ident $(, $variable:ident $(= $value:expr)?)* $(,)?) => {
        $crate::catalogue::messages::$message { $($variable: &say!(@value $variable $($value)?)),* }.text()
    };
    (@value $variable:ident) => { $variable };
    (@value $variable:ident $value:expr) => { $value };
}
pub(crate) use say;

/// Has all that is said on this thread come from `table`, and returns the one that it replaces.
pub fn set_locale(table: Arc<Table>) -> Arc<Table> {
    CURRENT.replace(table)
}

pub fn english_plural(_language: &str, number: u32) -> String {
    if number == 1 { "one" } else { "other" }.to_owned()
}

/// The message with this place in [`IDS`].
#[inline(never)]
pub fn plain(number: usize) -> String {
    fill(number, &[])
}

#[inline(never)]
fn fill(number: usize, values: &[&dyn Display]) -> String {
    let values: Vec<_> = values.iter().map(ToString::to_string).collect();
    CURRENT.with_borrow(|table| table.text(number, &values))
}

/// `a`, `a and b`, `a, b and c`.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => say!(ListLast, others = series(items), last),
        only => only.unwrap_or_default(),
    }
}

/// `a, b, c`.
pub fn series(items: Vec<String>) -> String {
    items
        .into_iter()
        .reduce(|others, next| say!(ListNext, others, next))
        .unwrap_or_default()
}

/// Whole sentences, one after another. Any may be empty.
pub fn paragraph(sentences: &[String]) -> String {
    let said: Vec<_> = sentences
        .iter()
        .map(String::as_str)
        .filter(|sentence| !sentence.is_empty())
        .collect();
    said.join(" ")
}
