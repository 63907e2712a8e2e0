//! Reads and writes the game records of Little Golem, a site for playing board games. A record has
//! headers such as `[Size "5"]`, followed by turns such as `;b[hdb];r[vcehaa]`.
//!
//! A line is `h` or `v`, followed by the row and the column of its first dot as letters. The format
//! has no specification, so anything outside the turns that is not understood is ignored.

use engine::rules::{BySeat, Line, MoveError, NotationError, Record, Seat, Size, State, excerpt};

use crate::catalogue::{Localize, say};

/// The side of Little Golem's usual board, which is assumed when a record gives no size.
const DEFAULT_SIDE: u8 = 5;
const PLAYERS: [(Seat, &str); 2] = [(Seat::FIRST, "b"), (Seat::SECOND, "r")];
/// The words that a turn may hold to say that the player gave up.
const RESIGNATIONS: [&str; 3] = ["resign", "resigned", "timeout"];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GolemError {
    #[error("{}", .0.localized())]
    Size(#[from] NotationError),
    #[error("{}", say!(GolemOnlyHeaders))]
    OnlyHeaders,
    #[error("{}", say!(GolemFault, number = .number, text = .turn, fault = .error))]
    Turn {
        number: usize,
        turn: String,
        error: TurnError,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TurnError {
    #[error("{}", say!(GolemNotATurn))]
    NotATurn,
    #[error("{}", say!(GolemNotALine, text = .0))]
    NotALine(String),
    #[error("{}", .0.localized())]
    Illegal(#[from] MoveError),
    #[error("{}", say!(GolemOutOfTurn))]
    OutOfTurn,
    #[error("{}", say!(GolemGoesOn, line = .0))]
    GoesOn(Line),
    #[error("{}", say!(GolemStopsEarly, line = .0))]
    StopsEarly(Line),
    #[error("{}", say!(GolemAfterTheEnd))]
    AfterTheEnd,
}

pub fn is_record(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    text.starts_with(['[', ';']) || text.starts_with("(;")
}

/// Formats `record`. Returns `None` unless it is a two-player game from an empty, square board,
/// since the format can hold no other.
pub fn write(record: &Record) -> Option<String> {
    let size = record.start().size();
    if *record.start() != empty(size) || size.columns() != size.rows() {
        return None;
    }
    let mut text = format!("[Size \"{}\"]\n\n", size.columns());
    for turn in record.moves().chunk_by(|one, next| one.seat == next.seat) {
        let lines: String = turn
            .iter()
            .flat_map(|played| letters(played.line))
            .collect();
        text += &format!(";{}[{lines}]", PLAYERS[turn[0].seat.index()].1);
    }
    Some(text)
}

fn letters(line: Line) -> [char; 3] {
    let letter = |index| char::from(b'a' + index);
    let direction = if line.is_down() { 'v' } else { 'h' };
    [
        direction,
        letter(line.start().row()),
        letter(line.start().column()),
    ]
}

/// Parses a record, which may stop in the middle of a turn.
pub fn read(text: &str) -> Result<Record, GolemError> {
    let (side, body) = split_headers(text);
    let turns: Vec<_> = body
        .trim_start_matches('(')
        .split(';')
        .flat_map(turns_in)
        .map(str::trim)
        .filter(|turn| !is_ignored(turn))
        .collect();
    let size = match side {
        Some(side) if side.bytes().all(|byte| byte.is_ascii_digit()) => {
            format!("{side}x{side}").parse()?
        }
        Some(size) => size.parse()?,
        None if turns.is_empty() => return Err(GolemError::OnlyHeaders),
        None => return replay_guessing_size(&turns),
    };
    play_turns(size, &turns)
}

/// Returns the size, if the record gives one, and the text after the headers. A header's quoted
/// value may contain brackets and semicolons.
fn split_headers(text: &str) -> (Option<&str>, &str) {
    let mut size = None;
    let mut rest = text.trim_start_matches('\u{feff}').trim_start();
    while let Some(header) = rest.strip_prefix('[') {
        let end = ["\"]", "]"]
            .iter()
            .find_map(|end| Some(header.lines().next()?.find(end)? + end.len()));
        let (header, after) = header.split_at(end.or(header.find('\n')).unwrap_or(header.len()));
        if let Some((key, value)) = header.split_once(char::is_whitespace)
            && key.eq_ignore_ascii_case("size")
        {
            size = Some(value.trim_matches(|c: char| !c.is_alphanumeric()));
        }
        rest = after.trim_start();
    }
    let in_sgf = || Some(rest.split_once("SZ[")?.1.split_once(']')?.0);
    (size.or_else(in_sgf), rest)
}

/// Splits the text between two semicolons into turns. There is normally one, but later turns may
/// lack their semicolons. Damaged turns are included, so that they can be reported.
fn turns_in(text: &str) -> impl Iterator<Item = &str> {
    let is_property = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_ascii_uppercase());
    let may_be_turn = move |part: &&str| match part.split_once('[') {
        Some((name, _)) => split_turn(part).is_some() || !is_property(name.trim()),
        None => false,
    };
    let mut parts = text.split_inclusive(']');
    parts.next().into_iter().chain(parts.filter(may_be_turn))
}

/// Returns whether `turn` is empty or is one of the properties that an SGF file begins with.
fn is_ignored(turn: &str) -> bool {
    let name = turn.split('[').next().unwrap_or_default();
    turn.is_empty() || name.len() == 2 && name.bytes().all(|byte| byte.is_ascii_uppercase())
}

/// Replays a record that gives no size. A board smaller than the usual one is chosen only if the
/// game ends on it. Otherwise the choice is the usual board, or the next size that the moves fit.
fn replay_guessing_size(turns: &[&str]) -> Result<Record, GolemError> {
    let on = |side| play_turns(Size::square(side), turns);
    let fits = |side: u8| {
        on(side)
            .ok()
            .filter(|game| side >= DEFAULT_SIDE || game.state().is_over())
    };
    let turns_played = |side: &u8| match on(*side) {
        Err(GolemError::Turn { number, .. }) => number,
        _ => 0,
    };
    // If no board fits, the error comes from the smallest board on which the game gets furthest.
    // The range is reversed because `max_by_key` returns the last maximum.
    let furthest = || (DEFAULT_SIDE..=Size::MAX).rev().max_by_key(turns_played);
    (1..=Size::MAX)
        .find_map(fits)
        .map_or_else(|| on(furthest().unwrap_or(DEFAULT_SIDE)), Ok)
}

fn empty(size: Size) -> State {
    State::empty(size, BySeat::two((), ()))
}

fn play_turns(size: Size, turns: &[&str]) -> Result<Record, GolemError> {
    let mut record = Record::new(empty(size));
    for (index, turn) in turns.iter().enumerate() {
        let is_last = turns.get(index + 1).is_none_or(|next| is_resignation(next));
        let outcome = match is_resignation(turn) {
            true if index + 1 == turns.len() => Ok(()),
            true => Err(TurnError::AfterTheEnd),
            false => play_turn(&mut record, turn, is_last),
        };
        outcome.map_err(|error| GolemError::Turn {
            number: index + 1,
            turn: quote_turn(turn),
            error,
        })?;
    }
    Ok(record)
}

fn split_turn(turn: &str) -> Option<(Seat, String)> {
    let (player, rest) = turn.split_once('[')?;
    let (seat, _) = PLAYERS
        .into_iter()
        .find(|(_, letter)| player.trim().eq_ignore_ascii_case(letter))?;
    let (lines, _) = rest.split_once(']')?;
    Some((
        seat,
        lines.replace(char::is_whitespace, "").to_ascii_lowercase(),
    ))
}

fn is_resignation(turn: &str) -> bool {
    split_turn(turn).is_some_and(|(_, lines)| RESIGNATIONS.contains(&lines.as_str()))
}

fn play_turn(record: &mut Record, turn: &str, is_last: bool) -> Result<(), TurnError> {
    let (seat, lines) = split_turn(turn).ok_or(TurnError::NotATurn)?;
    if seat != record.state().turn() {
        return Err(TurnError::OutOfTurn);
    }
    let mut last = None;
    for triple in lines.as_bytes().chunks(3) {
        let line = read_line(triple)
            .ok_or_else(|| TurnError::NotALine(excerpt(&String::from_utf8_lossy(triple))))?;
        if let Some((ended_turn, 0)) = last {
            return Err(TurnError::GoesOn(ended_turn));
        }
        last = Some((line, record.play(line)?));
    }
    match last {
        _ if is_last => Ok(()),
        None => Err(TurnError::NotATurn),
        Some((line, 1..)) if !record.state().is_over() => Err(TurnError::StopsEarly(line)),
        Some(_) => Ok(()),
    }
}

fn read_line(triple: &[u8]) -> Option<Line> {
    let &[direction, row, column] = triple else {
        return None;
    };
    let (row, column) = (row.checked_sub(b'a')?, column.checked_sub(b'a')?);
    match direction {
        b'h' => Line::horizontal(column, row),
        b'v' => Line::vertical(column, row),
        _ => None,
    }
}

/// Quotes a turn for an error message. The limit is higher than `excerpt`'s, because a turn can be
/// far longer than other text that errors quote.
fn quote_turn(turn: &str) -> String {
    const MAX_CHARS: usize = 120;
    let printable = turn.chars().map(|c| if c.is_control() { ' ' } else { c });
    [';'].into_iter().chain(printable.take(MAX_CHARS)).collect()
}
