//! A board's game, kept in step with storage. The board is the widget's own, or a link's.

mod links;
mod naming;
mod playing_on;
mod replacing;
mod storing;

use super::{GameOptions, notice};
use crate::catalogue::say;
use crate::session::link::{Link, LinkError};
use crate::session::{Event, Game, Identity, Pen, Rejection, Report, Session, Setup};
use crate::view::{Element, ElementRef, button, el};
use crate::widget::{Command, Host};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    New,
    /// Another game like this one, which on a link is not the visitor's own.
    Again,
    Choose(Setup),
    /// Has a person play this pen in place of the computer, or the other way round.
    HandOver(Pen),
    Undo,
    Redo,
    BringBack,
    CopyLink,
    RestartLink,
    LeaveLink,
    Export,
}

/// What has happened to the game, for the widget to tell.
pub enum Update {
    /// A line that claimed so many boxes. It may be some time before a report tells of it.
    Drawn(u8),
    Report(Report),
    Rejected(Rejection),
    /// What was said of the board before no longer holds.
    Replaced,
    Unreadable,
    Erased,
    /// Another window's game has taken the place of one that is under way.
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
    /// Whether the fragment is a link to the widget's own position, which the next change outdates.
    is_linked_to_own: bool,
    /// A new game is not stored until something happens in it.
    is_stored: bool,
    /// Whether storage is refusing what is written.
    is_refused: bool,
    /// The id of the game that was on the board before this one.
    replaced: Option<String>,
    /// The game that Undo left, while the board has only its lines.
    undone_from: Option<Game>,
    /// The host's visible clock when time was last added to the game.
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
            is_refused: false,
            replaced: None,
            undone_from: None,
            clock_ms: 0,
            updates: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// Changes whenever the board does.
    pub fn version(&self) -> u32 {
        self.session.version()
    }

    pub fn take_updates(&mut self) -> Vec<Update> {
        std::mem::take(&mut self.updates)
    }

    pub fn options(&self) -> &GameOptions {
        &self.options
    }

    /// Whether the board has the lines that the page was painted with.
    pub fn is_as_painted(&self) -> bool {
        let painted = self
            .options
            .new_game(Identity::default(), self.options.setup);
        self.game().state().board() == painted.state().board()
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

    /// A refusal becomes news.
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
        // A page is not to store anything just because the computer opens its game.
        if self.is_stored || self.game().is_worth_keeping() {
            self.save(host);
        }
        Ok(())
    }

    /// The visitor had help, so this game cannot set a best time.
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

    pub fn refusal_notice<A: From<GameAction>>(&self) -> Option<Element<A>> {
        let export = button(say!(ButtonExport), GameAction::Export);
        self.is_refused.then(|| {
            notice(say!(SaveRefused))
                .attr("role", "alert")
                .child(export)
        })
    }
}
