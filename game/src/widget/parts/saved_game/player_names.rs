//! The players' names. They belong to the visitor rather than to one game, so each new game gets
//! the names that were last typed.

use super::SavedGame;
use crate::session::{Controller, Names, Pen, Setup};
use crate::storage::names;
use crate::widget::Host;

impl SavedGame {
    /// Renames a player. A finished game keeps its names, so in that case a new game is started
    /// first.
    pub fn rename(&mut self, pen: Pen, name: &str, host: &mut Host) {
        if self.game().state().is_over() && self.game().has_human_move() {
            self.play_again(host);
        }
        self.session.rename(pen, name);
        if !self.has_own_names() {
            let (others, controller) = (
                self.names_for_next(host),
                self.game().lineup().controller(pen),
            );
            names::remember(&mut host.store, others, pen, controller, name);
        }
        self.save(host);
    }

    /// Switches `pen` between the computer and a person. A name that was typed before Computer was
    /// unticked is assumed to be meant for the person.
    pub(super) fn hand_over(&mut self, pen: Pen, host: &mut Host) {
        let setup = self.game().setup();
        let was_computer = setup.lineup.controller(pen) == Controller::Computer;
        let typed = self.game().names.get(pen, Controller::Computer).to_owned();
        let lineup = setup.lineup.with_computer_toggled(pen);
        self.choose(Setup { lineup, ..setup }, host);
        let is_unnamed = self.game().names.get(pen, Controller::Here).is_empty();
        if was_computer && is_unnamed && !typed.is_empty() {
            self.rename(pen, &typed, host);
        }
    }

    /// Returns the names that the visitor last typed, or `None` if there are none or the block sets
    /// its own.
    pub(super) fn remembered_names(&self, host: &Host) -> Option<Names> {
        names::remembered(&host.store).filter(|_| !self.has_own_names())
    }

    pub(super) fn names_for_next(&self, host: &Host) -> Names {
        (self.remembered_names(host)).unwrap_or_else(|| self.game().names.clone())
    }

    /// Returns whether the `game` block sets the players' names.
    fn has_own_names(&self) -> bool {
        !self.options.names.list().is_empty()
    }
}
