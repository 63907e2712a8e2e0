//! Export, Import and Erase, for the privacy page.

use super::controls::{not_ready, notice};
use super::{Command, Host, Input, Widget};
use crate::storage::Inventory;
use crate::storage::transfer::{self, Imported};
use crate::view::{Action, Element, button, el, words};

#[derive(Default)]
pub struct DataPanel {
    /// What is stored now, in words. `None` until the widget is live.
    contents: Option<String>,
    confirming: bool,
    message: String,
}

impl Widget for DataPanel {
    fn handle(&mut self, input: Input, host: &mut Host) {
        match input {
            Input::Action(Action::Export) => self.message = host.export(),
            Input::File(file) => {
                host.store.flush();
                self.message = match transfer::import(&mut host.store, &file) {
                    Ok(imported) => describe_import(&imported),
                    Err(error) => format!("{error} Nothing was changed."),
                };
            }
            Input::Action(Action::AskToErase) => {
                self.confirming = true;
                self.message.clear();
                host.commands.push(Command::Focus(".dab-confirm button"));
            }
            Input::Action(action @ (Action::Erase | Action::Cancel)) => {
                if action == Action::Erase {
                    host.store.erase();
                    host.commands.push(Command::AnnounceErased);
                    "Everything was erased.".clone_into(&mut self.message);
                }
                self.confirming = false;
                host.commands.push(Command::Focus(".dab-erase"));
            }
            Input::Start | Input::Shown | Input::Stored => {}
            _ => return,
        }
        host.sync();
        self.contents = Some(match host.ledger.inventory().map(list) {
            _ if host.store.is_blocked() => {
                "This browser’s storage is blocked, so nothing is stored.".to_owned()
            }
            None => "Counting what is stored…".to_owned(),
            Some(None) => "Nothing is stored in this browser now.".to_owned(),
            Some(Some(things)) => format!("Stored in this browser now: {things}."),
        });
    }

    fn view(&self) -> Element {
        let live = self.contents.is_some();
        let file = el("input", "dab-unseen").attr("type", "file").attr("accept", ".json,application/json");
        let buttons = el("div", "dab-buttons")
            .child(button("Export", Action::Export).enabled(live))
            .child(el("label", "dab-button").child("Import").child(file.attr_if(!live, "disabled", "")))
            .child(button("Erase", Action::AskToErase).class_if(true, "dab-erase").enabled(live));
        let confirm = notice("Erase everything? Only an export can bring it back.")
            .class_if(true, "dab-confirm")
            .attr("role", "group")
            .attr("aria-label", "Erase everything?")
            .child(button("Keep it", Action::Cancel))
            .child(button("Yes, erase", Action::Erase));
        let contents = match &self.contents {
            Some(contents) => el("p", "").child(contents.as_str()),
            None => el("p", "").child(not_ready("Export, Import or Erase")),
        };
        el("div", "dab dab-data")
            .attr_if(live, "data-ready", "")
            .child(contents.attr("class", "dab-contents"))
            .child(buttons)
            .child(self.confirming.then_some(confirm))
            .child(el("p", "dab-answer").attr("role", "status").child(self.message.as_str()))
    }
}

fn list(inventory: Inventory) -> Option<String> {
    let counted = |number, one, many| (number > 0).then(|| words::count(number, one, many));
    let things = [
        counted(inventory.results, "result", "results"),
        counted(inventory.solved, "solved puzzle", "solved puzzles"),
        counted(inventory.games, "saved game", "saved games"),
        inventory.has_settings.then(|| "your settings".to_owned()),
        inventory.has_consent.then(|| "your answer about visit counting".to_owned()),
        counted(inventory.unreadable, "item that cannot be read", "items that cannot be read"),
        counted(inventory.copies, "copy of unreadable data", "copies of unreadable data"),
    ];
    Some(words::list(things.into_iter().flatten())).filter(|text| !text.is_empty())
}

fn describe_import(imported: &Imported) -> String {
    let mut text = match list(imported.added) {
        Some(things) => format!("Imported {things}."),
        None => "That file has nothing new.".to_owned(),
    };
    if imported.games_passed_over > 0 {
        text += " A game that is under way here stays on its board; the menu can bring back the file’s.";
    }
    text
}
