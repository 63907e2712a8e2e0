//! The request and the reply that cross to the worker.

use crate::opponent::Level;
use crate::opponent::book::{self, Book};
use crate::rules::{Line, LineSet, Position};

/// On 4×4 a slow device keeps thinking, up to this many budgets, rather than risk its first loss.
pub(super) const OVERTIME_FACTOR: u32 = 2;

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
    /// The same search for a hint or a puzzle, which never fetches the book or runs over.
    Advise,
    /// Skilled's or Advanced's line, which takes as long as it takes.
    LimitedSearch(Level),
    /// The best line apart from these, and its value. See `opponent::ranking`.
    Rank(LineSet),
    /// The value of this line, from a second engine while the first is ranking.
    LineValue(Line),
    /// The Nimstring value of the region that holds this line, as `Nimber::code`.
    Nimstring(Line),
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
        let task = match self.task {
            Task::Play => "play".to_owned(),
            Task::Advise => "advise".to_owned(),
            Task::LimitedSearch(level) => level.key().to_owned(),
            Task::LineValue(line) => format!("aside,{line}"),
            Task::Nimstring(line) => format!("nimstring,{line}"),
            Task::Rank(known) => known
                .iter()
                .fold("rank".to_owned(), |text, line| format!("{text},{line}")),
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
        let mut parts = words.next()?.split(',');
        let task = match parts.next()? {
            "play" => Task::Play,
            "advise" => Task::Advise,
            "rank" => Task::Rank(parts.map(|line| line.parse().ok()).collect::<Option<_>>()?),
            "aside" => Task::LineValue(parts.next()?.parse().ok()?),
            "nimstring" => Task::Nimstring(parts.next()?.parse().ok()?),
            level => Task::LimitedSearch(Level::from_key(level)?),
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

    pub fn is_optional(&self) -> bool {
        matches!(self.task, Task::LineValue(_))
    }

    /// The most time that an engine may take over it.
    pub fn longest_ms(&self) -> u32 {
        if self.may_use_overtime() {
            self.ms * OVERTIME_FACTOR
        } else {
            self.ms
        }
    }

    /// Whether it is Expert's line on 4×4, past the book.
    pub(super) fn may_use_overtime(&self) -> bool {
        self.task == Task::Play && self.position.size() == book::SIZE && !self.needs_book()
    }
}
