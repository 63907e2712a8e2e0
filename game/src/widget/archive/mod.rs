//! The archive widget, which visitors know as My games. It lists every stored game, and shows a
//! correspondence game in place of the list while one is open.
//!
//! `list` has the paged list, `entry` renders one game in it, `filter` selects the games, and
//! `action` has the list's actions.

mod action;
mod entry;
mod filter;
mod list;

use engine::rules::Size;

pub use self::action::ListAction;
use self::list::GameList;
use super::correspondence::{CorrespondenceAction, CorrespondenceGame};
use super::parts::{
    Announcer, BackupAction, BackupOffer, PageUrls, loading_message, notice, unreadable_notice,
};
use super::{Command, Host, Input, Shortcut, Widget};
use crate::catalogue::say;
use crate::session::correspondence::{self, GameLink, GameLinkError};
use crate::session::{Game, Setup, live};
use crate::view::forms::{self, labelled, select};
use crate::view::{Element, ElementRef, Field, button, el, text};

const OFFERED_SIDES: std::ops::RangeInclusive<u8> = 3..=Size::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArchiveAction {
    List(ListAction),
    Correspondence(CorrespondenceAction),
    Backup(BackupAction),
    BackToList,
}

impl From<ListAction> for ArchiveAction {
    fn from(action: ListAction) -> Self {
        Self::List(action)
    }
}

impl From<CorrespondenceAction> for ArchiveAction {
    fn from(action: CorrespondenceAction) -> Self {
        Self::Correspondence(action)
    }
}

pub struct Archive {
    id: String,
    page_urls: PageUrls,
    list: GameList,
    correspondence_game: Option<CorrespondenceGame>,
    /// The board size for the next correspondence game.
    size: Size,
    announcer: Announcer<ArchiveAction>,
    backup: BackupOffer,
    unreadable: usize,
    is_save_failing: bool,
    has_started: bool,
}

/// Validates a link to the archive. Returns `None` if `fragment` is neither an invitation nor a
/// game link.
pub fn check(fragment: &str) -> Option<Result<(), GameLinkError>> {
    match correspondence::read_invitation(fragment) {
        Some(start) => Some(start.map(drop)),
        None => correspondence::is_game_link(fragment).then(|| GameLink::read(fragment).map(drop)),
    }
}

impl Widget for Archive {
    type Action = ArchiveAction;

    fn read(id: &str, spec: &str) -> Option<Self> {
        Some(Self::new(id, super::options(spec, "archive")?))
    }

    fn handle(&mut self, input: Input, host: &mut Host) {
        let is_outdated = self.sync_from_storage(host);
        match (input, &mut self.correspondence_game) {
            (Input::Start, _) => {
                self.has_started = true;
                self.page_urls = self.page_urls.resolved(host);
            }
            (Input::Link(fragment), _) if check(&fragment).is_some() => self.open(&fragment, host),
            (Input::Link(fragment), _) if self.list.open_link(&fragment).is_some() => self.close(),
            (Input::Link(fragment), _) if live::is_link(&fragment) => {
                self.show_list_with(say!(ArchiveNoRelay), host);
            }
            (Input::LinkGone, Some(_)) => self.close(),
            (Input::Board(input), Some(correspondence_game)) if !is_outdated => {
                correspondence_game.handle_board_input(input, &mut self.announcer, host);
            }
            (Input::Shortcut(Shortcut::Undo), Some(correspondence_game)) => {
                correspondence_game.act(CorrespondenceAction::Undo, &mut self.announcer, host);
            }
            (Input::Shortcut(Shortcut::ListOffers), Some(correspondence_game)) => {
                self.announcer
                    .show_and_say(text::offers(correspondence_game.game().state()));
            }
            (Input::Edited(Field::Name(_), name), Some(correspondence_game)) => {
                correspondence_game.rename(&name, host);
            }
            (Input::Edited(Field::Board, size), _) => self.size = size.parse().unwrap_or(self.size),
            (Input::Edited(Field::Opponent, key), _) => {
                self.list.choose_opponent(&key, host);
                self.list.refresh(host);
                self.announcer.say(self.list.summary());
            }
            (Input::Shared, Some(correspondence_game)) => correspondence_game.mark_sent(host),
            (Input::Copied(true), Some(correspondence_game)) => {
                correspondence_game.mark_sent(host);
                self.announcer.show_and_say(say!(PostCopied));
            }
            (Input::Copied(false), _) => self.announcer.show_and_say(say!(AnalysisNotCopied)),
            _ => {}
        }
        self.after_input(host);
    }

    fn act(&mut self, action: ArchiveAction, host: &mut Host) {
        self.sync_from_storage(host);
        match (action, &mut self.correspondence_game) {
            (ArchiveAction::List(action), _) => {
                self.list
                    .act(action, &self.page_urls, &mut self.announcer, host);
            }
            (ArchiveAction::Correspondence(CorrespondenceAction::Review), Some(shown)) => {
                let game = shown.game();
                self.page_urls.review(game, game.record().clone(), host);
            }
            (ArchiveAction::Correspondence(action), Some(correspondence_game)) => {
                correspondence_game.act(action, &mut self.announcer, host);
            }
            (ArchiveAction::Correspondence(_), None) => {}
            (ArchiveAction::Backup(action), _) => self.backup.act(action, host),
            (ArchiveAction::BackToList, _) => {
                self.close();
                self.list.set_address(host);
                host.commands.extend([
                    Command::IgnoreDoubleTap,
                    Command::Focus(ElementRef::Results),
                ]);
            }
        }
        self.after_input(host);
        if let ArchiveAction::List(ListAction::Show(_)) = action {
            self.announcer.say(self.list.summary());
        }
    }

