//! Keeps the widget and its stored game in step. The board is the widget's own, or a link's.

use super::Play;
use crate::rules::Position;
use crate::session::link::{self, Link};
use crate::session::{Event, Game, Setup};
use crate::storage::{SETTINGS, Unreadable, boards};
use crate::view::{Action, words};
use crate::widget::{Command, Host};

#[derive(Default)]
pub(super) struct Saves {
    /// The link whose game is showing, in place of the widget's own.
    link: Option<Link>,
    /// Whether the fragment is a link to the widget's own position, which the next change outdates.
    linked_to_own: bool,
    /// A new game is not stored until something happens in it.
    is_stored: bool,
    /// The id of the game that was on the board before this one.
    replaced: Option<String>,
}

impl Play {
    pub(super) fn is_shared(&self) -> bool {
        self.saves.link.is_some()
    }

    /// Whether a link's game has left the link's position.
    pub(super) fn can_restart_link(&self) -> bool {
        self.saves.link.as_ref().is_some_and(|link| link.position.record() != self.game().record())
    }

    fn board(&self) -> String {
        let own = || self.options.save.as_deref().unwrap_or(boards::OWN).to_owned();
        self.saves.link.as_ref().map_or_else(own, boards::of_link)
    }

    fn settings(&self, host: &Host) -> Setup {
        let stored = host.store.read(SETTINGS).ok().flatten().filter(|_| self.options.save.is_none());
        stored.unwrap_or(self.options.setup)
    }

    /// What the board shows when it has no stored game.
    fn first_game(&self, host: &mut Host) -> Game {
        let identity = host.new_identity(&self.board());
        match &self.saves.link {
            Some(link) => Game::from_position(identity, link.setup, &link.position),
            None => Game::new(identity, self.settings(host)),
        }
    }

    pub(super) fn load(&mut self, host: &mut Host) {
        let found = boards::shown_on(&mut host.store, &self.board());
        (self.notice, self.saves.replaced, self.saves.is_stored) = (None, None, matches!(found, Ok(Some(_))));
        if found == Err(Unreadable) {
            self.remark(
                "Your saved game could not be read, so this is a new one. The old data is kept.",
                None,
            );
        }
        let game = found.ok().flatten().unwrap_or_else(|| self.first_game(host));
        self.session.replace(game);
        self.send(Event::Resume, host);
    }

    /// Takes in what other windows did. Returns whether that changed the board.
    pub(super) fn follow(&mut self, host: &mut Host) -> bool {
        let before = self.session.ticket();
        let shown = boards::shown_on(&mut host.store, &self.board());
        let copy = boards::game(&host.store, self.game().id());
        if let Ok(Some(copy)) = &copy {
            self.session.merge(copy);
            self.saves.is_stored = true;
        }
        if self.session.ticket() != before {
            self.notice = None;
        }
        let was_erased = self.saves.is_stored && copy == Ok(None);
        match shown {
            Ok(Some(other)) if other.id() != self.game().id() => self.switch_to(other, was_erased),
            _ if was_erased => {
                let had_lines = self.game().is_worth_keeping();
                self.load(host);
                if had_lines {
                    self.remark("Your games were erased, so this is a new one.", None);
                }
            }
            _ => {}
        }
        let has_moved = self.session.ticket() != before;
        if has_moved {
            self.stand_by(host);
        }
        has_moved
    }

    pub(super) fn explain_ignored_input(&mut self) {
        if self.notice.is_none() {
            self.remark("This game has moved on in another window. Here it is as it stands.", None);
        }
    }

    fn switch_to(&mut self, other: Game, was_erased: bool) {
        self.notice = None;
        if self.game().is_under_way() && !was_erased {
            self.saves.replaced = Some(self.game().id().to_owned());
            self.remark(
                "This is the game from your other window.",
                Some(("Bring back this one’s", Action::BringBack)),
            );
        }
        self.session.replace(other);
        self.saves.is_stored = true;
    }

    pub(super) fn save(&mut self, host: &mut Host) {
        if std::mem::take(&mut self.saves.linked_to_own) {
            host.commands.push(Command::SetFragment(String::new()));
        }
        boards::show(&mut host.store, &self.board(), self.game());
        self.saves.is_stored = true;
    }

    /// Keeps the time played, which no line has stored since the last.
    pub(super) fn save_clock(&self, host: &mut Host) {
        if self.game().is_under_way() {
            boards::keep(&mut host.store, self.game());
        }
    }

