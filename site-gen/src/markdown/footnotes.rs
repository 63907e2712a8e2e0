//! Renders footnotes as GitHub does: at the end of the page, in the order of their first reference,
//! each with links back to the text.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use game::site::messages;
use pulldown_cmark::{Event, Tag, TagEnd};

use super::{SpannedEvent, parse};
use crate::html::escape;
use crate::source::Source;

struct Definition<'a> {
    label: String,
    span: Range<usize>,
    events: Vec<SpannedEvent<'a>>,
}

/// Splits the events into the page's own text and its footnote definitions.
fn split<'a>(
    events: impl IntoIterator<Item = SpannedEvent<'a>>,
) -> (Vec<SpannedEvent<'a>>, Vec<Definition<'a>>) {
    let (mut text, mut definitions, mut open) = (Vec::new(), Vec::new(), Vec::new());
    for (event, span) in events {
        match event {
            Event::Start(Tag::FootnoteDefinition(label)) => open.push(Definition {
                label: label.to_lowercase(),
                span,
                events: Vec::new(),
            }),
            Event::End(TagEnd::FootnoteDefinition) => definitions.extend(open.pop()),
            _ => open
                .last_mut()
                .map_or(&mut text, |last| &mut last.events)
                .push((event, span)),
        }
    }
    (text, definitions)
}

/// Returns the indices of the definitions that the text refers to, directly or through other
/// footnotes, in the order of their first reference. If two have the same label, the first is used.
fn in_reference_order(text: &[SpannedEvent<'_>], definitions: &[Definition<'_>]) -> Vec<usize> {
    let numbered = definitions.iter().enumerate().rev();
    let mut unreferenced: HashMap<_, _> = numbered
        .map(|(index, one)| (one.label.as_str(), index))
        .collect();
    let mut referenced_in = |events: &[SpannedEvent<'_>]| -> Vec<usize> {
        let references = events.iter().filter_map(|(event, _)| match event {
            Event::FootnoteReference(label) => unreferenced.remove(label.to_lowercase().as_str()),
            _ => None,
        });
        references.collect()
    };
    let (mut order, mut done) = (referenced_in(text), 0);
    while let Some(&index) = order.get(done) {
        order.extend(referenced_in(&definitions[index].events));
        done += 1;
    }
    order
}

/// Cuts out the footnotes that nothing refers to, and returns their text.
pub(super) fn cut_unused(source: &mut Source, body_start: usize) -> String {
    if !source.text[body_start..].contains("[^") {
        return String::new();
    }
    let (text, definitions) = split(parse(source, body_start));
    let used = HashSet::<usize>::from_iter(in_reference_order(&text, &definitions));
    let unused = definitions
        .iter()
        .enumerate()
        .filter(|(index, _)| !used.contains(index));
    // The line ends are kept, so that the Markdown on either side is not joined together.
    let without_line_ends =
        |span: &Range<usize>| span.start..span.start + source.text[span.clone()].trim_end().len();
    let mut spans: Vec<_> = unused
        .map(|(_, one)| without_line_ends(&one.span))
        .collect();
    spans.sort_by_key(|span| span.start);
    spans.dedup_by(|inner, outer| inner.start < outer.end);
    source.cut(&spans)
}

pub(super) fn move_to_end(events: Vec<SpannedEvent<'_>>) -> Vec<SpannedEvent<'_>> {
    if !events
        .iter()
        .any(|(event, _)| matches!(event, Event::FootnoteReference(_)))
    {
        return events;
    }
    let (mut page, mut definitions) = split(events);
    let order = in_reference_order(&page, &definitions);
    let labels = order.iter().map(|&index| definitions[index].label.clone());
    let numbers: HashMap<String, usize> = labels.zip(1..).collect();
    let mut notes: Vec<_> = order
        .iter()
        .map(|&index| std::mem::take(&mut definitions[index].events))
        .collect();
    let mut references = vec![0; notes.len() + 1];
    for (event, _) in page.iter_mut().chain(notes.iter_mut().flatten()) {
        if let Event::FootnoteReference(label) = event
            && let Some(&number) = numbers.get(&label.to_lowercase())
        {
            references[number] += 1;
            *event = Event::InlineHtml(reference_html(number, references[number]).into());
        }
    }
    let html = |text: String| (Event::Html(text.into()), 0..0);
    let label = escape(&messages::Footnotes.text());
    page.push(html(format!(
        "<section class=\"footnotes\" role=\"doc-endnotes\" aria-label=\"{label}\">\n<ol>\n"
    )));
    for (mut note, number) in notes.into_iter().zip(1..) {
        let ends_in_paragraph = matches!(note.last(), Some((Event::End(TagEnd::Paragraph), _)));
        let links = (1..=references[number]).map(|reference| link_back(number, reference));
        note.insert(
            note.len() - usize::from(ends_in_paragraph),
            html(links.collect()),
        );
        page.push(html(format!("<li id=\"_note-{number}\">\n")));
        page.extend(note);
        page.push(html("</li>\n".to_owned()));
    }
    page.push(html("</ol>\n</section>\n".to_owned()));
    page
}

/// Renders a reference to a footnote. Its id starts with an underscore, so that it cannot clash
/// with the id made for a heading.
fn reference_html(number: usize, reference: usize) -> String {
    format!(
        "<sup class=\"footnote-reference\"><a id=\"_note-{number}-{reference}\" href=\"#_note-{number}\" role=\"doc-noteref\">{number}</a></sup>"
    )
}

fn link_back(number: usize, reference: usize) -> String {
    let label = escape(&messages::FootnoteBack.text());
    // U+FE0E makes the arrow show as text, and not as an emoji.
    format!(
        " <a href=\"#_note-{number}-{reference}\" role=\"doc-backlink\" aria-label=\"{label}\">↩\u{fe0e}</a>"
    )
}
