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
    /// The moves from this number on were played.
    Played(usize),
    Undone(Vec<Line>),
    Started {
        replaced_unfinished: bool,
    },
    BroughtBack,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rejection {
    Illegal(MoveError),
    ComputersTurn,
    GameOver,
    NothingToUndo,
    NothingToRedo,
}

#[derive(Clone, Debug)]
pub struct Session {
    game: Game,
    /// Milliseconds since 1970.
    now: u64,
    version: u32,
    /// The first move that has not been reported yet.
    unreported: usize,
}

impl Session {
    pub fn new(game: Game) -> Self {
        Self {
            unreported: first_unheard(&game),
            game,
            now: 0,
            version: 0,
        }
    }

    /// Continues with another game.
    pub fn replace(&mut self, game: Game) {
        *self = Self {
            version: self.version.wrapping_add(1),
            now: self.now,
            ..Self::new(game)
        };
    }

    /// Takes in another copy of this game.
    pub fn merge(&mut self, copy: &Game) {
        match self.game.merged(copy) {
            Some(merged) if merged.record() == self.game.record() => self.game = merged,
            Some(merged) => self.replace(merged),
            None => {}
        }
    }

    /// `visible_ms` have passed with the page visible, and the time is `now`.
    pub fn tick(&mut self, visible_ms: u32, now: u64) {
        self.game.add_time(visible_ms);
        self.now = now;
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Changes whenever the board does.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// The visitor had help, so this game cannot set a best time. Returns whether that is news.
    pub fn mark_assisted(&mut self) -> bool {
        self.game.mark_assisted()
    }

    pub fn mark_sent(&mut self) {
        self.game.mark_sent();
    }

    pub fn rename(&mut self, pen: Pen, name: &str) {
        self.game.rename(pen, name);
    }

    /// There is no report in the middle of the computer's turn, which is told once, whole.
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
        self.unreported = first_unheard(&self.game);
        Ok(Some(report))
    }
}

fn first_unheard(game: &Game) -> usize {
    if game.is_computers_turn() {
        game.record().turn_start()
    } else {
        game.record().moves().len()
    }
}
