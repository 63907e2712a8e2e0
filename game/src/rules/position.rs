use super::{Board, BySeat, Line, Move, MoveError, Player, Record, Size, Square, State, picture};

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
pub struct Position(Box<Record>);

impl Position {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        Self(Box::new(Record::new(State::empty(
            size,
            BySeat::two((), ()),
        ))))
    }

    /// `None` unless `record` has two seats. The engine takes nothing else.
    pub(crate) fn checked(record: Record) -> Option<Self> {
        (record.state().seats().values().len() == 2).then(|| Self(Box::new(record)))
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.state().size()
    }

    /// Who draws next. Once the game is over, who drew last.
    pub fn turn(&self) -> Player {
        Player::at(self.state().turn())
    }

    /// Whether every line is drawn.
    pub fn is_over(&self) -> bool {
        self.state().is_over()
    }

    /// The boxes that `player` has claimed.
    pub fn score(&self, player: Player) -> u8 {
        self.state().scores()[player.seat()]
    }

    /// Who won: `None` for a draw, and before the end.
    pub fn winner(&self) -> Option<Player> {
        self.state().winner().map(Player::at)
    }

    /// The lines that may be drawn now.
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

    /// Takes back the last line, and any boxes that it claimed. `None` at the start.
    ///
    /// ```
    /// let mut position: game::Position = "3x3 a1b1 b2b3".parse()?;
    /// assert_eq!(position.undo(), Some("b2b3".parse()?));
    /// assert_eq!(position.to_string(), "3x3 a1b1");
    /// # Ok::<(), game::NotationError>(())
    /// ```
    pub fn undo(&mut self) -> Option<Line> {
        self.0.undo().map(|played| played.line)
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
        self.moves()
            .iter()
            .map(|played| (Player::at(played.seat), played.line))
    }

    /// Whether `line` is on the board, and drawn.
    pub fn is_drawn(&self, line: Line) -> bool {
        self.board().drawn().contains(line)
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
        self.state().owner(square).map(Player::at)
    }

    /// The board in plain text, which parses back.
    ///
    /// ```
    /// let position: game::Position = "1x1 a1b1".parse()?;
    /// assert_eq!(position.to_picture(), "  a   b\n1 +---+\n\n2 +   +\nB to move\n");
    /// # Ok::<(), game::NotationError>(())
    /// ```
    pub fn to_picture(&self) -> String {
        picture::draw(self)
    }

    pub(crate) fn record(&self) -> &Record {
        &self.0
    }

    pub(crate) fn state(&self) -> &State {
        self.0.state()
    }

    pub(crate) fn board(&self) -> Board {
        self.state().board()
    }

    pub(crate) fn moves(&self) -> &[Move] {
        self.0.moves()
    }

    /// `player`'s boxes less the opponent's.
    pub(crate) fn lead(&self, player: Player) -> i8 {
        self.score(player) as i8 - self.score(!player) as i8
    }

    /// Takes back all but the first so many moves.
    pub(crate) fn rewind(&mut self, moves: usize) {
        self.0.rewind(moves);
    }
}
