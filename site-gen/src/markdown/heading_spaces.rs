//! Finds no-break spaces after `#`, which would turn an intended heading into plain text.

use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use super::parse;
use crate::source::Source;
use crate::spaces;

pub(super) fn find(source: &Source, body_start: usize) -> Vec<Range<usize>> {
    let text = &source.text;
    if text.is_ascii()
        || !text
            .match_indices('#')
            .any(|(at, _)| text[at + 1..].starts_with(spaces::is_no_break))
    {
        return Vec::new();
    }
    let (mut found, mut starts_line) = (Vec::new(), false);
    for (event, span) in parse(source, body_start) {
        let is_escaped = text[..span.start].ends_with('\\');
        if starts_line && !is_escaped && matches!(event, Event::Text(_)) {
            found.extend(space_after_hashes(text, span.start));
        }
        starts_line = matches!(
            event,
            Event::Start(Tag::Paragraph | Tag::Item) | Event::SoftBreak | Event::HardBreak
        );
    }
    found
}

fn space_after_hashes(text: &str, start: usize) -> Option<Range<usize>> {
    let rest = text[start..].trim_start_matches('#');
    let at = text.len() - rest.len();
    let space = rest
        .chars()
        .next()
        .filter(|&c| spaces::is_no_break(c) && (1..=6).contains(&(at - start)))?;
    Some(at..at + space.len_utf8())
}
