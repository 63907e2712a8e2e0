//! One position in the model's search: which of its moves to look at next, and what its moves say
//! about it.

use super::Probabilities;
use super::state::{Move, State};

/// How strongly the search favours moves that have had few visits.
const EXPLORATION: f32 = 1.5;
/// How much a visit to a poor move counts in a position's chances, where one to a winning move
/// counts for two. The moves that were refuted are a sign that the others will be too.
const BASE_WEIGHT: f32 = 0.03;

/// `powi` may round differently from one system to another.
fn squared(number: f32) -> f32 {
    number * number
}

/// Returns the twelfth power of a chance, which is small unless the chance is very good.
fn sharpened(chance: f32) -> f32 {
    squared(squared(chance * squared(chance)))
}

/// The search's opinion of a position or of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub chances: Probabilities,
    /// How many steps of the search the opinion rests on.
    pub visits: u32,
    /// Whether the search has seen to the end, so that it has nothing to add.
    pub is_settled: bool,
}

impl Estimate {
    /// Returns how strongly the search recommends a line. Visits count too, because a line that has
    /// had few can look good by chance.
    pub fn merit(self) -> f32 {
        match self.is_settled && self.chances.win == 1.0 {
            true => f32::MAX,
            false => (self.chances.points() + 0.01) * (self.visits as f32).sqrt(),
        }
    }

    /// Returns the estimate for the player who moved here.
    pub(super) fn for_mover(self, keeps_turn: bool) -> Self {
        let chances = if keeps_turn {
            self.chances
        } else {
            self.chances.reversed()
        };
        Self { chances, ..self }
    }
}

pub(super) struct Node {
    pub state: State,
    pub branches: Vec<Branch>,
    pub estimate: Estimate,
    /// What the network said of the position, before any search.
    judged: Probabilities,
}

pub(super) struct Branch {
    pub played: Move,
    /// The index of the node that the move leads to, once it has been tried.
    pub child: Option<u32>,
    pub visits: u32,
    /// These two are of the player who makes the move.
    pub chances: Probabilities,
    pub is_settled: bool,
    /// How much of the search the network would give this move, beside the others.
    prior: f32,
}

impl Branch {
    pub fn new(played: Move, chances: Probabilities) -> Self {
        let prior = squared(squared(chances.points() + 0.003));
        Self {
            played,
            child: None,
            visits: 0,
            chances,
            is_settled: false,
            prior,
        }
    }

    fn is_lost(&self) -> bool {
        self.is_settled && self.chances.loss == 1.0
    }
}

impl Node {
    pub fn new(state: State, judged: Probabilities, branches: Vec<Branch>) -> Self {
        let estimate = Estimate {
            chances: judged,
            visits: 1,
            is_settled: branches.is_empty(),
        };
        Self {
            state,
            branches,
            estimate,
            judged,
        }
    }

    pub fn settled(state: State, result: std::cmp::Ordering) -> Self {
        Self::new(state, Probabilities::certain(result), Vec::new())
    }

    /// Returns the index of the branch to visit next.
    pub fn most_promising(&self) -> usize {
        let open = || (self.branches.iter().enumerate()).filter(|(_, branch)| !branch.is_lost());
        let priors: f32 = open().map(|(_, branch)| branch.prior).sum();
        let exploration = EXPLORATION * (self.estimate.visits as f32).sqrt() / priors;
        let mut best = (0, f32::MIN);
        for (index, branch) in open() {
            let promise =
                branch.chances.points() + exploration * branch.prior / (1 + branch.visits) as f32;
            if promise > best.1 {
                best = (index, promise);
            }
        }
        best.0
    }

    /// Works out the position's chances again from those of its branches.
    pub fn update(&mut self) {
        let weight = |visits: u32, chances: Probabilities| {
            visits as f32 * (BASE_WEIGHT + sharpened(chances.win) + sharpened(1.0 - chances.loss))
        };
        let mut total = weight(1, self.judged);
        let (mut win, mut loss) = (total * self.judged.win, total * self.judged.loss);
        let (mut best_settled, mut are_all_settled) = (Probabilities::new(0.0, 1.0), true);
        for &Branch {
            visits,
            chances,
            is_settled,
            ..
        } in &self.branches
        {
            are_all_settled &= is_settled;
            if is_settled && chances.points() > best_settled.points() {
                best_settled = chances;
            }
            if visits > 0 {
                let weight = weight(visits, chances);
                (win, loss, total) = (
                    win + weight * chances.win,
                    loss + weight * chances.loss,
                    total + weight,
                );
            }
        }
        self.estimate.is_settled = are_all_settled || best_settled.win == 1.0;
        self.estimate.chances = match self.estimate.is_settled {
            true => best_settled,
            false => Probabilities::new(win / total, loss / total),
        };
    }
}
