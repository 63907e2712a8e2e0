//! Which puzzle comes next. It depends only on what is stored, so a reload gives the same one.

use engine::Random;
use engine::puzzles::Drill;

use super::Choice;
use crate::catalogue::say;
use crate::session::journal::{Blunder, Journal, Outcome, Subject};
use crate::storage::Kind;
use crate::widget::Host;
use crate::widget::parts::Bank;
use crate::widget::puzzle::PuzzleOptions;

/// A batch this much further from the visitor's rating than the nearest may still be chosen.
const RATING_SPREAD: usize = 300;

pub struct Pick {
    pub subject: Subject,
    pub options: PuzzleOptions,
}

/// One that was missed and is due, or else a new one. `None` until its batch has arrived.
pub fn from_bank(
    choice: Choice,
    journal: &Journal,
    bank: &mut Bank,
    host: &mut Host,
) -> Option<Pick> {
    if let Some(drill) = journal.due(host.now).find(|due| choice.allows(due.theme)) {
        return Some(of_drill(drill, say!(TrainerMissedBefore)));
    }
    let (mut random, rating) = (Random::new(journal.seed()), journal.rating());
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
        let untried: Vec<_> = batch.filter(|drill| !journal.has_tried(drill)).collect();
        if let Some(drill) = any(&untried, &mut random) {
            return Some(of_drill(drill, say!(TrainerRated, rating = drill.rating)));
        }
    }
    let (_, nearest) = nearest_first.first()?;
    let drill = any(bank.batch(*nearest, host)?, &mut random)?;
    Some(of_drill(drill, say!(TrainerTriedBefore)))
}

/// The bank's puzzle that was tried last, unless that try solved it.
pub fn unfinished(journal: &Journal) -> Option<Pick> {
    let (drill, outcome) = journal.drills().last()?;
    (outcome != Outcome::Solved).then(|| of_drill(drill, say!(TrainerRated, rating = drill.rating)))
}

fn any<'a, T>(items: &'a [T], random: &mut Random) -> Option<&'a T> {
    items.get(random.below(items.len().max(1)))
}

fn of_drill(drill: &Drill, title: String) -> Pick {
    Pick {
        options: PuzzleOptions::of_drill(drill, title),
        subject: Subject::Drill(drill.clone()),
    }
}

/// Of those not yet put right: the costliest that is untried, or else the one tried longest ago.
pub fn from_own_games(journal: &Journal, host: &Host) -> Option<Pick> {
    let waiting = host.store.names().into_iter().filter_map(|name| {
        let id = name.strip_prefix(&Kind::Blunder.name(""))?.to_owned();
        let blunder: Blunder = host.store.read(&name).ok()??;
        let last = journal.last_at_blunder(&id);
        let order = (last.map(|tried| tried.at), u8::MAX - blunder.cost, id);
        last.is_none_or(|tried| !tried.is_solved())
            .then_some((order, blunder))
    });
    let ((.., id), blunder) = waiting.min_by(|(one, _), (other, _)| one.cmp(other))?;
    let (Blunder { best, cost, .. }, mut position) = (blunder.clone(), blunder.game);
    let line = position.undo()?;
    let options = PuzzleOptions {
        id: String::new(),
        position,
        needed: best,
        best,
        title: say!(TrainerFromYourGame),
        tags: String::new(),
        prompt: say!(TrainerMistakePrompt, line, count = cost),
        explanation: say!(TrainerMistakeExplanation, line, best, left = best - cost),
    };
    Some(Pick {
        subject: Subject::Blunder(id),
        options,
    })
}
