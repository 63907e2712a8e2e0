//! The public `Position`. It wraps the engine's, which cannot draw itself as SVG.

use std::fmt;
use std::str::FromStr;

use engine::rules::{self, Line, MoveError, NotationError, Player, Size, Square, picture};

use crate::session::Pen;
use crate::view::standalone_svg;

/// A legal game of two players, so far. It parses from, and displays as, `4x4 a1b1 b2b3`.
///
/// After the size, `swedish` or `icelandic` starts it with the whole border drawn, or with the left
/// and the bottom.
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
    /// An empty board.
    pub fn new(size: Size) -> Self {
        Self(rules::Position::new(size))
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.0.size()
    }

    /// Who draws next. Once the game is over, who drew last.
    pub fn turn(&self) -> Player {
        self.0.turn()
    }

    /// Whether every line is drawn.
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// The boxes that `player` has claimed.
    pub fn score(&self, player: Player) -> u8 {
        self.0.score(player)
    }

    /// Who won: `None` for a draw, and before the end.
    pub fn winner(&self) -> Option<Player> {
        self.0.winner()
    }

    /// The lines that may be drawn now.
    pub fn legal_lines(&self) -> impl Iterator<Item = Line> + use<> {
        self.0.legal_lines()
    }

    /// Draws `line` for the player to move, and returns how many boxes it claimed.
    ///
    /// # Errors
    ///
    /// If the line is drawn already or off the board. The position is then unchanged.
    pub fn play(&mut self, line: Line) -> Result<u8, MoveError> {
        self.0.play(line)
    }

    /// Takes back the last line, and any boxes that it claimed. `None` at the start.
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

    /// Each line in the order played, with who drew it. A picture's own lines are not among them,
    /// and nor are edges that the game began with.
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

    /// Whether `line` is on the board, and drawn.
    pub fn is_drawn(&self, line: Line) -> bool {
        self.0.board().drawn().contains(line)
    }

    /// Who claimed a box, counting from 0 at the top left. `None` if nobody has, or there is no
    /// such box.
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

    /// The board in plain text, which parses back.
    ///
    /// ```
    /// let position: game::Position = "1x1 a1b1".parse()?;
    /// assert_eq!(position.to_picture(), "  a   b\n1 +---+\n\n2 +   +\nB to move\n");
    /// # Ok::<(), game::NotationError>(())
    /// ```
    pub fn to_picture(&self) -> String {
        picture::draw(&self.0)
    }

    /// The board as an SVG document that needs no stylesheet, with a description for screen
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

// For the options that `site-gen` gives to widgets. Not part of the stable API.
#[cfg(feature = "site")]
#[doc(hidden)]
impl From<Position> for rules::Position {
    fn from(position: Position) -> Self {
        position.0
    }
}
