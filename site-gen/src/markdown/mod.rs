//! CommonMark with tables, footnotes, heading ids and this generator's fenced blocks.

pub mod faq;
mod headings;
mod raw_html;

use std::collections::HashMap;
use std::ops::Range;

use pulldown_cmark::{Alignment, CodeBlockKind, CowStr, Event, Options, Parser, Tag, TagEnd};

use crate::blocks::{Blocks, Kind};
use crate::fault::Faults;
use crate::source::{Region, Source};

const DEEPEST_NESTING: usize = 100;

type Spanned<'a> = (Event<'a>, Range<usize>);

#[derive(Default)]
pub struct Rendered {
    pub html: String,
    pub first_heading: Option<String>,
    pub has_h1: bool,
}

/// The events of the Markdown that starts at `body`, with spans in the whole file.
fn parse(source: &Source, body: usize) -> impl Iterator<Item = Spanned<'_>> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_HEADING_ATTRIBUTES;
    let events = Parser::new_ext(&source.text[body..], options).into_offset_iter();
    events.map(move |(event, span)| (event, body + span.start..body + span.end))
}

/// Where each link and image is written, by its destination.
pub fn destinations(source: &Source, body: usize) -> impl Iterator<Item = (CowStr<'_>, Range<usize>)> {
    parse(source, body).filter_map(|(event, span)| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some((dest_url, span)),
        _ => None,
    })
}

/// Links are left as written: they are resolved in the finished page, along with the template's.
pub fn render(
    source: &Source,
    body: usize,
    taken_ids: &[String],
    blocks: &mut Blocks<'_>,
    faults: &mut Faults,
) -> Rendered {
    let mut events: Vec<Spanned<'_>> = Vec::new();
    let mut html_spans = Vec::new();
    let (mut parsed, mut depth) = (parse(source, body), 0);
    while let Some((event, span)) = parsed.next() {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = &event
            && let Some(kind) = Kind::tagged(info)
        {
            let mut region = Region::empty(source, span.start);
            while let Some((Event::Text(text), span)) = parsed.next() {
                region.push(&text, span.start);
            }
            events.push((Event::Html(blocks.render(kind, info, region, span.clone(), faults).into()), span));
            continue;
        }
        depth = depth + usize::from(matches!(event, Event::Start(_)))
            - usize::from(matches!(event, Event::End(_)));
        if depth > DEEPEST_NESTING {
            faults.push(source.fault(
                span,
                format!("this is nested more than {DEEPEST_NESTING} deep"),
                "use fewer levels of quotes, lists or emphasis",
            ));
            return Rendered::default();
        }
        html_spans.extend(matches!(event, Event::Html(_) | Event::InlineHtml(_)).then(|| span.clone()));
        events.push((event, span));
    }
    let mut rendered = headings::identify(&mut events, source, taken_ids, faults);
    let mut restyler = Restyler::default();
    rendered.html.reserve((source.text.len() - body) * 5 / 4);
    pulldown_cmark::html::push_html(
        &mut rendered.html,
        events.into_iter().map(|(event, _)| restyler.restyle(event)),
    );
    rendered.has_h1 |= raw_html::check(source, &html_spans, faults);
    rendered
}

/// Replaces the parts of the stock HTML that a strict CSP, a narrow screen or a heading's id would break.
#[derive(Default)]
struct Restyler {
    columns: Vec<Alignment>,
    column: usize,
    in_header: bool,
    notes: HashMap<String, usize>,
}

impl Restyler {
    fn restyle<'a>(&mut self, event: Event<'a>) -> Event<'a> {
        let cell = if self.in_header { "th" } else { "td" };
        let html: CowStr<'_> = match event {
            // Focusable, so that the keyboard can scroll what is too wide.
            Event::Start(Tag::Table(columns)) => {
                self.columns = columns;
                "<div class=\"table\" tabindex=\"0\"><table>".into()
            }
            Event::End(TagEnd::Table) => "</tbody></table></div>\n".into(),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if !info.is_empty() => {
                let language = crate::html::escape(info.split(' ').next().unwrap_or_default());
                format!("<pre tabindex=\"0\"><code class=\"language-{language}\">").into()
            }
            Event::Start(Tag::CodeBlock(_)) => "<pre tabindex=\"0\"><code>".into(),
            Event::Start(ref row @ (Tag::TableHead | Tag::TableRow)) => {
                (self.column, self.in_header) = (0, *row == Tag::TableHead);
                return event;
            }
            Event::Start(Tag::TableCell) => {
                self.column += 1;
                match self.columns.get(self.column - 1) {
                    Some(Alignment::Right) => format!("<{cell} class=\"right\">").into(),
                    Some(Alignment::Center) => format!("<{cell} class=\"center\">").into(),
                    _ => format!("<{cell}>").into(),
                }
            }
            Event::FootnoteReference(label) => return Event::FootnoteReference(self.note_id(&label)),
            Event::Start(Tag::FootnoteDefinition(label)) => {
                return Event::Start(Tag::FootnoteDefinition(self.note_id(&label)));
            }
            _ => return event,
        };
        Event::Html(html)
    }

    /// Generated ids start with an underscore, which a heading's never does.
    fn note_id(&mut self, label: &str) -> CowStr<'static> {
        let next = self.notes.len() + 1;
        format!("_note-{}", self.notes.entry(label.to_lowercase()).or_insert(next)).into()
    }
}

/// The words of some events, without their markup.
fn plain_text<'a>(events: impl Iterator<Item = &'a Event<'a>>) -> String {
    let mut text = String::new();
    for event in events {
        match event {
            Event::Text(words) | Event::Code(words) => text += words,
            Event::SoftBreak
            | Event::HardBreak
            | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell | TagEnd::Heading(_)) => {
                text.push(' ');
            }
            _ => {}
        }
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
