//! Finds the first words of a page, for its card in a list and its entry in a feed.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::{parse, plain_text};
use crate::source::Source;

const MAX_CHARS: usize = 200;

/// Returns the start of the [`first_paragraph`].
pub fn excerpt(source: &Source, body_start: usize) -> String {
    shorten(first_paragraph(source, body_start))
}

/// Returns the first paragraph that has words of its own. Pictures and displayed formulas do not
/// count, and nor do paragraphs inside something else, such as a footnote or an alert.
pub fn first_paragraph(source: &Source, body_start: usize) -> String {
    let mut events = parse(source, body_start).map(|(event, _)| event);
    let mut depth = 0;
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::Paragraph) if depth == 0 => {
                let inside = events
                    .by_ref()
                    .take_while(|event| *event != Event::End(TagEnd::Paragraph));
                let text = words_of(inside);
                if !text.is_empty() {
                    return text;
                }
            }
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
    }
    String::new()
}

fn words_of<'a>(events: impl Iterator<Item = Event<'a>>) -> String {
    let mut images = 0;
    let outside_images = events.filter(|event| {
        images += i32::from(matches!(event, Event::Start(Tag::Image { .. })));
        images -= i32::from(matches!(event, Event::End(TagEnd::Image)));
        images == 0
    });
    match &outside_images.collect::<Vec<_>>()[..] {
        [Event::DisplayMath(_)] => String::new(),
        events => plain_text(events.iter()),
    }
}

fn shorten(text: String) -> String {
    let Some((limit, _)) = text.char_indices().nth(MAX_CHARS) else {
        return text;
    };
    // Some languages have few spaces or none, so a space counts only if it is near the limit.
    let space = text[..limit].rfind(' ').filter(|&space| space > limit / 2);
    format!(
        "{}…",
        text[..space.unwrap_or(limit)].trim_end_matches([',', ';', ':', '.'])
    )
}
