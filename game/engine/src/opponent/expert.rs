//! Chooses Expert's move: the best line that can be proven within the budget, and otherwise the
//! one that the model's search recommends.

use super::book::{self, Book};
use super::target_search::TargetSearch;
use crate::Random;
use crate::model::{Chances, Tree, estimates};
use crate::rules::{Board, Line, LineSet, Position};
use crate::search::{Budget, Solver};
use crate::theory::{free_captures, safe_lines, take_free_captures};

/// The share of the budget for the first search. Most positions that can be solved at all need no
/// more.
const FIRST_SEARCH_PERCENT: u32 = 15;
/// The model's share of the budget, when a proof may still come from the rest.
const MODEL_PERCENT: u32 = 50;
/// By how many percentage points a win must be likelier than a loss, to give up a proven draw.
const MIN_ADVANTAGE_OVER_DRAW: i8 = 25;

/// Expert's move, with what is known about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub line: Line,
    /// The line is proven to be worth at least this.
    pub at_least: Option<i8>,
    /// The position's value, which the line achieves, if that is proven.
    pub value: Option<i8>,
    /// The model's estimate, if the line was chosen by that and not by a proof.
    pub chances: Option<Chances>,
}

/// What helps Expert where it has no proof. It plays without either, but less well.
#[derive(Default)]
pub struct Aids<'a> {
    pub book: Option<&'a Book>,
    pub tree: Option<&'a mut Tree>,
}

/// Chooses Expert's move, or returns `None` if the game is over.
pub fn choose(
    position: &Position,
    solver: &mut Solver,
    aids: Aids<'_>,
    budget: Budget,
    random: &mut Random,
) -> Option<Choice> {
    solver.within(budget, |solver| {
        let board = position.board();
        let lead = position.lead(position.turn());
        let nodes_before = solver.nodes();
        let from_book = aids.book.and_then(|book| random.pick(book.lines(position)));
        let free = free_captures(board);
        let candidates = if free.is_empty() { board.open() } else { free };
        let lines = solver.ordered_candidates(board, random.shuffled(candidates));
        let mut search = TargetSearch::new(position, lines);
        search.best = from_book.map(|line| (line, -lead));
        search.lines.first()?;
        search.start_from_table(solver);

        let is_within_reach = safe_lines(board).len() <= max_safe_lines(budget);
        let mut solved = solver.within(budget.percent(FIRST_SEARCH_PERCENT), |solver| {
            search.prove_best(solver)
        });
        // On 4×4 the model gets no time. Just past the book, only a proof keeps Expert from losing,
        // and a proof is within reach.
        let wants_model =
            solved.is_err() && !search.has_proven_win() && position.size() != book::SIZE;
        let mut ranked = Vec::new();
        if let Some(tree) = aids.tree.filter(|_| wants_model) {
            let share = if is_within_reach { MODEL_PERCENT } else { 100 };
            ranked = solver.within(budget.percent(share), |solver| {
                estimates::rank(tree, solver, position, &mut search.lines)
            });
        }
        if solved.is_err() && is_within_reach {
            solved = search.prove_best(solver);
        }
        Some(match solved {
            Ok((line, value)) => {
                // This small extra budget is in nodes, so that the choice depends on the seed and
                // not on the clock.
                let extra = Budget::Nodes(20_000 + (solver.nodes() - nodes_before) / 8);
                let line = solver.within(extra, |solver| {
                    search.choose_among_equals(solver, line, value, random)
                });
                Choice {
                    line,
                    at_least: Some(value),
                    value: Some(value),
                    chances: None,
                }
            }
            Err(_) => search.best_guess(solver, &ranked),
        })
    })
}

/// Returns the most safe lines with which a proof within `budget` is likely enough to be worth
/// waiting for.
pub(super) fn max_safe_lines(budget: Budget) -> usize {
    16 + budget.estimated_nodes().max(1).ilog2() as usize
}

impl TargetSearch {
    /// Chooses a line after the budget has run out. `ranked` has the lines that the model tried, with
    /// the best first.
    fn best_guess(&self, solver: &mut Solver, ranked: &[(Line, Chances)]) -> Choice {
        // With no budget, the solver answers only from its table. Once a draw is ruled out, the
        // target is the narrowest loss that is still possible.
        let mut may_improve = |&line: &Line| {
            solver.within(Budget::Nodes(0), |solver| {
                solver.line_reaches(self.board, line, self.next_target())
            }) != Ok(false)
        };
        let favourite = ranked.iter().find(|(line, _)| may_improve(line));
        // A proven draw is given up only for a line that is far likelier to win than to lose.
        let gamble = favourite.filter(|(_, chances)| {
            self.best.is_some_and(|(_, floor)| floor == self.draw)
                && chances.advantage() >= MIN_ADVANTAGE_OVER_DRAW
        });
        let (line, at_least, chances) = match (self.best, favourite) {
            (Some((line, floor)), _) if gamble.is_none() => (line, Some(floor), None),
            (_, Some(&(line, chances))) => (line, None, Some(chances)),
            _ => {
                let line = self.lines.iter().copied().find(may_improve);
                (line.unwrap_or(self.lines[0]), None, None)
            }
        };
        Choice {
            line,
            at_least,
            value: None,
            chances,
        }
    }

    /// Chooses among the lines that are as good as `known`. When Expert is winning it picks one at
    /// random, and otherwise the one that the opponent is most likely to answer wrongly.
    fn choose_among_equals(
        &self,
        solver: &mut Solver,
        known: Line,
        value: i8,
        random: &mut Random,
    ) -> Line {
        let mut best = (0, known);
        for line in random.shuffled(self.lines.iter().copied().collect()) {
            if solver.line_reaches(self.board, line, value) != Ok(true) {
                continue;
            }
            if value > self.draw {
                return line;
            }
            best = best.max((self.share_of_mistakes(solver, line, value), line));
        }
        best.1
    }

    /// Returns the percentage of plausible replies to `line` that are proven to leave Expert more
    /// than `value`.
    fn share_of_mistakes(&self, solver: &mut Solver, line: Line, value: i8) -> usize {
        if self.board.claims(line) > 0 {
            return 0;
        }
        let (board, taken, lines) = plausible_replies(self.board.after(line));
        let mistakes =
            lines.filter(|reply| solver.line_reaches(board, reply, -value - taken) == Ok(false));
        100 * mistakes.len() / lines.len().max(1)
    }
}

/// Models an opponent who takes any free boxes, and then considers safe lines before sacrifices.
/// Returns the board after those captures, the number of boxes taken, and the lines to choose from.
fn plausible_replies(board: Board) -> (Board, i8, LineSet) {
    let (taken, board) = take_free_captures(board);
    let safe = safe_lines(board);
    (
        board,
        taken as i8,
        if safe.is_empty() { board.open() } else { safe },
    )
}
