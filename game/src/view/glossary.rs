//! Links the terms of art in a text to their entries in the site's glossary.

use super::{RichNode, RichText};

/// The terms that a site's glossary explains.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Glossary {
    /// The glossary's URL, relative to the page that shows the text.
    pub url: String,
    /// Each way of writing a term, with the id of its entry.
    pub spellings: Vec<(String, String)>,
}

impl Glossary {
    /// Makes the first mention of each term in `text` a link.
    #[must_use]
    pub fn link(&self, text: RichText) -> RichText {
        let whole = [RichNode::Text(text.plain.clone())];
        let given = if text.nodes.is_empty() {
            &whole[..]
        } else {
            &text.nodes
        };
        let (mut nodes, mut linked) = (Vec::new(), Vec::new());
        for node in given {
            match node {
                RichNode::Text(words) => self.link_words(words, &mut linked, &mut nodes),
                formula => nodes.push(formula.clone()),
            }
        }
        match linked.is_empty() {
            true => text,
            false => RichText { nodes, ..text },
        }
    }

    fn link_words<'a>(&'a self, words: &str, linked: &mut Vec<&'a str>, nodes: &mut Vec<RichNode>) {
        let (mut copied, mut read) = (0, 0);
        for (at, _) in words.char_indices() {
            if at < read || words[..at].ends_with(char::is_alphanumeric) {
                continue;
            }
            let Some((spelling, id)) = self.longest_at_start(&words[at..]) else {
                continue;
            };
            read = at + spelling.len();
            if !linked.contains(&id.as_str()) {
                linked.push(id);
                let attributes = [
                    ("class", "term".to_owned()),
                    ("href", format!("{}#{id}", self.url)),
                ];
                let attributes = attributes.map(|(name, value)| (name.to_owned(), value));
                let label = vec![RichNode::Text(spelling.clone())];
                nodes.push(RichNode::Text(words[copied..at].to_owned()));
                nodes.push(RichNode::Element("a".to_owned(), attributes.into(), label));
                copied = read;
            }
        }
        nodes.push(RichNode::Text(words[copied..].to_owned()));
    }

    fn longest_at_start(&self, words: &str) -> Option<&(String, String)> {
        let is_there = |(spelling, _): &&(String, String)| {
            let rest = words.strip_prefix(spelling.as_str());
            rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
        };
        let found = self.spellings.iter().filter(is_there);
        found.max_by_key(|(spelling, _)| spelling.len())
    }
}
