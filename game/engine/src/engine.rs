//! Runs every slow computation behind one request type and one reply type, so that the browser can
//! hand the work to a worker.

use crate::Random;
use crate::opponent::book::{self, Book};
use crate::opponent::ponder::Pondering;
use crate::opponent::{expert, limited_search, ranking};
use crate::request::{OVERTIME_FACTOR, Reply, Request, Task};
use crate::rules::{Line, Position};
use crate::search::{Budget, Solver, nimstring};

/// Answers requests. The solver's table, the opening book and any pondering carry over from one
/// request to the next.
pub struct Engine {
    solver: Solver,
    book: Option<Book>,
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
            pondering: None,
            is_fallback: false,
        }
    }

    /// Creates the fallback engine, with a table of 512 KB.
    pub fn small() -> Self {
        Self {
            solver: Solver::with_table_bits(14),
            book: None,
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
        match request.task {
            Task::LineValue(line) => {
                let board = request.position.board();
                let value = self
                    .solver
                    .within(budget, |solver| solver.line_value(board, line))
                    .ok();
                Reply {
                    line: Some(line),
                    at_least: value,
                    value,
                    weakened: false,
                }
            }
            Task::ExpertMove | Task::Advise => self.choose_as_expert(request, budget),
            Task::LimitedSearch(level) => Reply {
                line: limited_search::choose(level, &request.position, request.seed),
                at_least: None,
                value: None,
                weakened: false,
            },
            Task::Nimstring(line) => {
                let found = self.solver.within(budget, |solver| {
                    nimstring::region_value_at(request.position.board(), line, solver)
                });
                Reply {
                    line: Some(line),
                    at_least: None,
                    value: found.ok().map(nimstring::Nimber::code),
                    weakened: false,
                }
            }
            Task::Rank(known) => {
                let (line, value) =
                    ranking::next_best(&request.position, known, &mut self.solver, budget);
                // The fallback engine has less time, but that matters only if the time runs out.
                let weakened = self.is_fallback && line.is_some();
                Reply {
                    line,
                    at_least: value,
                    value,
                    weakened,
                }
            }
        }
    }

    fn choose_as_expert(&mut self, request: &Request, budget: Budget) -> Reply {
        let (position, mut random) = (&request.position, Random::new(request.seed.into()));
        let mut choose = |budget| {
            expert::choose(
                position,
                &mut self.solver,
                self.book.as_ref(),
                budget,
                &mut random,
            )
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
