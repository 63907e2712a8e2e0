//! The state machine for playing a game. [`Session::handle`] applies an [`Event`], and returns a
//! [`Report`] of what happened or a [`Rejection`].

use engine::rules::{Line, MoveError};

use super::{Game, Pen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A person draws a line.
    Draw(Line),
    /// The computer draws a line.
    Reply(Line),
    Undo,
    Redo,
}

/// Something that the players should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// Moves were played, starting with the move at this index.
    Played(usize),
    Undone(Vec<Line>),
    Started {
        replaced_unfinished: bool,
    },
    /// An earlier game was put back on the board.
    BroughtBack,
}

/// Why an [`Event`] could not be applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rejection {
    Illegal(MoveError),
    ComputersTurn,
    GameOver,
    NothingToUndo,
    NothingToRedo,
}

/// A game that is being played, with the current time and a note of which moves have been reported.
#[derive(Clone, Debug)]
pub struct Session {
    game: Game,
    /// The time of the last tick, in milliseconds since 1970.
    now: u64,
    version: u32,
    /// The index of the first move that has not been reported yet.
    unreported: usize,
}

impl Session {
    pub fn new(game: Game) -> Self {
        Self {
            unreported: first_unreported(&game),
            game,
            now: 0,
            version: 0,
        }
    }

    /// Switches to another game.
    pub fn replace(&mut self, game: Game) {
        *self = Self {
            version: self.version.wrapping_add(1),
            now: self.now,
            ..Self::new(game)
        };
    }

    /// Merges another copy of this game into it. A copy of a different game is ignored.
    pub fn merge(&mut self, copy: &Game) {
        match self.game.merged(copy) {
            Some(merged) if merged.record() == self.game.record() => self.game = merged,
            Some(merged) => self.replace(merged),
            None => {}
        }
    }

    /// Advances the clock. The page has been visible for another `visible_ms`, and the time is
    /// `now`.
    pub fn tick(&mut self, visible_ms: u32, now: u64) {
        self.game.add_time(visible_ms);
        self.now = now;
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Returns a number that changes whenever the board does.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Records that the visitor had help, so this game cannot set a best time. Returns whether that
    /// changed anything.
    pub fn mark_assisted(&mut self) -> bool {
        self.game.mark_assisted()
    }

    pub fn mark_sent(&mut self) {
        self.game.mark_sent();
    }

    pub fn rename(&mut self, pen: Pen, name: &str) {
        self.game.rename(pen, name);
    }

    /// Applies `event`. Returns `Ok(None)` in the middle of the computer's turn, because the whole
    /// turn is reported at once when it ends.
    pub fn handle(&mut self, event: Event) -> Result<Option<Report>, Rejection> {
        let mut report = Report::Played(self.unreported);
        match event {
            Event::Draw(_) if self.game.state().is_over() => return Err(Rejection::GameOver),
            Event::Draw(_) if self.game.is_computers_turn() => {
                return Err(Rejection::ComputersTurn);
            }
            Event::Draw(line) | Event::Reply(line) => {
                self.game.play(line).map_err(Rejection::Illegal)?;
            }
            Event::Undo if !self.game.can_undo() => return Err(Rejection::NothingToUndo),
            Event::Undo => {
                let mut lines = self.game.record().lines();
                self.game.undo();
                report = Report::Undone(lines.split_off(self.game.record().moves().len()));
            }
            Event::Redo if !self.game.can_redo() => return Err(Rejection::NothingToRedo),
            Event::Redo => self.game.redo(),
        }
        self.game.mark_played(self.now);
        self.version = self.version.wrapping_add(1);
        if matches!(event, Event::Reply(_)) && self.game.is_computers_turn() {
            return Ok(None);
        }
        self.unreported = first_unreported(&self.game);
        Ok(Some(report))
    }
}

/// Returns the index of the first move to report next. If the computer is in the middle of a turn,
/// that is the first move of the turn.
fn first_unreported(game: &Game) -> usize {
    if game.is_computers_turn() {
        game.record().turn_start()
    } else {
        game.record().moves().len()
    }
}
