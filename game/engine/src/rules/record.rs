//! A game with its history, for any number of players.

use super::{Line, Move, MoveError, Square, State};

/// A starting state, and the legal moves played from it. `notation` writes it on one line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    start: State,
    moves: Vec<Move>,
    current: State,
}

impl Record {
    pub fn new(start: State) -> Self {
        Self {
            start,
            moves: Vec::new(),
            current: start,
        }
    }

    /// Plays `lines` from `start`, and fails at the first illegal one.
    pub fn replay(start: State, lines: &[Line]) -> Result<Self, MoveError> {
        let mut record = Self::new(start);
        lines
            .iter()
            .try_for_each(|&line| record.play(line).map(drop))?;
        Ok(record)
    }

    pub fn start(&self) -> &State {
        &self.start
    }

    /// Returns the state after all the moves.
    pub fn state(&self) -> &State {
        &self.current
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Returns the index of the move that began the current player's turn.
    pub fn turn_start(&self) -> usize {
        let last_pass = self.moves.iter().rposition(|played| played.boxes == 0);
        last_pass.map_or(0, |number| number + 1)
    }

    pub fn lines(&self) -> Vec<Line> {
        self.moves.iter().map(|played| played.line).collect()
    }

    /// Draws `line` for the seat to move, and returns how many boxes it claimed.
    pub fn play(&mut self, line: Line) -> Result<u8, MoveError> {
        let played = self.current.play(line)?;
        self.moves.push(played);
        Ok(played.boxes)
    }

    pub fn undo(&mut self) -> Option<Move> {
        self.moves
            .pop()
            .inspect(|&last| self.current.take_back(last))
    }

    /// Takes back moves until only the first `moves` are left.
    pub fn rewind(&mut self, moves: usize) {
        while self.moves.len() > moves {
            self.undo();
        }
    }

    /// Returns a copy that has only the first `moves` moves.
    pub fn truncated(&self, moves: usize) -> Self {
        let mut record = self.clone();
        record.rewind(moves);
        record
    }

    /// Returns the boxes claimed by the moves from index `from` on, in the order that they were
    /// claimed.
    pub fn claimed_since(&self, from: usize) -> Vec<Square> {
        let (mut board, mut claimed) = (self.start.board(), Vec::new());
        for (number, played) in self.moves.iter().enumerate() {
            claimed.extend(
                board
                    .beside_missing(played.line, 1)
                    .filter(|_| number >= from),
            );
            board = board.after(played.line);
        }
        claimed
    }
}
