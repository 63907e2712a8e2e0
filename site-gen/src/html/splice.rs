//! Replaces parts of a page, a stylesheet or a script, and leaves every other byte as it was.

use std::ops::Range;

/// Replaces spans of `text`. The spans must be in order and must not overlap.
pub fn splice(text: &str, edits: &[(Range<usize>, String)]) -> String {
    let added: usize = edits.iter().map(|(_, new)| new.len()).sum();
    let (mut edited, mut done) = (String::with_capacity(text.len() + added), 0);
    for (span, new) in edits {
        edited.extend([&text[done..span.start], new]);
        done = span.end;
    }
    edited + &text[done..]
}
