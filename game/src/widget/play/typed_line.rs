//! Parses a line that the visitor has typed.

use engine::rules::{Line, NotationError};

use crate::catalogue::{paragraph, say};

/// Accepts notation, such as `a1b1`, or the words that a screen reader says for the line.
pub fn parse(typed: &str) -> Result<Line, NotationError> {
    let words: Vec<_> = typed.split_whitespace().map(str::to_owned).collect();
    let mut dots = words
        .iter()
        .filter(|word| word.bytes().any(|byte| byte.is_ascii_digit()));
    let is_spoken = |(from, to): &(&String, &String)| {
        say!(LineInWords, from, to).eq_ignore_ascii_case(&paragraph(&words))
    };
    match dots.next().zip(dots.next()).filter(is_spoken) {
        Some((from, to)) => format!("{from}{to}").parse(),
        None => typed.parse(),
    }
}
