//! Replaces the parts of pulldown-cmark's HTML that would not work with a strict Content Security
//! Policy, a narrow screen or a screen reader.

use game::site::messages;
use pulldown_cmark::{Alignment, BlockQuoteKind, CowStr, Event, HeadingLevel, Tag, TagEnd};

use super::SpannedEvent;
use crate::html::{escape, prose};

/// A first paragraph with more Markdown than this is not an introduction to set in large type.
const MAX_OPENING_BYTES: usize = 320;

pub(super) fn rewrite(mut events: Vec<SpannedEvent<'_>>) -> impl Iterator<Item = Event<'_>> {
    mark_tasks(&mut events);
    mark_long_opening(&mut events);
    join_unspaced_lines(&mut events);
    let mut rewriter = HtmlRewriter::default();
    events
        .into_iter()
        .map(move |(event, _)| rewriter.rewrite(event))
}

/// Gives a class to each list item that starts with a checkbox.
fn mark_tasks(events: &mut [SpannedEvent<'_>]) {
    for index in 0..events.len() {
        if matches!(events[index].0, Event::TaskListMarker(_))
            && let Some((item, _)) = events[..index]
                .iter_mut()
                .rfind(|(event, _)| matches!(event, Event::Start(Tag::Item)))
        {
            *item = Event::Html("<li class=\"task\">".into());
        }
    }
}

/// Gives a class to the first paragraph, if it is long and only a title comes before it.
fn mark_long_opening(events: &mut [SpannedEvent<'_>]) {
    let title_end = Event::End(TagEnd::Heading(HeadingLevel::H1));
    let after_title = match events.first() {
        Some((Event::Start(Tag::Heading { .. }), _)) => {
            let end = events.iter().position(|(event, _)| *event == title_end);
            end.map_or(0, |end| end + 1)
        }
        _ => 0,
    };
    if let Some((opening @ Event::Start(Tag::Paragraph), span)) = events.get_mut(after_title)
        && span.len() > MAX_OPENING_BYTES
    {
        *opening = Event::Html("<p class=\"long\">".into());
    }
}

/// Removes the line ends inside Chinese or Japanese text, which most browsers show as gaps.
fn join_unspaced_lines(events: &mut [SpannedEvent<'_>]) {
    let is_wide = |letter: char| matches!(letter, '\u{3000}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ff00}'..='\u{ff9f}');
    for start in 0..events.len() {
        if let [
            (Event::Text(before), _),
            (line_end @ Event::SoftBreak, _),
            (Event::Text(after), _),
            ..,
        ] = &mut events[start..]
            && before.ends_with(is_wide)
            && after.starts_with(is_wide)
        {
            *line_end = Event::Text("".into());
        }
    }
}

fn alert(kind: BlockQuoteKind) -> String {
    let (class, title) = match kind {
        BlockQuoteKind::Note => ("note", messages::AlertNote.text()),
        BlockQuoteKind::Tip => ("tip", messages::AlertTip.text()),
        BlockQuoteKind::Important => ("important", messages::AlertImportant.text()),
        BlockQuoteKind::Warning => ("warning", messages::AlertWarning.text()),
        BlockQuoteKind::Caution => ("caution", messages::AlertCaution.text()),
    };
    let title = escape(&title);
    format!(
        "<blockquote class=\"alert alert-{class}\" role=\"note\">\n<p class=\"alert-title\"><strong>{title}</strong></p>\n"
    )
}

fn checkbox(is_done: bool) -> String {
    let (label, state) = match is_done {
        true => (messages::TaskDone.text(), "disabled checked"),
        false => (messages::TaskToDo.text(), "disabled"),
    };
    format!(
        "<input type=\"checkbox\" aria-label=\"{}\" {state}> ",
        escape(&label)
    )
}

#[derive(Default)]
struct HtmlRewriter {
    columns: Vec<Alignment>,
    column: usize,
    in_header: bool,
    /// How many images enclose the current event. Their text cannot hold markup.
    plain_depth: usize,
}

impl HtmlRewriter {
    fn rewrite<'a>(&mut self, event: Event<'a>) -> Event<'a> {
        let cell = if self.in_header { "th" } else { "td" };
        match event {
            Event::Start(Tag::Image { .. }) => self.plain_depth += 1,
            Event::End(TagEnd::Image) => self.plain_depth -= 1,
            _ => {}
        }
        let html: CowStr<'_> = match event {
            Event::Text(text) if self.plain_depth == 0 && text.contains('–') => {
                prose(&text).into()
            }
            // Tables are focusable, so that the keyboard can scroll them when they are too wide.
            Event::Start(Tag::Table(columns)) => {
                self.columns = columns;
                "<div class=\"table\" tabindex=\"0\"><table>".into()
            }
            Event::End(TagEnd::Table) => "</tbody></table></div>\n".into(),
            Event::Start(ref row @ (Tag::TableHead | Tag::TableRow)) => {
                self.column = 0;
                self.in_header = *row == Tag::TableHead;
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
            Event::Start(Tag::BlockQuote(Some(kind))) => alert(kind).into(),
            Event::TaskListMarker(is_done) => checkbox(is_done).into(),
            _ => return event,
        };
        Event::Html(html)
    }
}
