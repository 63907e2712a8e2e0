use serde::{Deserialize, Serialize};

use super::{GameResult, Mode, Outcome, Setup, Side};
use crate::rules::{Line, MoveError, Position};

/// One game, with what undo and the record need to know about it. This is also its saved form:
/// the position is written as its lines, and replayed through the rules when it is read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    setup: Setup,
    position: Position,
    /// How many lines came with a link or from a review. They cannot be undone.
    given: usize,
    /// Undone lines, the next one to redo last.
    undone: Vec<Line>,
    elapsed_ms: u32,
    /// Whether undo or a hint was used.
    assisted: bool,
    /// Whether the game has ended at least once.
    ended: bool,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        Self::from_position(setup, Position::new(setup.size))
    }

    pub fn from_position(setup: Setup, position: Position) -> Self {
        Self {
            setup: Setup { size: position.size(), ..setup },
            given: position.moves().len(),
            ended: position.is_over(),
            position,
            undone: Vec::new(),
            elapsed_ms: 0,
            assisted: false,
        }
    }

    /// Whether the fields agree with each other, which a damaged save's may not.
    pub fn is_consistent(&self) -> bool {
        let mut redone = self.position.clone();
        self.setup.size == self.position.size()
            && self.position.has_history()
            && self.given <= self.position.moves().len()
            && self.undone.iter().rev().all(|&line| redone.play(line).is_ok())
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.position.is_over() && self.setup.is_computer(self.position.turn())
    }

    /// The number of the move that began the current player's turn.
    pub fn turn_start(&self) -> usize {
        let moves = self.position.moves();
        moves.iter().rposition(|played| played.boxes == 0).map_or(0, |last_pass| last_pass + 1)
    }

    /// Whether replacing this game would lose someone's lines.
    pub fn is_worth_keeping(&self) -> bool {
        self.can_undo() || self.can_redo()
    }

    pub fn is_under_way(&self) -> bool {
        self.is_worth_keeping() && !self.position.is_over()
    }

    /// Whether this is `earlier`, perhaps with more lines.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.setup == earlier.setup && self.position.moves().starts_with(earlier.position.moves())
    }

    /// Whether move number `step` was played here, rather than given.
    pub fn was_played_here(&self, step: usize) -> bool {
        step >= self.given
    }

    pub fn can_undo(&self) -> bool {
        self.position.moves()[self.given..].iter().any(|played| !self.setup.is_computer(played.player))
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn play(&mut self, line: Line) -> Result<(), MoveError> {
        self.position.play(line)?;
        self.undone.clear();
        Ok(())
    }

    /// Takes back a person's last line, and all that the computer drew after it.
    pub(super) fn undo(&mut self) {
        self.assisted = true;
        while let Some(played) = self.position.undo() {
            self.undone.push(played.line);
            if !self.setup.is_computer(played.player) {
                break;
            }
        }
    }

    pub(super) fn redo(&mut self) {
        while let Some(line) = self.undone.pop() {
            if self.position.play(line).is_err() || !self.is_computers_turn() {
                break;
            }
        }
    }

    /// Returns whether this is news.
    pub(super) fn mark_assisted(&mut self) -> bool {
        !std::mem::replace(&mut self.assisted, true)
    }

    /// The clock runs from the visitor's first line to the end.
    pub(super) fn add_time(&mut self, ms: u32) {
        if self.is_under_way() {
            self.elapsed_ms = self.elapsed_ms.saturating_add(ms);
        }
    }

    /// The result to record, given once, and only for a game that counts.
    pub(super) fn take_result(&mut self) -> Option<GameResult> {
        if !self.position.is_over() || std::mem::replace(&mut self.ended, true) {
            return None;
        }
        let outcome = match self.position.winner().map(|player| self.setup.side(player)) {
            Some(Side::Purple) => Outcome::Won,
            Some(Side::Teal) => Outcome::Lost,
            None => Outcome::Drawn,
        };
        (self.setup.mode == Mode::Computer && self.given == 0).then_some(GameResult {
            size: self.setup.size,
            level: self.setup.level,
            outcome,
            elapsed_ms: self.elapsed_ms,
            assisted: self.assisted,
            ended_at: 0,
        })
    }
}
