//! Finds the formulas in a page's Markdown, and renders them.
//!
//! The parser's own support for formulas takes prices for them, and knows neither `\(…\)` nor that
//! `+ b` on a line of a formula is no list. So a page is parsed once to learn where its prose is.
//! If that has formulas, it is parsed again with each one masked, so that none is read as Markdown.

use std::collections::HashMap;
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Tag, TagEnd};

use super::{SpannedEvent, autolinks, parse_text, read_fenced_block};
use crate::diagnostic::Diagnostics;
use crate::formula::{self, delimiters};
use crate::html;
use crate::source::{Region, Source};

/// The elements whose text is not prose.
const VERBATIM: [&str; 8] = [
    "code", "kbd", "math", "pre", "samp", "script", "style", "textarea",
];

/// A piece of prose.
struct Prose {
    span: Range<usize>,
    /// A number that is shared by the pieces of one paragraph, cell or link.
    passage: usize,
    is_in_table: bool,
}

/// Parses `text`, with an `InlineMath` or a `DisplayMath` event for each formula. An event's LaTeX
/// has the same length as in `text`, so that a mistake in it can be located.
pub(super) fn parse(text: &str) -> Vec<SpannedEvent<'_>> {
    let events: Vec<_> = parse_text(text).collect();
    let prose = find_prose(&events);
    let prose_at = |at: usize| {
        let next = prose.get(prose.partition_point(|piece| piece.span.end <= at));
        next.filter(|piece| piece.span.contains(&at))
    };
    let found = delimiters::find(text, |at| Some(prose_at(at)?.passage));
    if found.is_empty() {
        return events;
    }
    // A mask begins and ends with punctuation, so that emphasis around it works as around a formula.
    let mask = |span: &Range<usize>| (span.clone(), format!("${}$", "x".repeat(span.len() - 2)));
    let masked = html::splice(
        text,
        &Vec::from_iter(found.iter().map(|one| mask(&one.span))),
    );
    let mut events = Vec::with_capacity(events.len());
    for (event, mut span) in parse_text(&masked) {
        let first = found.partition_point(|one| one.span.start < span.start);
        let inside = &found[first..];
        let inside = &inside[..inside.partition_point(|one| one.span.end <= span.end)];
        if inside.is_empty() || !matches!(event, Event::Text(_)) {
            events.push((event.into_static(), span));
            continue;
        }
        let words = |span: Range<usize>| {
            (!span.is_empty()).then(|| (Event::Text(text[span.clone()].into()), span))
        };
        for one in inside {
            events.extend(words(span.start..one.span.start));
            let mut latex = without_quote_marks(text, one.latex.clone());
            if prose_at(one.span.end - 1).is_some_and(|piece| piece.is_in_table) {
                latex = latex.replace("\\|", " |");
            }
            let formula = match one.is_display {
                true => Event::DisplayMath(latex.into()),
                false => Event::InlineMath(latex.into()),
            };
            events.push((formula, one.span.clone()));
            span.start = one.span.end;
        }
        events.extend(words(span));
    }
    events
}

