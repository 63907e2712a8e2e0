//! For what the command line says. Visitors' words are in the `game` crate's catalogue.

use std::borrow::Borrow;

/// `1 page`, `2 pages`.
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// `a`, `a and b`, `a, b and c`.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    match items.is_empty() {
        true => last,
        false => format!("{} and {last}", items.join(", ")),
    }
}

/// `a, b, c`, or the first twelve `and 3 more`.
pub fn first_few(items: &[impl Borrow<str>]) -> String {
    let (named, rest) = items.split_at(items.len().min(12));
    match rest.len() {
        0 => named.join(", "),
        more => format!("{}, and {more} more", named.join(", ")),
    }
}
