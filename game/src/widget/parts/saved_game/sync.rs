//! Loads and saves the game, and merges in the changes that other windows have stored.

use super::{SavedGame, Update};
use crate::session::Game;
use crate::storage::{Unreadable, migration, slots};
use crate::widget::{Command, Host};

impl SavedGame {
    /// Adds the elapsed time to the game's clock. Call this before each input.
    pub fn tick(&mut self, host: &mut Host) {
        host.store.flush();
        let elapsed = host.visible_ms.saturating_sub(self.clock_ms);
        self.clock_ms = host.visible_ms;
        self.session.tick(
            elapsed.try_into().unwrap_or(u32::MAX),
            host.storage_index.next_time(host.now),
        );
    }

    /// Writes pending changes to storage. Call this after each input.
    pub fn sync(&mut self, host: &mut Host) {
        host.sync();
        self.is_save_failing = !host.store.is_saving();
    }

    pub fn load(&mut self, host: &mut Host) {
        let found = stored_game(host, &self.slot());
        (self.replaced, self.undone_from) = (None, None);
        self.is_stored = matches!(found, Ok(Some(_)));
        self.updates.push(if found == Err(Unreadable) {
            Update::Unreadable
        } else {
            Update::Replaced
        });
        let game = found
            .ok()
            .flatten()
            .unwrap_or_else(|| self.first_game(host));
        self.session.replace(game);
    }

    /// Merges in what other windows have stored, and returns whether that changed the board.
    pub fn sync_from_storage(&mut self, host: &mut Host) -> bool {
        let before = self.version();
        let shown = slots::current_game(&host.store, &self.slot())
            .ok()
            .flatten();
        let (copy, other) = match shown {
            Some(copy) if copy.id() == self.game().id() => (Ok(Some(copy)), None),
            other => (slots::game(&host.store, self.game().id()), other),
        };
        if let Ok(Some(copy)) = &copy {
            self.session.merge(copy);
            self.is_stored = true;
        }
        if self.version() != before {
            self.updates.push(Update::Replaced);
        }
        let was_erased = self.is_stored && copy == Ok(None);
        let is_gone = |game: &mut Game| slots::game(&host.store, game.id()) == Ok(None);
        self.undone_from.take_if(is_gone);
        if let Some(other) = other {
            self.switch_to(other, was_erased);
        } else if was_erased {
            let had_lines = self.game().has_human_move();
            self.load(host);
            self.updates.extend(had_lines.then_some(Update::Erased));
        }
        self.version() != before
    }

    /// Saves the time played since the last move, which would otherwise be lost.
    pub fn save_clock(&self, host: &mut Host) {
        if self.game().is_in_progress() {
            slots::save(&mut host.store, self.game());
        }
    }

    pub(super) fn save(&mut self, host: &mut Host) {
        if std::mem::take(&mut self.is_linked_to_own) {
            host.commands.push(Command::ClearFragment);
        }
        slots::show(&mut host.store, &self.slot(), self.game());
        self.is_stored = true;
    }

    fn switch_to(&mut self, other: Game, was_erased: bool) {
        self.updates.push(Update::Replaced);
        if self.game().is_in_progress() && !was_erased {
            self.replaced = Some(self.game().id().to_owned());
            self.updates.push(Update::Displaced);
        }
        self.undone_from = None;
        self.session.replace(other);
        self.is_stored = true;
    }

    /// Returns the name of the slot that the game is stored in.
    pub(super) fn slot(&self) -> String {
        match &self.link {
            Some(link) => slots::of_link(link),
            None => self
                .options
                .save
                .as_deref()
                .unwrap_or(slots::OWN)
                .to_owned(),
        }
    }
}

/// Returns the game in `slot`, migrating it first if it is in an older storage version.
pub(super) fn stored_game(host: &mut Host, slot: &str) -> Result<Option<Game>, Unreadable> {
    let migrated = migration::migrate_board(&mut host.store, slot);
    match slots::current_game(&host.store, slot) {
        Ok(None) => migrated.map(|()| None),
        found => found,
    }
}
