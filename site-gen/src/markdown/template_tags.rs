//! Handles the template tags that Jekyll, Hugo and Zola allow in Markdown. A tag that only gives an
//! address or an id is understood. Any other tag stays as text, with a warning.

use std::ops::Range;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::{SpannedEvent, formulas, parse};
use crate::diagnostic::Diagnostic;
use crate::html;
use crate::source::Source;

const TAG_STARTS: [&str; 9] = [
    "{%", "{{#", "{{ ", "{{<", "{{%", "{{site.", "{{page.", "{: ", "{:.",
];
/// MkDocs's notes, included files and API references start a line with one of these.
const LINE_STARTS: [&str; 4] = ["!!! ", "??? ", "--8<--", "::: "];
const MAX_TAG_BYTES: usize = 500;

/// The spans of a page's inline code, code blocks and formulas, in order.
pub(super) struct CodeSpans(Vec<Range<usize>>);

impl CodeSpans {
    pub fn of(source: &Source, body_start: usize) -> Self {
        let code = parse(source, body_start).filter(|(event, _)| {
            matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)))
                || formulas::is_formula(event)
        });
        Self(code.map(|(_, span)| span).collect())
    }

    /// Finds the code apart from indented blocks, since text may be indented by accident, as inside
    /// a `<div>`.
    pub fn without_indented(source: &Source, body_start: usize) -> Self {
        let Self(mut spans) = Self::of(source, body_start);
        spans.retain(|span| source.text[span.clone()].starts_with(['`', '~']));
        Self(spans)
    }

    pub fn contains(&self, at: usize) -> bool {
        span_at(&self.0, at).is_some()
    }

    pub fn are_in_different_spans(&self, one: usize, other: usize) -> bool {
        let spans = span_at(&self.0, one).zip(span_at(&self.0, other));
        spans.is_some_and(|(one, other)| one != other)
    }
}

/// Returns the span that contains `at`. The `spans` must be in order.
fn span_at(spans: &[Range<usize>], at: usize) -> Option<&Range<usize>> {
    let next = spans.get(spans.partition_point(|span| span.end <= at));
    next.filter(|span| span.contains(&at))
}

/// Returns the offset of each `{` that `is_wanted` accepts, given the text before it and the text
/// from it on. Code and the `raw` spans are skipped.
fn find_tags<'a>(
    source: &'a Source,
    body_start: usize,
    raw: &'a [Range<usize>],
    is_wanted: impl Fn(&str, &str) -> bool + 'a,
) -> impl Iterator<Item = usize> + 'a {
    let code = std::cell::LazyCell::new(move || CodeSpans::of(source, body_start));
    let braces = source.text[body_start..]
        .match_indices('{')
        .map(move |(at, _)| body_start + at);
    braces
        .filter(move |&at| is_wanted(&source.text[..at], &source.text[at..]))
        .filter(move |&at| !code.contains(at) && span_at(raw, at).is_none())
}

/// Returns the span of each tag that stands for a link's address, with that address.
pub(super) fn addresses(
    source: &Source,
    body_start: usize,
    raw: &[Range<usize>],
) -> Vec<(Range<usize>, String)> {
    let starts = find_tags(source, body_start, raw, |before, _| expects_address(before));
    let read = |start: usize| {
        let (mut address, mut rest) = read_address(&source.text[start..])?;
        // The site's own address may be given in parts, and then be followed by the page's.
        while let Some(next) = read_address(rest).filter(|_| address == "/") {
            (address, rest) = next;
        }
        if address == "/" && rest.starts_with('/') {
            address.clear();
        }
        Some((start..source.text.len() - rest.len(), address))
    };
    starts.filter_map(read).collect()
}

/// Returns whether `before` ends where a link, a link's definition or an HTML attribute has its
/// address.
fn expects_address(before: &str) -> bool {
    let before = &before[before.ceil_char_boundary(before.len().saturating_sub(MAX_TAG_BYTES))..];
    if before.ends_with("]: ") {
        return before
            .rsplit('\n')
            .next()
            .is_some_and(|line| line.trim_start().starts_with('['));
    }
    let is_in_html_tag = || {
        before
            .rsplit_once('<')
            .is_some_and(|(_, tag)| tag.starts_with(char::is_alphabetic) && !tag.contains('>'))
    };
    before.ends_with("](")
        || (before.ends_with("=\"") || before.ends_with("='")) && is_in_html_tag()
}

