//! What is stored, in brief: enough for the statistics, the privacy page and bringing games back.
//! It is read a slice at a time, so that thousands of games keep nobody waiting.

use std::collections::BTreeMap;

use super::format::is_readable;
use super::format::version_1::read_result;
use super::{Item, Kind, Store, migration};
use crate::session::{Game, GameResult, Pen, Setup, Statistics};

/// Some ten milliseconds of reading.
const SLICE: usize = 200;

pub(super) struct Entry {
    /// `None` if it cannot be read.
    kind: Option<Kind>,
    result: Option<GameResult>,
    /// For a game that somebody drew in.
    kept: Option<IndexedGame>,
    /// In characters, if it is the visitor's own work.
    size: usize,
}

/// Enough of a game to find it by.
pub struct IndexedGame {
    home: String,
    pub played_at: u64,
    pub is_over: bool,
    pub is_unsent: bool,
    pub setup: Setup,
    /// Who is to move, or has won. `None` for a draw.
    pub leading_pen: Option<Pen>,
}

impl Entry {
    pub fn of(name: &str, text: &str) -> Self {
        let mut entry = Self {
            kind: Kind::of(name),
            result: None,
            kept: None,
            size: 0,
        };
        let is_read = match entry.kind {
            Some(Kind::Game) => Game::decode(name, text)
                .map(|game| entry.describe(game))
                .is_some(),
            Some(Kind::OldResult) => read_result(text)
                .map(|result| entry.result = Some(result))
                .is_some(),
            _ => is_readable(name, text),
        };
        let is_work = entry.kept.is_some()
            || matches!(
                entry.kind,
                Some(Kind::Study | Kind::Solved | Kind::Attempt | Kind::OldResult)
            );
        Self {
            kind: entry.kind.filter(|_| is_read),
            size: if is_work { text.len() } else { 0 },
            ..entry
        }
    }

    fn describe(&mut self, game: Game) {
        let state = *game.main_branch().state();
        let (played_at, is_over) = (game.played_at, state.is_over());
        let leading_pen = if is_over {
            state.winner()
        } else {
            Some(state.turn())
        };
        self.result = game.result();
        self.kept = game.is_worth_keeping().then_some(IndexedGame {
            setup: game.setup(),
            leading_pen: leading_pen.map(|seat| game.lineup.pen(seat)),
            is_unsent: game.is_unsent,
            home: game.identity.home,
            played_at,
            is_over,
        });
    }
}

/// How many there are of each thing that a visitor would recognise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Inventory {
    pub results: usize,
    pub games: usize,
    pub studies: usize,
    pub solved: usize,
    pub tries: usize,
    pub mistakes: usize,
    pub has_settings: bool,
    pub has_consent: bool,
    pub copies: usize,
    pub unreadable: usize,
}

impl Inventory {
    /// `before` is what the item was, if it is not new.
    pub(super) fn add(&mut self, entry: &Entry, before: Option<&Entry>) {
        self.results += usize::from(
            entry.result.is_some() && before.is_none_or(|before| before.result.is_none()),
        );
        match entry.kind {
            Some(Kind::Game) if entry.kept.is_some() => self.games += 1,
            // It only says how a board is set up.
            Some(Kind::Game) => self.has_settings = true,
            Some(Kind::Study) => self.studies += 1,
            Some(Kind::Solved) => self.solved += 1,
            Some(Kind::Attempt) => self.tries += 1,
            Some(Kind::Mistake) => self.mistakes += 1,
            Some(Kind::Settings | Kind::Sound | Kind::Names | Kind::Backup) => {
                self.has_settings = true;
            }
            Some(Kind::Consent) => self.has_consent = true,
            Some(Kind::UnreadableCopy) => self.copies += 1,
            // These come with games, or are results.
            Some(Kind::Slot | Kind::OldSave | Kind::OldResult) => {}
            None => self.unreadable += 1,
        }
    }
}

#[derive(Default)]
pub struct StorageIndex {
    entries: BTreeMap<String, Entry>,
    /// The names still to read, the next one last.
    unread: Vec<String>,
    is_listed: bool,
    has_started: bool,
    /// The latest time in any item.
    latest: u64,
    /// Of all the entries.
    size: usize,
    /// `None` until all has been read once.
    totals: Option<(Statistics, Inventory)>,
    are_totals_stale: bool,
}

