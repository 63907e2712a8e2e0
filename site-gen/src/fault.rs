//! Something wrong with a site: what, where, and how to fix it.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

pub type Faults = Vec<Fault>;

/// Ordered by place, which is the order they are shown in.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    place: Option<Place>,
    message: String,
    fix: String,
    /// The page being rendered, when the fault is in something that pages share.
    page: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    file: String,
    quote: Option<Box<Quote>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Quote {
    number: usize,
    start: usize,
    end: usize,
    line: String,
}

impl Fault {
    pub fn new(message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { place: None, message: message.into(), fix: fix.into(), page: None }
    }

    pub fn in_file(self, file: &str) -> Self {
        Self { place: Some(Place { file: file.to_owned(), quote: None }), ..self }
    }

    pub fn met_in(self, page: &str) -> Self {
        Self { page: Some(page.to_owned()), ..self }
    }

    /// Points at the bytes `span` of `text`, as far as the end of their first line.
    pub fn at(self, file: &str, text: &str, span: Range<usize>) -> Self {
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[line_start..].lines().next().unwrap_or_default();
        let end = line.floor_char_boundary(span.end.max(start) - line_start);
        let number = text[..line_start].matches('\n').count() + 1;
        let quote = Quote { number, start: (start - line_start).min(end), end, line: line.to_owned() };
        Self { place: Some(Place { file: file.to_owned(), quote: Some(Box::new(quote)) }), ..self }
    }

    pub fn io(doing: &str, path: &std::path::Path, error: &std::io::Error) -> Self {
        let message = format!("cannot {doing} {}: {error}", path.display());
        Self::new(message, "check the path, its permissions and the free space")
    }

    pub fn render(&self, in_colour: bool) -> String {
        let mut group = Group::with_title(Level::ERROR.primary_title(&self.message));
        group = match &self.place {
            Some(Place { file, quote: Some(quote) }) => {
                let marked = AnnotationKind::Primary.span(quote.start..quote.end);
                group.element(
                    Snippet::source(&quote.line).line_start(quote.number).path(file).annotation(marked),
                )
            }
            Some(Place { file, quote: None }) => group.element(Origin::path(file)),
            None => group,
        };
        if let Some(page) = &self.page {
            group = group.element(Level::NOTE.message(format!("first met in {page}")));
        }
        let renderer = if in_colour { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group.element(Level::HELP.message(&self.fix))])
    }
}

/// Puts faults in order, and keeps one of each that many pages met.
pub fn tidy(faults: &mut Faults) {
    faults.sort_unstable();
    faults.dedup_by(|one, other| (&one.place, &one.message) == (&other.place, &other.message));
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        vec![fault]
    }
}

/// The candidate that `word` was most likely meant to be.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let tolerance = (word.chars().count() / 3).clamp(1, 6);
    let close_in_length =
        candidates.into_iter().filter(|other| other.len().abs_diff(word.len()) <= 2 * tolerance);
    let scored = close_in_length.map(|other| (strsim::osa_distance(&word, &other.to_lowercase()), other));
    scored.min().filter(|&(distance, _)| distance <= tolerance).map(|(_, other)| other)
}
