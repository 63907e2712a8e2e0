//! Undo, Redo and retrying from an earlier position. A finished game never changes, so going back
//! in one starts a new game from its moves.

use engine::rules::Record;

use super::SavedGame;
use crate::session::{Event, Game, Report, Setup};
use crate::widget::Host;

impl SavedGame {
    /// Starts a new game from `record`, which holds the first moves of the current game.
    pub(super) fn continue_from(&mut self, record: Record, setup: Setup, host: &mut Host) {
        let identity = host.new_identity(&self.slot());
        self.begin(self.game().continued(identity, setup, record), host);
    }

    /// Plays on from an earlier position. If that position came from imported moves, the visitor
    /// has no side yet, and takes the side to move.
    pub fn try_again(&mut self, record: Record, host: &mut Host) {
        let mut setup = self.game().setup();
        if setup.lineup.visitor().is_some() && !self.game().was_played_here(record.moves().len()) {
            setup.lineup = setup.lineup.with_purple_at(record.state().turn());
        }
        self.continue_from(record, setup, host);
    }

    pub fn can_undo(&self) -> bool {
        self.game().before_last_turn().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.game().can_redo() || self.game_to_redo().is_some()
    }

    pub(super) fn undo(&mut self, host: &mut Host) {
        let game = self.game();
        match game.before_last_turn().filter(|_| !game.can_undo()) {
            Some(before) => {
                let source = self.game_to_redo().unwrap_or(game).clone();
                self.continue_from(before, game.setup(), host);
                self.undone_from = Some(source);
            }
            None => self.send(Event::Undo, host),
        }
    }

    pub(super) fn redo(&mut self, host: &mut Host) {
        let Some(source) = self.game_to_redo().cloned() else {
            return self.send(Event::Redo, host);
        };
        let (moves, shown) = (source.record().moves(), self.game().record().moves().len());
        let is_persons = |&step: &usize| !source.lineup().is_computer(moves[step].seat);
        match (shown + 1..moves.len()).find(is_persons) {
            Some(step) => {
                let record = source.record().truncated(step);
                self.continue_from(record, source.setup(), host);
                self.undone_from = Some(source);
            }
            None => self.put_on_board(source, Report::BroughtBack, host),
        }
    }

    fn game_to_redo(&self) -> Option<&Game> {
        (self.undone_from.as_ref()).filter(|_| !self.game().has_human_move())
    }
}
