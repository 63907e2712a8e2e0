use super::{Line, Move, MoveError, Square, State};

/// A start, and the legal lines drawn from it. It is written on one line: see `notation`.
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

    /// After all of its moves.
    pub fn state(&self) -> &State {
        &self.current
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The number of the move that began the current player's turn.
    pub fn turn_start(&self) -> usize {
        let last_pass = self.moves.iter().rposition(|played| played.boxes == 0);
        last_pass.map_or(0, |number| number + 1)
    }

    pub fn lines(&self) -> Vec<Line> {
        self.moves.iter().map(|played| played.line).collect()
    }

    /// Returns how many boxes `line` claimed.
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

    /// Takes back all but the first so many moves.
    pub fn rewind(&mut self, moves: usize) {
        while self.moves.len() > moves {
            self.undo();
        }
    }

    /// The game as it stood after its first so many moves.
    pub fn truncated(&self, moves: usize) -> Self {
        let mut record = self.clone();
        record.rewind(moves);
        record
    }

    /// The boxes claimed by the moves from number `from` on, in that order.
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