/// Parses the tag at the start of `text`. Returns the address that it gives, and the text after it.
fn read_address(text: &str) -> Option<(String, &str)> {
    let closer = [("{{", "}}"), ("{%", "%}")]
        .into_iter()
        .find(|(opener, _)| text.starts_with(opener))?
        .1;
    let (inside, _) = text[2..text.floor_char_boundary(MAX_TAG_BYTES)].split_once(closer)?;
    let words: Vec<_> = inside
        .split([' ', '|', '<', '>', '%'])
        .filter(|word| !word.is_empty())
        .collect();
    let address = match words[..] {
        _ if inside.contains(['\n', '{']) => return None,
        ["site.baseurl" | "site.url" | "site.github.url"] => "/".to_owned(),
        [path, "relative_url" | "absolute_url"] | [path, "prepend:", "site.baseurl"] => {
            format!("/{}", unquoted(path)?.trim_start_matches('/'))
        }
        ["link", path] => format!("/{}", path.trim_start_matches('/')),
        ["post_url", name] => format!("/_posts/{}", name.trim_start_matches('/')),
        ["ref" | "relref", path] => unquoted(path)?.to_owned(),
        _ => return None,
    };
    Some((address, &text[2 + inside.len() + closer.len()..]))
}

fn unquoted(word: &str) -> Option<&str> {
    word.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])
}

/// Turns each `{: #id}` under a heading, which is how Jekyll sets its id, into an anchor. Returns
/// the offsets of those tags.
pub(super) fn anchor_headings(events: &mut Vec<SpannedEvent<'_>>, source: &Source) -> Vec<usize> {
    let (mut anchored, mut follows_heading, mut skips_paragraph) = (Vec::new(), false, false);
    events.retain_mut(|(event, span)| {
        if skips_paragraph {
            skips_paragraph = *event != Event::End(TagEnd::Paragraph);
            return false;
        }
        let id = (follows_heading && *event == Event::Start(Tag::Paragraph))
            .then(|| only_id(&source.text[span.clone()]));
        follows_heading = matches!(event, Event::End(TagEnd::Heading(_)));
        if let Some(id) = id.flatten() {
            *event = Event::Html(format!("<span id=\"{}\"></span>\n", html::escape(id)).into());
            anchored.push(span.start);
            skips_paragraph = true;
        }
        true
    });
    anchored
}

fn only_id(paragraph: &str) -> Option<&str> {
    let id = paragraph
        .trim()
        .strip_prefix("{:")?
        .strip_suffix('}')?
        .trim()
        .strip_prefix('#')?;
    (!id.is_empty() && !id.contains(char::is_whitespace)).then_some(id)
}

/// Returns a warning for the first tag that remains, ignoring those that set a heading's id.
pub(super) fn leftover_tag_warning(
    source: &Source,
    body_start: usize,
    raw: &[Range<usize>],
) -> Option<Diagnostic> {
    let is_tag = |before: &str, text: &str| {
        TAG_STARTS.iter().any(|start| text.starts_with(start)) && !before.ends_with('\\')
    };
    let anchored = std::cell::LazyCell::new(|| {
        anchor_headings(&mut parse(source, body_start).collect(), source)
    });
    let start = find_tags(source, body_start, raw, is_tag)
        .find(|at| anchored.binary_search(at).is_err())
        .or_else(|| first_mkdocs_line(source, body_start))?;
    let message = "this page has another generator's tags, which are published as text";
    let fix = "write what each stands for; if one is meant as text, put it in backticks";
    Some(source.error_at(start..start + 2, message, fix).warning())
}

fn first_mkdocs_line(source: &Source, body_start: usize) -> Option<usize> {
    let code = std::cell::LazyCell::new(|| CodeSpans::of(source, body_start));
    let line_ends = memchr::memchr_iter(b'\n', &source.text.as_bytes()[body_start..]);
    let mut lines = std::iter::once(body_start).chain(line_ends.map(|at| body_start + at + 1));
    lines.find(|&at| {
        (LINE_STARTS.iter()).any(|start| source.text[at..].starts_with(start)) && !code.contains(at)
    })
}
