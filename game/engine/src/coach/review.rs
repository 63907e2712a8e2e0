//! Reviews a finished game by solving its positions from the end backwards. The caller runs the
//! searches, and this module keeps the results and finds the mistakes.

use crate::rules::{Line, Move, Player, Position};

/// Earlier positions only get harder, so the review stops after this many in a row could not be
/// solved.
const FAILURES_BEFORE_STOPPING: usize = 2;

/// What the solver proved about one position of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evaluation {
    /// The first player's final margin under best play.
    pub margin: i8,
    /// A best line, or `None` at the end of the game.
    pub best: Option<Line>,
}

/// A move that is proven to have cost boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How many moves came before the mistake.
    pub step: usize,
    pub played: Move,
    pub better: Line,
    /// How many boxes the mistake cost.
    pub cost: u8,
    /// Whether the player could still have won or drawn before this move, and never could after it.
    pub lost_the_game: bool,
}

pub struct Review {
    game: Position,
    /// An entry for each position examined, from the last backwards. It is `None` if the position
    /// could not be solved.
    evaluations: Vec<Option<Evaluation>>,
}

impl Review {
    pub fn new(game: Position) -> Self {
        Self {
            evaluations: vec![Some(Evaluation {
                margin: game.lead(Player::First),
                best: None,
            })],
            game,
        }
    }

    /// Returns the number of the last position. The starting position is step 0.
    pub fn last_step(&self) -> usize {
        self.game.moves().len()
    }

    pub fn position_at(&self, step: usize) -> Position {
        let mut position = self.game.clone();
        position.rewind(step);
        position
    }

    /// Returns the position to solve next, or `None` if the review is complete.
    pub fn next_to_solve(&self) -> Option<Position> {
        let failures = self
            .evaluations
            .iter()
            .rev()
            .take_while(|finding| finding.is_none())
            .count();
        let step = self
            .last_step()
            .checked_sub(self.evaluations.len())
            .filter(|_| failures < FAILURES_BEFORE_STOPPING)?;
        Some(self.position_at(step))
    }

    /// Records the value and a best line of [`Self::next_to_solve`], if they were proven.
    pub fn record(&mut self, value: Option<i8>, best: Option<Line>) {
        if let Some(position) = self.next_to_solve() {
            self.evaluations.push(value.map(|value| Evaluation {
                margin: super::margin(&position, value, Player::First),
                best,
            }));
        }
    }

    pub fn finding(&self, step: usize) -> Option<Evaluation> {
        *self.evaluations.get(self.last_step().checked_sub(step)?)?
    }

    /// Returns `player`'s final margin under best play from position `step`, if it is proven.
    pub fn margin(&self, step: usize, player: Player) -> Option<i8> {
        self.finding(step).map(|finding| {
            if player == Player::First {
                finding.margin
            } else {
                -finding.margin
            }
        })
    }

    /// Returns the move played from position `step`, if it is proven to have cost boxes.
    pub fn mistake(&self, step: usize) -> Option<Mistake> {
        let played = *self.game.moves().get(step)?;
        let margin = |step| self.margin(step, Player::at(played.seat));
        let (before, after) = (margin(step)?, margin(step + 1)?);
        let lost_the_game = before >= 0
            && (step + 1..=self.last_step())
                .all(|later| margin(later).is_some_and(|margin| margin < 0));
        let better = self.finding(step)?.best?;
        (after < before).then(|| Mistake {
            step,
            played,
            better,
            cost: before.abs_diff(after) / 2,
            lost_the_game,
        })
    }

    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        (0..self.last_step()).filter_map(|step| self.mistake(step))
    }
}
