//! Keeps real DOM in step with a [`Node`] tree, changing only what differs.

use wasm_bindgen::prelude::*;
use web_sys::HtmlInputElement;

use super::document;
use crate::view::{Action, Element, Node, el};

const SVG: &str = "http://www.w3.org/2000/svg";

/// A DOM node, with what was last rendered into it.
pub struct Mounted {
    dom: web_sys::Node,
    /// An element's children are moved out of here, into `children`.
    shown: Node,
    children: Vec<Mounted>,
}

impl Mounted {
    /// Takes over `root`, dropping the static markup inside it.
    pub fn adopt(root: &web_sys::Element) -> Self {
        root.set_text_content(None);
        Self { dom: root.clone().into(), shown: el("div", "").into(), children: Vec::new() }
    }

    fn create(node: Node, in_svg: bool) -> Result<Self, JsValue> {
        let (dom, blank): (web_sys::Node, Node) = match &node {
            Node::Text(_) => (document().create_text_node("").into(), "".into()),
            Node::Element(Element { tag, .. }) if in_svg || *tag == "svg" => {
                (document().create_element_ns(Some(SVG), tag)?.into(), el(tag, "").into())
            }
            Node::Element(Element { tag, .. }) => {
                (document().create_element(tag)?.into(), el(tag, "").into())
            }
        };
        let mut mounted = Self { dom, shown: blank, children: Vec::new() };
        mounted.patch(node, in_svg)?;
        Ok(mounted)
    }

    pub fn patch(&mut self, node: Node, in_svg: bool) -> Result<(), JsValue> {
        match (&self.shown, node) {
            (Node::Text(old), Node::Text(new)) => {
                if *old != new {
                    self.dom.set_text_content(Some(&new));
                    self.shown = new.into();
                }
            }
            (Node::Element(old), Node::Element(mut new)) if old.tag == new.tag => {
                patch_attributes(self.dom.unchecked_ref(), old, &new)?;
                self.patch_children(std::mem::take(&mut new.children), in_svg || new.tag == "svg")?;
                self.shown = new.into();
            }
            (_, node) => {
                let new = Self::create(node, in_svg)?;
                if let Some(parent) = self.dom.parent_node() {
                    parent.replace_child(&new.dom, &self.dom)?;
                }
                *self = new;
            }
        }
        Ok(())
    }

    fn patch_children(&mut self, nodes: Vec<Node>, in_svg: bool) -> Result<(), JsValue> {
        for extra in self.children.drain(nodes.len().min(self.children.len())..) {
            // It may be gone already: page translators swap text nodes for their own.
            let _ = self.dom.remove_child(&extra.dom);
        }
        for (index, node) in nodes.into_iter().enumerate() {
            if let Some(child) = self.children.get_mut(index) {
                child.patch(node, in_svg)?;
            } else {
                let child = Self::create(node, in_svg)?;
                self.dom.append_child(&child.dom)?;
                self.children.push(child);
            }
        }
        Ok(())
    }

    /// The action of the innermost control that holds `target`.
    pub fn action_at(&self, target: &web_sys::Node) -> Option<Action> {
        let Node::Element(element) = &self.shown else { return None };
        if !self.dom.contains(Some(target)) {
            return None;
        }
        self.children.iter().find_map(|child| child.action_at(target)).or(element.action)
    }
}

fn patch_attributes(dom: &web_sys::Element, old: &Element, new: &Element) -> Result<(), JsValue> {
    for (name, _) in old.attributes.iter().filter(|(name, _)| new.get(name).is_none()) {
        dom.remove_attribute(name)?;
    }
    for (name, value) in new.attributes.iter().filter(|(name, value)| old.get(name) != Some(value)) {
        dom.set_attribute(name, value)?;
    }
    // Once a control has been used, its attribute no longer decides its state.
    if new.get("checked") != old.get("checked") {
        dom.unchecked_ref::<HtmlInputElement>().set_checked(new.get("checked").is_some());
    }
    Ok(())
}
