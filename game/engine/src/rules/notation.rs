//! Reads and writes the notation for games, such as `4x4 a1b1 b2b3`: a size, and then the moves.
//! Reading accepts loose spellings, and writing always gives the standard one.
//!
//! After the size, `3p` or `4p` gives more players, and `swedish` or `icelandic` gives drawn edges.
//! Any other start is written between `set` and the turn, as its lines and the owners of its boxes:
//! `2x1 set a1b1 a1a2 b1b2 a2b2 a1:B turn:B b1c1`.

use std::fmt;
use std::iter::Peekable;
use std::str::FromStr;

use super::notation_error::NotationErrorKind as Kind;
use super::picture;
use super::{
    BySeat, Dot, Edges, Line, MoveError, NotationError, Position, Record, Seat, Size, Square,
    State, excerpt,
};

const TIMES: [char; 3] = ['x', 'X', '×'];
const DASHES: [char; 2] = ['-', '–'];

/// Splits a number off the front of `text`. A number too large for a `u8` becomes 255, which is
/// just as far out of range.
fn leading_number(text: &str) -> Option<(u8, &str)> {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    let (digits, rest) = text.split_at(length);
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(u8::MAX), rest))
}

/// Splits a dot off the front of `text`, as a column counted from 0 and a row counted from 1.
fn leading_dot(text: &str) -> Option<((u8, u8), &str)> {
    let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let (row, rest) = leading_number(text.get(1..)?)?;
    Some(((letter.to_ascii_lowercase() - b'a', row), rest))
}

fn checked_dot((column, row): (u8, u8)) -> Option<Dot> {
    (column <= Size::MAX && (1..=Size::MAX + 1).contains(&row)).then(|| Dot::at(column, row - 1))
}

impl FromStr for Size {
    type Err = NotationError;
    fn from_str(text: &str) -> Result<Self, NotationError> {
        let numbers = || {
            let (columns, rest) = leading_number(text.trim())?;
            let (rows, rest) = leading_number(rest.trim_start().strip_prefix(TIMES)?.trim_start())?;
            rest.is_empty().then_some((columns, rows))
        };
        let error = |kind: fn(String) -> Kind| NotationError(kind(excerpt(text.trim())));
        let (columns, rows) = numbers().ok_or_else(|| error(Kind::NotASize))?;
        Self::new(columns, rows).ok_or_else(|| error(Kind::SizeOutOfRange))
    }
}

impl FromStr for Line {
    type Err = NotationError;
    fn from_str(text: &str) -> Result<Self, NotationError> {
        let ends = || {
            let (one, rest) = leading_dot(text.trim())?;
            let rest = rest.trim_start();
            let (other, rest) =
                leading_dot(rest.strip_prefix(DASHES).unwrap_or(rest).trim_start())?;
            rest.is_empty().then_some((one, other))
        };
        let error = |kind: fn(String) -> Kind| NotationError(kind(excerpt(text.trim())));
        let (one, other) = ends().ok_or_else(|| error(Kind::NotALine))?;
        if one.0 != other.0 && one.1 != other.1 {
            return Err(error(Kind::Diagonal));
        }
        let dots = checked_dot(one).zip(checked_dot(other));
        let (one, other) = dots.ok_or_else(|| error(Kind::OffEveryBoard))?;
        Self::between(one, other).ok_or_else(|| error(Kind::NotNeighbours))
    }
}

/// Strips a move number, so that `12.a1b1` becomes `a1b1`, and `12.` or `12...` becomes empty.
fn without_move_number(word: &str) -> &str {
    match leading_number(word) {
        Some((_, rest)) if rest.starts_with(['.', '…']) => rest.trim_start_matches(['.', '…']),
        _ => word,
    }
}

/// Splits at spaces and commas, and drops move numbers. Keeps `4 x 4` and `a1 - b1` whole.
fn words(text: &str) -> impl Iterator<Item = String> {
    let is_gap = |c: char| c.is_whitespace() || c == ',' || c == '\u{feff}';
    let joins = |c: char| TIMES.contains(&c) || DASHES.contains(&c);
    let mut parts = text
        .split(is_gap)
        .map(without_move_number)
        .filter(|part| !part.is_empty())
        .peekable();
    std::iter::from_fn(move || {
        let mut word = parts.next()?.to_owned();
        while let Some(part) = parts.next_if(|next| {
            let awaits_times = next.starts_with(TIMES) && word.bytes().all(|b| b.is_ascii_digit());
            word.ends_with(joins) || next.starts_with(DASHES) || awaits_times
        }) {
            word.push_str(part);
        }
        Some(word)
    })
}

impl FromStr for Record {
    type Err = NotationError;
    fn from_str(text: &str) -> Result<Self, NotationError> {
        if !picture::is_picture(text) {
            return Self::from_notation(text);
        }
        let (mut record, moves) = Self::from_picture(text)?;
        play_written(&moves, &mut |line| record.play(line))?;
        Ok(record)
    }
}

impl Record {
    /// Parses a picture, and returns its position and the text that follows it.
    pub fn from_picture(text: &str) -> Result<(Self, String), NotationError> {
        let (start, after) =
            picture::read(text).map_err(|error| NotationError(Kind::Picture(error)))?;
        Ok((Self::new(start), after))
    }

    /// Parses notation, but not a picture. Links and saves never hold pictures, so using this keeps
    /// the picture parser out of the game's wasm.
    pub fn from_notation(text: &str) -> Result<Self, NotationError> {
        let mut words = words(text).peekable();
        let size = words.next().ok_or(NotationError(Kind::Empty))?.parse()?;
        let mut start = read_start(size, &mut words)?;
        if words
            .next_if(|word| word.eq_ignore_ascii_case("set"))
            .is_some()
        {
            start = read_set_up(start, &mut words)?;
        }
        let mut record = Self::new(start);
        words.try_for_each(|word| play_word(&word, &mut |line| record.play(line)))?;
        Ok(record)
    }
}

