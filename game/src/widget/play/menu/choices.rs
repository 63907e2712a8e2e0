//! A row of radio buttons in the menu, each of which selects a `Setup`.

use super::Menu;
use crate::session::Setup;
use crate::view::{Element, Hook, character, el};
use crate::widget::play::Action;

pub struct Choices {
    name: String,
    /// What the row chooses, which is also its CSS class.
    kind: &'static str,
    current: Setup,
    radios: Element<Action>,
}

impl Menu {
    pub(super) fn choices(&self, kind: &'static str, current: Setup) -> Choices {
        Choices {
            name: format!("{}-{kind}", self.id),
            kind,
            current,
            radios: el("div", ""),
        }
    }
}

impl Choices {
    pub fn add(&mut self, label: String, choice: Setup) {
        self.add_option(label, Some(choice), None, None);
    }

    /// Adds a radio button, which is disabled if `choice` is `None`. With a `beaten_title`, the
    /// button is marked as beaten and gets that tooltip. With an `outline`, it shows that in place of
    /// its label.
    pub fn add_option(
        &mut self,
        label: String,
        choice: Option<Setup>,
        beaten_title: Option<String>,
        outline: Option<&str>,
    ) {
        let is_chosen = choice == Some(self.current);
        let radio = el("input", "")
            .attr("type", "radio")
            .attr("name", &self.name)
            .attr_if(is_chosen, "checked", "")
            .attr_if(choice.is_none(), "disabled", "")
            .attr_if(
                beaten_title.is_some(),
                "title",
                beaten_title.as_deref().unwrap_or_default(),
            )
            .hook(Hook::OnClick(choice.unwrap_or(self.current).into()));
        let label = el("label", "")
            .class_if(is_chosen, "chosen")
            .class_if(beaten_title.is_some(), "beaten")
            .attr_if(outline.is_some(), "title", &label)
            .child(radio)
            .child(outline.map(character::picture))
            .child(
                el("span", "")
                    .class_if(outline.is_some(), "dab-unseen")
                    .child(label),
            );
        self.radios.children.push(label.into());
    }

    pub fn titled(self, legend: String) -> Element<Action> {
        el("fieldset", "dab-choices")
            .class(self.kind)
            .child(el("legend", "").child(legend))
            .child(self.radios)
    }
}
