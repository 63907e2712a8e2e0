//! A widget of any kind, and its markup in the form that `site-gen/browser/patch.js` reads.

use super::shell::ElementId;
use crate::json::quoted;
use crate::view::{Element, Hook, Landmark, Node};
use crate::widget::{Host, Input, Widget};

/// An action's place among those in its widget's markup, as last rendered.
#[derive(Clone, Copy)]
pub struct ActionId(usize);

/// The hooks of a widget's markup, in the order of the document.
#[derive(Default)]
pub struct Hooks(pub Vec<(ElementId, Hook<ActionId>)>);

impl Hooks {
    pub fn element(&self, landmark: Landmark) -> Option<ElementId> {
        let found = self
            .0
            .iter()
            .find(|(_, hook)| matches!(hook, Hook::Is(own) if *own == landmark));
        found.map(|&(element, _)| element)
    }
}

pub trait AnyWidget {
    fn handle(&mut self, input: Input, host: &mut Host);
    fn act(&mut self, action: ActionId, host: &mut Host);
    /// The tree as JSON.
    fn render(&mut self) -> (String, Hooks);
}

struct Mounted<W: Widget> {
    widget: W,
    actions: Vec<W::Action>,
}

pub fn mount<W: Widget + 'static>(widget: W) -> Box<dyn AnyWidget> {
    Box::new(Mounted {
        widget,
        actions: Vec::new(),
    })
}

impl<W: Widget> AnyWidget for Mounted<W> {
    fn handle(&mut self, input: Input, host: &mut Host) {
        self.widget.handle(input, host);
    }

    fn act(&mut self, ActionId(index): ActionId, host: &mut Host) {
        self.widget.act(self.actions[index], host);
    }

    fn render(&mut self) -> (String, Hooks) {
        let mut writer = Writer {
            json: String::new(),
            hooks: Hooks::default(),
            actions: Vec::new(),
        };
        writer.element(&self.widget.view());
        self.actions = writer.actions;
        (writer.json, writer.hooks)
    }
}

struct Writer<A> {
    json: String,
    hooks: Hooks,
    actions: Vec<A>,
}

impl<A: Copy> Writer<A> {
    fn element(&mut self, element: &Element<A>) {
        self.json += &format!(
            r#"{{"tag":"{}","isHooked":{},"attributes":{{"#,
            element.tag,
            !element.hooks.is_empty()
        );
        self.note_hooks(&element.hooks);
        for (name, value) in &element.attributes {
            self.json += &format!(r#""{name}":{},"#, quoted(value));
        }
        self.close(r#"},"children":["#);
        for child in &element.children {
            match child {
                Node::Text(text) => self.json += &quoted(text),
                Node::Element(inner) => self.element(inner),
            }
            self.json.push(',');
        }
        self.close("]}");
    }

    /// Ends a list, in place of its last comma.
    fn close(&mut self, ending: &str) {
        if self.json.ends_with(',') {
            self.json.pop();
        }
        self.json += ending;
    }

    fn note_hooks(&mut self, hooks: &[Hook<A>]) {
        let element = self.hooks.0.last().map_or(0, |(last, _)| last + 1);
        for &hook in hooks {
            let hook = match hook {
                Hook::Is(landmark) => Hook::Is(landmark),
                Hook::OnClick(action) => Hook::OnClick(self.note_action(action)),
                Hook::OnLeave(action) => Hook::OnLeave(self.note_action(action)),
            };
            self.hooks.0.push((element, hook));
        }
    }

    fn note_action(&mut self, action: A) -> ActionId {
        self.actions.push(action);
        ActionId(self.actions.len() - 1)
    }
}
