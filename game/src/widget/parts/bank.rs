//! Fetches the puzzle bank, which is the site's collection of generated puzzles. The bank is split
//! into batches, each of which is one file and is fetched when first needed.

use engine::puzzles::Drill;
use engine::puzzles::bank::{Batch, read_index};

use super::notice;
use crate::catalogue::say;
use crate::view::{Element, Glossary, button};
use crate::widget::{Command, Host, Ticket};

/// Where the generator has published the bank.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct BankOptions {
    /// The bank's folder, relative to the site's root. Each batch is a file in it named after the
    /// batch's number, such as `7.txt`.
    pub folder: String,
    /// The bank's index, which describes each batch.
    pub index: String,
    /// The terms to link in the puzzles' texts.
    pub glossary: Glossary,
}

#[derive(Clone)]
enum BatchState {
    NotRequested,
    Loading(Ticket),
    Failed,
    Loaded(Vec<Drill>),
}

pub struct Bank {
    folder: String,
    pub index: Vec<Batch>,
    batches: Vec<BatchState>,
}

impl Bank {
    pub fn new(options: BankOptions) -> Option<Self> {
        let index = read_index(&options.index)?;
        Some(Self {
            folder: options.folder,
            batches: vec![BatchState::NotRequested; index.len()],
            index,
        })
    }

    /// Returns a batch's puzzles, or `None` until they have loaded. The first call starts the
    /// fetch.
    pub fn batch(&mut self, number: usize, host: &mut Host) -> Option<&[Drill]> {
        let batch = self.batches.get_mut(number)?;
        if matches!(batch, BatchState::NotRequested) {
            let (ticket, url) = (host.ticket(), format!("{}{number}.txt", self.folder));
            host.commands.push(Command::Fetch(ticket, host.href(&url)));
            *batch = BatchState::Loading(ticket);
        }
        match batch {
            BatchState::Loaded(drills) => Some(drills),
            _ => None,
        }
    }

    /// Stores a fetched batch. The text is validated, because some web hosts answer with a page of
    /// their own when a file is missing.
    pub fn on_fetched(&mut self, ticket: Ticket, text: Option<&str>) {
        let has_ticket =
            |batch: &BatchState| matches!(batch, BatchState::Loading(own) if *own == ticket);
        let Some(number) = self.batches.iter().position(has_ticket) else {
            return;
        };
        let drills: Option<Vec<_>> = text.and_then(|text| text.lines().map(Drill::read).collect());
        let complete = drills.filter(|drills| drills.len() == self.index[number].count);
        self.batches[number] = complete.map_or(BatchState::Failed, BatchState::Loaded);
    }

    /// Renders an error notice with a retry button, if any batch has failed to load.
    pub fn failure<A>(&self, load_again: A) -> Option<Element<A>> {
        let has_failed = self
            .batches
            .iter()
            .any(|batch| matches!(batch, BatchState::Failed));
        has_failed.then(|| {
            notice(say!(DrillNotLoaded))
                .attr("role", "alert")
                .child(button(say!(DrillLoadAgain), load_again))
        })
    }

    /// Allows the batches that failed to load to be fetched again.
    pub fn reset_failures(&mut self) {
        for batch in &mut self.batches {
            if matches!(batch, BatchState::Failed) {
                *batch = BatchState::NotRequested;
            }
        }
    }
}
