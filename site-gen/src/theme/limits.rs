//! Stops a template that loops too long or prints too much. Tera has no hook for that, so each
//! loop's items are passed through a filter that counts them, and the page is written to a buffer
//! with a limit.

use std::cell::Cell;
use std::io::{self, Write};
use std::ops::Range;

use tera::{Context, Kwargs, State, Tera, TeraResult, Value};

use super::tags::{self, Token};

pub const MAX_ITERATIONS: usize = 5_000_000;
/// How much a template may add to a page's own content.
pub const MAX_ADDED_MB: usize = 32;

/// How many loop iterations one call of a component counts as.
const ITERATIONS_PER_CALL: usize = 5;
const FILTER: &str = "_site_gen_count_turns";

thread_local! {
    /// The total iterations of all loops in the page that this thread is rendering.
    static ITERATIONS: Cell<usize> = const { Cell::new(0) };
}

pub enum Failure {
    TooManyIterations(tera::Error),
    TooLarge,
    Other(tera::Error),
}

pub fn register(tera: &mut Tera) {
    tera.register_filter(
        FILTER,
        |items: Value, _: Kwargs, _: &State<'_>| -> TeraResult<Value> {
            ITERATIONS.set(ITERATIONS.get() + items.len().unwrap_or_default());
            if ITERATIONS.get() > MAX_ITERATIONS {
                return Err(tera::Error::message("too many turns"));
            }
            Ok(items)
        },
    );
}

pub fn render(
    tera: &Tera,
    template: &str,
    context: &Context,
    content_size: usize,
) -> Result<String, Failure> {
    ITERATIONS.set(0);
    let mut page = LimitedBuffer {
        bytes: Vec::with_capacity(content_size + 2048),
        limit: content_size + (MAX_ADDED_MB << 20),
        overflowed: false,
    };
    match tera.render_to(template, context, &mut page) {
        Ok(()) => String::from_utf8(page.bytes)
            .map_err(|error| Failure::Other(tera::Error::message(error))),
        Err(_) if page.overflowed => Err(Failure::TooLarge),
        Err(error) if ITERATIONS.get() > MAX_ITERATIONS => Err(Failure::TooManyIterations(error)),
        Err(error) => Err(Failure::Other(error)),
    }
}

struct LimitedBuffer {
    bytes: Vec<u8>,
    limit: usize,
    overflowed: bool,
}

impl Write for LimitedBuffer {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        self.overflowed |= self.bytes.len() + more.len() > self.limit;
        if self.overflowed {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.bytes.extend_from_slice(more);
        Ok(more.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Returns the template with each `for x in ITEMS` rewritten to `for x in (ITEMS) | FILTER`, and
/// with each component's calls counted.
pub fn instrument(template: &str) -> String {
    let edits: Vec<_> = insertions(template)
        .into_iter()
        .map(|(at, text)| (at..at, text))
        .collect();
    crate::html::splice(template, &edits)
}

/// Converts a span of `instrument(template)` to a span of `template`.
pub fn original_span(template: &str, span: Range<usize>) -> Range<usize> {
    let insertions = insertions(template);
    let original = |offset: usize| {
        insertions.iter().fold(offset, |offset, (at, text)| {
            if offset > *at {
                offset.saturating_sub(text.len()).max(*at)
            } else {
                offset
            }
        })
    };
    let span = original(span.start)..original(span.end);
    // An error at the inserted filter is moved to the items that the filter counts.
    loops(template)
        .into_iter()
        .find(|items| items.end == span.start)
        .unwrap_or(span)
}

fn insertions(template: &str) -> Vec<(usize, String)> {
    let wrap = |items: Range<usize>| {
        [
            (items.start, " (".to_owned()),
            (items.end, format!(") | {FILTER} ")),
        ]
    };
    let mut insertions: Vec<_> = loops(template).into_iter().flat_map(wrap).collect();
    // A component can call itself, which is a loop too. The tag's own `%}` closes the inserted
    // text.
    let count_call = format!(
        " %}}{{% if \"{}\" | {FILTER} %}}{{% endif ",
        ".".repeat(ITERATIONS_PER_CALL)
    );
    let components = tags::read(template)
        .into_iter()
        .filter(|tag| tag.first().is_some_and(|first| first.text == "component"));
    insertions
        .extend(components.filter_map(|tag| Some((tag.last()?.span.end, count_call.clone()))));
    insertions.sort_by_key(|(at, _)| *at);
    insertions
}

/// Returns the span of the expression that each loop runs over.
fn loops(template: &str) -> Vec<Range<usize>> {
    let mut loops = Vec::new();
    for tag in tags::read(template) {
        let starts = (0..tag.len()).filter(|&index| tag[index].text == "for");
        loops.extend(starts.filter_map(|start| looped_over(&tag[start..], start > 0)));
    }
    loops
}

/// Returns the span of what the `for` at the start of `tokens` runs over. In a list comprehension,
/// that ends at an `if` or a closing bracket.
fn looped_over(tokens: &[Token<'_>], is_in_list: bool) -> Option<Range<usize>> {
    let keyword_in = tokens.iter().take(5).position(|token| token.text == "in")?;
    let mut depth = 0;
    let mut items = tokens[keyword_in + 1..].iter().take_while(|token| {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        depth >= 0 && !(is_in_list && depth == 0 && token.text == "if")
    });
    let first = items.next()?;
    Some(first.span.start..items.last().unwrap_or(first).span.end)
}
