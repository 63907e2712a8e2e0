//! Which saved game the widget shows: its own, or one that a link shared.

use super::Play;
use crate::session::{Event, Game, Record, Setup, link};
use crate::storage::{Item, Kind, OWN_GAME, SETTINGS, SHARED_GAME, SavedGame};
use crate::view::{Action, words};
use crate::widget::{Command, Host};

#[derive(Default)]
pub(super) struct Saves {
    /// The link whose game is showing, in place of the widget's own.
    shared: Option<String>,
    /// Whether the fragment is a link to the widget's own position, which the next change outdates.
    linked_to_own: bool,
    /// The stored text as this widget last saw it, to notice another writer.
    last_seen: Option<String>,
}

impl Play {
    pub(super) fn is_shared(&self) -> bool {
        self.saves.shared.is_some()
    }

    fn own_name(&self) -> String {
        self.options.save.as_ref().map_or(OWN_GAME.to_owned(), |id| Kind::Game.name(id))
    }

    fn name(&self) -> String {
        if self.is_shared() { SHARED_GAME.to_owned() } else { self.own_name() }
    }

    fn settings(&self, host: &Host) -> Setup {
        let stored = host.store.read(SETTINGS).ok().flatten().filter(|_| self.options.save.is_none());
        stored.unwrap_or(self.options.setup)
    }

    pub(super) fn load_record(&mut self, host: &Host) {
        self.record = Record::new(host.store.read_all(Kind::Result));
    }

    pub(super) fn load(&mut self, host: &mut Host) {
        self.adopt_stored(host);
        self.send(Event::Resume, host);
    }

    fn adopt_stored(&mut self, host: &Host) {
        self.saves.last_seen = host.store.text(&self.name());
        self.notice = None;
        match host.store.read::<SavedGame>(&self.name()) {
            Ok(Some(saved)) => self.session.replace(saved.game, saved.previous),
            missing => {
                self.session.replace(Game::new(self.settings(host)), None);
                if missing.is_err() {
                    self.remark(
                        "Your saved game could not be read, so this is a new one. The old data is kept.",
                        None,
                    );
                }
            }
        }
    }

    fn is_outdated(&self, host: &Host) -> bool {
        host.store.text(&self.name()) != self.saves.last_seen
    }

    /// Follows another widget on this page that shows the same game. That one plays the computer's part.
    pub(super) fn mirror(&mut self, host: &Host) {
        if !self.is_shared() && self.is_outdated(host) {
            self.adopt_stored(host);
        }
    }

    /// Picks up what another tab did meanwhile. A different game under way here can be brought back.
    pub(super) fn catch_up(&mut self, host: &mut Host) {
        if self.is_shared() || !self.is_outdated(host) {
            return;
        }
        let mine = self.game().clone();
        self.adopt_stored(host);
        let was_erased = self.saves.last_seen.is_none();
        if mine.is_under_way() && !was_erased && !self.game().continues(&mine) {
            self.session.remember(mine);
            self.remark(
                "This is the game from your other tab.",
                Some(("Bring back this tab’s", Action::BringBack)),
            );
        }
        self.send(Event::Resume, host);
    }

    pub(super) fn save(&mut self, host: &mut Host) {
        if std::mem::take(&mut self.saves.linked_to_own) {
            host.commands.push(Command::SetFragment(String::new()));
        }
        // Another window may have saved a different game meanwhile, which must not be lost.
        if self.is_outdated(host)
            && let Ok(Some(SavedGame { game: other, .. })) = host.store.read(&self.name())
            && other.is_under_way()
            && !self.game().continues(&other)
        {
            self.session.remember(other);
        }
        let setup = self.game().setup();
        if self.name() == OWN_GAME && setup != self.settings(host) {
            host.store.write(SETTINGS, &setup);
        }
        self.write(host);
    }

    /// Keeps the time played, unless that would overwrite another tab's game or undo an Erase.
    pub(super) fn save_clock(&mut self, host: &mut Host) {
        if self.game().is_under_way() && !self.is_outdated(host) {
            self.write(host);
        }
    }

    fn write(&mut self, host: &mut Host) {
        let (game, previous) = (self.game().clone(), self.session.previous().cloned());
        let saved = SavedGame { game, previous, link: self.saves.shared.clone() };
        host.store.write(&self.name(), &saved);
        self.saves.last_seen = Some(saved.encode());
    }

    /// Starts a game as `chosen`, or else like the last. After a shared game it becomes the visitor's
    /// own, with their settings, unless they have one under way.
    pub(super) fn start(&mut self, chosen: Option<Setup>, host: &mut Host) {
        let mut setup = chosen.unwrap_or(self.game().setup());
        if self.is_shared() {
            let own = host.store.read::<SavedGame>(&self.own_name()).ok().flatten();
            if own.is_some_and(|own| own.game.is_under_way()) {
                self.saves.shared = Some(link::write(&Game::new(setup), self.options.board));
            } else {
                let shared = self.game().clone();
                self.leave_shared(host);
                setup = chosen.unwrap_or(self.game().setup());
                self.session.replace(shared, self.session.previous().cloned());
            }
            host.commands.push(Command::SetFragment(self.saves.shared.clone().unwrap_or_default()));
        }
        self.send(Event::new_game(setup), host);
    }

    pub(super) fn copy_link(&mut self, fragment: String, host: &mut Host) {
        if self.is_shared() {
            self.saves.shared = Some(fragment.clone());
            self.write(host);
        } else {
            self.saves.linked_to_own = true;
        }
        host.commands.push(Command::CopyLink(fragment));
    }

    pub(super) fn open_link(&mut self, fragment: String, host: &mut Host) {
        host.commands.push(Command::ScrollIntoView);
        self.leave_shared(host);
        if self.saves.last_seen.is_some() && fragment == link::write(self.game(), self.options.board) {
            self.saves.linked_to_own = true;
            return;
        }
        let game = match link::read(&fragment, self.game().setup()) {
            Ok(game) => game,
            Err(error) => return self.remark(&format!("That link is damaged: {error}."), None),
        };
        self.save_clock(host);
        match host.store.read::<SavedGame>(SHARED_GAME).ok().flatten() {
            Some(saved) if saved.link.as_ref() == Some(&fragment) && !saved.game.position().is_over() => {
                self.session.replace(saved.game, saved.previous);
            }
            Some(saved) if saved.game.is_worth_keeping() => self.session.replace(game, Some(saved.game)),
            _ => self.session.replace(game, None),
        }
        self.saves =
            Saves { shared: Some(fragment), linked_to_own: false, last_seen: host.store.text(SHARED_GAME) };
        self.notice = None;
        let standing = words::standing(self.game().position(), self.game().setup().into());
        self.voice.say(&format!("A shared position. {standing}"));
        self.send(Event::Resume, host);
    }

    pub(super) fn leave_shared(&mut self, host: &mut Host) {
        self.saves.linked_to_own = false;
        if self.saves.shared.take().is_some() {
            self.load(host);
        }
    }
}
