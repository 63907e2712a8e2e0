//! Chooses Expert's move: the best line that can be proven within the budget, and otherwise the
//! best that sampling suggests.

use super::book::{self, Book};
use super::target_search::TargetSearch;
use crate::Random;
use crate::rules::{Board, Line, LineSet, Position};
use crate::search::{Budget, Solver, rank_by_sampling};
use crate::theory::{free_captures, safe_lines, take_free_captures};

/// The share of the budget for the first search. Most positions that can be solved at all need no
/// more.
const FIRST_SEARCH_PERCENT: u32 = 15;
/// The share of the budget for sampling, if the first search does not prove a draw.
const SAMPLING_PERCENT: u32 = 25;

/// Expert's move, with what is proven about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub line: Line,
    /// The line is proven to be worth at least this.
    pub at_least: Option<i8>,
    /// The position's value, which the line achieves, if that is proven.
    pub value: Option<i8>,
}

/// Chooses Expert's move, or returns `None` if the game is over.
pub fn choose(
    position: &Position,
    solver: &mut Solver,
    book: Option<&Book>,
    budget: Budget,
    random: &mut Random,
) -> Option<Choice> {
    solver.within(budget, |solver| {
        let board = position.board();
        let lead = position.lead(position.turn());
        let nodes_before = solver.nodes();
        let from_book = book.and_then(|book| random.pick(book.lines(position)));
        let free = free_captures(board);
        let candidates = if free.is_empty() { board.open() } else { free };
        let lines = solver.ordered_candidates(board, random.shuffled(candidates));
        let mut search = TargetSearch::new(position, lines);
        search.best = from_book.map(|line| (line, -lead));
        search.lines.first()?;
        search.start_from_table(solver);

        let mut solved = solver.within(budget.percent(FIRST_SEARCH_PERCENT), |solver| {
            search.prove_best(solver)
        });
        // On 4×4 no time goes on sampling. Just past the book, only a proof keeps Expert from
        // losing, and a proof is within reach.
        if solved.is_err() && !search.has_proven_draw() && position.size() != book::SIZE {
            solver.within(budget.percent(SAMPLING_PERCENT), |solver| {
                rank_by_sampling(solver, board, lead, &mut search.lines, random);
            });
        }
        if solved.is_err() && safe_lines(board).len() <= max_safe_lines(budget) {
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
                }
            }
            Err(_) => search.best_guess(solver),
        })
    })
}

/// Returns the most safe lines with which a proof within `budget` is likely enough to be worth
/// waiting for.
pub(super) fn max_safe_lines(budget: Budget) -> usize {
    16 + budget.estimated_nodes().max(1).ilog2() as usize
}

impl TargetSearch {
    /// Chooses a line after the budget has run out: the best proven line, or else the first that
    /// the table does not refute.
    fn best_guess(&self, solver: &mut Solver) -> Choice {
        if let Some((line, floor)) = self.best {
            return Choice {
                line,
                at_least: Some(floor),
                value: None,
            };
        }
        // With no budget, the solver answers only from its table. Once a draw is ruled out, the
        // target is the narrowest loss that is still possible.
        let mut is_refuted = |line| {
            solver.within(Budget::Nodes(0), |solver| {
                solver.line_reaches(self.board, line, self.next_target())
            }) == Ok(false)
        };
        let line = self
            .lines
            .iter()
            .copied()
            .find(|&line| !is_refuted(line))
            .unwrap_or(self.lines[0]);
        Choice {
            line,
            at_least: None,
            value: None,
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