impl StorageIndex {
    /// For when changes may have been missed.
    pub fn read_all_again(&mut self) {
        self.is_listed = false;
    }

    /// Reads the next slice. Returns whether that was the last.
    pub fn refresh(&mut self, store: &mut Store) -> bool {
        // Even a list of names can wait until the board is ready.
        if !std::mem::replace(&mut self.has_started, true) && store.most_items() > SLICE {
            return false;
        }
        if !std::mem::replace(&mut self.is_listed, true) {
            self.unread = store.names();
            self.unread.extend(
                self.entries
                    .keys()
                    .filter(|name| store.text(name).is_none())
                    .cloned(),
            );
            self.are_totals_stale = true;
        }
        for _ in 0..SLICE {
            self.unread.append(&mut store.changed);
            let Some(name) = self.unread.pop() else { break };
            self.read(name, store);
        }
        let is_done = self.unread.is_empty() && store.changed.is_empty();
        if is_done && std::mem::take(&mut self.are_totals_stale) {
            let mut inventory = Inventory::default();
            self.entries
                .values()
                .for_each(|entry| inventory.add(entry, None));
            let results = self
                .entries
                .values()
                .filter_map(|entry| entry.result)
                .collect();
            self.totals = Some((Statistics::new(results), inventory));
        }
        is_done
    }

    fn read(&mut self, name: String, store: &mut Store) {
        if Kind::of(&name) == Some(Kind::OldSave) {
            // If it cannot be read, its entry says so.
            let _ = migration::migrate(store, &name);
        }
        let entry = store.text(&name).map(|text| Entry::of(&name, &text));
        if let Some(Entry { kept, result, .. }) = &entry {
            let played_at = kept.as_ref().map_or(0, |game| game.played_at);
            self.latest = self
                .latest
                .max(played_at)
                .max(result.map_or(0, |result| result.ended_at));
        }
        let counted = |entry: &Entry| (entry.kind, entry.result, entry.kept.is_some());
        let now = entry.as_ref().map(counted);
        self.size += entry.as_ref().map_or(0, |entry| entry.size);
        let before = match entry {
            Some(entry) => self.entries.insert(name, entry),
            None => self.entries.remove(&name),
        };
        self.size -= before.as_ref().map_or(0, |entry| entry.size);
        self.are_totals_stale |= now != before.as_ref().map(counted);
    }

    pub fn statistics(&self) -> Option<&Statistics> {
        self.totals.as_ref().map(|(statistics, _)| statistics)
    }

    pub fn inventory(&self) -> Option<Inventory> {
        self.totals.as_ref().map(|&(_, inventory)| inventory)
    }

    /// How much there is to lose, in characters.
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn unreadable_games(&self) -> usize {
        let unreadable = self
            .entries
            .iter()
            .filter(|(_, entry)| entry.kind.is_none());
        unreadable
            .filter(|(name, _)| matches!(Kind::of(name), Some(Kind::Game | Kind::OldSave)))
            .count()
    }

    /// Each game that somebody drew in, with its id.
    pub fn games(&self) -> impl Iterator<Item = (&str, &IndexedGame)> {
        self.entries
            .iter()
            .filter_map(|(name, entry)| Some((name.split_once(':')?.1, entry.kept.as_ref()?)))
    }

    /// `now`, or later if the device's clock was set back, so that games stay in order.
    pub fn next_time(&self, now: u64) -> u64 {
        now.max(self.latest.saturating_add(1))
    }

    /// The id of the game to bring back to `board` in place of the game `current`. Asked again and
    /// again, it goes round the last game and every unfinished one, from newer to older.
    pub fn game_before(&self, board: &str, current: &str) -> Option<&str> {
        // A game's place in the order is its time, and then its id.
        let mut own_place = None;
        let mut last = None;
        let mut unfinished = Vec::new();
        for (name, entry) in &self.entries {
            let Some(game) = entry.kept.as_ref().filter(|game| game.home == board) else {
                continue;
            };
            let (_, id) = name.split_once(':')?;
            let place = Some((game.played_at, id));
            if id == current {
                own_place = place;
            } else {
                last = last.max(place);
                unfinished.extend(place.filter(|_| !game.is_over));
            }
        }
        let round = unfinished.into_iter().chain(last);
        let next_older = round.filter(|&place| Some(place) < own_place).max();
        next_older.or(last).map(|(_, id)| id)
    }
}
