//! Finds no-break spaces, which editors and keyboards insert unnoticed. On a Mac, for example,
//! holding Option from a `#` (Option+3) into the following space types one.

use std::ops::Range;

pub fn is_no_break(c: char) -> bool {
    matches!(c, '\u{a0}' | '\u{2007}' | '\u{202f}')
}

/// Returns the spans of the no-break spaces in a `key = value` or `key: value` line, up to the
/// start of its value.
pub fn around_key(line: &str, separator: char) -> impl Iterator<Item = Range<usize>> {
    let is_key = |key: &str| {
        key.trim()
            .chars()
            .all(|c| c.is_alphanumeric() || "-_.".contains(c))
    };
    let value = match line.split_once(separator) {
        Some((key, value)) if is_key(key) => value.trim_start(),
        _ => line.trim_start(),
    };
    line[..line.len() - value.len()]
        .match_indices(is_no_break)
        .map(|(at, space)| at..at + space.len())
}
