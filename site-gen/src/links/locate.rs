//! Traces a bad URL in a finished page back to where it was written.

use std::collections::HashMap;
use std::ops::Range;

use crate::diagnostic::{Diagnostic, Diagnostics, SuggestionBudget};
use crate::source::Source;
use crate::theme::Theme;
use crate::{markdown, route};

/// Attribute values longer than this are not searched for.
const MAX_VALUE_BYTES: usize = 2048;
/// Searching this many bytes of text takes about as long as comparing two names.
const BYTES_AS_ONE_CANDIDATE: usize = 1000;

/// A bad URL, with a diagnostic that has no location yet.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct BrokenLink {
    written: String,
    diagnostic: Diagnostic,
}

impl BrokenLink {
    /// Creates the error for a link that leads nowhere.
    pub fn new(written: &str, message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self::with_diagnostic(written, Diagnostic::new(message, fix).broken_link())
    }

    pub fn with_diagnostic(written: &str, diagnostic: Diagnostic) -> Self {
        Self {
            written: route::decode(written),
            diagnostic,
        }
    }
}

/// Where each URL is written in a file, by its decoded text.
type UrlSpans = HashMap<String, Vec<Range<usize>>>;

/// Returns a diagnostic for each place where one of the `broken` URLs is written: in the page, or
/// failing that in a template.
pub fn locate_broken(
    mut broken: Vec<BrokenLink>,
    page: &Source,
    body_start: usize,
    theme: &Theme,
) -> Diagnostics {
    if broken.is_empty() {
        return Diagnostics::new();
    }
    broken.sort_unstable();
    broken.dedup_by(|one, other| {
        one.written == other.written && one.diagnostic.is_same_problem(&other.diagnostic)
    });
    let in_page = spans_of_urls(page, body_start);
    let in_theme = std::cell::LazyCell::new(|| {
        theme
            .sources()
            .map(|template| (template, attribute_values(&template.text)))
            .collect::<Vec<_>>()
    });
    let (mut diagnostics, guesses) = (Diagnostics::new(), SuggestionBudget::default());
    for BrokenLink {
        written,
        diagnostic,
    } in broken
    {
        let found_in = |source: &Source, url_spans: &UrlSpans| -> Diagnostics {
            let spans = url_spans.get(&written).into_iter().flatten();
            spans
                .map(|span| source.locate(diagnostic.clone(), span.clone()))
                .collect()
        };
        let mut found = found_in(page, &in_page);
        if found.is_empty() {
            found.extend(
                in_theme
                    .iter()
                    .flat_map(|(template, url_spans)| found_in(template, url_spans)),
            );
        }
        if found.is_empty() {
            let guess = guesses.search(page.text.len() / BYTES_AS_ONE_CANDIDATE, || {
                find_last_part(&written, theme.sources().chain([page]))
            });
            found.push(match guess {
                Some((source, span)) => source.locate(diagnostic, span),
                None => diagnostic.in_file(&page.name),
            });
        }
        diagnostics.append(&mut found);
    }
    diagnostics
}

fn spans_of_urls(page: &Source, body_start: usize) -> UrlSpans {
    let mut url_spans = attribute_values(&page.text);
    for (url, span) in markdown::link_destinations(page, body_start) {
        url_spans.entry(route::decode(&url)).or_default().push(span);
    }
    url_spans
}

/// Returns everything that could be a URL in a page's source, even inside another generator's tags.
pub fn urls_in(page: &Source, body_start: usize) -> Vec<String> {
    spans_of_urls(page, body_start).into_keys().collect()
}

/// Searches for only the last part of `url`. This finds a URL that was put together from parts, or
/// written with character references.
fn find_last_part<'a>(
    url: &str,
    mut sources: impl Iterator<Item = &'a Source>,
) -> Option<(&'a Source, Range<usize>)> {
    let part = Some(route::file_name(url.trim_end_matches('/'))).filter(|part| !part.is_empty())?;
    sources.find_map(|source| {
        source
            .text
            .find(part)
            .map(|start| (source, start..start + part.len()))
    })
}

/// Finds everything that could be the value of an HTML attribute or of a style's `url()`.
fn attribute_values(text: &str) -> UrlSpans {
    let mut url_spans = UrlSpans::new();
    for (at, opener) in text.match_indices('=').chain(text.match_indices("url(")) {
        let after = at + opener.len();
        let window = &text[after..text.floor_char_boundary(after + MAX_VALUE_BYTES)];
        let value = window.trim_start_matches(' ');
        let (value, length) = match value.strip_prefix(['"', '\'']) {
            Some(quoted) => (quoted, quoted.find(&value[..1])),
            None => (value, value.find(['"', '\'', ' ', '\n', '>', ')'])),
        };
        if let Some(length) = length {
            let start = after + window.len() - value.len();
            url_spans
                .entry(route::decode(&value[..length]))
                .or_default()
                .push(start..start + length);
        }
    }
    url_spans
}
