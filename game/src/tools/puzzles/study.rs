//! What the solver can tell about one candidate position.

use std::collections::HashSet;

use crate::opponent::thumb;
use crate::rules::{Board, LineSet};
use crate::search::Solver;
use crate::theory::Offer;
use crate::{Player, Position, coach};

pub struct Study<'a> {
    pub position: &'a Position,
    pub board: Board,
    pub value: i8,
    /// The least value that wins.
    pub target: i8,
    pub winners: LineSet,
    solver: &'a mut Solver,
}

impl<'a> Study<'a> {
    /// `None` unless the player to move can win, and has not won already.
    pub fn of_a_win(position: &'a Position, solver: &'a mut Solver) -> Option<Self> {
        let (board, target) = (position.board(), 1 - position.lead(position.turn()));
        let value = solver.value(board).ok().filter(|&value| value >= target)?;
        let winners = solver
            .lines_reaching(board, target)
            .ok()
            .filter(|&winners| winners != board.open())?;
        Some(Self {
            position,
            board,
            value,
            target,
            winners,
            solver,
        })
    }

    /// The final score, the mover's boxes first, if the rest is worth `value`.
    pub fn score(&self, value: i8) -> String {
        let (own, other) = coach::final_score(
            self.position,
            coach::margin(self.position, value, self.position.turn()),
        );
        format!("{own}–{other}")
    }

    /// The value of the best of `lines`.
    pub fn best_of(&mut self, lines: LineSet) -> Option<i8> {
        lines
            .iter()
            .filter_map(|line| self.solver.line_value(self.board, line).ok())
            .max()
    }

    /// The values of taking all that is on offer, and of handing some back.
    pub fn take_or_hand_back(&mut self) -> Option<(i8, i8)> {
        let offer = Offer::on(self.board);
        let boxes = offer.boxes as i8;
        let handback = offer.handback? as i8;
        let rest = self.solver.value(offer.rest).ok()?;
        Some((boxes + rest, boxes - 2 * handback - rest))
    }

    /// Whether taking every box and giving the fewest wins against any best defence, so that a
    /// beginner needs no later idea to finish.
    pub fn is_won_by_simple_play(&mut self) -> Option<()> {
        let (mut pending, mut seen) = (vec![(self.board, self.target, true)], HashSet::new());
        while let Some((board, target, is_ours)) = pending.pop() {
            let value = self.solver.value(board).ok()?;
            (if is_ours { value } else { -value } >= target).then_some(())?;
            let lines = if is_ours {
                thumb::medium(board)
            } else {
                self.solver.lines_reaching(board, value).ok()?
            };
            for line in lines.iter() {
                let gain = board.claims(line) as i8 * if is_ours { 1 } else { -1 };
                let next = (board.after(line), target - gain, is_ours == (gain != 0));
                pending.extend(seen.insert(next).then_some(next));
            }
        }
        Some(())
    }

    /// The long chains in a game of best play, if the opponent opens the first, as the long chain
    /// rule says.
    pub fn long_chains_by_the_rule(&mut self) -> Option<usize> {
        let (mut game, mut openers) = (self.position.clone(), Vec::new());
        while !game.is_over() {
            let (board, mover) = (game.board(), game.turn());
            let value = self.solver.value(board).ok()?;
            let line = self.solver.lines_reaching(board, value).ok()?.first()?;
            let offer = Offer::on(board.after(line));
            if game.play(line) == Ok(0) && offer.handback == Some(2) && offer.boxes >= 3 {
                openers.push(mover);
            }
        }
        let as_wanted = openers.len().is_multiple_of(2) == wants_even(self.position);
        (as_wanted && openers.first() == Some(&!self.position.turn())).then_some(openers.len())
    }
}

/// Whether the player to move wants an even number of long chains.
pub fn wants_even(position: &Position) -> bool {
    let dots = (position.size().columns() + 1) * (position.size().rows() + 1);
    dots.is_multiple_of(2) == (position.turn() == Player::First)
}
