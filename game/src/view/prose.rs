//! Renders running text so that a score such as 7–2 never breaks at its dash.

use super::{Element, el};

/// Splits `text` into pieces, and says for each whether it is a score.
pub fn split_scores(text: &str) -> Vec<(&str, bool)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (mut pieces, mut done) = (Vec::new(), 0);
    for (at, dash) in text.match_indices('–') {
        let (before, after) = (&text[done..at], &text[at + dash.len()..]);
        let start = done + before.trim_end_matches(is_digit).len();
        let end = text.len() - after.trim_start_matches(is_digit).len();
        if start < at && end > at + dash.len() {
            pieces.extend([(&text[done..start], false), (&text[start..end], true)]);
            done = end;
        }
    }
    pieces.push((&text[done..], false));
    pieces
}

impl<A> Element<A> {
    /// Appends `text`, with each score in a span that does not wrap.
    #[must_use]
    pub fn prose(mut self, text: &str) -> Self {
        for (piece, is_score) in split_scores(text) {
            self = match is_score {
                true => self.child(el("span", "dab-whole").child(piece)),
                false => self.child(piece),
            };
        }
        self
    }
}
