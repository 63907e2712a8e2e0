//! Cuts out the part of a file that a diagnostic shows. Once the file is indexed, the cost does not
//! grow with the length of the file or of the line.

use std::ops::Range;

use crate::spaces::is_no_break;

/// How many bytes of a long line are shown before the underline starts, and how many from there on.
const CONTEXT_BYTES: usize = 160;
/// The number of bytes between two entries of a [`LineIndex`].
const STRIDE: usize = 512;

/// Part of one source line, with a span to underline.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Excerpt {
    pub(super) line: usize,
    pub(super) column: usize,
    /// The underlined span is `start..end`, in bytes of `text`.
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) text: String,
}

impl Excerpt {
    /// Returns whether a no-break space stands where syntax expects a plain one, and so may be the
    /// cause of the error.
    pub(super) fn has_misplaced_no_break_space(&self) -> bool {
        self.text.match_indices(is_no_break).any(|(at, _)| {
            let before = self.text[..at].trim_end();
            before.is_empty() || before.ends_with(['#', '=', ':']) || at == self.start
        })
    }
}

/// A line and a column, counted from 1.
#[derive(Clone, Copy, Debug)]
struct LineColumn {
    line: usize,
    column: usize,
}

impl LineColumn {
    fn after(mut self, bytes: &[u8]) -> Self {
        for &byte in bytes {
            match byte {
                b'\n' => {
                    self = Self {
                        line: self.line + 1,
                        column: 1,
                    }
                }
                // UTF-8 continuation bytes do not start a new column.
                0x80..=0xbf => {}
                _ => self.column += 1,
            }
        }
        self
    }
}

/// The line and column at every [`STRIDE`] bytes of a text.
#[derive(Debug)]
pub struct LineIndex(Vec<LineColumn>);

impl LineIndex {
    pub fn of(text: &str) -> Self {
        let mut cursor = LineColumn { line: 1, column: 1 };
        let mut cursors = vec![cursor];
        for chunk in text.as_bytes().chunks(STRIDE) {
            cursor = cursor.after(chunk);
            cursors.push(cursor);
        }
        Self(cursors)
    }

    /// Returns an excerpt of the indexed `text` that underlines `span`, up to the end of its first
    /// line.
    pub fn excerpt(&self, text: &str, span: Range<usize>) -> Excerpt {
        let start = text.floor_char_boundary(span.start);
        let entry = start / STRIDE;
        let LineColumn { line, column } =
            self.0[entry].after(&text.as_bytes()[entry * STRIDE..start]);

        let before = &text[text.floor_char_boundary(start.saturating_sub(CONTEXT_BYTES))..start];
        let before = before.rsplit('\n').next().unwrap_or_default();
        let onward = &text[start..text.floor_char_boundary(start + CONTEXT_BYTES)];
        let onward = onward.split('\n').next().unwrap_or_default();
        let marked = onward.floor_char_boundary(span.end.saturating_sub(start));
        Excerpt {
            line,
            column,
            start: before.len(),
            end: before.len() + marked,
            text: format!("{before}{onward}"),
        }
    }
}
