//! Renders Markdown: CommonMark with GitHub's additions, footnotes, heading ids and this
//! generator's fenced blocks.
//!
//! [`preprocess`] edits a page's source as it is loaded, using `liquid`, `template_tags`,
//! `heading_spaces` and `footnotes`. Later, [`render`] parses it, hands each block to `blocks`, and
//! passes the events through `headings`, `formulas`, `code`, `autolinks`, `footnotes` and `rewrite`.
//! `mistyped_fences`, `mistyped_links` and `raw_html` only report mistakes, and `faq` extracts data
//! for search engines.

mod autolinks;
mod code;
mod contents;
mod excerpt;
pub mod faq;
mod figures;
mod footnotes;
mod formulas;
mod heading_spaces;
mod headings;
mod liquid;
mod mistyped_fences;
mod mistyped_links;
mod raw_html;
mod rewrite;
mod template_tags;

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, CowStr, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

pub use self::contents::Heading;
pub use self::excerpt::{excerpt, first_paragraph};
pub use self::headings::first_heading;
use crate::blocks::{Blocks, Kind};
use crate::diagnostic::Diagnostics;
use crate::formula;
use crate::source::{Region, Source};

const MAX_NESTING: usize = 100;

type SpannedEvent<'a> = (Event<'a>, Range<usize>);

#[derive(Default)]
pub struct RenderedMarkdown {
    pub html: String,
    /// The number of `<h1>` headings. Any in raw HTML count as one.
    pub top_headings: usize,
    /// The contents list, which is empty unless the page is long.
    pub contents: Vec<Heading>,
    pub has_figures: bool,
}

/// Parses the Markdown that starts at `body_start`. The spans are offsets in the whole file.
fn parse(source: &Source, body_start: usize) -> impl Iterator<Item = SpannedEvent<'_>> {
    let text = &source.text[body_start..];
    let events: Box<dyn Iterator<Item = _>> = match formula::delimiters::may_hold_formula(text) {
        true => Box::new(formulas::parse(text).into_iter()),
        false => Box::new(parse_text(text)),
    };
    events.map(move |(event, span)| (event, body_start + span.start..body_start + span.end))
}

/// Parses Markdown without looking for formulas.
fn parse_text(text: &str) -> impl Iterator<Item = SpannedEvent<'_>> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_GFM;
    Parser::new_ext(text, options).into_offset_iter()
}

/// Rewrites what CommonMark would not read as its author meant, and cuts out comments and unused
/// footnotes. Returns the text that was cut.
pub fn preprocess(source: &mut Source, body_start: usize, diagnostics: &mut Diagnostics) -> String {
    let private_text = liquid::cut_comments(source, body_start, diagnostics)
        + &footnotes::cut_unused(source, body_start);
    let raw = liquid::cut_raw_markers(source, body_start);
    for space in heading_spaces::find(source, body_start) {
        source.overwrite(space, "");
    }
    for (tag, address) in template_tags::addresses(source, body_start, &raw) {
        source.overwrite(tag, &address);
    }
    diagnostics.extend(template_tags::leftover_tag_warning(
        source, body_start, &raw,
    ));
    private_text
}

/// Returns the destination and the span of each link and image.
pub fn link_destinations(
    source: &Source,
    body_start: usize,
) -> impl Iterator<Item = (CowStr<'_>, Range<usize>)> {
    parse(source, body_start).filter_map(|(event, span)| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            Some((dest_url, span))
        }
        _ => None,
    })
}

/// Returns the kind and the body of each block, without rendering it.
pub fn blocks(source: &Source, body_start: usize) -> Vec<(Kind, Region<'_>)> {
    // Most pages have no block, so a quick search saves parsing them a second time.
    let is_block = |at: usize| {
        let rest = source.text[at..].trim_start_matches(['`', '~']);
        Kind::from_info_string(rest.lines().next().unwrap_or_default()).is_some()
    };
    if !["```", "~~~"]
        .iter()
        .flat_map(|fence| memchr::memmem::find_iter(source.text.as_bytes(), fence))
        .any(is_block)
    {
        return Vec::new();
    }
    let as_block = |(info, body): (CowStr<'_>, _)| Some((Kind::from_info_string(&info)?, body));
    fences(source, body_start)
        .into_iter()
        .filter_map(as_block)
        .collect()
}

/// Returns the info string and the body of each fenced block, whatever its kind.
pub fn fences(source: &Source, body_start: usize) -> Vec<(CowStr<'_>, Region<'_>)> {
    let (mut fences, mut parsed) = (Vec::new(), parse(source, body_start));
    while let Some((event, span)) = parsed.next() {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event {
            fences.push((info, read_fenced_block(source, span.start, &mut parsed)));
        }
    }
    fences
}

/// Consumes the events of the fenced block that has just begun at `start`, and returns its body.
fn read_fenced_block<'a>(
    source: &'a Source,
    start: usize,
    parsed: &mut impl Iterator<Item = SpannedEvent<'a>>,
) -> Region<'a> {
    let mut region = Region::empty(source, start);
    while let Some((Event::Text(text), span)) = parsed.next() {
        region.push(&text, span.start);
    }
    region
}

