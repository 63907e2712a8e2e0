use super::{Board, Line, Player, Size, Square};

/// A line as it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub line: Line,
    pub player: Player,
    pub boxes: u8,
}

/// Why a line cannot be drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The line is there already.
    #[error("{0} is already drawn")]
    Repeated(Line),
    /// The line lies outside a board of this size.
    #[error("{0} is off the {1} board")]
    OffBoard(Line, Size),
}

/// A legal game so far. It parses from, and displays as, `4x4 a1b1 b2b3`.
///
/// It also parses from a picture, as `site-gen analyse` prints one. The order of those lines is not
/// known, so such a position displays as a picture too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    moves: Vec<Move>,
    claimed: Vec<(Square, Player)>,
    turn: Player,
}

impl Position {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        Self { board: Board::empty(size), moves: Vec::new(), claimed: Vec::new(), turn: Player::First }
    }

    /// A position whose lines are there from the start, in no order.
    pub(super) fn arranged(board: Board, claimed: Vec<(Square, Player)>, turn: Player) -> Self {
        Self { board, moves: Vec::new(), claimed, turn }
    }

    /// Whether replaying the moves on an empty board gives this position.
    pub(crate) fn has_history(&self) -> bool {
        let first = self.moves.first().map_or(self.turn, |played| played.player);
        first == Player::First && self.moves.len() == self.board.drawn().len()
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// Who draws next. Once the game is over, who drew last.
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// Whether every line is drawn.
    pub fn is_over(&self) -> bool {
        self.board.open().is_empty()
    }

    /// The boxes that `player` has claimed.
    pub fn score(&self, player: Player) -> u8 {
        self.claimed.iter().filter(|&&(_, owner)| owner == player).count() as u8
    }

    /// Who won: `None` for a draw, and before the end.
    pub fn winner(&self) -> Option<Player> {
        [Player::First, Player::Second].into_iter().find(|&player| self.is_over() && self.lead(player) > 0)
    }

    /// The lines that may be drawn now.
    pub fn legal_lines(&self) -> impl Iterator<Item = Line> + use<> {
        self.board.open().iter()
    }

    /// Draws `line` for the player to move, and returns how many boxes it claimed.
    ///
    /// # Errors
    ///
    /// If the line is drawn already or off the board. The position is then unchanged.
    pub fn play(&mut self, line: Line) -> Result<u8, MoveError> {
        if !self.board.open().contains(line) {
            let on_board = self.size().lines().contains(line);
            return Err(if on_board {
                MoveError::Repeated(line)
            } else {
                MoveError::OffBoard(line, self.size())
            });
        }
        let (player, boxes) = (self.turn, self.board.claims(line));
        self.claimed.extend(self.board.beside_lacking(line, 1).map(|square| (square, player)));
        self.moves.push(Move { line, player, boxes });
        self.board = self.board.after(line);
        if boxes == 0 {
            self.turn = !player;
        }
        Ok(boxes)
    }

    #[doc(hidden)]
    pub fn board(&self) -> Board {
        self.board
    }

    #[doc(hidden)]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// `player`'s boxes less the opponent's.
    #[doc(hidden)]
    pub fn lead(&self, player: Player) -> i8 {
        self.score(player) as i8 - self.score(!player) as i8
    }

    pub(crate) fn owner(&self, square: Square) -> Option<Player> {
        self.claimed.iter().find(|&&(claimed, _)| claimed == square).map(|&(_, owner)| owner)
    }

    /// The boxes claimed by the moves from number `from` on.
    pub(crate) fn claimed_since(&self, from: usize) -> impl Iterator<Item = Square> {
        let recent: usize = self.moves.iter().skip(from).map(|played| usize::from(played.boxes)).sum();
        self.claimed[self.claimed.len() - recent..].iter().map(|&(square, _)| square)
    }

    /// Takes back all but the first so many moves.
    pub(crate) fn rewind(&mut self, moves: usize) {
        while self.moves.len() > moves {
            self.undo();
        }
    }

    /// Takes back the last line.
    pub(crate) fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        self.claimed.truncate(self.claimed.len() - usize::from(last.boxes));
        self.board = self.board.before(last.line);
        self.turn = last.player;
        Some(last)
    }
}
