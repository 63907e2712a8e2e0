//! The state of a game at one moment, and the rule for playing a move.

use super::{Board, BySeat, Edges, Line, Seat, Size, Square};

/// A line as someone played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub line: Line,
    pub seat: Seat,
    /// How many boxes the move claimed.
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

/// Why lines and owners do not make a state.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArrangeError {
    #[error("box {0} has four sides, so it needs an owner")]
    Unowned(Square),
    #[error("box {0} has an owner, but not all four sides")]
    Unfinished(Square),
    #[error("box {0} has two owners")]
    Shared(Square),
    #[error("this game has no player {0}")]
    NoSuchSeat(Seat),
}

/// Where a game stands, however it got there: the lines, the boxes' owners and the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    board: Board,
    /// The boxes that each seat owns, with a bit for each box.
    owned: BySeat<u128>,
    turn: Seat,
    /// The edges that the game began with. This is `Open` for a start that was set up by hand.
    edges: Edges,
}

impl State {
    pub fn empty(size: Size, seats: BySeat<()>) -> Self {
        Self {
            board: Board::empty(size),
            owned: seats.map(|()| 0),
            turn: Seat::FIRST,
            edges: Edges::Open,
        }
    }

    /// Returns the state before the first move. `edges` must fit `size`.
    pub fn starting(size: Size, seats: BySeat<()>, edges: Edges) -> Self {
        debug_assert!(edges.fits(size));
        let empty = Self::empty(size, seats);
        Self {
            board: edges.lines(size).iter().fold(empty.board, Board::after),
            edges,
            ..empty
        }
    }

    /// Builds a state that was set up by hand, and checks that it is possible.
    pub fn arrange(
        board: Board,
        seats: BySeat<()>,
        owners: &[(Square, Seat)],
        turn: Seat,
    ) -> Result<Self, ArrangeError> {
        if let Some(seat) = owners
            .iter()
            .map(|&(_, seat)| seat)
            .chain([turn])
            .find(|&seat| !seats.has(seat))
        {
            return Err(ArrangeError::NoSuchSeat(seat));
        }
        let mut state = Self {
            board,
            owned: seats.map(|()| 0),
            turn,
            edges: Edges::Open,
        };
        for &(square, seat) in owners {
            if state.owner(square).is_some() {
                return Err(ArrangeError::Shared(square));
            }
            state.owned[seat] |= 1 << square.index();
        }
        for square in board.size().squares() {
            match (board.open_sides(square).is_empty(), state.owner(square)) {
                (true, None) => return Err(ArrangeError::Unowned(square)),
                (false, Some(_)) => return Err(ArrangeError::Unfinished(square)),
                _ => {}
            }
        }
        Ok(state)
    }

    /// Works like [`Self::arrange`] without the checks, so that a position can be shown while it is
    /// being set up. The result must not be played on.
    pub fn arrange_unchecked(board: Board, owners: &[(Square, Seat)], turn: Seat) -> Self {
        let mut state = Self::empty(board.size(), BySeat::two((), ()));
        for &(square, seat) in owners {
            state.owned[seat] |= 1 << square.index();
        }
        Self {
            board,
            turn,
            ..state
        }
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn seats(&self) -> BySeat<()> {
        self.owned.map(drop)
    }

    /// Returns who moves next or, once the game is over, who moved last.
    pub fn turn(&self) -> Seat {
        self.turn
    }

    pub fn edges(&self) -> Edges {
        self.edges
    }

    /// Whether nothing is on the board but the edges that a game begins with.
    pub fn is_starting(&self) -> bool {
        *self == Self::starting(self.size(), self.seats(), self.edges)
    }

    pub fn is_over(&self) -> bool {
        self.board.open().is_empty()
    }

    pub fn scores(&self) -> BySeat<u8> {
        self.owned.map(|boxes| boxes.count_ones() as u8)
    }

    /// Returns the winner, or `None` for a draw or an unfinished game.
    pub fn winner(&self) -> Option<Seat> {
        self.scores().leader().filter(|_| self.is_over())
    }

    pub fn owner(&self, square: Square) -> Option<Seat> {
        self.owned
            .seats()
            .find(|&seat| self.owned[seat] >> square.index() & 1 == 1)
    }

    /// Draws `line` for the seat to move. After an error the state is unchanged.
    pub fn play(&mut self, line: Line) -> Result<Move, MoveError> {
        if !self.board.open().contains(line) {
            let is_on_board = self.size().lines().contains(line);
            return Err(if is_on_board {
                MoveError::Repeated(line)
            } else {
                MoveError::OffBoard(line, self.size())
            });
        }
        let mut played = Move {
            line,
            seat: self.turn,
            boxes: 0,
        };
        for square in self.board.beside_missing(line, 1) {
            self.owned[self.turn] |= 1 << square.index();
            played.boxes += 1;
        }
        self.board = self.board.after(line);
        if played.boxes == 0 {
            self.turn = self.owned.after(self.turn);
        }
        Ok(played)
    }

    /// Undoes `last`, which must be the move that led to this state.
    pub(super) fn take_back(&mut self, last: Move) {
        for square in self.size().beside(last.line) {
            self.owned[last.seat] &= !(1 << square.index());
        }
        self.board = self.board.before(last.line);
        self.turn = last.seat;
    }
}
