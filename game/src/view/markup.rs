//! A small element tree. The generator prints it, and the browser patches the page to match it.
//! It has no way to hold raw HTML, so text always stays text.

use std::fmt::{self, Write};

use super::Action;

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Text(String),
    Element(Element),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Element {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    pub children: Vec<Node>,
    pub action: Option<Action>,
}

#[inline(never)]
pub fn el(tag: &'static str, class: &str) -> Element {
    let element = Element { tag, attributes: Vec::new(), children: Vec::new(), action: None };
    if class.is_empty() { element } else { element.attr("class", class) }
}

#[inline(never)]
pub fn button(label: &str, action: Action) -> Element {
    el("button", "dab-button").attr("type", "button").on(action).child(label)
}

impl Element {
    #[must_use]
    pub fn attr(self, name: &'static str, value: impl fmt::Display) -> Self {
        self.with_attribute(name, &value)
    }

    // Not generic, so that the wasm holds one copy.
    #[inline(never)]
    fn with_attribute(mut self, name: &'static str, value: &dyn fmt::Display) -> Self {
        self.attributes.push((name, value.to_string()));
        self
    }

    #[must_use]
    pub fn attr_if(self, condition: bool, name: &'static str, value: impl fmt::Display) -> Self {
        if condition { self.attr(name, value) } else { self }
    }

    #[must_use]
    #[inline(never)]
    pub fn class_if(mut self, condition: bool, class: &str) -> Self {
        match self.attributes.iter_mut().find(|(name, _)| *name == "class") {
            Some((_, classes)) if condition => classes.extend([" ", class]),
            None if condition => self.attributes.push(("class", class.to_owned())),
            _ => {}
        }
        self
    }

    /// Greys a button out but leaves it focusable, so that using it up does not drop the focus.
    #[must_use]
    #[inline(never)]
    pub fn enabled(self, enabled: bool) -> Self {
        self.attr_if(!enabled, "aria-disabled", true)
    }

    #[must_use]
    pub fn on(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }

    #[must_use]
    #[inline(never)]
    pub fn child(mut self, child: impl Into<Node>) -> Self {
        self.children.push(child.into());
        self
    }

    #[must_use]
    pub fn children<N: Into<Node>>(mut self, children: impl IntoIterator<Item = N>) -> Self {
        self.children.extend(children.into_iter().map(Into::into));
        self
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| *own == name).map(|(_, value)| value.as_str())
    }
}

impl From<Element> for Node {
    fn from(element: Element) -> Self {
        Self::Element(element)
    }
}

impl From<String> for Node {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Node {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// An absent child still holds its place, so that patching leaves its siblings, and their focus, alone.
impl<N: Into<Node>> From<Option<N>> for Node {
    fn from(node: Option<N>) -> Self {
        node.map_or(Self::Text(String::new()), Into::into)
    }
}

fn escape(text: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    text.chars().try_for_each(|c| match c {
        '&' => f.write_str("&amp;"),
        '<' => f.write_str("&lt;"),
        '>' => f.write_str("&gt;"),
        '"' => f.write_str("&quot;"),
        _ => f.write_char(c),
    })
}

/// As HTML.
impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{}", self.tag)?;
        for (name, value) in &self.attributes {
            write!(f, " {name}=\"")?;
            escape(value, f)?;
            f.write_char('"')?;
        }
        f.write_char('>')?;
        for child in &self.children {
            match child {
                Node::Text(text) => escape(text, f)?,
                Node::Element(element) => element.fmt(f)?,
            }
        }
        if self.tag == "input" { Ok(()) } else { write!(f, "</{}>", self.tag) }
    }
}
