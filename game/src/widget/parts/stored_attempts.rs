//! The log of the visitor's puzzle attempts, synchronised with storage.

use std::collections::BTreeSet;

use super::{BackupAction, BackupOffer, notice, unreadable_notice};
use crate::catalogue::say;
use crate::session::attempts::{Attempt, AttemptLog, Outcome, SavedMistake, Subject};
use crate::storage::Kind;
use crate::view::{Element, el};
use crate::widget::Host;

#[derive(Default)]
pub struct StoredAttempts {
    pub log: AttemptLog,
    /// The storage names of the attempts in the log. An attempt never changes, so only new names
    /// need to be read.
    names: BTreeSet<String>,
    pub backup: BackupOffer,
    unreadable_attempts: usize,
    unreadable_mistakes: usize,
    is_save_failing: bool,
}

impl StoredAttempts {
    pub fn refresh(&mut self, host: &Host) {
        let names = host.store.names().into_iter();
        let names: BTreeSet<_> = names
            .filter(|name| Kind::of(name) == Some(Kind::Attempt))
            .collect();
        let was_erased = self.names.iter().any(|name| !names.contains(name));
        if was_erased {
            self.log = AttemptLog::default();
            self.names.clear();
            self.unreadable_attempts = 0;
        }
        let unread = names.iter().filter(|name| !self.names.contains(*name));
        let read: Vec<_> = unread
            .map(|name| host.store.read::<Attempt>(name))
            .collect();
        self.unreadable_attempts += read.iter().filter(|attempt| attempt.is_err()).count();
        self.log.add(read.into_iter().flatten().flatten());
        self.names = names;
    }

    /// Counts the saved mistakes that cannot be read. Only the trainer uses saved mistakes.
    pub fn check_mistakes(&mut self, host: &Host) {
        let is_unreadable = |name: &String| {
            Kind::of(name) == Some(Kind::Mistake) && host.store.read::<SavedMistake>(name).is_err()
        };
        self.unreadable_mistakes = host.store.names().into_iter().filter(is_unreadable).count();
    }

    pub fn record(&mut self, subject: Subject, outcome: Outcome, host: &mut Host) {
        let attempt = Attempt {
            at: self.log.next_time(host.now),
            outcome,
            subject,
        };
        host.store.add(Kind::Attempt, &attempt);
        host.store.flush();
        self.refresh(host);
    }

    /// Flushes pending writes, including those that storage rejected earlier.
    pub fn save(&mut self, host: &mut Host) {
        host.sync();
        self.is_save_failing = !host.store.is_saving();
        self.backup.refresh(host);
    }

    /// Renders the notices about storage. An export is only offered when `is_idle`, so never in the
    /// middle of a puzzle.
    pub fn notices<A>(&self, action: fn(BackupAction) -> A, is_idle: bool) -> Option<Element<A>> {
        let notices = [
            self.is_save_failing.then(|| notice(say!(PuzzleNotSaved))),
            unreadable_notice(self.unreadable_attempts + self.unreadable_mistakes),
            self.backup.view(action).filter(|_| is_idle),
        ];
        let has_any = notices.iter().any(Option::is_some);
        has_any.then(|| el("div", "dab-stack").children(notices.into_iter().flatten()))
    }
}
