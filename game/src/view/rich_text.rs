//! An owner's text that may hold formulas. A formula is a tree of MathML elements, because a widget
//! cannot show raw HTML.

use super::{Element, el};

/// The elements that a formula may have, including the HTML that styles its words.
const TAGS: &str = "math menclose merror mfrac mi mmultiscripts mn mo mover mpadded mphantom \
    mprescripts mroot mrow mspace msqrt msub msubsup msup mtable mtd mtext mtr munder munderover \
    a b code em i s span u";
const ATTRIBUTES: &str = "accent accentunder class depth display displaystyle form height href id \
    largeop linethickness lspace mathvariant maxsize minsize movablelimits notation rspace \
    scriptlevel stretchy style symmetric tabindex voffset width";

/// Text that may hold formulas.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct RichText {
    /// The text with each formula written on one line, for labels and for speech.
    pub plain: String,
    /// The text as it is shown. This is empty if the text has no formulas.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub nodes: Vec<RichNode>,
}

/// A part of a [`RichText`].
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum RichNode {
    /// Characters, with no markup.
    Text(String),
    /// An element's tag, attributes and children.
    Element(String, Vec<(String, String)>, Vec<RichNode>),
}

impl From<String> for RichText {
    fn from(plain: String) -> Self {
        let nodes = Vec::new();
        Self { plain, nodes }
    }
}

impl<A> Element<A> {
    /// Appends `text` as running text, with its formulas.
    #[must_use]
    pub fn rich_text(mut self, text: &RichText) -> Self {
        if text.nodes.is_empty() {
            return self.prose(&text.plain);
        }
        for node in &text.nodes {
            self = match node {
                RichNode::Text(words) => self.prose(words),
                formula => self.rich_node(formula),
            };
        }
        self
    }

    fn rich_node(self, node: &RichNode) -> Self {
        let (tag, attributes, children) = match node {
            RichNode::Text(text) => return self.child(text.as_str()),
            RichNode::Element(tag, attributes, children) => (tag, attributes, children),
        };
        let mut element = el(find(TAGS, tag).unwrap_or("mrow"), "");
        for (name, value) in attributes {
            if let Some(name) = find(ATTRIBUTES, name) {
                element = element.attr(name, value);
            }
        }
        self.child(children.iter().fold(element, Self::rich_node))
    }
}

/// Renders a figure's caption. It has no role, because screen readers speak it twice if it also
/// names the figure.
pub fn figure_caption(caption: &RichText) -> Element {
    el("figcaption", "").attr("role", "none").rich_text(caption)
}

fn find(names: &'static str, name: &str) -> Option<&'static str> {
    names.split(' ').find(|known| *known == name)
}
