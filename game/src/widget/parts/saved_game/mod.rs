//! The game on a board, synchronised with storage and with other windows. The game is stored in a
//! slot, which is either the widget's own or that of the position link that is open.
//!
//! This file has the type, its actions and the updates that it reports. `sync` loads, saves and
//! merges, `new_game` replaces one game with another, `undo` has Undo and Redo, `links` opens and
//! copies links, and `player_names` remembers names.

mod links;
mod new_game;
mod player_names;
mod sync;
mod undo;

use super::{GameOptions, notice};
use crate::catalogue::say;
use crate::session::link::{Link, LinkError};
use crate::session::{Event, Game, Identity, Pen, Rejection, Report, Session, Setup};
use crate::view::{Element, ElementRef, button, el};
use crate::widget::{Command, Host};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    New,
    /// Starts another game like this one. Unlike `New`, it stays on a link's position.
    Again,
    Choose(Setup),
    /// Switches the player with this pen from the computer to a person, or the other way round.
    HandOver(Pen),
    Undo,
    Redo,
    BringBack,
    CopyLink,
    RestartLink,
    LeaveLink,
    Export,
}

/// Something that has happened to the game, for the widget to announce.
pub enum Update {
    /// A line was drawn, and claimed this many boxes. The `Report` that describes it may come
    /// later.
    Drawn(u8),
    Report(Report),
    Rejected(Rejection),
    /// The board has changed, so earlier notices about it no longer apply.
    Replaced,
    Unreadable,
    Erased,
    /// Another window's game has replaced one that was in progress.
    Displaced,
    LinkOpened,
    LinkDamaged(LinkError),
    Exported(String),
}

pub struct SavedGame {
    options: GameOptions,
    session: Session,
    /// The link whose game is showing, in place of the widget's own.
    link: Option<Link>,
    /// Whether the URL's fragment is a link to the widget's own position, which the next change
    /// will make outdated.
    is_linked_to_own: bool,
    /// Whether the game is in storage. A new game is not stored until something happens in it.
    is_stored: bool,
    /// Whether storage is rejecting writes.
    is_save_failing: bool,
    /// The id of the game that was on the board before this one.
    replaced: Option<String>,
    /// The finished game that Undo went back from. Redo can return to it until the visitor plays a
    /// new move.
    undone_from: Option<Game>,
    /// The value of `Host::visible_ms` when time was last added to the game.
    clock_ms: u64,
    updates: Vec<Update>,
}

impl SavedGame {
    pub fn new(options: GameOptions) -> Self {
        Self {
            session: Session::new(options.new_game(Identity::default(), options.setup)),
            options,
            link: None,
            is_linked_to_own: false,
            is_stored: false,
            is_save_failing: false,
            replaced: None,
            undone_from: None,
            clock_ms: 0,
            updates: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// Returns a number that changes whenever the board does.
    pub fn version(&self) -> u32 {
        self.session.version()
    }

    pub fn take_updates(&mut self) -> Vec<Update> {
        std::mem::take(&mut self.updates)
    }

    pub fn options(&self) -> &GameOptions {
        &self.options
    }

    /// Returns whether the board has the same lines as the page's static markup.
    pub fn matches_static_markup(&self) -> bool {
        let initial = self
            .options
            .new_game(Identity::default(), self.options.setup);
        self.game().state().board() == initial.state().board()
    }

    pub fn act(&mut self, action: GameAction, host: &mut Host) {
        match action {
            GameAction::New => self.start(|settings| settings, host),
            GameAction::Again => self.play_again(host),
            GameAction::Choose(setup) => self.choose(setup, host),
            GameAction::HandOver(pen) => self.hand_over(pen, host),
            GameAction::Undo => self.undo(host),
            GameAction::Redo => self.redo(host),
            GameAction::BringBack => self.bring_back(host),
            GameAction::CopyLink => self.copy_link(host),
            GameAction::RestartLink => self.restart_link(self.game().setup(), host),
            GameAction::LeaveLink => self.leave_link(host),
            GameAction::Export => self.updates.push(Update::Exported(host.export())),
        }
        if matches!(
            action,
            GameAction::BringBack | GameAction::RestartLink | GameAction::LeaveLink
        ) {
            host.commands.push(Command::Focus(ElementRef::Board));
        }
    }

    /// Like `try_send`, but reports a rejection as an `Update`.
    pub fn send(&mut self, event: Event, host: &mut Host) {
        if let Err(rejection) = self.try_send(event, host) {
            self.updates.push(Update::Rejected(rejection));
        }
    }

    pub fn try_send(&mut self, event: Event, host: &mut Host) -> Result<(), Rejection> {
        let report = self.session.handle(event)?;
        if let Event::Draw(_) | Event::Reply(_) = event {
            let last = self.session.game().record().moves().last();
            self.updates
                .extend(last.map(|played| Update::Drawn(played.boxes)));
        }
        self.updates.extend(report.map(Update::Report));
        // A page must not store anything just because the computer made the opening move.
        if self.is_stored || self.game().has_human_move() {
            self.save(host);
        }
        Ok(())
    }

    /// Records that the visitor had help, so that this game cannot set a best time.
    pub fn mark_assisted(&mut self, host: &mut Host) {
        if self.session.mark_assisted() {
            self.save(host);
        }
    }

    pub fn can_bring_back(&self, host: &Host) -> bool {
        self.game_to_bring_back(host).is_some()
    }

    pub fn link_notice<A: From<GameAction>>(&self) -> Option<Element<A>> {
        let has_moved_on = self.start_of_link()? != *self.game().record();
        let buttons = el("div", "dab-buttons")
            .child(has_moved_on.then(|| button(say!(LinkStartOver), GameAction::RestartLink)))
            .child(button(say!(LinkLeave), GameAction::LeaveLink));
        Some(notice(say!(LinkNotice)).child(buttons))
    }

    pub fn save_error_notice<A: From<GameAction>>(&self) -> Option<Element<A>> {
        let export = button(say!(ButtonExport), GameAction::Export);
        self.is_save_failing.then(|| {
            notice(say!(SaveRefused))
                .attr("role", "alert")
                .child(export)
        })
    }
}
