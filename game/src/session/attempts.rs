//! A visitor's tries. Their rating, what comes back and their streak are all worked out from these,
//! so two windows or an import can only add to them.

use std::collections::{BTreeMap, BTreeSet};

use engine::puzzles::Drill;
use engine::rules::Position;

pub const FIRST_RATING: u16 = 700;
/// The most that one try moves the rating. It is twice as much in the first few.
const STEP: i32 = 40;
const PROVISIONAL_TRIES: usize = 10;
/// A missed puzzle comes back after so many others, or after a night.
const TRIES_BEFORE_RETURN: usize = 5;
const MS_BEFORE_RETURN: u64 = 12 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Solved,
    Missed,
    Hinted,
    /// The solution was shown.
    Shown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// One of the bank's. It is kept whole, so that it can come back whatever the bank then holds.
    Drill(Drill),
    /// A mistake in the visitor's own game, by its id.
    Mistake(String),
    /// The puzzle of a day, counted from 1970.
    Day(u32),
}

/// In the trainer, how a puzzle first went. For a day's puzzle, each thing that happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Milliseconds since 1970.
    pub at: u64,
    pub outcome: Outcome,
    pub subject: Subject,
}

/// A position from the visitor's own game, in which a review proved that they lost boxes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedMistake {
    /// With the mistake as its last line.
    pub game: Position,
    /// The boxes that they could have ended with.
    pub best: u8,
    pub cost: u8,
}

#[derive(Default)]
pub struct AttemptLog {
    /// The oldest first.
    tries: Vec<Attempt>,
}

impl AttemptLog {
    pub fn add(&mut self, tries: impl Iterator<Item = Attempt>) {
        self.tries.extend(tries);
        self.tries.sort_by_key(|attempt| attempt.at);
    }

    /// `now`, or later if the device's clock was set back, so that tries stay in order.
    pub fn next_time(&self, now: u64) -> u64 {
        let latest = self.tries.last().map_or(0, |attempt| attempt.at);
        now.max(latest.saturating_add(1))
    }

    /// Those in the trainer.
    fn training(&self) -> impl DoubleEndedIterator<Item = &Attempt> {
        let is_daily = |attempt: &Attempt| matches!(attempt.subject, Subject::Day(_));
        self.tries.iter().filter(move |attempt| !is_daily(attempt))
    }

    /// It changes with each try in the trainer, and with nothing else.
    pub fn seed(&self) -> u64 {
        let latest = self.training().next_back().map_or(0, |attempt| attempt.at);
        latest.wrapping_add(self.training().count() as u64)
    }

    /// Each try at one of the bank's, the oldest first.
    pub fn drills(&self) -> impl Iterator<Item = (&Drill, Outcome)> {
        self.tries
            .iter()
            .filter_map(|attempt| match &attempt.subject {
                Subject::Drill(drill) => Some((drill, attempt.outcome)),
                _ => None,
            })
    }

    /// Only the first try at each puzzle counts.
    pub fn rating(&self) -> u16 {
        let (mut rating, mut seen) = (i32::from(FIRST_RATING), BTreeSet::new());
        for (drill, outcome) in self.drills() {
            if !seen.insert(drill.position.board()) {
                continue;
            }
            let step = match seen.len() {
                ..=PROVISIONAL_TRIES => 2 * STEP,
                _ => STEP,
            };
            // In percent: Elo's curve, as a straight line.
            let expected = (50 + (rating - i32::from(drill.rating)) / 8).clamp(5, 95);
            let scored = if outcome == Outcome::Solved { 100 } else { 0 };
            rating = (rating + step * (scored - expected) / 100).clamp(100, 3000);
        }
        rating as u16
    }

    pub fn has_tried(&self, drill: &Drill) -> bool {
        self.drills()
            .any(|(attempt, _)| attempt.position.board() == drill.position.board())
    }

    /// How many different ones of the bank's.
    pub fn solved(&self) -> usize {
        let solved = self
            .drills()
            .filter(|&(_, outcome)| outcome == Outcome::Solved);
        let boards: BTreeSet<_> = solved.map(|(drill, _)| drill.position.board()).collect();
        boards.len()
    }

    /// The bank's puzzles that were missed when last tried and have waited long enough, the
    /// longest first.
    pub fn due(&self, now: u64) -> impl Iterator<Item = &Drill> {
        let mut latest = BTreeMap::new();
        for (tries_since, attempt) in self.training().rev().enumerate() {
            if let Subject::Drill(drill) = &attempt.subject {
                let has_waited = tries_since >= TRIES_BEFORE_RETURN
                    || now.saturating_sub(attempt.at) >= MS_BEFORE_RETURN;
                let is_due = !attempt.is_solved() && has_waited;
                latest
                    .entry(drill.position.board())
                    .or_insert(is_due.then_some((attempt.at, drill)));
            }
        }
        let mut due: Vec<_> = latest.into_values().flatten().collect();
        due.sort_by_key(|&(at, _)| at);
        due.into_iter().map(|(_, drill)| drill)
    }

    pub fn last_at_mistake(&self, id: &str) -> Option<&Attempt> {
        self.training()
            .rfind(|attempt| matches!(&attempt.subject, Subject::Mistake(own) if own == id))
    }

    /// What happened with that day's puzzle, up to when it was solved or shown.
    pub fn of_day(&self, day: u32) -> Vec<Outcome> {
        let that_day = self
            .tries
            .iter()
            .filter(|attempt| attempt.subject == Subject::Day(day));
        let mut outcomes = Vec::new();
        for attempt in that_day {
            outcomes.push(attempt.outcome);
            if attempt.outcome.is_final() {
                break;
            }
        }
        outcomes
    }

    /// Whether that day's puzzle was solved or shown.
    pub fn has_ended(&self, day: u32) -> bool {
        self.of_day(day).last().is_some_and(|last| last.is_final())
    }

    /// The days in a row whose puzzles were solved. It stands until today's has ended or passed.
    pub fn streak(&self, today: u32) -> usize {
        let is_open = !self.has_ended(today);
        (0..=today)
            .rev()
            .skip(usize::from(is_open))
            .take_while(|&day| self.of_day(day).last() == Some(&Outcome::Solved))
            .count()
    }
}

impl Outcome {
    /// Whether it ends a day's puzzle.
    fn is_final(self) -> bool {
        matches!(self, Self::Solved | Self::Shown)
    }
}

impl Attempt {
    pub fn is_solved(&self) -> bool {
        self.outcome == Outcome::Solved
    }
}
