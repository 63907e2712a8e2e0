//! My games on a site that has a relay. It is the archive widget, but an invitation begins a live
//! game, which is shown in place of the list.
//!
//! `game` is the game on the board, and `markup` renders it, with `qr_code`. `news` is what the
//! player is told about the others, `announcements` says it, and `saved` keeps the game in storage.

mod announcements;
mod game;
mod markup;
mod news;
mod qr_code;
mod saved;

use serde::{Deserialize, Serialize};

pub use self::game::LiveAction;
use self::game::LiveGame;
use super::archive::{Archive, ArchiveAction};
use super::parts::PageUrls;
use super::{Command, Host, Input, Widget};
use crate::catalogue::say;
use crate::live::{LiveLink, Relay};
use crate::session::{correspondence, live};
use crate::view::Element;

/// What the generator tells the widget.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveOptions {
    /// The pages to link to.
    pub places: PageUrls,
    /// The site's relay.
    pub relay: Relay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Archive(ArchiveAction),
    Game(LiveAction),
}

pub struct LiveArchive {
    id: String,
    options: LiveOptions,
    archive: Archive,
    game: Option<LiveGame>,
}

impl Widget for LiveArchive {
    type Action = Action;

    fn read(id: &str, spec: &str) -> Option<Self> {
        Some(Self::new(id, super::options(spec, "live")?))
    }

    fn handle(&mut self, input: Input, host: &mut Host) {
        let is_outdated = self.sync_from_storage(host);
        match (input, &mut self.game) {
            (Input::Start, _) => {
                self.options.places = self.options.places.resolved(host);
                self.archive.handle(Input::Start, host);
            }
            (Input::Link(fragment), _) if is_for_live_game(&fragment) => {
                self.open(&fragment, host);
            }
            // A link within the page has replaced the address, which a reload needs.
            (Input::Link(fragment), Some(game)) if !Archive::opens(&fragment) => {
                game.set_address(host);
            }
            (input @ (Input::Link(_) | Input::LinkGone), _) => {
                self.close(host);
                self.archive.handle(input, host);
            }
            (Input::Board(_), Some(_)) if is_outdated => {}
            (input, Some(game)) => game.handle(input, host),
            (input, None) => self.archive.handle(input, host),
        }
    }

    fn act(&mut self, action: Action, host: &mut Host) {
        self.sync_from_storage(host);
        match (action, &mut self.game) {
            (Action::Archive(action), _) => self.archive.act(action, host),
            (Action::Game(LiveAction::BackToList), _) => {
                self.close(host);
                self.archive.act(ArchiveAction::BackToList, host);
            }
            (Action::Game(LiveAction::PlayByLink), Some(game)) => {
                let fragment = correspondence::invitation_by_link(game.discard(host));
                self.close(host);
                self.archive.handle(Input::Link(fragment), host);
            }
            (Action::Game(LiveAction::PlayOnThisScreen), Some(game)) => {
                let url = self.options.places.game_among_friends(game.discard(host));
                self.close(host);
                host.commands.push(Command::ClearFragment);
                host.commands.extend(url.map(Command::Navigate));
            }
            (Action::Game(action), Some(game)) => game.act(action, host),
            (Action::Game(_), None) => {}
        }
    }

    fn view(&self) -> Element<Action> {
        match &self.game {
            Some(game) => game.view().map(&mut Action::Game),
            None => self.archive.view().map(&mut Action::Archive),
        }
    }
}

impl LiveArchive {
    pub fn new(id: &str, options: LiveOptions) -> Self {
        Self {
            id: id.to_owned(),
            archive: Archive::new(id, options.places.clone()),
            options,
            game: None,
        }
    }

    #[cfg(test)]
    pub fn room(&self) -> Option<&crate::live::Room> {
        self.game.as_ref().map(LiveGame::room)
    }

    /// Merges in what other windows have stored, and returns whether that changed the board.
    fn sync_from_storage(&mut self, host: &mut Host) -> bool {
        let synced = (self.game.as_mut()).map_or(Some(false), |game| game.sync_from_storage(host));
        if synced.is_none() {
            self.close(host);
            self.archive.show_list_with(say!(PostGone), host);
            host.commands.push(Command::ClearFragment);
        }
        synced != Some(false)
    }

    fn open(&mut self, fragment: &str, host: &mut Host) {
        self.close(host);
        let (id, options) = (self.id.as_str(), self.options.clone());
        let damaged = |error: &dyn std::fmt::Display| say!(LinkDamaged, fault = error);
        let opened = if let Some(game_id) = live::game_in_link(fragment) {
            let room = saved::room_of_game(&host.store, game_id).ok_or_else(|| say!(LiveNotStored));
            room.map(|room| LiveGame::resume(id, options, room, host))
        } else if let Some(start) = correspondence::read_invitation(fragment) {
            (start.map(|start| LiveGame::begin(id, options, start, host)))
                .map_err(|error| damaged(&error))
        } else {
            (LiveLink::read(fragment).map(|link| LiveGame::open(id, options, &link, host)))
                .map_err(|error| damaged(&error))
        };
        match opened {
            Ok(game) => {
                self.game = Some(game);
                self.archive.handle(Input::LinkGone, host);
            }
            Err(message) => self.archive.show_list_with(message, host),
        }
    }

    fn close(&mut self, host: &mut Host) {
        if let Some(game) = self.game.take() {
            game.leave(host);
        }
    }
}

fn is_for_live_game(fragment: &str) -> bool {
    let is_invitation = correspondence::read_invitation(fragment).is_some();
    (is_invitation && !correspondence::asks_for_links(fragment)) || live::is_link(fragment)
}
