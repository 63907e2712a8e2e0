//! A stylesheet as a flat run of tokens.

use std::ops::Range;

use cssparser::{Parser, Token};

/// Every token with its place, comments and spaces too.
pub fn tokens(css: &str) -> impl Iterator<Item = (Token<'_>, Range<usize>)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        // One parser would skip each block, or need a call as deep as the blocks go.
        let mut parser = Parser::new(&css[at..]);
        let token = parser
            .next_including_whitespace_and_comments()
            .ok()?
            .clone();
        let span = at..at + parser.position().byte_index();
        at = span.end;
        Some((token, span))
    })
}
