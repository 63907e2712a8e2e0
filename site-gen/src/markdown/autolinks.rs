//! Turns bare URLs and e-mail addresses into links, as GitHub does.

use std::ops::Range;

use linkify::{LinkFinder, LinkKind};
use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::SpannedEvent;

/// Elements whose text is not prose, or is a link already.
const UNLINKED: [&str; 8] = [
    "a", "button", "code", "kbd", "pre", "script", "style", "textarea",
];

pub(super) fn link<'a>(events: Vec<SpannedEvent<'a>>, source: &'a str) -> Vec<SpannedEvent<'a>> {
    if !may_hold_link(source) {
        return events;
    }
    let (mut linked, mut unlinked_depth) = (Vec::with_capacity(events.len()), 0_usize);
    for (event, span) in join_texts(events, source) {
        match &event {
            Event::Start(Tag::Link { .. } | Tag::Image { .. } | Tag::CodeBlock(_)) => {
                unlinked_depth += 1;
            }
            Event::End(TagEnd::Link | TagEnd::Image | TagEnd::CodeBlock) => {
                unlinked_depth = unlinked_depth.saturating_sub(1);
            }
            Event::Html(html) | Event::InlineHtml(html) => {
                unlinked_depth =
                    unlinked_depth.saturating_add_signed(depth_change(html, &UNLINKED));
            }
            Event::Text(text) if unlinked_depth == 0 && may_hold_link(text) => {
                linked.extend(
                    with_links(text)
                        .into_iter()
                        .map(|event| (event, span.clone())),
                );
                continue;
            }
            _ => {}
        }
        linked.push((event, span));
    }
    linked
}

fn may_hold_link(text: &str) -> bool {
    may_hold_url(text) || text.contains('@')
}

fn may_hold_url(text: &str) -> bool {
    text.contains("://") || text.contains("www.")
}

/// Returns how many of the elements `names` a piece of HTML opens, less those that it closes.
pub(super) fn depth_change(html: &str, names: &[&str]) -> isize {
    let changes = html.split('<').skip(1).map(|tag| {
        let closes_itself = tag
            .split_once('>')
            .is_some_and(|(inside, _)| inside.ends_with('/'));
        let (name, change) = tag.strip_prefix('/').map_or((tag, 1), |name| (name, -1));
        let name = name
            .split(|c: char| !c.is_ascii_alphanumeric())
            .next()
            .unwrap_or_default();
        if !closes_itself && names.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            change
        } else {
            0
        }
    });
    changes.sum()
}

/// Joins adjacent text events, so that each URL is in one piece. The parser splits text at any sign
/// that might be markup, and takes a URL's `__init__` for emphasis.
fn join_texts<'a>(events: Vec<SpannedEvent<'a>>, source: &'a str) -> Vec<SpannedEvent<'a>> {
    let mut joined = Vec::with_capacity(events.len());
    let mut run = None::<(String, Range<usize>)>;
    let mut events = events.into_iter();
    while let Some((event, span)) = events.next() {
        match (&event, &mut run) {
            (Event::Text(text), None) => run = Some((text.to_string(), span)),
            (Event::Text(more), Some((text, _))) => text.push_str(more),
            (Event::Start(Tag::Emphasis | Tag::Strong | Tag::Strikethrough), Some((text, _)))
                if continues_url(text, &source[span.clone()]) =>
            {
                text.push_str(&source[span.clone()]);
                events.find(|(event, end)| matches!(event, Event::End(_)) && *end == span);
            }
            _ => {
                joined.extend(
                    run.take()
                        .map(|(text, span)| (Event::Text(text.into()), span)),
                );
                joined.push((event, span));
            }
        }
    }
    joined.extend(run.map(|(text, span)| (Event::Text(text.into()), span)));
    joined
}

fn continues_url(before: &str, marked_up: &str) -> bool {
    const MAX_URL_BYTES: usize = 2048;
    let before = &before[before.ceil_char_boundary(before.len().saturating_sub(MAX_URL_BYTES))..];
    let is_plain = marked_up
        .chars()
        .all(|c| c.is_alphanumeric() || "_~-./".contains(c));
    is_plain
        && before
            .rsplit(char::is_whitespace)
            .next()
            .is_some_and(may_hold_url)
}

fn with_links(text: &str) -> Vec<Event<'static>> {
    let mut finder = LinkFinder::new();
    finder.url_must_have_scheme(false);
    let mut events = Vec::new();
    for piece in finder.spans(text) {
        let words = Event::Text(piece.as_str().to_owned().into());
        let url = piece.kind().and_then(|kind| match kind {
            LinkKind::Email => mail_address(piece.as_str()),
            _ => web_address(piece.as_str()),
        });
        let Some(url) = url else {
            events.push(words);
            continue;
        };
        let link = Tag::Link {
            link_type: LinkType::Autolink,
            dest_url: url.into(),
            title: "".into(),
            id: "".into(),
        };
        events.extend([Event::Start(link), words, Event::End(TagEnd::Link)]);
    }
    events
}

/// Returns the URL to link to, or `None` for text that only looks like one, such as `faq.md`.
fn web_address(found: &str) -> Option<String> {
    if found.starts_with("www.") {
        return Some(format!("https://{found}"));
    }
    (found.starts_with("https://") || found.starts_with("http://")).then(|| found.to_owned())
}

/// Returns the `mailto:` URL, or `None` for a version such as `tera@2.4`.
fn mail_address(found: &str) -> Option<String> {
    found
        .ends_with(char::is_alphabetic)
        .then(|| format!("mailto:{found}"))
}
