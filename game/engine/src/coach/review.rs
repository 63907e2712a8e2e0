//! Reviews a finished game by solving its positions from the end backwards, and then estimating the
//! rest. The caller runs the searches, and this module keeps the results and finds the mistakes.

use std::cmp::Ordering;

use crate::model::Chances;
use crate::rules::{Line, Move, Player, Position};

/// Earlier positions only get harder, so the review stops after this many in a row could not be
/// solved.
const FAILURES_BEFORE_STOPPING: usize = 2;

/// A likely turning point takes at least this much from a player's [advantage](Chances::advantage),
/// which is ten percentage points of their chance where there are no draws.
const SMALLEST_TURN: i16 = 20;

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

/// The move that probably lost the game, by the model's estimates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LikelyTurningPoint {
    pub step: usize,
    pub played: Move,
    /// The model's choice, unless that is the line that was played.
    pub better: Option<Line>,
    /// The player's chance of losing, in percent, before and after the move.
    pub risk: [u8; 2],
}

pub struct Review {
    game: Position,
    /// An entry for each position examined, from the last backwards. It is `None` if the position
    /// could not be solved.
    evaluations: Vec<Option<Evaluation>>,
    /// For each position that is not solved, in the same order, the model's best line and the first
    /// player's chances. An entry is `None` if the model could not be loaded.
    estimates: Vec<Option<(Line, Chances)>>,
}

impl Review {
    pub fn new(game: Position) -> Self {
        Self {
            evaluations: vec![Some(Evaluation {
                margin: game.lead(Player::First),
                best: None,
            })],
            estimates: Vec::new(),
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

    /// Returns the steps that are not solved, from the last backwards.
    pub fn unsolved(&self) -> impl Iterator<Item = usize> {
        (0..self.last_step())
            .rev()
            .filter(|&step| self.finding(step).is_none())
    }

    /// Returns the position to estimate next, once there is none left to solve.
    pub fn next_to_estimate(&self) -> Option<Position> {
        let has_failed = self.estimates.last().is_some_and(Option::is_none);
        let step = self.unsolved().nth(self.estimates.len())?;
        (!has_failed).then(|| self.position_at(step))
    }

    /// Records the best line of [`Self::next_to_estimate`], and the chances of the player to move.
    pub fn record_estimate(&mut self, found: Option<(Line, Chances)>) {
        let Some(position) = self.next_to_estimate() else {
            return;
        };
        let (step, mover) = (position.moves().len(), position.turn());
        // The line that was played has had a search of its own, and was there to be chosen.
        let played = (
            self.game.moves()[step].line,
            self.hindsight(step + 1, mover),
        );
        self.estimates.push(found.map(|found| {
            let (line, chances) = match played {
                (line, Some(after)) if after.advantage() > found.1.advantage() => (line, after),
                _ => found,
            };
            (line, for_player(chances, mover))
        }));
    }

    /// Returns what position `step` says of `player`'s chances one move earlier.
    fn hindsight(&self, step: usize, player: Player) -> Option<Chances> {
        match self.margin(step, player).map(|margin| margin.cmp(&0)) {
            Some(Ordering::Greater) => Chances::new(99, 1),
            Some(Ordering::Equal) => Chances::new(1, 1),
            Some(Ordering::Less) => None,
            None => self.chances(step, player),
        }
    }

    fn estimate(&self, step: usize) -> Option<(Line, Chances)> {
        *self
            .estimates
            .get(self.unsolved().position(|other| other == step)?)?
    }

    /// Returns `player`'s estimated chances from position `step`, if that is not solved.
    pub fn chances(&self, step: usize, player: Player) -> Option<Chances> {
        Some(for_player(self.estimate(step)?.1, player))
    }

    /// Returns the move that probably lost the game, if no move is proven to have. Of the loser's
    /// moves, it is the one after which their chances stayed furthest below what they had been.
    pub fn likely_turning_point(&self) -> Option<LikelyTurningPoint> {
        let loser = !self.game.winner()?;
        // The highest advantage that the loser has later in the game, and the largest fall so far.
        let (mut later, mut largest, mut found) = (-100, SMALLEST_TURN - 1, None);
        let mut risk_after = 100;
        for (step, &played) in self.game.moves().iter().enumerate().rev() {
            if let Some(margin) = self.margin(step, loser) {
                if margin >= 0 {
                    return found;
                }
                risk_after = 100;
                continue;
            }
            let (Some((line, _)), Some(chances)) = (self.estimate(step), self.chances(step, loser))
            else {
                break;
            };
            let fall = i16::from(chances.advantage()) - later;
            if played.seat == loser.seat()
                && later < 0
                && fall > largest
                && chances.loss < risk_after
            {
                largest = fall;
                found = Some(LikelyTurningPoint {
                    step,
                    played,
                    better: Some(line).filter(|&line| line != played.line),
                    risk: [chances.loss, risk_after],
                });
            }
            (later, risk_after) = (later.max(chances.advantage().into()), chances.loss);
        }
        found
    }
}

/// Converts the first player's chances into `player`'s, or the other way round.
fn for_player(chances: Chances, player: Player) -> Chances {
    match player {
        Player::First => chances,
        Player::Second => chances.reversed(),
    }
}
