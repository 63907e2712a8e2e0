//! Reports a mistyped block, which would otherwise be published as text or code, along with any
//! puzzle answer in it. Either its name is misspelt, or its fence uses a character that shares a
//! key with the backtick.

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::SpannedEvent;
use crate::blocks::Kind;
use crate::diagnostic::{Diagnostic, is_near_miss};
use crate::source::Source;

const LOOKALIKES: [char; 5] = ['´', '\'', '‘', '’', 'ˋ'];
/// A programming language whose name is one letter from a block's.
const GAMS: &str = "gams";

pub(super) fn find<'a>(
    events: &'a [SpannedEvent<'_>],
    source: &'a Source,
) -> impl Iterator<Item = Diagnostic> + 'a {
    events.windows(2).filter_map(|pair| match pair {
        [
            (Event::Start(Tag::Paragraph) | Event::SoftBreak, _),
            (Event::Text(line), span),
        ] if is_lookalike_fence(line) => {
            let message = "this would be published as text, and not as a block";
            let fix = "begin and end a block with three backticks, ```, or with ~~~";
            Some(source.error_at(span.clone(), message, fix))
        }
        [
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), span),
            _,
        ] => {
            let fix = format!(
                "did you mean `{}`? If this is code, tag it `text`",
                intended_block(info)?
            );
            Some(source.error_at(span.clone(), format!("there is no block `{info}`"), fix))
        }
        _ => None,
    })
}

fn is_lookalike_fence(line: &str) -> bool {
    let tag = line.trim_start_matches(LOOKALIKES);
    let marks = line[..line.len() - tag.len()].chars().count();
    marks >= 3 && Kind::from_info_string(tag).is_some()
}

/// Returns the block that `info` was probably meant to name. Other tools write a fence's name as
/// `{name}`, `.name` or `name,option`.
fn intended_block(info: &str) -> Option<&'static str> {
    let mut words = info.split(|c: char| !c.is_alphanumeric() && c != '-');
    let name = words
        .find(|word| !word.is_empty())
        .filter(|name| !name.eq_ignore_ascii_case(GAMS))?;
    Kind::names().find(|known| name.eq_ignore_ascii_case(known) || is_near_miss(name, known))
}
