use engine::opponent::Level;
use engine::rules::{BySeat, Line, Move, MoveError, Position, Record, State};

use super::{GameResult, Lineup, Names, Outcome, Pen, Roster, Setup};

/// Given when a game begins, and the same in every copy of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    pub id: String,
    /// The board that it was begun on.
    pub home: String,
}

/// How a game stood when it first ended. Ordered by time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ending {
    /// Milliseconds since 1970.
    pub at: u64,
    pub scores: BySeat<u8>,
    pub elapsed_ms: u32,
    pub assisted: bool,
}

/// What is known of a game from storage version 1, where games had no id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FromVersion1 {
    /// The furthest that it was seen to get there.
    pub lines: Vec<Line>,
    /// Whether it ended there, which stored its result apart from it.
    pub is_counted: bool,
}

/// One game, with all that was ever drawn in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) identity: Identity,
    pub(crate) lineup: Lineup,
    pub(crate) names: Names,
    pub(crate) level: Level,
    pub(crate) record: Record,
    /// How many lines came with a link or from a review. They cannot be undone.
    pub(crate) preset_moves: usize,
    /// How many of those, from the first, were not drawn by its own players in an earlier game.
    pub(crate) imported_moves: usize,
    /// The lines that Redo would draw, in that order.
    pub(crate) undone: Vec<Line>,
    /// Each other way that it went, from the start: before an undo, or in another window.
    pub(crate) other_branches: Vec<Vec<Line>>,
    /// Counts its changes, to tell the newer of two copies.
    pub(crate) revision: u32,
    /// Milliseconds since 1970.
    pub(crate) played_at: u64,
    pub(crate) elapsed_ms: u32,
    /// Whether undo or a hint was used.
    pub(crate) assisted: bool,
    /// Whether a game by link has lines that were drawn here since its link was last sent.
    pub(crate) is_unsent: bool,
    pub(crate) ending: Option<Ending>,
    pub(crate) from_version_1: Option<FromVersion1>,
}

impl Game {
    /// The lines of `record` are given, and its board and seats stand for those of `setup`.
    pub fn from_record(identity: Identity, setup: Setup, record: Record) -> Self {
        let setup = setup.on(record.start());
        Self {
            identity,
            lineup: setup.lineup,
            names: Names::default(),
            level: setup.level,
            preset_moves: record.moves().len(),
            imported_moves: record.moves().len(),
            record,
            undone: Vec::new(),
            other_branches: Vec::new(),
            revision: 0,
            played_at: 0,
            elapsed_ms: 0,
            assisted: false,
            is_unsent: false,
            ending: None,
            from_version_1: None,
        }
    }

    pub fn id(&self) -> &str {
        &self.identity.id
    }

    pub fn lineup(&self) -> Lineup {
        self.lineup
    }

