//! Patches the DOM to match a widget's markup tree, changing only what differs.

use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, HtmlInputElement};

use super::any_widget::ActionId;
use super::js::document;
use crate::view::{Element, ElementRef, Hook, Node};

const SVG: &str = "http://www.w3.org/2000/svg";
const MATHML: &str = "http://www.w3.org/1998/Math/MathML";
const HTML: &str = "http://www.w3.org/1999/xhtml";
/// Only puzzles show formulas, so the game's own wasm leaves that code out.
const HAS_FORMULAS: bool = cfg!(feature = "web-widgets");

/// A DOM element with one of its hooks. An SVG element is also cast to `HtmlElement`, because it
/// has all the methods that are called on these.
pub type HookedElement = (HtmlElement, Hook<ActionId>);
type Attributes = Vec<(&'static str, String)>;

/// A widget's DOM.
pub struct View {
    root: PatchedElement,
    /// Every hook in the widget, in document order.
    pub hooks: Vec<HookedElement>,
}

/// A DOM element, with what was last rendered into it.
struct PatchedElement {
    dom: web_sys::Element,
    tag: &'static str,
    attributes: Attributes,
    children: Vec<Child>,
}

enum Child {
    Text(web_sys::Text, String),
    Element(PatchedElement),
}

impl View {
    /// Wraps `root`, whose static markup stays until the first render.
    pub fn new(root: web_sys::Element) -> Self {
        Self {
            root: PatchedElement::blank(root, ""),
            hooks: Vec::new(),
        }
    }

    pub fn root(&self) -> &web_sys::Element {
        &self.root.dom
    }

    pub fn has_focus(&self) -> bool {
        self.root().contains(document().active_element().as_deref())
    }

    pub fn element(&self, element_ref: ElementRef) -> Option<&HtmlElement> {
        let matches_ref =
            |(_, hook): &&HookedElement| matches!(hook, Hook::Is(own) if *own == element_ref);
        self.hooks
            .iter()
            .find(matches_ref)
            .map(|(element, _)| element)
    }

    pub fn render(&mut self, tree: Element<ActionId>) {
        self.hooks.clear();
        self.root.patch(tree, &mut self.hooks);
    }
}

impl Child {
    fn dom(&self) -> &web_sys::Node {
        match self {
            Self::Text(dom, _) => dom,
            Self::Element(element) => &element.dom,
        }
    }
}

impl PatchedElement {
    fn blank(dom: web_sys::Element, tag: &'static str) -> Self {
        Self {
            dom,
            tag,
            attributes: Vec::new(),
            children: Vec::new(),
        }
    }

    fn patch(&mut self, mut tree: Element<ActionId>, hooks: &mut Vec<HookedElement>) {
        hooks.extend((tree.hooks.iter()).map(|&hook| (self.dom.clone().unchecked_into(), hook)));
        self.patch_attributes(std::mem::take(&mut tree.attributes));
        let mut is_in_place = self.children.len() == tree.children.len();
        let mut before = std::mem::take(&mut self.children).into_iter();
        for node in std::mem::take(&mut tree.children) {
            let (child, is_kept) = self.patch_child(before.next(), node, hooks);
            is_in_place &= is_kept;
            self.children.push(child);
        }
        if !is_in_place {
            self.place_children();
        }
    }

    /// Patches or creates one child. Also returns whether the child reuses the old DOM node, and
    /// that node is still in place.
    fn patch_child(
        &self,
        old: Option<Child>,
        node: Node<ActionId>,
        hooks: &mut Vec<HookedElement>,
    ) -> (Child, bool) {
        match (old, node) {
            (Some(Child::Text(dom, old)), Node::Text(text)) if old == text => {
                (Child::Text(dom, text), true)
            }
            (_, Node::Text(text)) => (Child::Text(document().create_text_node(&text), text), false),
            (Some(Child::Element(mut old)), Node::Element(tree)) if old.tag == tree.tag => {
                old.patch(tree, hooks);
                // A page translator may have swapped the node for one of its own. That node may
                // only stay while it is still accurate.
                let is_there = self.dom.contains(Some(&old.dom));
                (Child::Element(old), is_there)
            }
            (_, Node::Element(tree)) => {
                let inherited = self.dom.namespace_uri();
                let namespace = if tree.tag == "svg" {
                    Some(SVG)
                } else if HAS_FORMULAS && tree.tag == "math" {
                    Some(MATHML)
                } else if HAS_FORMULAS && self.tag == "mtext" {
                    Some(HTML)
                } else {
                    inherited.as_deref()
                };
                let dom = document()
                    .create_element_ns(namespace, tree.tag)
                    .unwrap_throw();
                let mut new = Self::blank(dom, tree.tag);
                new.patch(tree, hooks);
                (Child::Element(new), false)
            }
        }
    }

    /// Makes the DOM's children match `self.children`. Nodes that are already in place are not
    /// moved, because moving a node takes away its focus.
    fn place_children(&self) {
        let wanted = js_sys::Set::new(&JsValue::UNDEFINED);
        for child in &self.children {
            wanted.add(child.dom());
        }
        let mut next = self.dom.first_child();
        while let Some(node) = next {
            next = node.next_sibling();
            if !wanted.has(&node) {
                let _ = self.dom.remove_child(&node);
            }
        }
        let mut next = self.dom.first_child();
        for node in self.children.iter().map(Child::dom) {
            if next.as_ref() == Some(node) {
                next = node.next_sibling();
            } else {
                let _ = self.dom.insert_before(node, next.as_ref());
            }
        }
    }

    fn patch_attributes(&mut self, new: Attributes) {
        let old = std::mem::replace(&mut self.attributes, new);
        let new = &self.attributes;
        for (name, _) in old.iter().filter(|(name, _)| find(new, name).is_none()) {
            let _ = self.dom.remove_attribute(name);
        }
        for (name, _) in new {
            let value = find(new, name);
            if value != find(&old, name) {
                let _ = self.dom.set_attribute(name, value.unwrap_or_default());
            }
        }
        // Once a control has been used, its attributes no longer decide its state, so its
        // properties are set too.
        let field: &HtmlInputElement = self.dom.unchecked_ref();
        if self.tag == "input" {
            field.set_checked(find(new, "checked").is_some());
        }
        if let Some(value) = find(new, "value").filter(|_| matches!(self.tag, "input" | "textarea"))
        {
            patch_value(field, value, find(&old, "value"));
        }
    }
}

/// Returns an attribute's value. If the attribute is given twice, the last value wins.
fn find<'a>(attributes: &'a Attributes, name: &str) -> Option<&'a str> {
    let found = attributes.iter().rfind(|(own, _)| *own == name);
    found.map(|(_, value)| value.as_str())
}

/// Sets a field's value, unless that would disturb typing. The widget tidies the spaces in what is
/// typed, which must not move the caret. Any other change is applied at once, because otherwise the
/// next key would write the old text over it.
fn patch_value(field: &HtmlInputElement, value: &str, old: Option<&str>) {
    let letters = |text: &str| text.split_whitespace().collect::<String>();
    let has_focus = document().active_element().as_ref() == Some(field.as_ref());
    let is_left_alone =
        has_focus && (Some(value) == old || letters(value) == letters(&field.value()));
    if !is_left_alone {
        field.set_value(value);
    }
}
