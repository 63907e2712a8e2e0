//! Reads a formula's MathML as a tree of elements.

use game::site::RichNode;
use html5gum::{Token, Tokenizer};

/// A widget reads a tree from JSON, whose parser allows 128 levels, and each element takes three.
pub(super) const MAX_DEPTH: usize = 36;

/// Returns `None` if the elements are nested more than [`MAX_DEPTH`] deep, not counting the box
/// that may be put around a formula.
pub(super) fn parse(html: &str) -> Option<Vec<RichNode>> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let max_depth = MAX_DEPTH + usize::from(html.starts_with("<span"));
    let (mut open, mut siblings) = (Vec::new(), Vec::new());
    for token in Tokenizer::new(html).flatten() {
        let closes = match token {
            Token::StartTag(_) if open.len() == max_depth => return None,
            Token::StartTag(tag) => {
                let attributes = tag.attributes.iter();
                let attributes = attributes.map(|(name, value)| (text(name), text(value)));
                open.push((
                    text(&tag.name),
                    attributes.collect(),
                    std::mem::take(&mut siblings),
                ));
                tag.self_closing
            }
            Token::String(words) => {
                siblings.push(RichNode::Text(text(&words)));
                false
            }
            other => matches!(other, Token::EndTag(_)),
        };
        if closes && let Some((tag, attributes, earlier)) = open.pop() {
            let children = std::mem::replace(&mut siblings, earlier);
            siblings.push(RichNode::Element(tag, attributes, children));
        }
    }
    Some(siblings)
}
