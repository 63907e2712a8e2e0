//! Everything slow, behind one request and one reply, so that a worker can do it.

use crate::Random;
use crate::opponent::book::{self, Book};
use crate::opponent::ponder::Pondering;
use crate::opponent::{expert, limited_search, ranking};
use crate::request::{OVERTIME_FACTOR, Reply, Request, Task};
use crate::rules::{Line, Position};
use crate::search::{Budget, Solver, nimstring};

pub struct Engine {
    solver: Solver,
    book: Option<Book>,
    pondering: Option<Pondering>,
    /// Whether this is the stand-in that runs between a page's frames.
    is_fallback: bool,
}

impl Engine {
    pub fn full() -> Self {
        Self {
            solver: Solver::default(),
            book: None,
            pondering: None,
            is_fallback: false,
        }
    }

    pub fn small() -> Self {
        Self {
            solver: Solver::with_table_bits(14),
            book: None,
            pondering: None,
            is_fallback: true,
        }
    }

    /// Reads `file` unless it has a book already. A damaged file counts as none.
    pub fn offer_book(&mut self, file: &[u8]) {
        if self.book.is_none() {
            self.book = Book::read(file).ok();
        }
    }

    /// Thinks for one `slice` about the visitor's turn, if Expert has just ended its own. Returns
    /// whether to go on.
    pub fn ponder(&mut self, slice: Budget) -> bool {
        let Self {
            pondering, solver, ..
        } = self;
        pondering.take_if(|pondering| !pondering.resume(solver, slice));
        pondering.is_some()
    }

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
            Task::Play | Task::Advise => self.choose_as_expert(request, budget),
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
                // The stand-in is weaker for its short time, but that matters only if it runs out.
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
        // Once the value is proven, the rest is quick.
        if let Some(choice) =
            choice.filter(|choice| choice.value.is_none() && request.task == Task::Play)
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

    fn prepare_to_ponder(&mut self, position: &Position, line: Line) {
        let mut next = position.clone();
        let ends_turn = next.play(line).is_ok() && next.turn() != position.turn();
        // The book answers the line after next too.
        let is_in_book = Book::covers(&next) && next.board().drawn().len() < book::DEPTH;
        if ends_turn && !is_in_book {
            self.pondering = Some(Pondering::new(&next, &mut self.solver));
        }
    }
}
