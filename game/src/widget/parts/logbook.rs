//! The journal of tries, kept in step with storage.

use std::collections::BTreeSet;

use crate::practice::journal::{Journal, Outcome, Subject, Try};
use crate::storage::{Kind, practice};
use crate::widget::Host;

#[derive(Default)]
pub struct Logbook {
    pub journal: Journal,
    /// Those of the items in the journal. An item never changes, so these say whether it is stale.
    names: BTreeSet<String>,
}

impl Logbook {
    pub fn catch_up(&mut self, host: &Host) {
        let names = host.store.names().into_iter();
        let names: BTreeSet<_> = names
            .filter(|name| Kind::of(name) == Some(Kind::Try))
            .collect();
        if names != self.names {
            let tries = names.iter().filter_map(|name| host.store.read(name).ok()?);
            self.journal = Journal::new(tries.collect());
            self.names = names;
        }
    }

    pub fn record(&mut self, subject: Subject, outcome: Outcome, host: &mut Host) {
        let tried = Try {
            at: self.journal.next_time(host.now),
            outcome,
            subject,
        };
        practice::keep(&mut host.store, Kind::Try, &tried);
        host.store.flush();
        self.catch_up(host);
    }
}
