//! Opens a position link's game in place of the widget's own game, and copies links.

use engine::rules::Record;

use super::sync::stored_game;
use super::{SavedGame, Update};
use crate::session::{Setup, link};
use crate::storage::slots;
use crate::widget::{Command, Host};

impl SavedGame {
    pub fn open_link(&mut self, fragment: &str, host: &mut Host) {
        host.commands.push(Command::ShowBoard);
        self.forget_link(host);
        let link = match link::read(fragment, self.game().setup()) {
            Ok(link) => link,
            Err(error) => return self.updates.push(Update::LinkDamaged(error)),
        };
        // After Copy link and a reload, the link just describes the widget's own game. That game
        // stays on the board, unless the link has a stored game of its own.
        let is_own_position = self.is_stored && fragment == self.fragment();
        if is_own_position && stored_game(host, &slots::of_link(&link)) == Ok(None) {
            self.is_linked_to_own = true;
            return;
        }
        self.save_clock(host);
        self.link = Some(link);
        self.load(host);
        self.updates.push(Update::LinkOpened);
    }

    /// Goes back to the widget's own game. Call this when the URL no longer has the link.
    pub fn forget_link(&mut self, host: &mut Host) {
        self.is_linked_to_own = false;
        if self.link.is_some() {
            self.save_clock(host);
            self.link = None;
            self.load(host);
        }
    }

    pub(super) fn leave_link(&mut self, host: &mut Host) {
        if self.link.is_some() {
            self.forget_link(host);
            host.commands.push(Command::ClearFragment);
        }
    }

    pub(super) fn restart_link(&mut self, setup: Setup, host: &mut Host) {
        if let Some(start) = self.start_of_link() {
            self.continue_from(start, setup, host);
        }
    }

    /// Returns the position that Start over goes back to. That is normally the link's position, but
    /// a link to a finished game has nothing to play, so there it is where the visitor's retry
    /// began.
    pub(super) fn start_of_link(&self) -> Option<Record> {
        let record = &self.link.as_ref()?.record;
        Some(match record.state().is_over() {
            true if record != self.game().record() => self.game().preset_record(),
            _ => record.clone(),
        })
    }

    pub(super) fn copy_link(&mut self, host: &mut Host) {
        let fragment = self.fragment();
        if self.link.is_some() {
            // The URL is about to become the new link, and a reload must find this game under it.
            self.link = link::read(&fragment, self.game().setup()).ok();
            self.save(host);
        } else {
            self.is_linked_to_own = true;
        }
        host.commands.push(Command::CopyLink(fragment));
    }

    fn fragment(&self) -> String {
        link::write(
            self.game().record(),
            self.game().setup(),
            self.options.board,
        )
    }
}