fn find_prose(events: &[SpannedEvent<'_>]) -> Vec<Prose> {
    let (mut prose, mut open) = (Vec::new(), Vec::<(usize, bool)>::new());
    let (mut verbatim_depth, mut is_in_table) = (0_usize, false);
    for (index, (event, span)) in events.iter().enumerate() {
        let (passage, is_prose) = open.last().copied().unwrap_or((0, true));
        match event {
            Event::Start(tag) => {
                is_in_table |= matches!(tag, Tag::Table(_));
                open.push(match tag {
                    Tag::Emphasis | Tag::Strong | Tag::Strikethrough => (passage, is_prose),
                    Tag::CodeBlock(_) => (index, false),
                    // The text of the other links is also their address, or their label.
                    Tag::Link { link_type, .. } | Tag::Image { link_type, .. } => (
                        index,
                        matches!(link_type, LinkType::Inline | LinkType::Reference),
                    ),
                    _ => (index, is_prose),
                });
            }
            Event::End(tag) => {
                is_in_table &= *tag != TagEnd::Table;
                open.pop();
            }
            Event::Html(html) | Event::InlineHtml(html) => {
                let change = autolinks::depth_change(html, &VERBATIM);
                verbatim_depth = verbatim_depth.saturating_add_signed(change);
            }
            Event::Text(_) if is_prose && verbatim_depth == 0 => prose.push(Prose {
                span: span.clone(),
                passage,
                is_in_table,
            }),
            _ => {}
        }
    }
    prose
}

/// Returns the LaTeX at `span`, with a space for each `>` that continues a quote.
fn without_quote_marks(text: &str, span: Range<usize>) -> String {
    let Some((first, rest)) = text[span.clone()].split_once('\n') else {
        return text[span].to_owned();
    };
    let margin = |line: &str| {
        let marks = line.chars().take_while(|c| matches!(c, ' ' | '\t' | '>'));
        marks.filter(|&c| c == '>').count()
    };
    let depth = margin(text[..span.start].rsplit('\n').next().unwrap_or_default());
    let lines = rest
        .split('\n')
        .map(|line| line.replacen('>', " ", depth.min(margin(line))));
    format!("{first}\n{}", lines.collect::<Vec<_>>().join("\n"))
}

/// Returns the events of each heading as they would be if it had no formulas, by the heading's
/// offset. Ids are made from these, because published ids must not change.
pub(super) fn plain_headings<'a>(
    events: &[SpannedEvent<'_>],
    source: &'a Source,
    body_start: usize,
) -> HashMap<usize, Vec<SpannedEvent<'a>>> {
    let mut headings = HashMap::new();
    if !events.iter().any(|(event, _)| is_formula(event)) {
        return headings;
    }
    let mut parsed = parse_text(&source.text[body_start..]);
    while let Some((_, span)) =
        parsed.find(|(event, _)| matches!(event, Event::Start(Tag::Heading { .. })))
    {
        let inside = parsed
            .by_ref()
            .take_while(|(event, _)| !matches!(event, Event::End(TagEnd::Heading(_))));
        headings.insert(body_start + span.start, inside.collect());
    }
    headings
}

pub(super) fn is_formula(event: &Event<'_>) -> bool {
    matches!(event, Event::InlineMath(_) | Event::DisplayMath(_))
}

fn is_math_fence(event: &Event<'_>) -> bool {
    matches!(event, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if info.trim().eq_ignore_ascii_case("math"))
}

/// Where a formula goes in the page.
#[derive(PartialEq)]
enum Place {
    Prose,
    Fence,
    /// The description of an image, which cannot hold markup.
    Image,
}

/// Replaces each formula and each `math` fence with its MathML. Returns whether there were any.
pub(super) fn render<'a>(
    events: &mut Vec<SpannedEvent<'a>>,
    source: &'a Source,
    diagnostics: &mut Diagnostics,
) -> bool {
    if !events
        .iter()
        .any(|(event, _)| is_formula(event) || is_math_fence(event))
    {
        return false;
    }
    let (mut formulas, mut image_depth) = (Vec::new(), 0);
    let mut parsed = std::mem::take(events).into_iter();
    while let Some((event, span)) = parsed.next() {
        match &event {
            Event::Start(Tag::Image { .. }) => image_depth += 1,
            Event::End(TagEnd::Image) => image_depth -= 1,
            Event::InlineMath(latex) | Event::DisplayMath(latex) => {
                let mut region = Region::empty(source, span.start);
                region.push(latex, span.start + (span.len() - latex.len()) / 2);
                let place = if image_depth > 0 {
                    Place::Image
                } else {
                    Place::Prose
                };
                formulas.push((
                    events.len(),
                    region,
                    matches!(event, Event::DisplayMath(_)),
                    place,
                ));
            }
            _ if is_math_fence(&event) => {
                let region = read_fenced_block(source, span.start, &mut parsed);
                formulas.push((events.len(), region, true, Place::Fence));
            }
            _ => {}
        }
        events.push((event, span));
    }
    let inputs = formulas
        .iter()
        .map(|(_, region, is_display, _)| (region.text.as_str(), *is_display));
    let results = formula::convert_all(&Vec::from_iter(inputs));
    for ((index, region, _, place), result) in formulas.iter().zip(results) {
        events[*index].0 = match (result, place) {
            (Ok(formula), Place::Prose) => Event::InlineHtml(formula.html.into()),
            (Ok(formula), Place::Fence) => Event::Html(format!("<p>{}</p>\n", formula.html).into()),
            (Ok(formula), Place::Image) => Event::Text(formula.one_line.into()),
            (Err((diagnostic, span)), _) => {
                diagnostics.push(source.locate(*diagnostic, region.source_span(span)));
                Event::Text("".into())
            }
        };
    }
    true
}