/// Renders a page's Markdown to HTML. Links are left as written, because they are resolved in the
/// finished page, along with the template's.
pub fn render(
    source: &Source,
    body_start: usize,
    taken_ids: &[String],
    blocks: &mut Blocks<'_>,
    diagnostics: &mut Diagnostics,
) -> RenderedMarkdown {
    let mut events: Vec<SpannedEvent<'_>> = Vec::new();
    let mut html_spans = Vec::new();
    let (mut parsed, mut depth) = (parse(source, body_start), 0);
    while let Some((event, span)) = parsed.next() {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = &event
            && let Some(kind) = blocks.kind_of(info, span.clone(), diagnostics)
        {
            let region = read_fenced_block(source, span.start, &mut parsed);
            events.push((
                Event::Html(
                    blocks
                        .render(kind, info, region, span.clone(), diagnostics)
                        .into(),
                ),
                span,
            ));
            continue;
        }
        depth = depth + usize::from(matches!(event, Event::Start(_)))
            - usize::from(matches!(event, Event::End(_)));
        if depth > MAX_NESTING {
            diagnostics.push(source.error_at(
                span,
                format!("this is nested more than {MAX_NESTING} deep"),
                "use fewer levels of quotes, lists or emphasis",
            ));
            return RenderedMarkdown::default();
        }
        html_spans
            .extend(matches!(event, Event::Html(_) | Event::InlineHtml(_)).then(|| span.clone()));
        events.push((event, span));
    }
    diagnostics.extend(mistyped_fences::find(&events, source));
    diagnostics.extend(mistyped_links::find(&events, source));
    template_tags::anchor_headings(&mut events, source);
    // Ids are assigned before `autolinks` rejoins any URL, because published ids are made from the
    // text as parsed.
    let headings = headings::assign_ids(&mut events, source, body_start, taken_ids, diagnostics);
    let top_headings = headings
        .iter()
        .filter(|heading| heading.level == HeadingLevel::H1)
        .count();
    let contents = contents::link_headings(&mut events, &headings);
    let has_figures = figures::add_captions(&mut events);
    blocks.needs.formulas |= formulas::render(&mut events, source, diagnostics);
    blocks.needs.code = code::render(&mut events);
    let mut html = String::with_capacity((source.text.len() - body_start) * 5 / 4);
    pulldown_cmark::html::push_html(
        &mut html,
        rewrite::rewrite(footnotes::move_to_end(autolinks::link(
            events,
            &source.text,
        ))),
    );
    let has_raw_h1 = raw_html::check(source, &html_spans, diagnostics);
    RenderedMarkdown {
        html,
        top_headings: top_headings + usize::from(has_raw_h1),
        contents,
        has_figures,
    }
}

/// Returns enough of a page's prose to detect its language.
pub fn sample(source: &Source, body_start: usize) -> String {
    const ENOUGH_BYTES: usize = 600;
    let (mut sample, mut is_code) = (String::new(), false);
    for (event, _) in parse(source, body_start) {
        match event {
            Event::Start(Tag::CodeBlock(_)) => is_code = true,
            Event::End(TagEnd::CodeBlock) => is_code = false,
            Event::Text(words) if !is_code => sample.extend([&words, " "]),
            _ if sample.len() > ENOUGH_BYTES => break,
            _ => {}
        }
    }
    sample.truncate(sample.floor_char_boundary(ENOUGH_BYTES));
    sample
}

/// Returns the text of some events, without their markup.
fn plain_text<'a>(events: impl Iterator<Item = &'a Event<'a>>) -> String {
    let mut text = String::new();
    for event in events {
        match event {
            Event::Text(words) | Event::Code(words) => text += words,
            Event::InlineMath(latex) => text += &formula::to_one_line(latex),
            Event::DisplayMath(latex) => text += &format!(" {} ", formula::to_one_line(latex)),
            Event::SoftBreak
            | Event::HardBreak
            | Event::End(
                TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell | TagEnd::Heading(_),
            ) => {
                text.push(' ');
            }
            _ => {}
        }
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
