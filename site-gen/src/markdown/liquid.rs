//! Handles `{% comment %}` and `{% raw %}` from Liquid, Jekyll's template language. A comment must
//! not be published, and raw text must be published as written.

use std::cell::LazyCell;
use std::ops::Range;

use super::template_tags::CodeSpans;
use crate::diagnostic::Diagnostics;
use crate::source::Source;

/// A tag such as `{%- endraw -%}`.
struct Tag<'a> {
    name: &'a str,
    span: Range<usize>,
}

/// An opening tag and its closing tag.
struct Pair {
    is_comment: bool,
    opening: Range<usize>,
    closing: Range<usize>,
}

/// Cuts out the comments, and returns their text.
pub(super) fn cut_comments(
    source: &mut Source,
    body_start: usize,
    diagnostics: &mut Diagnostics,
) -> String {
    let comments = pairs(source, body_start, diagnostics)
        .into_iter()
        .filter(|pair| pair.is_comment);
    let spans: Vec<_> = comments
        .map(|pair| pair.opening.start..pair.closing.end)
        .map(|span| match follows_table_row(&source.text[..span.start]) {
            true => with_own_line(&source.text, span),
            false => span,
        })
        .collect();
    source.cut(&spans)
}

/// Returns whether `before` ends with a table row. A blank line left there would end the table.
fn follows_table_row(before: &str) -> bool {
    before.ends_with("|\n")
}

/// Cuts out the `raw` and `endraw` tags, and returns the spans of the text that was between them.
pub(super) fn cut_raw_markers(source: &mut Source, body_start: usize) -> Vec<Range<usize>> {
    let (mut markers, mut raw_texts, mut removed) = (Vec::new(), Vec::new(), 0);
    let pairs = pairs(source, body_start, &mut Diagnostics::new());
    for pair in pairs.into_iter().filter(|pair| !pair.is_comment) {
        let [opening, closing] =
            [pair.opening, pair.closing].map(|tag| with_own_line(&source.text, tag));
        removed += opening.len();
        raw_texts.push(opening.end - removed..closing.start - removed);
        removed += closing.len();
        markers.extend([opening, closing]);
    }
    source.cut(&markers);
    raw_texts
}

/// Extends the span of a tag that is alone on its line to include the line's end, so that cutting
/// it leaves no blank line in code.
fn with_own_line(text: &str, tag: Range<usize>) -> Range<usize> {
    let is_alone = text[..tag.start].ends_with('\n') && text[tag.end..].starts_with('\n');
    tag.start..tag.end + usize::from(is_alone)
}

fn pairs(source: &Source, body_start: usize, diagnostics: &mut Diagnostics) -> Vec<Pair> {
    let code_from =
        |start: usize| LazyCell::new(move || CodeSpans::without_indented(source, start));
    let mut code = code_from(body_start);
    let (mut pairs, mut tags) = (Vec::new(), tags(&source.text, body_start));
    let mut has_end_of_raw = true;
    while let Some(tag) = tags.next() {
        let is_text =
            || code.contains(tag.span.start) || source.text[..tag.span.start].ends_with('\\');
        let closing = match tag.name {
            "#" if !is_text() => Some(tag.span.clone()),
            "comment" if !is_text() => Some(end_of_comment(&mut tags).unwrap_or_else(|| {
                let fix = "end it with {% endcomment %}, or put the tag in backticks to show it";
                diagnostics.push(source.error_at(
                    tag.span.clone(),
                    "this comment is never closed",
                    fix,
                ));
                source.text.len()..source.text.len()
            })),
            "raw" if has_end_of_raw => {
                let mut rest = tags.clone();
                let end = rest.find(|tag| tag.name == "endraw");
                has_end_of_raw = end.is_some();
                // If the two tags are in separate code spans, the author is writing about them, not
                // using them.
                let end =
                    end.filter(|end| !code.are_in_different_spans(tag.span.start, end.span.start));
                end.map(|end| {
                    tags = rest;
                    end.span
                })
            }
            _ => None,
        };
        if let Some(closing) = closing.as_ref().filter(|_| tag.name != "raw")
            && source.text[tag.span.start..closing.end].contains(['`', '~'])
        {
            // The code spans are found again, because a fence inside a comment must not turn what
            // follows into code.
            code = code_from(closing.end);
        }
        pairs.extend(closing.map(|closing| Pair {
            is_comment: tag.name != "raw",
            opening: tag.span,
            closing,
        }));
    }
    pairs
}

/// Returns the span of the tag that closes the current comment. Comments may be nested.
fn end_of_comment<'a>(tags: &mut impl Iterator<Item = Tag<'a>>) -> Option<Range<usize>> {
    let mut depth = 1;
    let end = tags.find(|tag| {
        depth += i32::from(tag.name == "comment") - i32::from(tag.name == "endcomment");
        depth == 0
    });
    end.map(|tag| tag.span)
}

fn tags(text: &str, mut from: usize) -> impl Iterator<Item = Tag<'_>> + Clone {
    std::iter::from_fn(move || {
        let end = from + memchr::memmem::find(&text.as_bytes()[from..], b"%}")? + "%}".len();
        let start = text[from..end - 2]
            .rfind("{%")
            .map_or(end - 2, |start| from + start);
        from = end;
        let inside = text
            .get(start + 2..end - 2)
            .unwrap_or_default()
            .trim_matches('-')
            .trim();
        let name = match inside.starts_with('#') {
            true => "#",
            false => inside.split_whitespace().next().unwrap_or_default(),
        };
        Some(Tag {
            name,
            span: start..end,
        })
    })
}
