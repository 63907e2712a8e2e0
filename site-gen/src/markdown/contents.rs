//! Collects the headings of a long page for its contents list, and makes each a link to itself.

use pulldown_cmark::{Event, HeadingLevel, Tag};
use serde::Serialize;

use super::{SpannedEvent, plain_text};
use crate::html;

/// A page is long if it has this many headings, and this many bytes of text.
const MIN_HEADINGS: usize = 4;
const MIN_TEXT_BYTES: usize = 2500;

/// One entry of a contents list.
#[derive(Serialize)]
pub struct Heading {
    id: String,
    title: String,
    /// 1 for the page's main sections, and 2 for those inside them.
    level: usize,
}

/// Returns the contents list, which is empty unless the page is long. The headings must have their
/// ids already.
pub(super) fn link_headings(
    events: &mut Vec<SpannedEvent<'_>>,
    headings: &[HeadingSpan],
) -> Vec<Heading> {
    let text_bytes = |(event, _): &SpannedEvent<'_>| match event {
        Event::Text(text) => text.len(),
        _ => 0,
    };
    // A single top heading at the start is the page's title.
    let is_top = |heading: &HeadingSpan| heading.level == HeadingLevel::H1;
    let sections = match headings {
        [first, rest @ ..] if is_top(first) && !rest.iter().any(is_top) => rest,
        all => all,
    };
    if sections.len() < MIN_HEADINGS
        || events.iter().map(text_bytes).sum::<usize>() < MIN_TEXT_BYTES
    {
        return Vec::new();
    }
    let top_level = sections
        .iter()
        .map(|heading| heading.level as usize)
        .min()
        .unwrap_or(1);
    let entry = |heading: &HeadingSpan| Heading {
        id: heading.id.clone(),
        title: plain_text(
            events[heading.inside.clone()]
                .iter()
                .map(|(event, _)| event),
        ),
        level: heading.level as usize - top_level + 1,
    };
    let entries = sections.iter().map(entry);
    let contents = entries
        .filter(|entry| entry.level <= 2 && !entry.title.is_empty())
        .collect();
    wrap_in_links(events, sections);
    contents
}

/// Where a heading is among a page's events.
pub(super) struct HeadingSpan {
    pub id: String,
    pub level: HeadingLevel,
    /// The indices of the events between the heading's start and its end.
    pub inside: std::ops::Range<usize>,
}

/// Wraps each heading's text in a link, unless it has a link already, since links cannot nest.
fn wrap_in_links(events: &mut Vec<SpannedEvent<'_>>, headings: &[HeadingSpan]) {
    let may_be_link = |(event, _): &SpannedEvent<'_>| match event {
        Event::Start(Tag::Link { .. }) | Event::FootnoteReference(_) | Event::InlineHtml(_) => true,
        // These may become links later.
        Event::Text(text) => text.contains("://") || text.contains("www.") || text.contains('@'),
        _ => false,
    };
    let plain = headings.iter().filter(|heading| {
        !heading.inside.is_empty() && !events[heading.inside.clone()].iter().any(may_be_link)
    });
    let tags = plain.flat_map(|HeadingSpan { id, inside, .. }| {
        let opening = format!("<a class=\"heading-link\" href=\"#{}\">", html::escape(id));
        [(inside.start, opening), (inside.end, "</a>".to_owned())]
    });
    let mut tags = Vec::from_iter(tags).into_iter().peekable();
    let room = Vec::with_capacity(events.len() + tags.len());
    for (index, (event, span)) in std::mem::replace(events, room).into_iter().enumerate() {
        if let Some((_, tag)) = tags.next_if(|(at, _)| *at == index) {
            events.push((Event::Html(tag.into()), span.clone()));
        }
        events.push((event, span));
    }
}
