//! Everything slow, behind one request and one reply, so that a worker can do it.

use crate::opponent::book::{self, Book};
use crate::opponent::{Random, expert};
use crate::rules::{Line, Position};
use crate::search::{Budget, Solver};

/// On 4×4 a slow device keeps thinking, up to this many budgets, rather than risk its first loss.
const OVERTIME: u32 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub task: Task,
    pub position: Position,
    pub ms: u32,
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Expert's line.
    Play,
    /// The same search for a hint, a review or a puzzle, which never fetches the book or runs over.
    Advise,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub line: Option<Line>,
    /// What the line is proven to be worth at least.
    pub at_least: Option<i8>,
    /// The position's value, if it is proven.
    pub value: Option<i8>,
    /// The worker or the book was missing.
    pub weakened: bool,
}

impl Reply {
    /// As it crosses from the worker: `a1b1 3 3 false`, with `-` for what is not known.
    pub fn write(&self) -> String {
        let word = |value: Option<i8>| value.map_or("-".to_owned(), |value| value.to_string());
        let line = self.line.map_or("-".to_owned(), |line| line.to_string());
        format!("{line} {} {} {}", word(self.at_least), word(self.value), self.weakened)
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let (line, at_least, value) =
            (words.next()?.parse().ok(), words.next()?.parse().ok(), words.next()?.parse().ok());
        Some(Self { line, at_least, value, weakened: words.next()? == "true" })
    }
}

impl Request {
    /// As it crosses to the worker: `play 1000 7 4x4 a1b1`, for the task, time, seed and position.
    pub fn write(&self) -> String {
        let task = if self.task == Task::Play { "play" } else { "advise" };
        format!("{task} {} {} {}", self.ms, self.seed, self.position.record())
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.splitn(4, ' ');
        let task = if words.next()? == "play" { Task::Play } else { Task::Advise };
        let (ms, seed) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        Some(Self { task, ms, seed, position: words.next()?.parse().ok()? })
    }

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
