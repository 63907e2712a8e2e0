//! Handles the formulas in text that is not Markdown, such as a block's caption or a page's title.

use game::site::{RichNode, RichText};

use super::delimiters::{self, Found};
use super::{convert, tree};
use crate::diagnostic::Diagnostic;

fn find(text: &str) -> Vec<Found> {
    delimiters::find(text, |_| Some(0))
}

/// Converts the formulas in `text`, and turns each `\$` outside them into a dollar sign.
pub fn to_rich_text(text: &str) -> Result<RichText, Diagnostic> {
    let (mut rich, mut done) = (RichText::default(), 0);
    let words = |part: &str| part.replace("\\$", "$");
    for found in find(text) {
        let formula =
            convert(&text[found.latex], found.is_display).map_err(|mistake| *mistake.0)?;
        let before = words(&text[done..found.span.start]);
        rich.plain.extend([before.as_str(), &formula.one_line]);
        rich.nodes.push(RichNode::Text(before));
        rich.nodes
            .extend(tree::parse(&formula.html).unwrap_or_default());
        done = found.span.end;
    }
    let rest = words(&text[done..]);
    rich.plain += &rest;
    rich.nodes
        .extend((done > 0).then_some(RichNode::Text(rest)));
    Ok(rich)
}

/// Rewrites the formulas in `text` as plain text. Text with a bad formula stays as it is, since
/// that too is readable.
pub fn flatten(text: &mut String) {
    if let Ok(rich) = to_rich_text(text) {
        *text = rich.plain;
    }
}

/// Returns whether a TOML string, as it was written, has a command that TOML takes for an escape.
/// In double quotes, `\times` is a tab and "imes".
pub fn has_lost_command(written: &str) -> bool {
    let is_lost = |found: &Found| {
        let latex = written[found.latex.clone()].replace("\\\\", "");
        latex.as_bytes().windows(3).any(|three| {
            matches!(
                three,
                [b'\\', b'b' | b'e' | b'f' | b'n' | b'r' | b't', b'a'..=b'z']
            )
        })
    };
    written.starts_with('"') && find(written).iter().any(is_lost)
}
