//! The positions and moves that the model's search sees. As in the solver, a move gives away a whole
//! corridor, and taking boxes is not a move unless some could be handed back.

use super::{CorridorInput, Inputs};
use crate::rules::{Board, Line};
use crate::theory::{Offer, captures};

/// A board, and the lead of the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub board: Board,
    pub lead: i8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Move {
    Draw(Line),
    TakeAll,
    HandBack,
}

impl State {
    /// Takes the boxes that are on offer, unless there is a choice of handing some back.
    pub(super) fn after_captures(self) -> Self {
        match Offer::on(self.board) {
            Offer {
                handback: None,
                boxes,
                rest,
            } => Self {
                board: rest,
                lead: self.lead + boxes as i8,
            },
            _ => self,
        }
    }

    pub(super) fn has_offer(self) -> bool {
        !captures(self.board).is_empty()
    }

    /// Returns the next state, and whether the same player moves in it.
    pub(super) fn after(self, played: Move) -> (Self, bool) {
        if let Move::Draw(line) = played {
            let boxes = self.board.claims(line) as i8;
            let lead = if boxes > 0 {
                self.lead + boxes
            } else {
                -self.lead
            };
            let board = self.board.after(line);
            return (Self { board, lead }.after_captures(), boxes > 0);
        }
        let offer = Offer::on(self.board);
        let (board, lead) = (offer.rest, self.lead + offer.boxes as i8);
        match offer.handback.filter(|_| played == Move::HandBack) {
            Some(boxes) => (
                Self {
                    board,
                    lead: 2 * boxes as i8 - lead,
                },
                false,
            ),
            None => (Self { board, lead }, true),
        }
    }

    /// Returns the line that the search draws to give away `input`, one of `all` the corridors. It
    /// returns `None` if an earlier corridor stands for this one, or if the move must lose.
    pub(super) fn line_for(self, input: &CorridorInput, all: &[CorridorInput]) -> Option<Line> {
        // Whoever is given a long chain or a loop can take all or hand some back, and so gets at
        // least half of what is left after it.
        let handback = if input.corridor.ends.is_some() { 2 } else { 4 };
        let boxes = i16::from(input.corridor.boxes);
        let loses = boxes >= 3 && i16::from(self.lead) + handback < boxes;
        if loses || !std::ptr::eq(first_alike(input, all), input) {
            return None;
        }
        input.corridor.best_lines(self.board).first()
    }

    /// Returns what [`Self::after`] gives for each of `lines`, or for the line that stands for it
    /// in the search.
    pub(super) fn after_each(self, lines: &[Line]) -> Vec<(Self, bool)> {
        let Self { board, lead } = self;
        let all = match self.has_offer() {
            true => Vec::new(),
            false => Inputs::new(board, lead).corridors,
        };
        let stand_in = |line| {
            let input =
                (all.iter()).find(|input| input.corridor.best_lines(board).contains(line))?;
            first_alike(input, &all).corridor.best_lines(board).first()
        };
        let after = |&line| self.after(Move::Draw(stand_in(line).unwrap_or(line)));
        lines.iter().map(after).collect()
    }
}

/// Returns the first corridor that has the same ends and length as `input`. Giving away either
/// leaves the same graph.
fn first_alike<'a>(input: &'a CorridorInput, all: &'a [CorridorInput]) -> &'a CorridorInput {
    let shape = |input: &CorridorInput| {
        (
            input.ends,
            input.corridor.boxes,
            input.corridor.ends.is_none(),
        )
    };
    (all.iter().find(|other| shape(other) == shape(input))).unwrap_or(input)
}
