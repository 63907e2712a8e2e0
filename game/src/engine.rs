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

impl Task {
    pub fn needs_book(self, position: &Position) -> bool {
        self == Self::Play && Book::covers(position)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// When no engine could be had at all.
    pub const MISSING: Self = Self {
        line: None,
        at_least: None,
        value: None,
        weakened: true,
    };

    /// As it crosses from the worker: `a1b1 3 3 false`, with `-` for what is not known.
    pub fn write(&self) -> String {
        let word = |value: Option<i8>| value.map_or("-".to_owned(), |value| value.to_string());
        let line = self.line.map_or("-".to_owned(), |line| line.to_string());
        format!(
            "{line} {} {} {}",
            word(self.at_least),
            word(self.value),
            self.weakened
        )
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        Some(Self {
            line: words.next()?.parse().ok(),
            at_least: words.next()?.parse().ok(),
            value: words.next()?.parse().ok(),
            weakened: words.next()? == "true",
        })
    }
}

impl Request {
    /// As it crosses to the worker: `play 1000 7 4x4 a1b1`, for the task, time, seed and position.
    pub fn write(&self) -> String {
        let task = if self.task == Task::Play {
            "play"
        } else {
            "advise"
        };
        format!(
            "{task} {} {} {}",
            self.ms,
            self.seed,
            self.position.record()
        )
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.splitn(4, ' ');
        let task = if words.next()? == "play" {
            Task::Play
        } else {
            Task::Advise
        };
        let (ms, seed) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        Some(Self {
            task,
            ms,
            seed,
            position: Position::from_notation(words.next()?).ok()?,
        })
    }

    pub fn needs_book(&self) -> bool {
        self.task.needs_book(&self.position)
    }

    /// The most time that an engine may take over it.
    pub fn longest_ms(&self) -> u32 {
        if self.may_run_over() {
            self.ms * OVERTIME
        } else {
            self.ms
        }
    }

    /// Whether it is Expert's line on 4×4, past the book.
    fn may_run_over(&self) -> bool {
        self.task == Task::Play && self.position.size() == book::SIZE && !self.needs_book()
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
        Self {
            solver: Solver::default(),
            book: None,
            is_small: false,
        }
    }

    pub fn small() -> Self {
        Self {
            solver: Solver::with_table_bits(14),
            book: None,
            is_small: true,
        }
    }

    /// Reads `file` unless it has a book already. A damaged file counts as none.
    pub fn offer_book(&mut self, file: &[u8]) {
        if self.book.is_none() {
            self.book = Book::read(file).ok();
        }
    }

    pub fn answer(&mut self, request: &Request, budget: Budget) -> Reply {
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
        if is_unproven && request.may_run_over() && !self.is_small {
            choice = choose(budget.percent(100 * (OVERTIME - 1)));
        }
        Reply {
            line: choice.map(|choice| choice.line),
            at_least: choice.and_then(|choice| choice.at_least),
            value: choice.and_then(|choice| choice.value),
            weakened: self.is_small || request.needs_book() && self.book.is_none(),
        }
    }
}
