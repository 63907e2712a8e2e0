//! Blocks that were begun with the wrong character, which on many keyboards shares a key with the
//! backtick.

use pulldown_cmark::{Event, Tag};

use super::Spanned;
use crate::blocks::Kind;
use crate::fault::Fault;
use crate::source::Source;

const LOOKALIKES: [char; 5] = ['´', '\'', '‘', '’', 'ˋ'];

pub(super) fn warnings<'a>(
    events: &'a [Spanned<'_>],
    source: &'a Source,
) -> impl Iterator<Item = Fault> + 'a {
    let lines_of_prose = events.windows(2).filter_map(|pair| match pair {
        [
            (Event::Start(Tag::Paragraph) | Event::SoftBreak, _),
            (Event::Text(line), span),
        ] => Some((line, span)),
        _ => None,
    });
    let false_fences = lines_of_prose.filter(|(line, _)| is_false_fence(line));
    false_fences.map(|(_, span)| {
        let message = "this is published as text, and not as a block";
        let fix = "begin and end a block with three backticks, ```, or with ~~~";
        source.fault(span.clone(), message, fix).warning()
    })
}

fn is_false_fence(line: &str) -> bool {
    let tag = line.trim_start_matches(LOOKALIKES);
    let marks = line[..line.len() - tag.len()].chars().count();
    marks >= 3 && Kind::tagged(tag).is_some()
}
