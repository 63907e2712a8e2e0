//! The part of a source file that holds front matter or a block.

use std::ops::Range;

use super::Source;
use crate::diagnostic::Diagnostic;

/// Text from within a source file, which records where each byte came from. It is a copy, because a
/// block inside a list or a quote is not one contiguous slice of its file.
#[derive(Clone)]
pub struct Region<'a> {
    pub source: &'a Source,
    pub text: String,
    /// Where each piece starts: its offset in `text`, and its offset in the source file.
    starts: Vec<(usize, usize)>,
}

impl<'a> Region<'a> {
    pub fn new(source: &'a Source, span: Range<usize>) -> Self {
        let mut region = Self::empty(source, span.start);
        region.push(&source.text[span.clone()], span.start);
        region
    }

    pub fn empty(source: &'a Source, at: usize) -> Self {
        Self {
            source,
            text: String::new(),
            starts: vec![(0, at)],
        }
    }

    pub fn push(&mut self, piece: &str, from: usize) {
        self.starts.push((self.text.len(), from));
        self.text += piece;
    }

    /// Returns a copy with a plain space in place of each of `spans`, which must be in order.
    pub fn with_spaces_at(&self, spans: impl Iterator<Item = Range<usize>>) -> Self {
        let mut copy = Self::empty(self.source, self.in_source(0));
        let mut done = 0;
        for span in spans {
            copy.push_from(self, done..span.start);
            copy.push(" ", self.in_source(span.start));
            done = span.end;
        }
        copy.push_from(self, done..self.text.len());
        copy
    }

    fn push_from(&mut self, other: &Self, span: Range<usize>) {
        let mut start = span.start;
        for line in other.text[span].split_inclusive('\n') {
            self.push(line, other.in_source(start));
            start += line.len();
        }
    }

    fn in_source(&self, at: usize) -> usize {
        let (here, there) = self.starts[self.starts.partition_point(|&(here, _)| here <= at) - 1];
        there + at - here
    }

    /// Converts a span of `text` to a span of the source file.
    pub fn source_span(&self, span: Range<usize>) -> Range<usize> {
        // An error at the very end belongs to the last line, not to what follows it.
        let start = self.in_source(span.start.min(self.text.trim_end().len()));
        start..start + span.len()
    }

    pub fn error_at(
        &self,
        span: Range<usize>,
        message: impl Into<String>,
        fix: impl Into<String>,
    ) -> Diagnostic {
        self.source.error_at(self.source_span(span), message, fix)
    }
}
