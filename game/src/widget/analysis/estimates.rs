//! Asks the model for the chances after each undrawn line, while proofs are out of reach.
//!
//! The engine answers requests in turn, so these slices alternate with the evaluator's.

use std::collections::BTreeMap;

use engine::model::Chances;
use engine::rules::{Board, Line, Position};
use engine::{Reply, Task};

use crate::widget::{Host, Ticket};

const SLICE_MS: u32 = 200;
/// After this many slices the chances hardly change, and the solver gets all the time.
const MAX_SLICES: u8 = 12;
const MAX_CACHED_POSITIONS: usize = 500;

/// Unlike a value, a chance depends on the lead of the player to move as well as on the board.
type Key = (Board, i8);

#[derive(Default)]
struct Found {
    /// The chances after each undrawn line, in reading order.
    chances: Vec<Chances>,
    slices: u8,
}

#[derive(Default)]
pub struct Estimates {
    found: BTreeMap<Key, Found>,
    request: Option<(Ticket, Key)>,
}

fn key(position: &Position) -> Key {
    (position.board(), position.lead(position.turn()))
}

impl Estimates {
    /// Returns each undrawn line with its chances, or nothing if the model has not answered yet.
    pub fn of(&self, position: &Position) -> impl Iterator<Item = (Line, Chances)> {
        let found = self.found.get(&key(position));
        let chances = found.into_iter().flat_map(|found| &found.chances);
        position.legal_lines().zip(chances.copied())
    }

    /// Asks for another slice about `position`, unless it has had enough.
    pub fn resume(&mut self, position: &Position, host: &mut Host) {
        let found = self.found.get(&key(position));
        if self.request.is_none() && found.is_none_or(|found| found.slices < MAX_SLICES) {
            let ticket = host.ask(Task::EstimateLines, position, SLICE_MS, 0);
            self.request = Some((ticket, key(position)));
        }
    }

    /// Records `reply`, if it answers this part's request.
    pub fn on_reply(&mut self, ticket: Ticket, reply: &Reply) {
        let Some((_, key)) = self.request.take_if(|(own, _)| *own == ticket) else {
            return;
        };
        if self.found.len() > MAX_CACHED_POSITIONS {
            self.found.retain(|&other, _| other == key);
        }
        let found = self.found.entry(key).or_default();
        if reply.chances.is_empty() {
            // The model could not be loaded, and each new try would hold up the solver.
            found.slices = MAX_SLICES;
        } else {
            found.slices += 1;
            found.chances.clone_from(&reply.chances);
        }
    }
}
