//! [`Game`], which holds everything that is stored about one game: its players, moves, branches,
//! clock and ending.

use engine::opponent::Level;
use engine::rules::{BySeat, Line, Move, MoveError, Position, Record, State};

use super::live::Live;
use super::{GameResult, Lineup, Names, Outcome, Pen, Roster, Setup};

/// What identifies a game. It is assigned when the game begins, and is the same in every copy.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    pub id: String,
    /// The name of the board on which the game began.
    pub home: String,
}

/// The state of a game when it first ended. Endings are ordered by time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ending {
    /// The time of the last move, in milliseconds since 1970.
    pub at: u64,
    pub scores: BySeat<u8>,
    pub elapsed_ms: u32,
    pub assisted: bool,
}

/// Extra facts about a game migrated from storage version 1, in which games had no id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FromVersion1 {
    /// The longest sequence of moves that any version 1 save had for this game.
    pub lines: Vec<Line>,
    /// Whether the game ended under version 1, which stored the result as a separate item.
    pub is_counted: bool,
}

/// One game, with every move that was ever made in it.
///
/// A branch is a sequence of moves from the starting position. The current branch is the moves on
/// the board followed by those that Redo would replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) identity: Identity,
    pub(crate) lineup: Lineup,
    pub(crate) names: Names,
    pub(crate) level: Level,
    /// The starting position and the moves that are on the board.
    pub(crate) record: Record,
    /// The number of opening moves that came from a link, a review or an earlier game. They cannot
    /// be undone.
    pub(crate) preset_moves: usize,
    /// The number of preset moves, counted from the first, that these players did not make
    /// themselves in an earlier game.
    pub(crate) imported_moves: usize,
    /// The lines that Redo would draw, in the order in which it would draw them.
    pub(crate) undone: Vec<Line>,
    /// The branches that were left behind by an undo, or played in another copy of the game.
    pub(crate) other_branches: Vec<Vec<Line>>,
    /// A count of the game's changes, which tells the newer of two copies.
    pub(crate) revision: u32,
    /// The time of the last change to the board, in milliseconds since 1970.
    pub(crate) played_at: u64,
    pub(crate) elapsed_ms: u32,
    /// Whether undo, a hint or the overlay was used.
    pub(crate) assisted: bool,
    /// Whether moves that were made here have yet to be sent, in a link or to the relay.
    pub(crate) is_unsent: bool,
    pub(crate) ending: Option<Ending>,
    pub(crate) from_version_1: Option<FromVersion1>,
    pub(crate) live: Option<Live>,
}

impl Game {
    /// Creates a game whose preset moves are those of `record`. The size, edges and number of
    /// players of `record` override those of `setup`.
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
            live: None,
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
            level: self.setup().level,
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

    /// Returns the position in the form that the engine takes, or `None` with more than two
    /// players.
    pub fn position(&self) -> Option<Position> {
        Position::checked(self.record.clone())
    }

    /// Returns the lines on the board, followed by the lines that were undone.
    pub fn current_branch(&self) -> Vec<Line> {
        [self.record.lines(), self.undone.clone()].concat()
    }

    /// Returns whether any branch of the game begins with `lines`.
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

    /// Returns whether a person has made a move of their own in any branch, even if it was undone.
    /// Only such games are kept when another game replaces them. Taking a seat in a live game counts
    /// as a move.
    pub fn has_human_move(&self) -> bool {
        self.has_undoable_move()
            || self.can_redo()
            || !self.other_branches.is_empty()
            || self.live.is_some()
    }

    pub fn is_in_progress(&self) -> bool {
        self.has_human_move() && !self.state().is_over()
    }

    /// Returns whether the move at index `step` was made by this game's own players, rather than
    /// imported from a link.
    pub fn was_played_here(&self, step: usize) -> bool {
        step >= self.imported_moves
    }

    pub(super) fn is_from_start(&self) -> bool {
        self.preset_moves == 0 && self.record.start().is_starting()
    }

    /// Returns the starting position with only the preset moves played.
    pub fn preset_record(&self) -> Record {
        self.record.truncated(self.preset_moves)
    }

    /// Returns whether the board has a move by a person, other than a preset move.
    fn has_undoable_move(&self) -> bool {
        self.record.moves()[self.preset_moves..]
            .iter()
            .any(|played| !self.lineup.is_computer(played.seat))
    }

    /// Returns whether there is a move to undo. A finished game has none, since it never changes.
    pub fn can_undo(&self) -> bool {
        self.has_undoable_move() && !self.state().is_over()
    }

    /// Returns the game as it was before the last move that a person here made, either in this game
    /// or in an earlier game that it continues.
    pub fn before_last_turn(&self) -> Option<Record> {
        let is_persons = |played: &Move| !self.lineup.is_computer(played.seat);
        let step = self.record.moves().iter().rposition(is_persons)?;
        self.was_played_here(step)
            .then(|| self.record.truncated(step))
    }

    /// Creates another game for the same players, with the moves of `record` as its preset moves.
    /// `record` must be a prefix of this game.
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

    /// Returns the result that this game adds to the statistics. Only a two-player game against the
    /// computer, played from the start, has a result, and only its first ending counts.
    pub fn result(&self) -> Option<GameResult> {
        let (ending, category) = (self.ending?, self.setup().category()?);
        let has_separate_result = self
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
        (self.is_from_start() && self.has_human_move() && !has_separate_result).then_some(result)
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

    /// Takes back a person's last move, and every move that the computer made after it.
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

    /// Updates the revision and the time, and records the first ending. Call this after each change
    /// to the board.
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

    /// Marks the game as assisted, and returns whether that changed anything.
    pub(super) fn mark_assisted(&mut self) -> bool {
        !std::mem::replace(&mut self.assisted, true)
    }

    /// Adds to the time played. The clock runs only from the visitor's first move to the end.
    pub(super) fn add_time(&mut self, ms: u32) {
        if self.is_in_progress() {
            self.elapsed_ms = self.elapsed_ms.saturating_add(ms);
        }
    }
}
