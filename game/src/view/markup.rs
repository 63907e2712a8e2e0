//! A small element tree. The generator prints it, and the browser patches the page to match it.
//! It has no way to hold raw HTML, so text always stays text.

use std::convert::Infallible;
use std::fmt::{self, Write};
use std::ops::{Deref, DerefMut};

use super::ElementRef;

#[derive(Clone, Debug, PartialEq)]
pub enum Node<A> {
    Text(String),
    Element(Element<A>),
}

/// An HTML or SVG element. `A` is the type of the actions that its controls send to their widget. A
/// picture has no actions.
///
/// The contents are boxed, so that a chain of builder calls passes only a pointer along. That makes
/// the wasm much smaller.
#[derive(Clone, Debug, PartialEq)]
pub struct Element<A = Infallible>(Box<Parts<A>>);

impl<A> Deref for Element<A> {
    type Target = Parts<A>;
    fn deref(&self) -> &Parts<A> {
        &self.0
    }
}

impl<A> DerefMut for Element<A> {
    fn deref_mut(&mut self) -> &mut Parts<A> {
        &mut self.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parts<A> {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    pub children: Vec<Node<A>>,
    pub hooks: Vec<Hook<A>>,
}

/// A link between an element and its widget's logic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hook<A> {
    Is(ElementRef),
    OnClick(A),
    /// The action to send when a click or the focus lands outside the element.
    OnLeave(A),
}

/// Creates an element. An empty `class` gives it no class attribute.
#[inline(never)]
pub fn el<A>(tag: &'static str, class: &str) -> Element<A> {
    let parts = Parts {
        tag,
        attributes: Vec::new(),
        children: Vec::new(),
        hooks: Vec::new(),
    };
    Element(Box::new(parts)).class_if(!class.is_empty(), class)
}

pub fn button<A>(label: String, action: impl Into<A>) -> Element<A> {
    #[inline(never)]
    fn with_action<A>(label: String, action: A) -> Element<A> {
        el("button", "dab-button")
            .attr("type", "button")
            .hook(Hook::OnClick(action))
            .child(label)
    }
    with_action(label, action.into())
}

impl<A> Element<A> {
    #[must_use]
    pub fn attr(self, name: &'static str, value: impl fmt::Display) -> Self {
        self.with_attribute(true, name, &value)
    }

    #[must_use]
    pub fn attr_if(self, condition: bool, name: &'static str, value: impl fmt::Display) -> Self {
        self.with_attribute(condition, name, &value)
    }

    // This is not generic in the value, so that the wasm holds only one copy of it.
    #[inline(never)]
    fn with_attribute(
        mut self,
        condition: bool,
        name: &'static str,
        value: &dyn fmt::Display,
    ) -> Self {
        if condition {
            self.attributes.push((name, value.to_string()));
        }
        self
    }

    #[must_use]
    pub fn class(self, class: &str) -> Self {
        self.class_if(true, class)
    }

    #[must_use]
    #[inline(never)]
    pub fn class_if(mut self, condition: bool, class: &str) -> Self {
        match self
            .attributes
            .iter_mut()
            .find(|(name, _)| *name == "class")
        {
            Some((_, classes)) if condition => *classes += &format!(" {class}"),
            Some(_) => {}
            None => return self.attr_if(condition, "class", class),
        }
        self
    }

    /// Greys a button out unless `enabled`. The button stays focusable, so that the focus is not
    /// lost when clicking a button disables it.
    #[must_use]
    #[inline(never)]
    pub fn enabled(self, enabled: bool) -> Self {
        self.attr_if(!enabled, "aria-disabled", true)
    }

    #[must_use]
    pub fn is(self, element_ref: ElementRef) -> Self {
        self.hook(Hook::Is(element_ref))
    }

    #[must_use]
    #[inline(never)]
    pub fn hook(mut self, hook: Hook<A>) -> Self {
        self.hooks.push(hook);
        self
    }

    #[must_use]
    #[inline(never)]
    pub fn child(mut self, child: impl Into<Node<A>>) -> Self {
        self.children.push(child.into());
        self
    }

    #[must_use]
    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        for child in children {
            self = self.child(child);
        }
        self
    }

    /// Calls `change` on this element, and then on each element inside it.
    pub fn visit_mut(&mut self, change: &mut impl FnMut(&mut Self)) {
        change(self);
        for child in &mut self.children {
            if let Node::Element(inner) = child {
                inner.visit_mut(change);
            }
        }
    }

    /// Converts every action with `change`, in document order.
    pub fn map<B>(self, change: &mut dyn FnMut(A) -> B) -> Element<B> {
        let Parts {
            tag,
            attributes,
            children,
            hooks,
        } = *self.0;
        let mut element = el(tag, "");
        element.attributes = attributes;
        for hook in hooks {
            element = element.hook(match hook {
                Hook::Is(element_ref) => Hook::Is(element_ref),
                Hook::OnClick(action) => Hook::OnClick(change(action)),
                Hook::OnLeave(action) => Hook::OnLeave(change(action)),
            });
        }
        for child in children {
            element = match child {
                Node::Text(text) => element.child(text),
                Node::Element(inner) => element.child(inner.map(change)),
            };
        }
        element
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes
            .iter()
            .find(|(own, _)| *own == name)
            .map(|(_, value)| value.as_str())
    }
}

impl Element {
    /// Converts a picture, which has no actions, for use in a widget with any type of action.
    pub fn with_any_action<A>(self) -> Element<A> {
        self.map(&mut |never| match never {})
    }
}

impl<A> From<Element<A>> for Node<A> {
    fn from(element: Element<A>) -> Self {
        Self::Element(element)
    }
}

impl<A> From<String> for Node<A> {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl<A> From<&str> for Node<A> {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// An absent child becomes empty text, which holds its place. Patching then leaves its siblings,
/// and their focus, alone.
impl<A, N: Into<Node<A>>> From<Option<N>> for Node<A> {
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

/// Writes the element as HTML.
impl<A> fmt::Display for Element<A> {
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
        if self.tag == "input" {
            Ok(())
        } else {
            write!(f, "</{}>", self.tag)
        }
    }
}
