//! The privacy page's widget, which exports, imports and erases the visitor's stored data.

use super::parts::{loading_message, notice};
use super::{Command, Host, Input, Ticket, Widget};
use crate::catalogue::{list, paragraph, say};
use crate::storage::Inventory;
use crate::storage::transfer::{Import, ImportError, Imported};
use crate::view::{Element, ElementRef, button, el};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DataAction {
    Export,
    AskToErase,
    Erase,
    Keep,
}

#[derive(serde::Deserialize)]
struct DataOptions {
    offline: bool,
}

/// The data widget. `HAS_IMPORT` is false for the panel under an embedded game, which keeps the
/// import code out of `game.wasm`.
#[derive(Default)]
pub struct DataPanel<const HAS_IMPORT: bool = true> {
    /// A description of what is stored, or `None` until the widget has started.
    contents: Option<String>,
    is_confirming: bool,
    has_offline_copy: bool,
    /// The import that is under way, with the ticket of the timer that continues it.
    import: Option<(Ticket, Import)>,
    message: String,
}

impl<const HAS_IMPORT: bool> Widget for DataPanel<HAS_IMPORT> {
    type Action = DataAction;

    fn read(_: &str, spec: &str) -> Option<Self> {
        let DataOptions { offline } =
            super::options(spec, if HAS_IMPORT { "data" } else { "frame" })?;
        Some(Self::new(offline))
    }

    fn handle(&mut self, input: Input, host: &mut Host) {
        match input {
            Input::File(file) if HAS_IMPORT => {
                host.store.flush();
                self.import = None;
                match Import::new(&mut host.store, &file) {
                    Ok(import) => self.continue_import(import, host),
                    Err(error) => self.message = describe_error(&error),
                }
            }
            Input::Timer(ticket) if HAS_IMPORT => {
                if let Some((_, import)) = self.import.take_if(|(next, _)| *next == ticket) {
                    match import.was_erased(&host.store) {
                        true => self.message = say!(DataErased),
                        false => self.continue_import(import, host),
                    }
                }
            }
            _ => {}
        }
        self.refresh_contents(host);
    }

    fn act(&mut self, action: DataAction, host: &mut Host) {
        match action {
            DataAction::Export => self.message = host.export(),
            DataAction::AskToErase => {
                self.is_confirming = true;
                self.message.clear();
                host.commands.push(Command::Focus(ElementRef::KeepButton));
            }
            DataAction::Erase => {
                self.import = None;
                host.store.erase();
                host.commands.push(Command::AnnounceErased);
                let erased = match self.has_offline_copy {
                    true => say!(DataErasedButCopy),
                    false => say!(DataErased),
                };
                self.message = paragraph(&[erased, say!(DataErasedOnlyHere)]);
                self.stop_confirming(host);
            }
            DataAction::Keep => self.stop_confirming(host),
        }
        self.refresh_contents(host);
    }

    fn view(&self) -> Element<DataAction> {
        let has_started = self.contents.is_some();
        let contents = match &self.contents {
            Some(contents) => el("p", "dab-contents").child(contents.as_str()),
            None => el("p", "dab-contents").child(loading_message(say!(DataNoScript))),
        };
        el("div", "dab dab-data")
            .attr_if(has_started, "data-ready", "")
            .child(contents)
            .child(buttons(has_started, HAS_IMPORT))
            .child(self.is_confirming.then(confirmation))
            .child(
                el("p", "dab-answer")
                    .attr("role", "status")
                    .child(self.message.as_str()),
            )
            .child(
                self.import
                    .as_ref()
                    .filter(|_| HAS_IMPORT)
                    .map(|(_, import)| progress(import)),
            )
    }
}

impl<const HAS_IMPORT: bool> DataPanel<HAS_IMPORT> {
    pub fn new(has_offline_copy: bool) -> Self {
        Self {
            has_offline_copy,
            ..Self::default()
        }
    }

    fn continue_import(&mut self, mut import: Import, host: &mut Host) {
        self.message = match import.advance(&mut host.store) {
            Some(Ok(imported)) => describe_import(&imported),
            Some(Err(error)) => describe_error(&error),
            None => {
                self.import = Some((host.wait(0), import));
                say!(DataImporting)
            }
        };
    }

    fn stop_confirming(&mut self, host: &mut Host) {
        self.is_confirming = false;
        host.commands.push(Command::Focus(ElementRef::EraseButton));
    }

    fn refresh_contents(&mut self, host: &mut Host) {
        host.sync();
        self.contents = Some(
            match host.storage_index.inventory().map(describe_inventory) {
                _ if host.store.is_blocked() => say!(DataBlocked),
                None => say!(DataCounting),
                Some(None) => say!(DataNothing),
                Some(Some(things)) => say!(DataStored, things),
            },
        );
    }
}

fn buttons(has_started: bool, has_import: bool) -> Element<DataAction> {
    let file = el("input", "dab-unseen")
        .attr("type", "file")
        .attr("accept", ".json,application/json")
        .attr_if(!has_started, "disabled", "");
    let erase = button(say!(DataErase), DataAction::AskToErase)
        .class("dab-erase")
        .is(ElementRef::EraseButton);
    el("div", "dab-buttons")
        .child(button(say!(ButtonExport), DataAction::Export).enabled(has_started))
        .child(has_import.then(|| {
            el("label", "dab-button")
                .child(say!(DataImport))
                .child(file)
        }))
        .child(erase.enabled(has_started))
}

fn progress(import: &Import) -> Element<DataAction> {
    el("progress", "")
        .attr("aria-label", say!(DataImporting))
        .attr("max", "100")
        .attr("value", import.percent_done().to_string())
}

fn confirmation() -> Element<DataAction> {
    notice(say!(DataEraseQuestion))
        .class("dab-confirm")
        .attr("role", "group")
        .attr("aria-label", say!(DataEraseLabel))
        .child(button(say!(DataEraseNo), DataAction::Keep).is(ElementRef::KeepButton))
        .child(button(say!(DataEraseYes), DataAction::Erase))
}

/// Lists the inventory in words, or returns `None` if it is empty.
fn describe_inventory(inventory: Inventory) -> Option<String> {
    let counted = |count: usize, text: fn(usize) -> String| (count > 0).then(|| text(count));
    let things = [
        counted(inventory.results, |count| say!(DataResults, count)),
        counted(inventory.solved, |count| say!(DataSolved, count)),
        counted(inventory.attempts, |count| say!(DataTries, count)),
        counted(inventory.mistakes, |count| say!(DataMistakes, count)),
        counted(inventory.games, |count| say!(DataGames, count)),
        counted(inventory.studies, |count| say!(DataStudies, count)),
        inventory.has_settings.then(|| say!(DataSettings)),
        inventory.has_consent.then(|| say!(DataConsent)),
        counted(inventory.unreadable, |count| say!(DataUnreadable, count)),
        counted(inventory.copies, |count| say!(DataCopies, count)),
    ];
    Some(list(things.into_iter().flatten())).filter(|text| !text.is_empty())
}

fn describe_error(error: &ImportError) -> String {
    paragraph(&[error.to_string(), say!(DataUnchanged)])
}

fn describe_import(imported: &Imported) -> String {
    let mut sentences = vec![match describe_inventory(imported.added) {
        Some(things) => say!(DataImported, things),
        None => say!(DataNothingNew),
    }];
    sentences.extend(describe_inventory(imported.left_out).map(|things| say!(DataLeftOut, things)));
    if imported.games_not_shown > 0 {
        sentences.push(say!(DataPassedOver));
    }
    paragraph(&sentences)
}
