//! Gives every heading a unique id that is not empty. If GitHub would give it a different id, that
//! one is added too.

use std::collections::{HashMap, HashSet};

use icu_properties::CodePointMapData;
use icu_properties::props::GeneralCategory;
use pulldown_cmark::{Event, Tag, TagEnd};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::contents::HeadingSpan;
use super::{SpannedEvent, formulas, parse, plain_text};
use crate::diagnostic::Diagnostics;
use crate::html;
use crate::source::Source;

/// Returns the text of the first heading that has any.
pub fn first_heading(source: &Source, body_start: usize) -> Option<String> {
    let mut events = parse(source, body_start);
    loop {
        let start = events.find(|(event, _)| matches!(event, Event::Start(Tag::Heading { .. })))?;
        let heading: Vec<_> = [start]
            .into_iter()
            .chain(
                events
                    .by_ref()
                    .take_while(|(event, _)| !ends_heading(event)),
            )
            .collect();
        let words = plain_text(heading.iter().map(|(event, _)| event));
        let braces = literal_braces(&heading[0], &words, source);
        let title = format!("{words} {}", braces.unwrap_or_default());
        if !title.trim().is_empty() {
            return Some(title.trim().to_owned());
        }
    }
}

/// Gives each heading an id that is not in `taken`. Returns where the headings are.
pub(super) fn assign_ids(
    events: &mut [SpannedEvent<'_>],
    source: &Source,
    body_start: usize,
    taken: &[String],
    diagnostics: &mut Diagnostics,
) -> Vec<HeadingSpan> {
    let mut ids = Ids {
        taken: taken.iter().cloned().collect(),
        repeats: HashMap::new(),
    };
    reserve_explicit_ids(events, source, &mut ids.taken, diagnostics);
    let plain = formulas::plain_headings(events, source, body_start);
    let (mut headings, mut on_github) = (Vec::new(), Vec::new());
    for start in 0..events.len() {
        if !matches!(events[start].0, Event::Start(Tag::Heading { .. })) {
            continue;
        }
        let end = start
            + events[start..]
                .iter()
                .take_while(|(event, _)| !ends_heading(event))
                .count();
        let heading = plain.get(&events[start].1.start);
        let mut words = words_for_id(heading.map_or(&events[start..end], Vec::as_slice));
        let braces = literal_braces(&events[start], &words, source);
        let Event::Start(Tag::Heading {
            level, id, attrs, ..
        }) = &mut events[start].0
        else {
            continue;
        };
        attrs.clear();
        words.extend(braces.into_iter().flat_map(|braces| [" ", braces]));
        if id.is_none() {
            *id = Some(ids.unique(slug(&words)).into());
            on_github.push((start, github_slug(&words)));
        }
        headings.push(HeadingSpan {
            id: id.as_deref().unwrap_or_default().to_owned(),
            level: *level,
            inside: start + 1..end,
        });
        if let Some(closing) = braces.map(|braces| format!(" {}</{level}>\n", html::escape(braces)))
        {
            events[end].0 = Event::Html(closing.into());
        }
    }
    add_github_ids(events, on_github, ids.taken);
    headings
}

fn ends_heading(event: &Event<'_>) -> bool {
    matches!(event, Event::End(TagEnd::Heading(_)))
}

/// Reserves the ids that the author wrote, so that no generated id takes one, even earlier in the
/// page.
fn reserve_explicit_ids(
    events: &[SpannedEvent<'_>],
    source: &Source,
    taken: &mut HashSet<String>,
    diagnostics: &mut Diagnostics,
) {
    for (event, span) in events {
        match event {
            Event::Start(Tag::Heading { id: Some(id), .. }) if !taken.insert(id.to_string()) => {
                let message = format!("the id `{id}` is used twice");
                diagnostics.push(source.error_at(
                    span.clone(),
                    message,
                    "give this heading another id",
                ));
            }
            Event::Html(raw) | Event::InlineHtml(raw) if raw.contains("id") => {
                taken.extend(html::scan(raw).ids);
            }
            _ => {}
        }
    }
}

/// Returns the text that a heading's id is made from. The tildes of a strikethrough count as a
/// break between words, because published ids must not change.
fn words_for_id(heading: &[SpannedEvent<'_>]) -> String {
    let tilde = Event::Text("~".into());
    plain_text(heading.iter().map(|(event, _)| match event {
        Event::Start(Tag::Strikethrough) | Event::End(TagEnd::Strikethrough) => &tilde,
        other => other,
    }))
}

/// Returns the braces at the end of a heading, if they are part of its text. The parser takes any
/// closing `{…}` for attributes, but `Sets {a, b}` is just a heading.
fn literal_braces<'a>(
    (start, span): &SpannedEvent<'_>,
    words: &str,
    source: &'a Source,
) -> Option<&'a str> {
    let Event::Start(Tag::Heading {
        id: None, classes, ..
    }) = start
    else {
        return None;
    };
    let written = &source.text[span.clone()];
    let braces = written.get(written.rfind('{')?..=written.rfind('}')?)?;
    let ends_line = written
        .lines()
        .any(|line| line.trim_end_matches([' ', '#']).ends_with(braces));
    (classes.is_empty() && !words.contains('{') && ends_line).then_some(braces)
}

/// Puts an empty element with GitHub's id in each heading, unless the page has that id already.
fn add_github_ids(
    events: &mut [SpannedEvent<'_>],
    slugs: Vec<(usize, String)>,
    mut taken: HashSet<String>,
) {
    let mut github_ids = Ids::default();
    for (start, slug) in slugs {
        let id = github_ids.unique(slug);
        let looks_generated = id.starts_with('_') && id.ends_with(|c: char| c.is_ascii_digit());
        if id.is_empty() || looks_generated || !taken.insert(id.clone()) {
            continue;
        }
        let mut opening = String::new();
        pulldown_cmark::html::push_html(&mut opening, [events[start].0.clone()].into_iter());
        events[start].0 = Event::Html(format!("{opening}<span id=\"{id}\"></span>").into());
    }
}

#[derive(Default)]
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
    let lower: String = text
        .to_lowercase()
        .nfc()
        .filter(|c| !matches!(c, '\'' | '’'))
        .collect();
    let words = lower
        .split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c))
        .filter(|word| !word.is_empty());
    let slug = words.collect::<Vec<_>>().join("-");
    if slug.is_empty() {
        "section".to_owned()
    } else {
        slug
    }
}

/// Makes an id as GitHub does. GitHub drops punctuation where [`slug`] breaks words at it, and
/// turns every space into a hyphen.
fn github_slug(text: &str) -> String {
    // GitHub keeps only decimal digits among numbers, and so drops ² and ½.
    let categories = CodePointMapData::<GeneralCategory>::new();
    let is_kept = |&c: &char| {
        let is_digit = categories.get(c) == GeneralCategory::DecimalNumber;
        c.is_alphabetic() || is_digit || is_combining_mark(c) || matches!(c, '-' | '_' | ' ')
    };
    text.to_lowercase()
        .nfc()
        .filter(is_kept)
        .map(|c| if c == ' ' { '-' } else { c })
        .collect()
}
