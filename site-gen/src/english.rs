//! Formats counts and lists in English, for the command line's output. Text for visitors comes from
//! the `game` crate's locales instead.

use std::borrow::Borrow;

/// Formats a number with its noun: `1 page`, `2 pages`.
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// Joins items as `a`, `a and b` or `a, b and c`.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    match items.is_empty() {
        true => last,
        false => format!("{} and {last}", items.join(", ")),
    }
}

/// Joins up to twelve items with commas, and counts the rest, as in `and 3 more`.
pub fn first_few(items: &[impl Borrow<str>]) -> String {
    let (named, rest) = items.split_at(items.len().min(12));
    match rest.len() {
        0 => named.join(", "),
        more => format!("{}, and {more} more", named.join(", ")),
    }
}

/// Returns `text` with its first letter in upper case.
pub fn capitalise(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}