    /// The visitor's next game will be like `game`, if it is on their own board.
    fn keep_settings(&self, game: &Game, host: &mut Host) {
        if self.board() == boards::OWN && game.setup() != self.settings(host) {
            host.store.write(SETTINGS, &game.setup());
        }
    }

    fn begin(&mut self, game: Game, host: &mut Host) {
        self.save_clock(host);
        self.keep_settings(&game, host);
        if self.game().is_worth_keeping() {
            self.saves.replaced = Some(self.game().id().to_owned());
        }
        self.send(Event::Start(Box::new(game)), host);
    }

    /// A new game is always the visitor's own, even after a link. It has their settings, after any `change`.
    pub(super) fn start(&mut self, change: impl FnOnce(Setup) -> Setup, host: &mut Host) {
        if self.is_shared() {
            self.leave_shared(host);
            host.commands.push(Command::SetFragment(String::new()));
        }
        let settings = if self.board() == boards::OWN { self.settings(host) } else { self.game().setup() };
        let game = Game::new(host.new_identity(&self.board()), change(settings));
        self.begin(game, host);
    }

    /// On a link, any choice but a size plays on from its position.
    pub(super) fn choose(&mut self, setup: Setup, host: &mut Host) {
        let is_same_size = setup.size == self.game().state().size();
        match self.game().position().filter(|_| self.is_shared() && is_same_size) {
            Some(position) if position.is_over() => self.restart_link(setup, host),
            Some(position) => self.play_on(&position, setup, host),
            None if self.is_shared() => self.start(|own| Setup { size: setup.size, ..own }, host),
            None => self.start(|_| setup, host),
        }
    }

    pub(super) fn restart_link(&mut self, setup: Setup, host: &mut Host) {
        if let Some(link) = self.saves.link.clone() {
            self.play_on(&link.position, setup, host);
        }
    }

    pub(super) fn play_on(&mut self, position: &Position, setup: Setup, host: &mut Host) {
        let game = Game::from_position(host.new_identity(&self.board()), setup, position);
        self.begin(game, host);
    }

    pub(super) fn game_to_bring_back(&self, host: &Host) -> Option<Game> {
        let read = |id: &str| boards::game(&host.store, id).ok().flatten();
        let replaced = self.saves.replaced.as_deref().filter(|id| *id != self.game().id()).and_then(read);
        replaced.or_else(|| read(host.ledger.game_before(&self.board(), self.game().id())?))
    }

    pub(super) fn bring_back(&mut self, host: &mut Host) {
        if let Some(game) = self.game_to_bring_back(host) {
            self.save_clock(host);
            self.keep_settings(&game, host);
            self.saves.replaced = None;
            self.send(Event::BringBack(Box::new(game)), host);
        }
    }

    pub(super) fn copy_link(&mut self, host: &mut Host) {
        let fragment = link::write(self.game().record(), self.game().setup(), self.options.board);
        if self.is_shared() {
            // The address is about to be the new link, and a reload must find this game there.
            self.saves.link = link::read(&fragment, self.game().setup()).ok();
            self.save(host);
        } else {
            self.saves.linked_to_own = true;
        }
        host.commands.push(Command::CopyLink(fragment));
    }

    pub(super) fn open_link(&mut self, fragment: &str, host: &mut Host) {
        host.commands.push(Command::ScrollIntoView);
        self.leave_shared(host);
        let (record, setup) = (self.game().record(), self.game().setup());
        let is_own_position =
            self.saves.is_stored && fragment == link::write(record, setup, self.options.board);
        match link::read(fragment, setup) {
            // As after Copy link and a reload, unless the link has a game of its own.
            Ok(link)
                if is_own_position
                    && boards::shown_on(&mut host.store, &boards::of_link(&link)) == Ok(None) =>
            {
                self.saves.linked_to_own = true;
            }
            Ok(link) => {
                self.save_clock(host);
                self.saves.link = Some(link);
                self.load(host);
                let standing = words::standing(self.game().record(), self.game().lineup());
                self.voice.say(&format!("A shared position. {standing}"));
            }
            Err(error) => self.remark(&format!("That link is damaged: {error}."), None),
        }
    }

    pub(super) fn leave_shared(&mut self, host: &mut Host) {
        self.saves.linked_to_own = false;
        if self.is_shared() {
            self.save_clock(host);
            self.saves.link = None;
            self.load(host);
        }
    }
}
