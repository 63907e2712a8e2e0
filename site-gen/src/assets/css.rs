//! Splits a stylesheet into a flat sequence of tokens.

use std::ops::Range;

use cssparser::{Parser, Token};

/// Returns every token with its byte range, including comments and whitespace.
pub fn tokens(css: &str) -> impl Iterator<Item = (Token<'_>, Range<usize>)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        // Each token gets a new parser, because a single parser would either skip nested blocks or
        // need to recurse as deep as they go.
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
