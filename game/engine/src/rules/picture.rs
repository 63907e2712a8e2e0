//! Reads and writes a *picture*: a position drawn in plain text. `A` marks the first player's boxes
//! and `B` the second's.
//!
//! ```text
//!   a   b   c
//! 1 +---+   +
//!   | B |
//! 2 +---+   +
//! B to move
//! ```

use super::{
    ArrangeError, Board, BySeat, Dot, Line, Player, Position, Seat, Size, Square, State, excerpt,
};

const TO_MOVE: &str = " to move";
/// The first word of the report that `site-gen analyse` prints under a picture.
const SCORE: &str = "Score:";

pub fn letter(player: Player) -> char {
    match player {
        Player::First => 'A',
        Player::Second => 'B',
    }
}

pub fn draw(position: &Position) -> String {
    let (size, drawn) = (position.size(), position.board().drawn());
    // The row labels are only as wide as this board needs. That must not change, because puzzles'
    // ids are made from their pictures.
    let width = if size.rows() < 9 { 1 } else { 2 };
    let letters: String = (0..=size.columns())
        .flat_map(|column| [char::from(b'a' + column), ' ', ' ', ' '])
        .collect();
    let margin = " ".repeat(width + 1);
    let mut rows = vec![format!("{margin}{letters}")];
    for row in 0..=size.rows() {
        let (mut dots, mut boxes) = (format!("{:>width$} ", row + 1), margin.clone());
        for column in 0..=size.columns() {
            let dot = Dot::at(column, row);
            dots += if drawn.contains(Line::across(dot)) {
                "+---"
            } else {
                "+   "
            };
            let owner = position
                .state()
                .owner(Square::at(column, row))
                .map(Player::at)
                .map_or(' ', letter);
            boxes.extend([
                if drawn.contains(Line::down(dot)) {
                    '|'
                } else {
                    ' '
                },
                ' ',
                owner,
                ' ',
            ]);
        }
        rows.push(dots);
        rows.extend((row < size.rows()).then_some(boxes));
    }
    if !position.is_over() {
        rows.push(format!("{}{TO_MOVE}", letter(position.turn())));
    }
    rows.iter().flat_map(|row| [row.trim_end(), "\n"]).collect()
}

/// Why text is not a picture. Rows are counted from the first that has a dot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("a picture has 2 to 11 dots each way, written `+`, with three characters between them")]
    Size,
    #[error("row {row} of the picture has “{found}” where {} belongs", .expected.description())]
    Unexpected {
        row: usize,
        found: String,
        expected: Expected,
    },
    #[error("{0}: write A or B in each box that has four sides, and in no other")]
    Owners(#[from] ArrangeError),
    #[error("“{0}” is not part of a picture: end with “A to move” or “B to move”")]
    Turn(String),
    #[error("“{0}” is not part of a picture: only the columns’ letters may stand above it")]
    Above(String),
}

/// What belongs at a place in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Dot,
    Across,
    Down,
    Owner,
    End,
}

impl Expected {
    fn description(self) -> &'static str {
        match self {
            Self::Dot => "a dot, +,",
            Self::Across => "--- or three spaces",
            Self::Down => "| or a space",
            Self::Owner => "A, B or nothing",
            Self::End => "the end of the row",
        }
    }
}

pub fn is_picture(text: &str) -> bool {
    text.contains('+') && text.trim().contains('\n')
}

fn player(letter: char) -> Option<Player> {
    [Player::First, Player::Second]
        .into_iter()
        .find(|&player| self::letter(player) == letter.to_ascii_uppercase())
}

/// Parses what [`draw`] writes, and returns the state and the text after the turn, which may hold
/// moves. The coordinates are optional, and so is the turn, which defaults to A's. The dots may
/// have any spacing.
pub fn read(text: &str) -> Result<(State, String), PictureError> {
    let mut above = text.lines().take_while(|line| !line.contains('+'));
    if let Some(extra) = above.find(|line| !is_column_letters(line)) {
        return Err(PictureError::Above(excerpt(extra.trim())));
    }
    let (drawing, turn, after) = split_at_turn(text);
    Ok((read_drawing(drawing, turn)?, without_report(after)))
}

fn is_column_letters(line: &str) -> bool {
    let mut words = line.trim_start_matches('\u{feff}').split_whitespace();
    words.all(|word| matches!(word.as_bytes(), [letter] if letter.is_ascii_alphabetic()))
}

/// Splits `text` into the rows of the board, the player to move, and whatever follows.
fn split_at_turn(text: &str) -> (&str, Player, &str) {
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let (drawing, rest) = text.split_at(start);
        let mut characters = rest.trim_start_matches([' ', '\t']).chars();
        let turn = characters.next().and_then(player);
        match (turn, characters.as_str().strip_prefix(TO_MOVE)) {
            (Some(turn), Some(after)) => return (drawing, turn, after),
            // A finished game has no turn before its report.
            _ if line.trim_start().starts_with(SCORE) => return (drawing, Player::First, rest),
            _ => start += line.len(),
        }
    }
    (text, Player::First, "")
}

