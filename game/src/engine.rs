//! Everything slow, behind one request and one reply, so that a worker can do it.

use serde::{Deserialize, Serialize};

use crate::opponent::book::{self, Book};
use crate::opponent::{Random, expert};
use crate::rules::{Line, Position};
use crate::search::{Budget, Solver};

/// On 4×4 a slow device keeps thinking, up to this many budgets, rather than risk its first loss.
const OVERTIME: u32 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub task: Task,
    pub position: Position,
    pub ms: u32,
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Expert's line.
    Play,
    /// The same search for a hint, a review or a puzzle, which never fetches the book or runs over.
    Advise,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub line: Option<Line>,
    /// What the line is proven to be worth at least.
    pub at_least: Option<i8>,
    /// The position's value, if it is proven.
    pub value: Option<i8>,
    /// The worker or the book was missing.
    pub weakened: bool,
}

impl Request {
    pub fn needs_book(&self) -> bool {
        self.task == Task::Play && Book::covers(&self.position)
    }
}

pub struct Engine {
    solver: Solver,
    book: Option<Book>,
    /// Whether this is the stand-in that runs between a page's frames.
    is_small: bool,
}

impl Engine {
    pub fn full() -> Self {
        Self { solver: Solver::default(), book: None, is_small: false }
    }

    pub fn small() -> Self {
        Self { solver: Solver::with_table_bits(14), book: None, is_small: true }
    }

    pub fn lacks_book_for(&self, request: &Request) -> bool {
        request.needs_book() && self.book.is_none()
    }

    /// A damaged file counts as no book.
    pub fn load_book(&mut self, file: &[u8]) {
        self.book = Book::read(file).ok();
    }

    pub fn answer(&mut self, request: &Request, budget: Budget) -> Reply {
        let (position, mut random) = (&request.position, Random::new(request.seed.into()));
        let mut choose =
            |budget| expert::choose(position, &mut self.solver, self.book.as_ref(), budget, &mut random);
        let mut choice = choose(budget);
        let is_past_book =
            request.task == Task::Play && position.size() == book::SIZE && !Book::covers(position);
        if is_past_book && !self.is_small && choice.is_some_and(|choice| choice.at_least.is_none()) {
            choice = choose(budget.percent(100 * (OVERTIME - 1)));
        }
        Reply {
            line: choice.map(|choice| choice.line),
            at_least: choice.and_then(|choice| choice.at_least),
            value: choice.and_then(|choice| choice.value),
            weakened: self.is_small || self.lacks_book_for(request),
        }
    }
}