    pub fn roster(&self) -> Roster<'_> {
        Roster {
            lineup: self.lineup,
            names: &self.names,
        }
    }

    pub fn setup(&self) -> Setup {
        Setup {
            size: self.state().size(),
            edges: self.state().edges(),
            level: self.level,
            lineup: self.lineup,
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn state(&self) -> &State {
        self.record.state()
    }

    /// For the engine. `None` with more than two seats.
    pub fn position(&self) -> Option<Position> {
        Position::checked(self.record.clone())
    }

    /// The lines on the board, and then those that are undone.
    pub fn current_branch(&self) -> Vec<Line> {
        [self.record.lines(), self.undone.clone()].concat()
    }

    /// Whether the game ever began with `lines`.
    pub fn has_prefix(&self, lines: &[Line]) -> bool {
        self.current_branch().starts_with(lines)
            || self
                .other_branches
                .iter()
                .any(|branch| branch.starts_with(lines))
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.state().is_over() && self.lineup.is_computer(self.state().turn())
    }

    /// Whether a person has drawn a line in it.
    pub fn is_worth_keeping(&self) -> bool {
        self.has_own_line() || self.can_redo() || !self.other_branches.is_empty()
    }

    pub fn is_in_progress(&self) -> bool {
        self.is_worth_keeping() && !self.state().is_over()
    }

    /// Whether move number `step` was drawn by its own players, and did not come with a link.
    pub fn was_played_here(&self, step: usize) -> bool {
        step >= self.imported_moves
    }

    pub(super) fn is_from_start(&self) -> bool {
        self.preset_moves == 0 && self.record.start().is_starting()
    }

    /// The lines that it was given.
    pub fn beginning(&self) -> Record {
        self.record.truncated(self.preset_moves)
    }

    /// Whether a person has a line on the board that was not given.
    fn has_own_line(&self) -> bool {
        self.record.moves()[self.preset_moves..]
            .iter()
            .any(|played| !self.lineup.is_computer(played.seat))
    }

    /// A finished game never changes.
    pub fn can_undo(&self) -> bool {
        self.has_own_line() && !self.state().is_over()
    }

    /// The board before the last line that a person here drew, in this game or one that it plays on
    /// from.
    pub fn before_last_turn(&self) -> Option<Record> {
        let is_persons = |played: &Move| !self.lineup.is_computer(played.seat);
        let step = self.record.moves().iter().rposition(is_persons)?;
        self.was_played_here(step)
            .then(|| self.record.truncated(step))
    }

    /// Another game of the same players, which is given the lines of `record`. Those are how this one
    /// began.
    pub fn continued(&self, identity: Identity, setup: Setup, record: Record) -> Self {
        let mut game = Self::from_record(identity, setup, record);
        if game.lineup == self.lineup {
            game.imported_moves = game.preset_moves.min(self.imported_moves);
        }
        game.names = self.names.clone();
        game
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// What it adds to the statistics: only a whole game of two against the computer, and only its
    /// first ending.
    pub fn result(&self) -> Option<GameResult> {
        let (ending, category) = (self.ending?, self.setup().category()?);
        let is_counted_apart = self
            .from_version_1
            .as_ref()
            .is_some_and(|old| old.is_counted);
        let outcome = match ending.scores.leader() {
            Some(winner) if self.lineup.is_computer(winner) => Outcome::Lost,
            Some(_) => Outcome::Won,
            None => Outcome::Drawn,
        };
        let result = GameResult {
            category,
            outcome,
            elapsed_ms: ending.elapsed_ms,
            assisted: ending.assisted,
            ended_at: ending.at,
        };
        (self.is_from_start() && self.is_worth_keeping() && !is_counted_apart).then_some(result)
    }

    pub(super) fn rename(&mut self, pen: Pen, name: &str) {
        self.names.set(pen, self.lineup.controller(pen), name);
        self.revision = self.revision.saturating_add(1);
    }

    pub(super) fn play(&mut self, line: Line) -> Result<(), MoveError> {
        let before = self.current_branch();
        self.record.play(line)?;
        self.is_unsent = self.lineup.is_by_link();
        self.undone.clear();
        self.add_branches([before]);
        Ok(())
    }

    /// Takes back a person's last line, and all that the computer drew after it.
    pub(super) fn undo(&mut self) {
        self.assisted = true;
        self.is_unsent = false;
        while let Some(played) = self.record.undo() {
            self.undone.insert(0, played.line);
            if !self.lineup.is_computer(played.seat) {
                break;
            }
        }
    }

    pub(super) fn redo(&mut self) {
        while self.can_redo() {
            if self.record.play(self.undone.remove(0)).is_err() || !self.is_computers_turn() {
                break;
            }
        }
    }

    /// Called after each change to the board.
    pub(super) fn mark_played(&mut self, now: u64) {
        self.revision = self.revision.saturating_add(1);
        self.played_at = now;
        if self.state().is_over() && self.ending.is_none() {
            let Self {
                elapsed_ms,
                assisted,
                ..
            } = *self;
            self.ending = Some(Ending {
                at: now,
                scores: self.state().scores(),
                elapsed_ms,
                assisted,
            });
        }
    }

    /// Returns whether this is news.
    pub(super) fn mark_assisted(&mut self) -> bool {
        !std::mem::replace(&mut self.assisted, true)
    }

    /// The clock runs from the visitor's first line to the end.
    pub(super) fn add_time(&mut self, ms: u32) {
        if self.is_in_progress() {
            self.elapsed_ms = self.elapsed_ms.saturating_add(ms);
        }
    }
}
