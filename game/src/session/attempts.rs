//! A visitor's attempts at puzzles. Their rating, the puzzles that are due again and their streak
//! are all computed from the attempts, so a second window or an import only ever has to add some.

use std::collections::{BTreeMap, BTreeSet};

use engine::puzzles::Drill;
use engine::rules::Position;

pub const FIRST_RATING: u16 = 700;
/// The most that one attempt changes the rating by. It is doubled for the first
/// `PROVISIONAL_ATTEMPTS` puzzles.
const RATING_STEP: i32 = 40;
const PROVISIONAL_ATTEMPTS: usize = 10;
/// A missed puzzle is due again after this many other attempts, or after `MS_BEFORE_RETRY`.
const ATTEMPTS_BEFORE_RETRY: usize = 5;
const MS_BEFORE_RETRY: u64 = 12 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Solved,
    Missed,
    Hinted,
    /// The solution was shown.
    Shown,
}

/// The puzzle that an attempt was made at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A puzzle from the bank. The whole puzzle is stored, so that it can be offered again even if
    /// the bank has changed.
    Drill(Drill),
    /// A [`SavedMistake`] from one of the visitor's own games, given by its id.
    Mistake(String),
    /// The daily puzzle, given by its day, counted from 1970.
    Day(u32),
}

/// One result at a puzzle. The trainer records only how a puzzle first went, while the daily puzzle
/// records every miss, hint and solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The time of the attempt, in milliseconds since 1970.
    pub at: u64,
    pub outcome: Outcome,
    pub subject: Subject,
}

/// A position from the visitor's own game, in which a review proved that they lost boxes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedMistake {
    /// The game up to and including the mistaken move.
    pub game: Position,
    /// The number of boxes that the visitor could have ended with.
    pub best: u8,
    /// The number of boxes that the mistake lost.
    pub cost: u8,
}

/// All of a visitor's attempts, in order of time.
#[derive(Default)]
pub struct AttemptLog {
    /// The oldest attempt comes first.
    attempts: Vec<Attempt>,
}

impl AttemptLog {
    pub fn add(&mut self, attempts: impl Iterator<Item = Attempt>) {
        self.attempts.extend(attempts);
        self.attempts.sort_by_key(|attempt| attempt.at);
    }

    /// Returns the time to give a new attempt. That is `now`, or a later time if the device's clock
    /// was set back, so that attempts stay in order.
    pub fn next_time(&self, now: u64) -> u64 {
        let latest = self.attempts.last().map_or(0, |attempt| attempt.at);
        now.max(latest.saturating_add(1))
    }

    /// Returns the attempts made in the trainer, which are all but those at daily puzzles.
    fn trainer_attempts(&self) -> impl DoubleEndedIterator<Item = &Attempt> {
        let is_daily = |attempt: &Attempt| matches!(attempt.subject, Subject::Day(_));
        self.attempts
            .iter()
            .filter(move |attempt| !is_daily(attempt))
    }

    /// Returns a random seed that changes with each attempt in the trainer, and with nothing else.
    pub fn seed(&self) -> u64 {
        let latest = self
            .trainer_attempts()
            .next_back()
            .map_or(0, |attempt| attempt.at);
        latest.wrapping_add(self.trainer_attempts().count() as u64)
    }

    /// Returns each attempt at a puzzle from the bank, oldest first.
    pub fn drills(&self) -> impl Iterator<Item = (&Drill, Outcome)> {
        self.attempts
            .iter()
            .filter_map(|attempt| match &attempt.subject {
                Subject::Drill(drill) => Some((drill, attempt.outcome)),
                _ => None,
            })
    }

    /// Computes the visitor's rating. Only the first attempt at each puzzle counts.
    pub fn rating(&self) -> u16 {
        let (mut rating, mut seen) = (i32::from(FIRST_RATING), BTreeSet::new());
        for (drill, outcome) in self.drills() {
            if !seen.insert(drill.position.board()) {
                continue;
            }
            let step = match seen.len() {
                ..=PROVISIONAL_ATTEMPTS => 2 * RATING_STEP,
                _ => RATING_STEP,
            };
            // The expected score, in percent, approximates Elo's curve with a straight line.
            let expected = (50 + (rating - i32::from(drill.rating)) / 8).clamp(5, 95);
            let scored = if outcome == Outcome::Solved { 100 } else { 0 };
            rating = (rating + step * (scored - expected) / 100).clamp(100, 3000);
        }
        rating as u16
    }

    pub fn has_tried(&self, drill: &Drill) -> bool {
        self.drills()
            .any(|(tried, _)| tried.position.board() == drill.position.board())
    }

    /// Counts the different puzzles from the bank that have been solved.
    pub fn solved(&self) -> usize {
        let solved = self
            .drills()
            .filter(|&(_, outcome)| outcome == Outcome::Solved);
        let boards: BTreeSet<_> = solved.map(|(drill, _)| drill.position.board()).collect();
        boards.len()
    }

    /// Returns the bank's puzzles that were not solved at the last attempt and have waited long
    /// enough to be offered again. The puzzle that has waited longest comes first.
    pub fn due(&self, now: u64) -> impl Iterator<Item = &Drill> {
        let mut latest = BTreeMap::new();
        for (attempts_since, attempt) in self.trainer_attempts().rev().enumerate() {
            if let Subject::Drill(drill) = &attempt.subject {
                let has_waited = attempts_since >= ATTEMPTS_BEFORE_RETRY
                    || now.saturating_sub(attempt.at) >= MS_BEFORE_RETRY;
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

    pub fn last_attempt_at_mistake(&self, id: &str) -> Option<&Attempt> {
        self.trainer_attempts()
            .rfind(|attempt| matches!(&attempt.subject, Subject::Mistake(other) if other == id))
    }

    /// Returns the outcomes of the attempts at the puzzle for `day`, up to the attempt in which it
    /// was solved or its solution was shown.
    pub fn outcomes_on_day(&self, day: u32) -> Vec<Outcome> {
        let that_day = self
            .attempts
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

    /// Returns whether the puzzle for `day` was solved or had its solution shown.
    pub fn has_ended(&self, day: u32) -> bool {
        self.outcomes_on_day(day)
            .last()
            .is_some_and(|last| last.is_final())
    }

    pub fn is_solved(&self, day: u32) -> bool {
        self.outcomes_on_day(day).last() == Some(&Outcome::Solved)
    }

    /// Counts the consecutive days, up to `today`, whose puzzles were solved by the end of the next
    /// day. Today's puzzle does not break the streak while it can still be solved. `day_at` gives
    /// the visitor's day at a time.
    pub fn streak(&self, today: u32, day_at: impl Fn(u64) -> u32) -> usize {
        let is_in_time = |day: u32| {
            let solving =
                |attempt: &&Attempt| attempt.subject == Subject::Day(day) && attempt.is_solved();
            let first = self.attempts.iter().find(solving);
            first.is_some_and(|attempt| day_at(attempt.at) <= day + 1)
        };
        (0..=today)
            .rev()
            .skip(usize::from(!self.has_ended(today)))
            .take_while(|&day| self.is_solved(day) && is_in_time(day))
            .count()
    }
}

impl Outcome {
    /// Returns whether this outcome ends a daily puzzle.
    fn is_final(self) -> bool {
        matches!(self, Self::Solved | Self::Shown)
    }
}

impl Attempt {
    pub fn is_solved(&self) -> bool {
        self.outcome == Outcome::Solved
    }
}