impl FromStr for Position {
    type Err = NotationError;
    fn from_str(text: &str) -> Result<Self, NotationError> {
        Self::of_two(text.parse()?)
    }
}

impl Position {
    /// Parses notation as [`Record::from_notation`] does, and requires two players.
    pub fn from_notation(text: &str) -> Result<Self, NotationError> {
        Self::of_two(Record::from_notation(text)?)
    }

    /// Works like [`Self::checked`], but returns an error that can be shown.
    pub fn of_two(record: Record) -> Result<Self, NotationError> {
        Self::checked(record).ok_or(NotationError(Kind::NotForTwo))
    }

    /// Draws each of the lines written in `text`.
    pub fn play_written(&mut self, text: &str) -> Result<(), NotationError> {
        play_written(text, &mut |line| self.play(line))
    }
}

/// Calls `play` with each of the lines written in `text`.
pub fn play_written(
    text: &str,
    play: &mut dyn FnMut(Line) -> Result<u8, MoveError>,
) -> Result<(), NotationError> {
    words(text).try_for_each(|word| play_word(&word, play))
}

/// Reads the number of players and the edges, which may each be left out, in either order.
fn read_start(
    size: Size,
    words: &mut Peekable<impl Iterator<Item = String>>,
) -> Result<State, NotationError> {
    let (mut players, mut edges) = (None, None);
    while let Some(word) = words.peek() {
        if players.is_none() && matches!(leading_number(word), Some((_, "p" | "P"))) {
            players = Some(seats(word)?);
        } else if let (None, Some(named)) = (edges, Edges::from_key(word)) {
            edges = Some(named);
        } else {
            break;
        }
        words.next();
    }
    let (players, edges) = (
        players.unwrap_or(BySeat::two((), ())),
        edges.unwrap_or_default(),
    );
    if !edges.fits(size) {
        return Err(NotationError(Kind::NothingToPlay));
    }
    Ok(State::starting(size, players, edges))
}

fn seats(word: &str) -> Result<BySeat<()>, NotationError> {
    let count = leading_number(word).map_or(0, |(count, _)| count.into());
    BySeat::new(&vec![(); count]).ok_or_else(|| NotationError(Kind::Players(excerpt(word))))
}

/// Reads the lines and owners that follow `set`, up to and including the turn.
fn read_set_up(
    empty: State,
    words: &mut impl Iterator<Item = String>,
) -> Result<State, NotationError> {
    let (mut lines, mut owners) = (Record::new(empty), Vec::new());
    for word in words {
        let Some((name, letter)) = word.split_once(':') else {
            play_word(&word, &mut |line| lines.play(line))?;
            continue;
        };
        let unreadable = || NotationError(Kind::NotAnOwner(excerpt(&word)));
        let seat = Seat::from_letter(letter).ok_or_else(unreadable)?;
        if name.eq_ignore_ascii_case("turn") {
            let arranged = State::arrange(lines.state().board(), empty.seats(), &owners, seat);
            return arranged.map_err(|error| NotationError(Kind::Arranged(error)));
        }
        owners.push((
            Square::named(name, empty.size()).ok_or_else(unreadable)?,
            seat,
        ));
    }
    Err(NotationError(Kind::NoTurn))
}

fn play_word(
    word: &str,
    play: &mut dyn FnMut(Line) -> Result<u8, MoveError>,
) -> Result<(), NotationError> {
    let line: Line = word.parse()?;
    // Name the line as it was typed, so that it can be found in a long position.
    play(line).map(drop).map_err(|error| match error {
        _ if word == line.to_string() => NotationError(Kind::Illegal(error)),
        MoveError::Repeated(line) => NotationError(Kind::RepeatedAs(excerpt(word), line)),
        MoveError::OffBoard(_, size) => NotationError(Kind::OffBoardAs(excerpt(word), size)),
    })
}

impl Square {
    /// Returns the box whose top left dot is called `name`, if a board of `size` has one.
    pub fn named(name: &str, size: Size) -> Option<Self> {
        size.squares()
            .find(|square| square.to_string().eq_ignore_ascii_case(name.trim()))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns(), self.rows())
    }
}

impl fmt::Display for Dot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.corner().fmt(f)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.start(), self.end())
    }
}

impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.record().start().is_starting() {
            self.record().fmt(f)
        } else {
            f.write_str(&picture::draw(self))
        }
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size().fmt(f)?;
        if let players @ 3.. = self.seats().values().len() {
            write!(f, " {players}p")?;
        }
        if self.is_starting() {
            return match self.edges() {
                Edges::Open => Ok(()),
                edges => write!(f, " {}", edges.key()),
            };
        }
        f.write_str(" set")?;
        self.board()
            .drawn()
            .iter()
            .try_for_each(|line| write!(f, " {line}"))?;
        for square in self.size().squares() {
            self.owner(square)
                .map_or(Ok(()), |owner| write!(f, " {square}:{owner}"))?;
        }
        write!(f, " turn:{}", self.turn())
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.start().fmt(f)?;
        self.moves()
            .iter()
            .try_for_each(|played| write!(f, " {}", played.line))
    }
}

/// In JSON and TOML, these types are their notation.
#[cfg(feature = "serde")]
macro_rules! serde_as_notation {
    ($($type:ty),*) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    )*};
}

#[cfg(feature = "serde")]
serde_as_notation!(Size, Line, Position);
