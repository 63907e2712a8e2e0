//! What is valid CommonMark, and yet not what its author meant.

use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use super::{Spanned, parse};
use crate::fault::Fault;
use crate::source::Source;
use crate::{html, spaces};

/// How the tags of Jekyll, Hugo and Zola start.
const TEMPLATE_TAGS: [&str; 8] = ["{%", "{{ ", "{{<", "{{%", "{{site.", "{{page.", "{: ", "{:."];

/// The source with a plain space after each heading's `#`, if any has a no-break one there.
pub fn with_plain_heading_spaces(source: &Source, body: usize) -> Option<Source> {
    let text = &source.text;
    if text.is_ascii()
        || !text.match_indices('#').any(|(at, _)| text[at + 1..].starts_with(spaces::is_no_break))
    {
        return None;
    }
    let (mut edits, mut starts_line) = (Vec::new(), false);
    for (event, span) in parse(source, body) {
        let is_escaped = text[..span.start].ends_with('\\');
        if starts_line && !is_escaped && matches!(event, Event::Text(_)) {
            edits.extend(space_after_hashes(text, span.start).map(|space| (space, " ".to_owned())));
        }
        starts_line =
            matches!(event, Event::Start(Tag::Paragraph | Tag::Item) | Event::SoftBreak | Event::HardBreak);
    }
    Some(Source::new(&source.name, html::splice(text, &edits)))
}

fn space_after_hashes(text: &str, start: usize) -> Option<Range<usize>> {
    let rest = text[start..].trim_start_matches('#');
    let at = text.len() - rest.len();
    let space = rest.chars().next().filter(|&c| spaces::is_no_break(c) && (1..=6).contains(&(at - start)))?;
    Some(at..at + space.len_utf8())
}

/// A warning at the first tag that another generator would have filled in.
pub(super) fn template_tag(events: &[Spanned<'_>], source: &Source, body: usize) -> Option<Fault> {
    let text = &source.text;
    let mut starts = text[body..].match_indices('{').map(|(at, _)| body + at).peekable();
    starts.peek()?;
    // A block of ours is one event, with the span of its fence.
    let is_code = |(event, span): &&Spanned<'_>| match event {
        Event::Html(_) => text[span.clone()].starts_with(['`', '~']),
        other => matches!(other, Event::Code(_) | Event::Start(Tag::CodeBlock(_))),
    };
    let mut code: Vec<_> = events.iter().filter(is_code).map(|(_, span)| span).collect();
    code.sort_by_key(|span| span.start);
    let is_in_code = |at: usize| {
        code.get(code.partition_point(|span| span.end <= at)).is_some_and(|span| span.contains(&at))
    };
    let is_tag = |at: usize| {
        TEMPLATE_TAGS.iter().any(|tag| text[at..].starts_with(tag)) && !text[..at].ends_with('\\')
    };
    let start = starts.find(|&at| is_tag(at) && !is_in_code(at))?;
    let message = "this page has another generator's tags, which are published as text";
    let fix = "write what each stands for; if one is meant as text, put it in backticks";
    Some(source.fault(start..start + 2, message, fix).warning())
}
