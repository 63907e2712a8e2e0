//! A position drawn in plain text. `A` marks the first player's boxes and `B` the second's.
//!
//! ```text
//!   a   b   c
//! 1 +---+   +
//!   | B |
//! 2 +---+   +
//! B to move
//! ```

use super::{
    ArrangeError, Board, BySeat, Dot, Line, Player, Position, Size, Square, State, excerpt,
};
use crate::catalogue::say;

pub fn letter(player: Player) -> char {
    match player {
        Player::First => 'A',
        Player::Second => 'B',
    }
}

pub fn draw(position: &Position) -> String {
    let (size, drawn) = (position.size(), position.board().drawn());
    // Only as wide as this board needs: puzzles' ids are made from their pictures.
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
        rows.push(format!("{} to move", letter(position.turn())));
    }
    rows.iter().flat_map(|row| [row.trim_end(), "\n"]).collect()
}

/// Why text is not a picture. Rows are counted from the first that has a dot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("{}", say!(PictureSize))]
    Size,
    #[error("{}", say!(PictureUnexpected, row = .row, text = .found, expected = .expected))]
    Unexpected {
        row: usize,
        found: String,
        expected: &'static str,
    },
    #[error("{}", say!(PictureOwners, fault = .0))]
    Owners(#[from] ArrangeError),
    #[error("{}", say!(PictureTurn, text = .0))]
    Turn(String),
}

pub fn is_picture(text: &str) -> bool {
    text.contains('+') && text.trim().contains('\n')
}

fn player(letter: char) -> Option<Player> {
    [Player::First, Player::Second]
        .into_iter()
        .find(|&player| self::letter(player) == letter.to_ascii_uppercase())
}

/// Reads what [`draw`] writes. The coordinates are optional, and so is the turn, which defaults to
/// A's.
pub fn read(text: &str) -> Result<State, PictureError> {
    let mut lines = text
        .lines()
        .skip_while(|line| !line.contains('+'))
        .peekable();
    let first = lines.peek().copied().unwrap_or_default();
    let margin = first.chars().take_while(|&c| c != '+').count();
    let columns = first.matches('+').count().saturating_sub(1);
    // Rows of dots and rows of boxes alternate, until a row of dots is missing.
    let rows = lines
        .clone()
        .step_by(2)
        .take_while(|line| line.chars().nth(margin) == Some('+'))
        .count()
        .saturating_sub(1);
    let size = u8::try_from(columns)
        .ok()
        .zip(u8::try_from(rows).ok())
        .and_then(|(columns, rows)| Size::new(columns, rows));
    let size = size.ok_or(PictureError::Size)?;

    let (mut board, mut claimed) = (Board::empty(size), Vec::new());
    for (y, text) in lines.by_ref().take(2 * rows + 1).enumerate() {
        let cells = text
            .chars()
            .map(|c| if c.is_whitespace() { ' ' } else { c });
        let mut cells = cells
            .enumerate()
            .skip_while(|&(x, c)| x < margin && (c == ' ' || c.is_ascii_digit()))
            .map(|(_, c)| c);
        let mut next = |width| {
            (0..width)
                .map(|_| cells.next().unwrap_or(' '))
                .collect::<String>()
        };
        let unexpected = |found: &str, expected| PictureError::Unexpected {
            row: y + 1,
            found: excerpt(found),
            expected,
        };
        for column in 0..=size.columns() {
            let (dot, is_dots) = (Dot::at(column, y as u8 / 2), y % 2 == 0);
            match (is_dots, next(1).as_str()) {
                (true, "+") | (false, " ") => {}
                (false, "|") => board = board.after(Line::down(dot)),
                (_, found) => {
                    return Err(unexpected(found, if is_dots { "dot" } else { "down" }));
                }
            }
            let between = next(if column < size.columns() { 3 } else { 80 });
            match (
                is_dots,
                between.trim(),
                between.trim().parse().ok().and_then(player),
            ) {
                (_, "", _) => {}
                (_, found, _) if column == size.columns() => {
                    return Err(unexpected(found, "end"));
                }
                (true, "---", _) => board = board.after(Line::across(dot)),
                (false, _, Some(owner)) => {
                    claimed.push((Square::at(column, y as u8 / 2), owner.seat()));
                }
                (_, found, _) => {
                    return Err(unexpected(found, if is_dots { "across" } else { "owner" }));
                }
            }
        }
    }
    // What `site-gen analyse` prints goes on after the picture, from its score.
    let turn = match lines
        .map(str::trim)
        .find(|line| !line.is_empty())
        .filter(|line| !line.starts_with("Score:"))
    {
        None => Player::First,
        Some(line) => {
            let letter = line
                .strip_suffix(" to move")
                .and_then(|letter| letter.parse().ok());
            letter
                .and_then(player)
                .ok_or_else(|| PictureError::Turn(excerpt(line)))?
        }
    };
    Ok(State::arrange(
        board,
        BySeat::two((), ()),
        &claimed,
        turn.seat(),
    )?)
}
