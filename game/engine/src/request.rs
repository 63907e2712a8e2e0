//! The requests that the page sends to the engine, the replies, and the text form in which both
//! travel to and from the worker.

use crate::model::Chances;
use crate::opponent::Level;
use crate::opponent::book::{self, Book};
use crate::rules::{Line, LineSet, Position};
use crate::search::is_far_from_the_end;

/// On 4×4, Expert may use up to this many times its budget to find a proof. A slow device then
/// takes longer rather than risk losing a game that Expert can always draw.
pub(super) const OVERTIME_FACTOR: u32 = 2;

/// A question for the engine about one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub task: Task,
    pub position: Position,
    /// The time allowed, in milliseconds.
    pub ms: u32,
    pub seed: u32,
}

/// What a request asks the engine to work out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Choose Expert's move.
    ExpertMove,
    /// Run Expert's search for a hint or a puzzle. This never fetches the book or uses overtime.
    Advise,
    /// Choose Skilled's or Advanced's move. The search is limited by nodes and not by time.
    LimitedSearch(Level),
    /// Find the best line that is not in this set, and its value. See `opponent::ranking`.
    Rank(LineSet),
    /// Find the value of this line. The secondary engine does this while the main one is ranking.
    LineValue(Line),
    /// Find the Nimstring value of the region that holds this line. The reply gives it as a
    /// `Nimber::code`.
    Nimstring(Line),
    /// Ask the model for its best line, and the chances with it.
    Estimate,
    /// Ask the model for the chances after each line.
    EstimateLines,
}

impl Task {
    pub fn needs_book(self, position: &Position) -> bool {
        self == Self::ExpertMove && Book::covers(position)
    }

    /// Whether the model's weights are worth fetching. Puzzles and small boards do without.
    pub fn needs_model(self, position: &Position) -> bool {
        match self {
            Self::Estimate | Self::EstimateLines => true,
            Self::LimitedSearch(level) => {
                level == Level::Advanced && is_far_from_the_end(position.board())
            }
            Self::ExpertMove | Self::Advise => {
                position.size() != book::SIZE && is_far_from_the_end(position.board())
            }
            Self::Rank(_) | Self::LineValue(_) | Self::Nimstring(_) => false,
        }
    }
}

/// The engine's answer. A field is `None` where the task does not produce it or the search could
/// not prove it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    pub line: Option<Line>,
    /// A proven lower bound on the value of `line`.
    pub at_least: Option<i8>,
    /// The proven value: of the position when a move was chosen, and otherwise of `line` or its
    /// region.
    pub value: Option<i8>,
    /// Whether the engine was below full strength, because the worker, the book or the model was
    /// missing.
    pub weakened: bool,
    /// The model's estimate for `line`, or else for each undrawn line in reading order.
    pub chances: Vec<Chances>,
}

impl Reply {
    /// The reply to use when no engine could be loaded at all.
    pub const MISSING: Self = Self {
        line: None,
        at_least: None,
        value: None,
        weakened: true,
        chances: Vec::new(),
    };

    /// Writes the reply as the worker sends it, such as `a1b1 3 3 false` or
    /// `a1b1 - - false 60/0/40`. An unknown field is `-`.
    pub fn write(&self) -> String {
        let word = |value: Option<i8>| value.map_or("-".to_owned(), |value| value.to_string());
        let line = self.line.map_or("-".to_owned(), |line| line.to_string());
        let start = format!(
            "{line} {} {} {}",
            word(self.at_least),
            word(self.value),
            self.weakened
        );
        (self.chances.iter()).fold(start, |text, chances| format!("{text} {chances}"))
    }

    /// Parses the text from [`Self::write`].
    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        Some(Self {
            line: words.next()?.parse().ok(),
            at_least: words.next()?.parse().ok(),
            value: words.next()?.parse().ok(),
            weakened: words.next()? == "true",
            chances: words.filter_map(Chances::read).collect(),
        })
    }
}

impl Request {
    /// Writes the request as it is sent to the worker: the task, the time, the seed and the
    /// position, such as `play 1000 7 4x4 a1b1`.
    pub fn write(&self) -> String {
        let task = match self.task {
            Task::ExpertMove => "play".to_owned(),
            Task::Advise => "advise".to_owned(),
            Task::Estimate => "estimate".to_owned(),
            Task::EstimateLines => "lines".to_owned(),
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

    /// Parses the text from [`Self::write`].
    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.splitn(4, ' ');
        let mut parts = words.next()?.split(',');
        let task = match parts.next()? {
            "play" => Task::ExpertMove,
            "advise" => Task::Advise,
            "estimate" => Task::Estimate,
            "lines" => Task::EstimateLines,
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

    pub fn needs_model(&self) -> bool {
        self.task.needs_model(&self.position)
    }

    /// Whether the request is for the secondary engine, and so may go unanswered if there is none.
    pub fn is_optional(&self) -> bool {
        matches!(self.task, Task::LineValue(_))
    }

    /// Returns the longest time that the engine may take to answer, including overtime.
    pub fn longest_ms(&self) -> u32 {
        if self.may_use_overtime() {
            self.ms * OVERTIME_FACTOR
        } else {
            self.ms
        }
    }

    /// Whether the request is for Expert's move on 4×4, after the book has ended.
    pub(super) fn may_use_overtime(&self) -> bool {
        self.task == Task::ExpertMove && self.position.size() == book::SIZE && !self.needs_book()
    }
}
