//! The stored forms of puzzle attempts and saved mistakes. Each is an item that never changes.

use engine::puzzles::Drill;
use engine::rules::Position;

use super::envelope::{Item, unwrap, wrap};
use crate::session::attempts::{Attempt, Outcome, SavedMistake, Subject};

const VERSION: u32 = 1;
const OUTCOMES: [(Outcome, &str); 4] = [
    (Outcome::Solved, "solved"),
    (Outcome::Missed, "missed"),
    (Outcome::Hinted, "hinted"),
    (Outcome::Shown, "shown"),
];

/// Returns the three strings that make up an attempt or a saved mistake. Parsing them further needs
/// code that only the trainer has, so the rest of the site treats an item as readable if this
/// succeeds.
pub fn fields(text: &str) -> Option<[String; 3]> {
    unwrap::<Vec<String>>(text, VERSION)?.try_into().ok()
}

impl Item for Attempt {
    fn decode(_: &str, text: &str) -> Option<Self> {
        let [at, outcome, subject] = fields(text)?;
        let (outcome, _) = OUTCOMES.into_iter().find(|&(_, word)| word == outcome)?;
        let subject = match subject.split_once(' ')? {
            ("puzzle", drill) => Subject::Drill(Drill::read(&drill.replace(';', "\t"))?),
            ("mistake", id) => Subject::Mistake(id.to_owned()),
            ("day", day) => Subject::Day(day.parse().ok()?),
            _ => return None,
        };
        Some(Self {
            at: at.parse().ok()?,
            outcome,
            subject,
        })
    }

    fn encode(&self) -> String {
        let subject = match &self.subject {
            Subject::Drill(drill) => format!("puzzle {drill}").replace('\t', ";"),
            Subject::Mistake(id) => format!("mistake {id}"),
            Subject::Day(day) => format!("day {day}"),
        };
        let (_, outcome) = OUTCOMES[self.outcome as usize];
        wrap(
            &[self.at.to_string(), outcome.to_owned(), subject][..],
            VERSION,
        )
    }
}

impl Item for SavedMistake {
    fn decode(_: &str, text: &str) -> Option<Self> {
        let [game, best, cost] = fields(text)?;
        let saved_mistake = Self {
            game: Position::from_notation(&game).ok()?,
            best: best.parse().ok()?,
            cost: cost.parse().ok()?,
        };
        let is_possible = !saved_mistake.game.moves().is_empty()
            && saved_mistake.cost <= saved_mistake.best
            && saved_mistake.best <= saved_mistake.game.size().boxes();
        is_possible.then_some(saved_mistake)
    }

    fn encode(&self) -> String {
        let [best, cost] = [self.best, self.cost].map(|boxes| boxes.to_string());
        wrap(&[self.game.record().to_string(), best, cost][..], VERSION)
    }
}
