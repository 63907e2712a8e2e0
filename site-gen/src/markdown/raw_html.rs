//! Finds mistakes in an author's own HTML that are valid CommonMark and yet break the page.

use std::ops::Range;

use html5gum::Error;
use html5gum::emitters::callback::CallbackEvent;

use crate::blocks::Kind;
use crate::diagnostic::Diagnostics;
use crate::html::tokenize_with_errors;
use crate::source::{Region, Source};

/// Elements whose content is not shown, or not as HTML. Nothing but their own end tag closes them.
const HIDING_ELEMENTS: [&str; 19] = [
    "audio",
    "canvas",
    "datalist",
    "details",
    "dialog",
    "iframe",
    "noembed",
    "noframes",
    "noscript",
    "object",
    "plaintext",
    "script",
    "select",
    "style",
    "template",
    "textarea",
    "title",
    "video",
    "xmp",
];
/// Elements in which a fence is meant as text.
const VERBATIM_ELEMENTS: [&str; 5] = ["code", "pre", "script", "textarea", "xmp"];

/// What the tokenizer has seen so far. Offsets are into all of the page's raw HTML, joined
/// together.
#[derive(Default)]
struct HtmlState {
    /// For each of [`HIDING_ELEMENTS`], where its unclosed start tags are.
    hiding: [Vec<usize>; HIDING_ELEMENTS.len()],
    verbatim_depth: usize,
    last_tag: Range<usize>,
    /// The start of a tag or comment that has no end.
    unfinished: Option<Range<usize>>,
    texts: Vec<Range<usize>>,
    has_h1: bool,
}

/// Checks the raw HTML at `spans`, and returns whether it has an `<h1>`.
pub(super) fn check(
    source: &Source,
    spans: &[Range<usize>],
    diagnostics: &mut Diagnostics,
) -> bool {
    let Some(first) = spans.first() else {
        return false;
    };
    let mut html = Region::empty(source, first.start);
    for span in spans {
        html.push(&source.text[span.clone()], span.start);
    }
    let HtmlState {
        hiding,
        unfinished,
        texts,
        has_h1,
        ..
    } = HtmlState::of(&html.text);
    let outermost = hiding
        .iter()
        .zip(HIDING_ELEMENTS)
        .filter_map(|(starts, name)| Some((*starts.first()?, name)))
        .min();
    if let Some(opener) = outermost
        .map(|(start, name)| start..start + 1 + name.len())
        .or(unfinished)
    {
        let written = html.text.get(opener.clone()).unwrap_or("<");
        let message = format!("this `{written}` is never closed, so it hides the rest of the page");
        diagnostics.push(html.error_at(
            opener,
            message,
            "close it, or put it in backticks to show it as text",
        ));
    }
    diagnostics.extend(
        texts
            .into_iter()
            .flat_map(|text| block_fences(&html.text, text))
            .map(|fence| {
                html.error_at(
                    fence,
                    "this block is part of the HTML above it",
                    "leave a blank line before the block",
                )
            }),
    );
    has_h1
}

impl HtmlState {
    fn of(html: &str) -> Self {
        let mut state = Self::default();
        tokenize_with_errors(html, |event, span| state.on_token(html, event, span));
        state
    }

    fn on_token(&mut self, html: &str, event: &CallbackEvent<'_>, span: Range<usize>) {
        match *event {
            CallbackEvent::OpenStartTag { name } => {
                if let Some(index) = index_in(&HIDING_ELEMENTS, name) {
                    self.hiding[index].push(span.start);
                }
                self.verbatim_depth += usize::from(index_in(&VERBATIM_ELEMENTS, name).is_some());
                self.has_h1 |= name == b"h1";
                self.last_tag = span.start..span.start + 1 + name.len();
            }
            CallbackEvent::EndTag { name } => {
                if let Some(index) = index_in(&HIDING_ELEMENTS, name) {
                    self.hiding[index].pop();
                }
                if index_in(&VERBATIM_ELEMENTS, name).is_some() {
                    self.verbatim_depth = self.verbatim_depth.saturating_sub(1);
                }
            }
            CallbackEvent::String { .. } if self.verbatim_depth == 0 => self.texts.push(span),
            CallbackEvent::Error(Error::EofInComment) => {
                self.unfinished = html.rfind("<!--").map(|start| start..start + 4);
            }
            CallbackEvent::Error(Error::EofInTag) => self.unfinished = Some(self.last_tag.clone()),
            _ => {}
        }
    }
}

fn index_in(names: &[&str], name: &[u8]) -> Option<usize> {
    names.iter().position(|known| known.as_bytes() == name)
}

/// Returns the lines of `html[text]` that would have opened a block outside HTML.
fn block_fences(html: &str, text: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut end = text.start;
    html.get(text)
        .unwrap_or_default()
        .split_inclusive('\n')
        .filter_map(move |line| {
            end += line.len();
            let fence = line.trim_start();
            let info = fence
                .strip_prefix("```")
                .or(fence.strip_prefix("~~~"))?
                .trim_start_matches(['`', '~']);
            Kind::from_info_string(info).map(|_| end - fence.len()..end)
        })
}
