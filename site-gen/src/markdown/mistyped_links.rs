//! Reports a link or a picture whose file has a space in its name. CommonMark would publish it as
//! text, brackets and all.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::SpannedEvent;
use crate::diagnostic::Diagnostic;
use crate::source::Source;

const MAX_NAME_BYTES: usize = 255;

pub(super) fn find(events: &[SpannedEvent<'_>], source: &Source) -> Vec<Diagnostic> {
    let (mut found, mut is_code) = (Vec::new(), false);
    for (event, span) in events {
        match event {
            Event::Start(Tag::CodeBlock(_)) => is_code = true,
            Event::End(TagEnd::CodeBlock) => is_code = false,
            Event::Text(text) if !is_code && text.as_ref() == "]" => {
                let rest = source.text[span.end..].strip_prefix('(');
                found.extend(rest.and_then(name_with_spaces).map(|name| {
                    source.error_at(
                        span.end + 1..span.end + 1 + name.len(),
                        "this name has a space, so the link would be published as text",
                        format!("put it in angle brackets: (<{name}>)"),
                    )
                }));
            }
            _ => {}
        }
    }
    found
}

/// Returns the file name that `text` starts with, if it has a space, and ends where a link's would.
fn name_with_spaces(text: &str) -> Option<&str> {
    let text = &text[..text.floor_char_boundary(MAX_NAME_BYTES)];
    let text = text.split(['\n', '[', '<']).next()?;
    let mut names = text.match_indices([')', '"']).map(|(end, _)| &text[..end]);
    let name = names.find(|name| name.matches('(').count() == name.matches(')').count())?;
    let (_, extension) = name.trim_end().rsplit_once('.')?;
    let is_extension = (2..=4).contains(&extension.len())
        && extension.starts_with(|c: char| c.is_ascii_alphabetic())
        && extension.chars().all(|c| c.is_ascii_alphanumeric());
    Some(name.trim_end()).filter(|name| is_extension && name.contains(' '))
}