    fn view(&self) -> Element<ArchiveAction> {
        let game = self
            .correspondence_game
            .as_ref()
            .map(CorrespondenceGame::game);
        root(game, self.has_started)
            .child(
                self.correspondence_game
                    .as_ref()
                    .map(|correspondence_game| self.correspondence_view(correspondence_game)),
            )
            .child(self.correspondence_game.is_none().then(|| self.list_view()))
            .child(self.announcer.live_region())
    }
}

/// Renders the widget's root element, with `game` on the board if there is one.
pub(super) fn root<A>(game: Option<&Game>, has_started: bool) -> Element<A> {
    let position = game.map(|game| game.record().to_string());
    el("div", "dab dab-archive")
        .attr("role", "group")
        .attr("aria-label", say!(GoArchive))
        .attr_if(has_started, "tabindex", -1)
        .attr_if(
            game.is_some(),
            "data-position",
            position.unwrap_or_default(),
        )
}

/// Renders the choice of a size for a game with a friend. `chosen` is offered even if it is unusual.
pub(super) fn size_select<A>(chosen: Size) -> Element<A> {
    let mut sizes = Vec::from_iter(OFFERED_SIDES.map(Size::square));
    sizes.extend((!sizes.contains(&chosen)).then_some(chosen));
    let options = (sizes.into_iter()).map(|size| (size.to_string(), text::size(size)));
    select(Field::Board, &chosen.to_string(), options)
}

impl Archive {
    pub fn new(id: &str, page_urls: PageUrls) -> Self {
        Self {
            id: id.to_owned(),
            page_urls,
            list: GameList::default(),
            correspondence_game: None,
            size: Size::square(4),
            announcer: Announcer::new(),
            backup: BackupOffer::default(),
            unreadable: 0,
            is_save_failing: false,
            has_started: false,
        }
    }

    /// Returns whether `fragment` changes what the archive shows.
    pub(super) fn opens(fragment: &str) -> bool {
        check(fragment).is_some() || GameList::default().open_link(fragment).is_some()
    }

    pub(super) fn show_list_with(&mut self, notice: String, host: &mut Host) {
        self.close();
        self.announcer.show_and_say(notice);
        self.after_input(host);
    }

    /// Merges in what other windows have stored, and returns whether that changed the board.
    fn sync_from_storage(&mut self, host: &mut Host) -> bool {
        let synced = self
            .correspondence_game
            .as_mut()
            .map_or(Some(false), |correspondence_game| {
                correspondence_game.sync_from_storage(host)
            });
        match synced {
            Some(false) => {}
            Some(true) => self.announcer.show_and_say(say!(OtherWindowMovedOn)),
            None => {
                self.close();
                self.announcer.show_and_say(say!(PostGone));
                host.commands.push(Command::ClearFragment);
            }
        }
        synced != Some(false)
    }

    fn after_input(&mut self, host: &mut Host) {
        host.sync();
        self.is_save_failing = !host.store.is_saving();
        if self.correspondence_game.is_none() {
            self.list.refresh(host);
            self.backup.refresh(host);
            self.unreadable = host.storage_index.unreadable_games();
        }
    }

    fn open(&mut self, fragment: &str, host: &mut Host) {
        self.close();
        let opened = match correspondence::read_invitation(fragment) {
            Some(start) => start
                .map(|start| CorrespondenceGame::begin(&self.id, start, &mut self.announcer, host)),
            None => CorrespondenceGame::open(&self.id, fragment, &mut self.announcer, host),
        };
        match opened {
            Ok(correspondence_game) => {
                self.correspondence_game = Some(correspondence_game);
                host.commands
                    .extend([Command::IgnoreDoubleTap, Command::ShowBoard]);
            }
            Err(error) => self
                .announcer
                .show_and_say(say!(LinkDamaged, fault = error)),
        }
    }

    fn close(&mut self) {
        self.correspondence_game = None;
        self.announcer.clear_notice();
    }

    fn save_error_notice(&self) -> Option<Element<ArchiveAction>> {
        self.is_save_failing
            .then(|| notice(say!(PostNotSaved)).attr("role", "alert"))
    }

    fn correspondence_view(
        &self,
        correspondence_game: &CorrespondenceGame,
    ) -> Element<ArchiveAction> {
        let panel = el("div", "dab-panel")
            .child(self.announcer.notice())
            .child(self.save_error_notice())
            .child(correspondence_game.details(&self.page_urls))
            .child(button(say!(PostBackToList), ArchiveAction::BackToList));
        el("div", "dab-desk")
            .child(correspondence_game.table())
            .child(panel)
    }

    fn list_view(&self) -> Element<ArchiveAction> {
        let sizes = size_select(self.size).attr_if(!self.has_started, "disabled", "");
        let invitation = el("div", "dab-row dab-invitation")
            .child(labelled(say!(MenuSize), sizes))
            .child(
                forms::link(
                    self.page_urls.invitation_label(),
                    &format!(
                        "#{}",
                        correspondence::invitation(Setup {
                            size: self.size,
                            ..Setup::default()
                        })
                    ),
                )
                .class("dab-button primary"),
            );
        let summary = el("p", "dab-count")
            .is(ElementRef::Results)
            .attr("tabindex", -1);
        let summary = match self.has_started {
            true => summary.child(self.list.summary()),
            false => summary.child(loading_message(say!(ArchiveNoScript))),
        };
        el("div", "dab-stack dab-list")
            .child(invitation)
            .child(self.announcer.notice())
            .child(self.list.filters(self.has_started))
            .child(self.save_error_notice())
            .child(unreadable_notice(self.unreadable))
            .child(summary)
            .child(self.list.games(&self.page_urls))
            .child(
                self.backup
                    .view(ArchiveAction::Backup)
                    .map(|offer| el("div", "").child(offer)),
            )
    }
}
