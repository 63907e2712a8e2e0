//! A source file's text, which can be edited while diagnostics still quote it as it was written.

use std::ops::Range;
use std::path::Path;
use std::sync::OnceLock;

use super::text;
use crate::diagnostic::{Diagnostic, LineIndex};

#[derive(Debug, Default)]
pub struct Source {
    /// The path from the site's root, as errors show it.
    pub name: String,
    pub text: String,
    /// The text in the file, which diagnostics quote. It is `None` until `text` is edited.
    original: Option<String>,
    /// For each call of `cut`, the gaps that it left: each gap's offset in the shortened text, and
    /// the bytes that the call had removed up to there.
    cuts: Vec<Vec<(usize, usize)>>,
    /// This is built for the first diagnostic.
    lines: OnceLock<LineIndex>,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            text: text.into(),
            original: None,
            cuts: Vec::new(),
            lines: OnceLock::new(),
        }
    }

    pub fn read(path: &Path, name: &str) -> Result<Self, Diagnostic> {
        Ok(Self::new(name, text::read(path, name)?))
    }

    pub fn error_at(
        &self,
        span: Range<usize>,
        message: impl Into<String>,
        fix: impl Into<String>,
    ) -> Diagnostic {
        self.locate(Diagnostic::new(message, fix), span)
    }

    /// Gives `diagnostic` the location `span`, mapped back through any cuts to the file as written.
    pub fn locate(&self, diagnostic: Diagnostic, span: Range<usize>) -> Diagnostic {
        let text = self.original.as_ref().unwrap_or(&self.text);
        let start = self.cuts.iter().rev().fold(span.start, |at, gaps| {
            let before = &gaps[..gaps.partition_point(|&(gap, _)| gap <= at)];
            at + before.last().map_or(0, |&(_, removed)| removed)
        });
        let span = start..start + span.len();
        diagnostic.with_excerpt(
            &self.name,
            self.lines
                .get_or_init(|| LineIndex::of(text))
                .excerpt(text, span),
        )
    }

    /// Replaces `span` with `shorter`, padded on the left with spaces, so that no offset in the
    /// text moves.
    pub fn overwrite(&mut self, span: Range<usize>, shorter: &str) {
        let Some(padding) = span.len().checked_sub(shorter.len()) else {
            return;
        };
        self.original.get_or_insert_with(|| self.text.clone());
        self.text
            .replace_range(span, &(" ".repeat(padding) + shorter));
    }

    /// Removes `spans`, which must be in order and not overlap, and returns their text. Diagnostics
    /// still point at the file as it was written.
    pub fn cut(&mut self, spans: &[Range<usize>]) -> String {
        if spans.is_empty() {
            return String::new();
        }
        let (mut kept, mut removed, mut gaps, mut done) =
            (String::new(), String::new(), Vec::new(), 0);
        for span in spans {
            kept += &self.text[done..span.start];
            removed.extend([&self.text[span.clone()], "\n\n"]);
            done = span.end;
            gaps.push((kept.len(), done - kept.len()));
        }
        kept += &self.text[done..];
        let whole = std::mem::replace(&mut self.text, kept);
        self.original.get_or_insert(whole);
        self.cuts.push(gaps);
        removed
    }
}
