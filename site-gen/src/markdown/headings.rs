//! Gives every heading an id that is neither empty nor taken.

use std::collections::{HashMap, HashSet};

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Rendered, Spanned, plain_text};
use crate::fault::Faults;
use crate::html;
use crate::source::Source;

/// Returns what the headings say about the page, with no HTML yet.
pub(super) fn identify(
    events: &mut [Spanned<'_>],
    source: &Source,
    taken: &[String],
    faults: &mut Faults,
) -> Rendered {
    let mut ids = Ids { taken: taken.iter().cloned().collect(), repeats: HashMap::new() };
    // Ids that the author chose come first, wherever they are.
    for (event, span) in events.iter() {
        match event {
            Event::Start(Tag::Heading { id: Some(id), .. }) if !ids.taken.insert(id.to_string()) => {
                faults.push(source.fault(
                    span.clone(),
                    format!("the id `{id}` is used twice"),
                    "give this heading another id",
                ));
            }
            Event::Html(raw) | Event::InlineHtml(raw) if raw.contains("id") => {
                ids.taken.extend(html::scan(raw).ids);
            }
            _ => {}
        }
    }
    let mut rendered = Rendered::default();
    for start in 0..events.len() {
        if !matches!(events[start].0, Event::Start(Tag::Heading { .. })) {
            continue;
        }
        let inside =
            events[start..].iter().take_while(|(event, _)| !matches!(event, Event::End(TagEnd::Heading(_))));
        let (end, mut text) = (start + inside.clone().count(), plain_text(inside.map(|(event, _)| event)));
        let (Event::Start(Tag::Heading { level, id, classes, attrs }), span) = &mut events[start] else {
            continue;
        };
        // The parser takes any closing `{…}` for attributes, but `Sets {a, b}` is just a heading.
        let written = &source.text[span.clone()];
        let braces =
            written.rfind('{').zip(written.rfind('}')).and_then(|(open, close)| written.get(open..=close));
        let was_taken = |braces: &&str| {
            !text.contains('{')
                && written.lines().any(|line| line.trim_end_matches([' ', '#']).ends_with(braces))
        };
        let braces = braces.filter(|_| id.is_none() && classes.is_empty()).filter(was_taken);
        attrs.clear();
        text.extend(braces.into_iter().flat_map(|braces| [" ", braces]));
        id.get_or_insert_with(|| ids.unique(slug(&text)).into());
        rendered.has_h1 |= *level == HeadingLevel::H1;
        if let Some(closing) = braces.map(|braces| format!(" {}</{level}>\n", html::escape(braces))) {
            events[end].0 = Event::Html(closing.into());
        }
        if rendered.first_heading.is_none() && !text.is_empty() {
            rendered.first_heading = Some(text);
        }
    }
    rendered
}

struct Ids {
    taken: HashSet<String>,
    repeats: HashMap<String, usize>,
}

impl Ids {
    fn unique(&mut self, slug: String) -> String {
        let mut id = slug.clone();
        let repeats = self.repeats.entry(slug.clone()).or_default();
        while !self.taken.insert(id.clone()) {
            *repeats += 1;
            id = format!("{slug}-{repeats}");
        }
        id
    }
}

fn slug(text: &str) -> String {
    let lower: String = text.to_lowercase().nfc().filter(|c| !matches!(c, '\'' | '’')).collect();
    let words =
        lower.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c)).filter(|word| !word.is_empty());
    let slug = words.collect::<Vec<_>>().join("-");
    if slug.is_empty() { "section".to_owned() } else { slug }
}
