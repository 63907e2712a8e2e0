//! What a stored game has if it is played live. `crate::live` plays it.

use engine::rules::{Record, Seat, State};

use super::{Controller, Game, Identity, Lineup, Names, Pen, Setup, link};

/// The board name of every live game. It is stored with each game, so it must not change.
pub const BOARD: &str = "live";
const INVITATION: &str = "live=";
const RESUME: &str = "resume=";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Live {
    pub resigned: Option<Seat>,
    /// The keys and the logs, as text. It is empty once a rematch has taken them over.
    pub room: String,
}

/// Creates the copy of a live game that the player at `seat` keeps.
pub fn begin(id: String, start: State, seat: Seat) -> Game {
    let home = BOARD.to_owned();
    let lineup = Lineup::of_friends(&start, Pen::Purple)
        .against(Controller::Remote)
        .with_purple_at(seat);
    let setup = Setup {
        lineup,
        ..Setup::default()
    };
    Game::from_record(Identity { id, home }, setup, Record::new(start))
}

/// Returns whether `fragment` leads to a live game that has been begun.
pub fn is_link(fragment: &str) -> bool {
    fragment.starts_with(INVITATION) || fragment.starts_with(RESUME)
}

/// Returns the fragment that opens a live game that this browser has stored.
pub fn link_to(game: &Game) -> String {
    format!("{RESUME}{}", game.id())
}

/// Reverses [`link_to`], as far as the game's id.
pub fn game_in_link(fragment: &str) -> Option<&str> {
    link::parts(fragment).next()?.strip_prefix(RESUME)
}

impl Game {
    pub fn resigned(&self) -> Option<Seat> {
        self.live.as_ref()?.resigned
    }

    /// Returns whether the last line is drawn, or somebody has resigned.
    pub fn is_over(&self) -> bool {
        self.state().is_over() || self.resigned().is_some()
    }

    /// Returns who wins because another has resigned. With more than two players, nobody does.
    pub fn winner_by_resignation(&self) -> Option<Seat> {
        let seat = self.resigned().filter(|_| self.lineup.players() == 2)?;
        Some(self.state().seats().after(seat))
    }

    pub fn has_room(&self) -> bool {
        self.live.as_ref().is_some_and(|live| !live.room.is_empty())
    }

    /// Returns a copy that replaces this one when the two are merged.
    #[must_use]
    pub fn without_room(&self) -> Self {
        let live = Live {
            resigned: self.resigned(),
            room: String::new(),
        };
        let mut copy = self.clone();
        copy.update_live(self.record.clone(), self.names.clone(), live, 0);
        copy
    }

    /// Marks whether the visitor has drawn a line that has yet to reach the relay.
    pub fn set_unsent(&mut self, is_unsent: bool) {
        if std::mem::replace(&mut self.is_unsent, is_unsent) != is_unsent {
            self.revision = self.revision.saturating_add(1);
        }
    }

    /// Does nothing unless `live` is new, since the rest follows from that.
    pub fn update_live(&mut self, record: Record, names: Names, live: Live, now: u64) {
        if self.live.as_ref() != Some(&live) {
            (self.names, self.live) = (names, Some(live));
            self.switch_to_version(record, now.max(self.played_at.saturating_add(1)));
        }
    }
}
