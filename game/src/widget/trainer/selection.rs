//! Selects the trainer's next puzzle. The result depends only on what is stored, so a reload gives
//! the same puzzle.

use engine::Random;
use engine::puzzles::Drill;

use super::Choice;
use crate::catalogue::say;
use crate::session::attempts::{AttemptLog, Outcome, SavedMistake, Subject};
use crate::storage::Kind;
use crate::widget::Host;
use crate::widget::parts::Bank;
use crate::widget::puzzle::PuzzleOptions;

/// A batch may be chosen even if it is this much further from the visitor's rating than the nearest
/// batch.
const RATING_SPREAD: usize = 300;

pub struct Pick {
    pub subject: Subject,
    pub options: PuzzleOptions,
}

/// Returns a missed puzzle that is due for another attempt, or else a new one. Returns `None` while
/// the batch is still loading.
pub fn from_bank(
    choice: Choice,
    log: &AttemptLog,
    bank: &mut Bank,
    host: &mut Host,
) -> Option<Pick> {
    if let Some(drill) = log.due(host.now).find(|due| choice.allows(due.theme)) {
        return Some(of_drill(drill, say!(TrainerMissedBefore)));
    }
    let (mut random, rating) = (Random::new(log.seed()), log.rating());
    let numbered = bank.index.iter().enumerate();
    let mut nearest_first: Vec<_> = numbered
        .filter(|(_, batch)| choice.allows(batch.theme))
        .map(|(number, batch)| {
            let distance = usize::from(batch.rating.abs_diff(rating));
            (distance + random.below(RATING_SPREAD), number)
        })
        .collect();
    nearest_first.sort_unstable();
    for &(_, number) in &nearest_first {
        let batch = bank.batch(number, host)?.iter();
        let untried: Vec<_> = batch.filter(|drill| !log.has_tried(drill)).collect();
        if let Some(drill) = random_item(&untried, &mut random) {
            return Some(of_drill(drill, say!(TrainerRated, rating = drill.rating)));
        }
    }
    let (_, nearest) = nearest_first.first()?;
    let drill = random_item(bank.batch(*nearest, host)?, &mut random)?;
    Some(of_drill(drill, say!(TrainerTriedBefore)))
}

/// Returns the bank puzzle that was attempted last, unless that attempt solved it.
pub fn unfinished(log: &AttemptLog) -> Option<Pick> {
    let (drill, outcome) = log.drills().last()?;
    (outcome != Outcome::Solved).then(|| of_drill(drill, say!(TrainerRated, rating = drill.rating)))
}

fn random_item<'a, T>(items: &'a [T], random: &mut Random) -> Option<&'a T> {
    items.get(random.below(items.len().max(1)))
}

fn of_drill(drill: &Drill, title: String) -> Pick {
    Pick {
        options: PuzzleOptions::of_drill(drill, title),
        subject: Subject::Drill(drill.clone()),
    }
}

/// Returns a puzzle made from a saved mistake that the visitor has not yet solved. It is the
/// costliest one with no attempt, or else the one that was attempted longest ago.
pub fn from_own_games(log: &AttemptLog, host: &Host) -> Option<Pick> {
    let waiting = host.store.names().into_iter().filter_map(|name| {
        let id = name.strip_prefix(&Kind::Mistake.name(""))?.to_owned();
        let saved_mistake: SavedMistake = host.store.read(&name).ok()??;
        let last = log.last_attempt_at_mistake(&id);
        let order = (
            last.map(|attempt| attempt.at),
            u8::MAX - saved_mistake.cost,
            id,
        );
        last.is_none_or(|attempt| !attempt.is_solved())
            .then_some((order, saved_mistake))
    });
    let ((.., id), saved_mistake) = waiting.min_by(|(one, _), (other, _)| one.cmp(other))?;
    let (SavedMistake { best, cost, .. }, mut position) =
        (saved_mistake.clone(), saved_mistake.game);
    let line = position.undo()?;
    let options = PuzzleOptions {
        id: String::new(),
        position,
        needed: best,
        best,
        title: say!(TrainerFromYourGame),
        tags: String::new(),
        prompt: say!(TrainerMistakePrompt, line, count = cost).into(),
        explanation: say!(TrainerMistakeExplanation, line, best, left = best - cost).into(),
    };
    Some(Pick {
        subject: Subject::Mistake(id),
        options,
    })
}
