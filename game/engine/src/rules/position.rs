//! A game that is known to have two players, which is the only kind that the engine searches.

use super::{Board, BySeat, Line, Move, MoveError, Player, Record, Size, State};

/// A [`Record`] with two seats.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(Box<Record>);

impl Position {
    /// Creates a game on an empty board.
    pub fn new(size: Size) -> Self {
        Self(Box::new(Record::new(State::empty(
            size,
            BySeat::two((), ()),
        ))))
    }

    /// Returns `None` unless `record` has two seats.
    pub fn checked(record: Record) -> Option<Self> {
        (record.state().seats().values().len() == 2).then(|| Self(Box::new(record)))
    }

    /// Returns the board's size.
    pub fn size(&self) -> Size {
        self.state().size()
    }

    /// Returns who moves next or, once the game is over, who moved last.
    pub fn turn(&self) -> Player {
        Player::at(self.state().turn())
    }

    /// Whether every line is drawn.
    pub fn is_over(&self) -> bool {
        self.state().is_over()
    }

    /// Returns how many boxes `player` has claimed.
    pub fn score(&self, player: Player) -> u8 {
        self.state().scores()[player.seat()]
    }

    /// Returns the winner, or `None` for a draw or an unfinished game.
    pub fn winner(&self) -> Option<Player> {
        self.state().winner().map(Player::at)
    }

    /// Returns the lines that may be drawn now.
    pub fn legal_lines(&self) -> impl Iterator<Item = Line> + use<> {
        self.board().open().iter()
    }

    /// Draws `line` for the player to move, and returns how many boxes it claimed.
    ///
    /// # Errors
    ///
    /// If the line is drawn already or off the board. The position is then unchanged.
    pub fn play(&mut self, line: Line) -> Result<u8, MoveError> {
        self.0.play(line)
    }

    /// Takes back the last move, and any boxes that it claimed. Returns its line, or `None` at the
    /// start.
    pub fn undo(&mut self) -> Option<Line> {
        self.0.undo().map(|played| played.line)
    }

    pub fn record(&self) -> &Record {
        &self.0
    }

    pub fn state(&self) -> &State {
        self.0.state()
    }

    pub fn board(&self) -> Board {
        self.state().board()
    }

    pub fn moves(&self) -> &[Move] {
        self.0.moves()
    }

    /// Returns `player`'s boxes less the opponent's.
    pub fn lead(&self, player: Player) -> i8 {
        self.score(player) as i8 - self.score(!player) as i8
    }

    /// Takes back moves until only the first `moves` are left.
    pub fn rewind(&mut self, moves: usize) {
        self.0.rewind(moves);
    }
}