/// Leaves out the report that `site-gen analyse` prints under a picture, so that all of its output
/// can be pasted back in.
fn without_report(text: &str) -> String {
    const STARTS: [&str; 5] = [SCORE, "Value for ", "Nimstring:", "The game is over.", "*"];
    let is_in_report = |line: &&str| {
        let mut words = line.split_whitespace();
        let first = words.next().unwrap_or_default();
        let is_value = first.parse::<i8>().is_ok() || matches!(first, "unknown" | "loony");
        is_value
            || words.next() == Some("draws")
            || STARTS.iter().any(|start| line.trim().starts_with(start))
    };
    if !text.trim_start().starts_with(SCORE) {
        return text.to_owned();
    }
    let lines = text.split_inclusive('\n');
    let rest = lines.skip_while(|line| line.trim().is_empty() || is_in_report(line));
    rest.collect()
}

fn read_drawing(text: &str, turn: Player) -> Result<State, PictureError> {
    let respaced = super::wide_picture::respaced(text);
    let text = respaced.as_deref().unwrap_or(text);
    let lines: Vec<_> = text
        .lines()
        .skip_while(|line| !line.contains('+'))
        .collect();
    let first = lines.first().copied().unwrap_or_default();
    let margin = first.chars().take_while(|&c| c != '+').count();
    let size = measure(&lines, margin).ok_or(PictureError::Size)?;
    let (rows, after) = lines.split_at(2 * usize::from(size.rows()) + 1);
    let mut parser = Parser {
        board: Board::empty(size),
        claimed: Vec::new(),
    };
    for (row, y) in rows.iter().zip(0..) {
        parser
            .read_row(y, without_label(row, margin))
            .map_err(|(found, expected)| PictureError::Unexpected {
                row: usize::from(y) + 1,
                found: excerpt(&found),
                expected,
            })?;
    }
    if let Some(extra) = after.iter().find(|line| !line.trim().is_empty()) {
        return Err(PictureError::Turn(excerpt(extra.trim())));
    }
    Ok(State::arrange(
        parser.board,
        BySeat::two((), ()),
        &parser.claimed,
        turn.seat(),
    )?)
}

/// Works out the size of the board. Rows of dots and rows of boxes alternate until a row of dots is
/// missing.
fn measure(lines: &[&str], margin: usize) -> Option<Size> {
    let has_dots = |line: &&&str| line.chars().nth(margin) == Some('+');
    let dots_down = lines.iter().step_by(2).take_while(has_dots).count();
    let dots_across = lines.first()?.matches('+').count();
    let boxes = |dots: usize| u8::try_from(dots.checked_sub(1)?).ok();
    Size::new(boxes(dots_across)?, boxes(dots_down)?)
}

/// Returns a row's characters from the first column of dots on, with every kind of space replaced
/// by a plain one.
fn without_label(row: &str, margin: usize) -> impl Iterator<Item = char> {
    let plain = row.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    let is_label = move |&(x, c): &(usize, char)| x < margin && (c == ' ' || c.is_ascii_digit());
    plain.enumerate().skip_while(is_label).map(|(_, c)| c)
}

/// The lines and owners read from a picture so far.
struct Parser {
    board: Board,
    claimed: Vec<(Square, Seat)>,
}

impl Parser {
    /// Reads row `y` of the picture. An error holds the text that was found, and what belongs
    /// there.
    fn read_row(
        &mut self,
        y: u8,
        row: impl Iterator<Item = char>,
    ) -> Result<(), (String, Expected)> {
        let mut row = row.chain(std::iter::repeat(' '));
        let mut next = |width| row.by_ref().take(width).collect::<String>();
        let is_dots = y.is_multiple_of(2);
        let last_column = self.board.size().columns();
        for column in 0..=last_column {
            let dot = Dot::at(column, y / 2);
            let at_dot = next(1);
            match (is_dots, at_dot.as_str()) {
                (true, "+") | (false, " ") => {}
                (false, "|") => self.board = self.board.after(Line::down(dot)),
                _ => {
                    return Err((
                        at_dot,
                        if is_dots {
                            Expected::Dot
                        } else {
                            Expected::Down
                        },
                    ));
                }
            }
            let between = next(if column < last_column { 3 } else { 80 })
                .trim()
                .to_owned();
            match between.parse().ok().and_then(player) {
                _ if between.is_empty() => {}
                _ if column == last_column => return Err((between, Expected::End)),
                _ if is_dots && between == "---" => {
                    self.board = self.board.after(Line::across(dot));
                }
                Some(owner) if !is_dots => {
                    self.claimed.push((Square::at(column, y / 2), owner.seat()));
                }
                _ => {
                    return Err((
                        between,
                        if is_dots {
                            Expected::Across
                        } else {
                            Expected::Owner
                        },
                    ));
                }
            }
        }
        Ok(())
    }
}
