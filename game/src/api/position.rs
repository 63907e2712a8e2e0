//! The public `Position`. It wraps the engine's, which cannot draw itself as SVG.

use std::fmt;
use std::str::FromStr;

use engine::rules::{self, Line, MoveError, NotationError, Player, Size, Square, picture};

use crate::session::Pen;
use crate::view::standalone_svg;

/// A legal two-player game, finished or not. It parses from, and displays as, `4x4 a1b1 b2b3`.
///
/// After the size, `swedish` starts the game with the whole border drawn, and `icelandic` starts it
/// with the left and bottom edges drawn.
///
/// It also parses from a picture, as `site-gen analyse` prints one. The order of those lines is not
/// known, so such a position displays as a picture too.
///
/// Two positions are equal, and hash alike, if they have the same lines in the same order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(transparent)
)]
pub struct Position(pub(crate) rules::Position);

impl Position {
    /// Creates an empty board.
    pub fn new(size: Size) -> Self {
        Self(rules::Position::new(size))
    }

    /// Returns the board's size.
    pub fn size(&self) -> Size {
        self.0.size()
    }

    /// Returns the player to move or, once the game is over, the player who moved last.
    pub fn turn(&self) -> Player {
        self.0.turn()
    }

    /// Returns whether every line is drawn.
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// Returns the number of boxes that `player` has claimed.
    pub fn score(&self, player: Player) -> u8 {
        self.0.score(player)
    }

    /// Returns the winner, or `None` for a draw or an unfinished game.
    pub fn winner(&self) -> Option<Player> {
        self.0.winner()
    }

    /// Returns the lines that have not been drawn yet.
    pub fn legal_lines(&self) -> impl Iterator<Item = Line> + use<> {
        self.0.legal_lines()
    }

    /// Draws `line` for the player to move, and returns how many boxes it claimed.
    ///
    /// # Errors
    ///
    /// Fails if the line is already drawn or is off the board. The position is then unchanged.
    pub fn play(&mut self, line: Line) -> Result<u8, MoveError> {
        self.0.play(line)
    }

    /// Takes back the last line and any boxes that it claimed, and returns the line. Returns `None`
    /// at the start of the game.
    ///
    /// ```
    /// let mut position: game::Position = "3x3 a1b1 b2b3".parse()?;
    /// assert_eq!(position.undo(), Some("b2b3".parse()?));
    /// assert_eq!(position.to_string(), "3x3 a1b1");
    /// # Ok::<(), game::NotationError>(())
    /// ```
    pub fn undo(&mut self) -> Option<Line> {
        self.0.undo()
    }

    /// Returns each line in the order played, with the player who drew it. Lines that came from a
    /// picture, and edges that the game began with, are not included.
    ///
    /// ```
    /// use game::{Player, Position};
    ///
    /// let position: Position = "3x3 a1b1 b2b3".parse()?;
    /// assert_eq!(position.history().last(), Some((Player::Second, "b2b3".parse()?)));
    /// # Ok::<(), game::NotationError>(())
    /// ```
    pub fn history(&self) -> impl DoubleEndedIterator<Item = (Player, Line)> + ExactSizeIterator {
        self.0
            .moves()
            .iter()
            .map(|played| (Player::at(played.seat), played.line))
    }

    /// Returns whether `line` is on the board and has been drawn.
    pub fn is_drawn(&self, line: Line) -> bool {
        self.0.board().drawn().contains(line)
    }

    /// Returns the player who claimed a box. `column` and `row` count from 0 at the top left.
    /// Returns `None` if the box is unclaimed or does not exist.
    ///
    /// ```
    /// use game::{Player, Position};
    ///
    /// let position: Position = "2x1 a1b1 a1a2 a2b2 b1b2".parse()?;
    /// assert_eq!(position.owner(0, 0), Some(Player::Second));
    /// assert_eq!(position.owner(1, 0), None);
    /// # Ok::<(), game::NotationError>(())
    /// ```
    pub fn owner(&self, column: u8, row: u8) -> Option<Player> {
        let is_on_board = column < self.size().columns() && row < self.size().rows();
        let square = is_on_board.then(|| Square::at(column, row))?;
        self.0.state().owner(square).map(Player::at)
    }

    /// Draws the board in plain text, which can be parsed back into a position.
    ///
    /// ```
    /// let position: game::Position = "1x1 a1b1".parse()?;
    /// assert_eq!(position.to_picture(), "  a   b\n1 +---+\n\n2 +   +\nB to move\n");
    /// # Ok::<(), game::NotationError>(())
    /// ```
    pub fn to_picture(&self) -> String {
        picture::draw(&self.0)
    }

    /// Draws the board as an SVG document that needs no stylesheet, with a description for screen
    /// readers.
    ///
    /// ```
    /// let position: game::Position = "3x3 a1b1".parse()?;
    /// assert!(position.to_svg().contains("Drawn: a1b1."));
    /// # Ok::<(), game::NotationError>(())
    /// ```
    pub fn to_svg(&self) -> String {
        standalone_svg(self.0.record(), Pen::Purple)
    }
}

impl FromStr for Position {
    type Err = NotationError;
    fn from_str(text: &str) -> Result<Self, NotationError> {
        text.parse().map(Self)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

// `site-gen` needs this conversion to build widgets' options. It is not part of the stable API.
#[cfg(feature = "site")]
#[doc(hidden)]
impl From<Position> for rules::Position {
    fn from(position: Position) -> Self {
        position.0
    }
}
