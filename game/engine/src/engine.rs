//! Runs every slow computation behind one request type and one reply type, so that the browser can
//! hand the work to a worker.

use std::sync::Arc;

use crate::Random;
use crate::model::{Model, Tree, estimates};
use crate::opponent::book::{self, Book};
use crate::opponent::expert::{self, Aids};
use crate::opponent::ponder::Pondering;
use crate::opponent::{limited_search, ranking};
use crate::request::{OVERTIME_FACTOR, Reply, Request, Task};
use crate::rules::{Line, Position};
use crate::search::{Budget, Solver, nimstring};

/// Answers requests. The solver's table, the opening book, the model's tree and any pondering carry
/// over from one request to the next.
pub struct Engine {
    solver: Solver,
    book: Option<Book>,
    tree: Option<Tree>,
    pondering: Option<Pondering>,
    /// Whether this is the fallback engine, which runs on the page's main thread when there is no
    /// worker.
    is_fallback: bool,
}

impl Engine {
    /// Creates the engine for a worker, with a table of 32 MB.
    pub fn full() -> Self {
        Self {
            solver: Solver::default(),
            book: None,
            tree: None,
            pondering: None,
            is_fallback: false,
        }
    }

    /// Creates the fallback engine, with a table of 512 KB.
    pub fn small() -> Self {
        Self {
            solver: Solver::with_table_bits(14),
            book: None,
            tree: None,
            pondering: None,
            is_fallback: true,
        }
    }

    /// Loads the opening book from `file`, unless a book is already loaded. A damaged file is
    /// ignored.
    pub fn load_book(&mut self, file: &[u8]) {
        if self.book.is_none() {
            self.book = Book::read(file).ok();
        }
    }

    /// Loads the model's weights from `file`, as [`Self::load_book`] loads the book.
    pub fn load_model(&mut self, file: &[u8]) {
        if self.tree.is_none() {
            self.tree = Model::read(file).ok().map(Arc::new).map(Tree::new);
        }
    }

    /// Searches the visitor's possible moves for one `slice`, if Expert has just ended its turn.
    /// Returns whether there is more to search.
    pub fn ponder(&mut self, slice: Budget) -> bool {
        let Self {
            pondering, solver, ..
        } = self;
        pondering.take_if(|pondering| !pondering.resume(solver, slice));
        pondering.is_some()
    }

    /// Stops any pondering, and carries out the request within `budget`. A limited search ignores
    /// the budget, since it has node limits of its own.
    pub fn answer(&mut self, request: &Request, budget: Budget) -> Reply {
        self.pondering = None;
        let (position, solver) = (&request.position, &mut self.solver);
        let lacks_model = request.needs_model() && self.tree.is_none();
        let proven = |line, value| Reply {
            line,
            at_least: value,
            value,
            ..Reply::default()
        };
        let mut reply = match (request.task, &mut self.tree) {
            (Task::LineValue(line), _) => {
                let value =
                    solver.within(budget, |solver| solver.line_value(position.board(), line));
                proven(Some(line), value.ok())
            }
            (Task::ExpertMove | Task::Advise, _) => self.choose_as_expert(request, budget),
            (Task::LimitedSearch(level), tree) => Reply {
                line: limited_search::choose(
                    level,
                    position,
                    request.seed,
                    tree.as_ref().map(Tree::model),
                ),
                ..Reply::default()
            },
            (Task::Nimstring(line), _) => {
                let found = solver.within(budget, |solver| {
                    nimstring::region_value_at(position.board(), line, solver)
                });
                Reply {
                    line: Some(line),
                    value: found.ok().map(nimstring::Nimber::code),
                    ..Reply::default()
                }
            }
            (Task::Rank(known), _) => {
                let (line, value) = ranking::next_best(position, known, solver, budget);
                // The fallback engine has less time, but that matters only if the time runs out.
                Reply {
                    weakened: self.is_fallback && line.is_some(),
                    ..proven(line, value)
                }
            }
            (Task::Estimate, Some(tree)) => {
                let best = solver.within(budget, |solver| estimates::best(tree, solver, position));
                let (line, chances) = best.unzip();
                Reply {
                    line,
                    chances: chances.into_iter().collect(),
                    ..Reply::default()
                }
            }
            (Task::EstimateLines, Some(tree)) => Reply {
                chances: solver
                    .within(budget, |solver| estimates::of_lines(tree, solver, position)),
                ..Reply::default()
            },
            (Task::Estimate | Task::EstimateLines, None) => Reply::default(),
        };
        reply.weakened |= lacks_model;
        reply
    }

    fn choose_as_expert(&mut self, request: &Request, budget: Budget) -> Reply {
        let (position, mut random) = (&request.position, Random::new(request.seed.into()));
        let mut choose = |budget| {
            let aids = Aids {
                book: self.book.as_ref(),
                tree: self.tree.as_mut(),
            };
            expert::choose(position, &mut self.solver, aids, budget, &mut random)
        };
        let mut choice = choose(budget);
        let is_unproven = choice.is_some_and(|choice| choice.at_least.is_none());
        if is_unproven && request.may_use_overtime() && !self.is_fallback {
            choice = choose(budget.percent(100 * (OVERTIME_FACTOR - 1)));
        }
        // Once the value is proven, later moves are quick to find and pondering would not help.
        if let Some(choice) =
            choice.filter(|choice| choice.value.is_none() && request.task == Task::ExpertMove)
        {
            self.prepare_to_ponder(position, choice.line);
        }
        Reply {
            line: choice.map(|choice| choice.line),
            at_least: choice.and_then(|choice| choice.at_least),
            value: choice.and_then(|choice| choice.value),
            weakened: self.is_fallback || request.needs_book() && self.book.is_none(),
            chances: choice
                .and_then(|choice| choice.chances)
                .into_iter()
                .collect(),
        }
    }

    /// Starts pondering the position after Expert's `line`, if the visitor is to move there.
    fn prepare_to_ponder(&mut self, position: &Position, line: Line) {
        let mut next = position.clone();
        let ends_turn = next.play(line).is_ok() && next.turn() != position.turn();
        // There is nothing to prepare if the book also covers the position after the visitor's
        // move.
        let is_in_book = Book::covers(&next) && next.board().drawn().len() < book::DEPTH;
        if ends_turn && !is_in_book {
            self.pondering = Some(Pondering::new(&next, &mut self.solver));
        }
    }
}
