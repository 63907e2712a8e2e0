//! The journal of tries, kept in step with storage.

use std::collections::BTreeSet;

use super::notice;
use crate::catalogue::say;
use crate::practice::journal::{Journal, Outcome, Subject, Try};
use crate::storage::{Kind, practice};
use crate::view::Element;
use crate::widget::Host;

#[derive(Default)]
pub struct Logbook {
    pub journal: Journal,
    /// Those of the items in the journal. An item never changes, so only new ones need be read.
    names: BTreeSet<String>,
    is_refused: bool,
}

impl Logbook {
    pub fn catch_up(&mut self, host: &Host) {
        let names = host.store.names().into_iter();
        let names: BTreeSet<_> = names
            .filter(|name| Kind::of(name) == Some(Kind::Try))
            .collect();
        let was_erased = self.names.iter().any(|name| !names.contains(name));
        if was_erased {
            self.journal = Journal::default();
            self.names.clear();
        }
        let unread = names.iter().filter(|name| !self.names.contains(*name));
        self.journal
            .add(unread.filter_map(|name| host.store.read(name).ok()?));
        self.names = names;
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

    /// Stores what is waiting, including what storage refused before.
    pub fn save(&mut self, host: &mut Host) {
        host.store.flush();
        self.is_refused = !host.store.is_saving();
    }

    /// What to tell the visitor while storage refuses.
    pub fn refusal<A>(&self) -> Option<Element<A>> {
        self.is_refused.then(|| notice(say!(PuzzleNotSaved)))
    }
}
