//! The messages that visitors see and hear, and the [`say!`] macro that formats them in the current
//! locale.
//!
//! The build script generates a type for each message of `locales/en.ftl`, and this module includes
//! them. `fluent` parses a locale's file, `table` holds its messages at run time, and `rule_errors`
//! chooses the messages for the engine's errors.

#[cfg(any(test, feature = "site"))]
pub mod fluent;
mod rule_errors;
mod table;

use std::cell::RefCell;
use std::fmt::Display;
use std::sync::Arc;

pub use rule_errors::Localize;
pub use table::{MessageTable, PluralRule};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// The English table. It is left out of the site's wasm, which gets its table from the page.
pub const ENGLISH: &str = if cfg!(all(
    target_arch = "wasm32",
    any(feature = "web-game", feature = "web-engine")
)) {
    ""
} else {
    include_str!(concat!(env!("OUT_DIR"), "/en.txt"))
};

thread_local! {
    static CURRENT: RefCell<Arc<MessageTable>> = RefCell::new(MessageTable::new(ENGLISH, english_plural).into());
}

/// Formats a message in the current locale: `say!(Undone, lines)`, or
/// `say!(Undone, lines = list(taken))`.
macro_rules! say {
    ($message:ident $(, $variable:ident $(= $value:expr)?)* $(,)?) => {
        $crate::catalogue::messages::$message { $($variable: &say!(@value $variable $($value)?)),* }.text()
    };
    (@value $variable:ident) => { $variable };
    (@value $variable:ident $value:expr) => { $value };
}
pub(crate) use say;

/// Makes `table` the current locale on this thread, and returns the previous table.
pub fn set_locale(table: Arc<MessageTable>) -> Arc<MessageTable> {
    CURRENT.replace(table)
}

pub fn english_plural(_language: &str, number: u32) -> String {
    if number == 1 { "one" } else { "other" }.to_owned()
}

/// Returns the text of a message without variables, given its index in [`IDS`].
#[inline(never)]
pub fn plain(number: usize) -> String {
    fill(number, &[])
}

#[inline(never)]
fn fill(number: usize, values: &[&dyn Display]) -> String {
    let values: Vec<_> = values.iter().map(ToString::to_string).collect();
    CURRENT.with_borrow(|table| table.text(number, &values))
}

/// Joins items as a list in a sentence: `a`, `a and b`, `a, b and c`.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => say!(ListLast, others = series(items), last),
        only => only.unwrap_or_default(),
    }
}

/// Joins items without a conjunction: `a, b, c`.
pub fn series(items: Vec<String>) -> String {
    items
        .into_iter()
        .reduce(|others, next| say!(ListNext, others, next))
        .unwrap_or_default()
}

/// Joins whole sentences with spaces, and skips empty ones.
pub fn paragraph(sentences: &[String]) -> String {
    let non_empty: Vec<_> = sentences
        .iter()
        .map(String::as_str)
        .filter(|sentence| !sentence.is_empty())
        .collect();
    non_empty.join(" ")
}
