//! The position that a visitor is setting up in the analysis board's editor.

use std::collections::BTreeSet;
use std::fmt::Display;

use engine::rules::{ArrangeError, Board, BySeat, Line, LineSet, Seat, Size, Square, State};

use crate::catalogue::{Localize, say};
use crate::session::{Lineup, Pen};

const FRAGMENT_PREFIX: &str = "edit=";

/// A position that is being set up. It may be impossible, such as by having a complete box with no
/// owner.
#[derive(Clone)]
pub struct Draft {
    size: Size,
    drawn: LineSet,
    owners: Vec<(Square, Seat)>,
    pub turn: Seat,
}

impl Draft {
    /// Creates a draft from `state`. In a draft, purple always has the first seat and teal the
    /// second, whoever started. Boxes of any other player are left without an owner.
    pub fn of(state: &State, lineup: Lineup) -> Self {
        let seat_here = |seat| match lineup.pen(seat) {
            Pen::Purple => Some(Seat::FIRST),
            Pen::Teal => Some(Seat::SECOND),
            _ => None,
        };
        let owned = |square| Some((square, seat_here(state.owner(square)?)?));
        Self {
            size: state.size(),
            drawn: state.board().drawn(),
            owners: state.size().squares().filter_map(owned).collect(),
            turn: seat_here(state.turn()).unwrap_or(Seat::SECOND),
        }
    }

    /// Returns a fragment for the page's address, so that the draft survives a reload:
    /// `edit=3x3,turn:A,a1b1,b2:B`.
    pub fn link(&self) -> String {
        let lines = self.drawn.iter().map(|line| format!(",{line}"));
        let owners = self.owners.iter();
        let owners = owners.map(|(square, seat)| format!(",{square}:{seat}"));
        let parts: String = lines.chain(owners).collect();
        format!("{FRAGMENT_PREFIX}{},turn:{}{parts}", self.size, self.turn)
    }

    /// Parses a fragment written by [`Self::link`]. Any part that is not a line, a box or a turn on
    /// the board is ignored.
    pub fn from_fragment(fragment: &str) -> Option<Self> {
        let (size, rest) = fragment.strip_prefix(FRAGMENT_PREFIX)?.split_once(',')?;
        let size: Size = size.parse().ok()?;
        let parts: BTreeSet<_> = rest.split(',').collect();
        let seat_of = |what: &dyn Display| {
            let is_listed = |seat: &Seat| parts.contains(format!("{what}:{seat}").as_str());
            [Seat::FIRST, Seat::SECOND].into_iter().find(is_listed)
        };
        let lines: LineSet = parts.iter().filter_map(|part| part.parse().ok()).collect();
        let owned = |square| Some((square, seat_of(&square)?));
        Some(Self {
            size,
            drawn: lines & size.lines(),
            owners: size.squares().filter_map(owned).collect(),
            turn: seat_of(&"turn").unwrap_or(Seat::FIRST),
        })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn clear(&mut self) {
        self.drawn = LineSet::EMPTY;
        self.owners.clear();
    }

    /// Changes the size, and keeps the lines and owners that still fit.
    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.drawn = self.drawn & size.lines();
        self.owners
            .retain(|(square, _)| size.squares().any(|kept| kept == *square));
    }

    /// Draws or removes `line`. A box that loses a side also loses its owner.
    pub fn toggle_line(&mut self, line: Line) {
        if self.drawn.contains(line) {
            self.drawn = self.drawn.without(line);
            self.owners
                .retain(|(square, _)| !square.sides().contains(line));
        } else {
            self.drawn = self.drawn.with(line);
        }
    }

    /// Changes a box's owner from nobody to the first player, then to the second, then to nobody.
    pub fn cycle_owner(&mut self, square: Square) {
        let next = match self.unchecked_state().owner(square) {
            None => Some(Seat::FIRST),
            Some(Seat::FIRST) => Some(Seat::SECOND),
            Some(_) => None,
        };
        self.owners.retain(|(other, _)| *other != square);
        self.owners.extend(next.map(|seat| (square, seat)));
    }

    /// Returns the draft as a state for display, whether or not it is possible.
    pub fn unchecked_state(&self) -> State {
        State::arrange_unchecked(self.board(), &self.owners, self.turn)
    }

    pub fn checked(&self) -> Result<State, ArrangeError> {
        State::arrange(self.board(), BySeat::two((), ()), &self.owners, self.turn)
    }

    /// Returns a message that says whether the position is possible, and if not, why.
    pub fn validity_message(&self) -> String {
        self.checked().map_or_else(
            |error| say!(EditorImpossible, fault = error.localized()),
            |_| say!(EditorPossible),
        )
    }

    fn board(&self) -> Board {
        self.drawn
            .iter()
            .fold(Board::empty(self.size), Board::after)
    }
}
