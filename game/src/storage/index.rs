//! An in-memory summary of every stored item, with enough detail for the statistics, the privacy
//! page and finding earlier games. Items are read in batches, so that thousands of games do not
//! block the page.

use std::collections::BTreeMap;

use super::format::is_readable;
use super::format::version_1::read_result;
use super::{Item, Kind, Store, migration};
use crate::session::{Game, GameResult, Pen, Setup, Statistics};

/// The number of items to read at a time, which takes about ten milliseconds.
const BATCH_SIZE: usize = 200;

/// The summary of one stored item.
pub(super) struct Entry {
    /// The item's kind, or `None` if the item cannot be read.
    kind: Option<Kind>,
    result: Option<GameResult>,
    /// A summary of the game, if the item is a game in which a person has moved.
    game: Option<IndexedGame>,
    /// The item's length in characters if it is the visitor's own work, and otherwise 0.
    size: usize,
}

/// The facts about a game that are needed to filter and sort it.
pub struct IndexedGame {
    home: String,
    pub played_at: u64,
    pub is_over: bool,
    pub is_unsent: bool,
    pub setup: Setup,
    /// The pen that is to move or, in a finished game, has won. It is `None` for a draw.
    pub leading_pen: Option<Pen>,
}

impl Entry {
    pub fn of(name: &str, text: &str) -> Self {
        let mut entry = Self {
            kind: Kind::of(name),
            result: None,
            game: None,
            size: 0,
        };
        let is_valid = match entry.kind {
            Some(Kind::Game) => Game::decode(name, text)
                .map(|game| entry.summarize_game(game))
                .is_some(),
            Some(Kind::Version1Result) => read_result(text)
                .map(|result| entry.result = Some(result))
                .is_some(),
            _ => is_readable(name, text),
        };
        let is_work = entry.game.is_some()
            || matches!(
                entry.kind,
                Some(Kind::Study | Kind::Solved | Kind::Attempt | Kind::Version1Result)
            );
        Self {
            kind: entry.kind.filter(|_| is_valid),
            size: if is_work { text.len() } else { 0 },
            ..entry
        }
    }

    fn summarize_game(&mut self, game: Game) {
        let state = *game.main_branch().state();
        let (played_at, is_over) = (game.played_at, state.is_over() || game.resigned().is_some());
        let leading_pen = if is_over {
            state.winner().or(game.winner_by_resignation())
        } else {
            Some(state.turn())
        };
        self.result = game.result();
        self.game = game.has_human_move().then_some(IndexedGame {
            setup: game.setup(),
            leading_pen: leading_pen.map(|seat| game.lineup.pen(seat)),
            is_unsent: game.is_unsent,
            home: game.identity.home,
            played_at,
            is_over,
        });
    }
}

/// Counts of the stored items, in groups that a visitor would recognise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Inventory {
    pub results: usize,
    pub games: usize,
    pub studies: usize,
    pub solved: usize,
    pub attempts: usize,
    pub mistakes: usize,
    pub has_settings: bool,
    pub has_consent: bool,
    pub copies: usize,
    pub unreadable: usize,
}

impl Inventory {
    /// Counts `entry`. If it replaces an item, `before` is that item's entry, so that a result is
    /// not counted twice.
    pub(super) fn add(&mut self, entry: &Entry, before: Option<&Entry>) {
        self.results += usize::from(
            entry.result.is_some() && before.is_none_or(|before| before.result.is_none()),
        );
        match entry.kind {
            Some(Kind::Game) if entry.game.is_some() => self.games += 1,
            // A game without a person's move only records how its board is set up.
            Some(Kind::Game) => self.has_settings = true,
            Some(Kind::Study) => self.studies += 1,
            Some(Kind::Solved) => self.solved += 1,
            Some(Kind::Attempt) => self.attempts += 1,
            Some(Kind::Mistake) => self.mistakes += 1,
            Some(Kind::Settings | Kind::Sound | Kind::Names | Kind::Backup) => {
                self.has_settings = true;
            }
            Some(Kind::Consent) => self.has_consent = true,
            Some(Kind::UnreadableCopy) => self.copies += 1,
            // Slots and version 1 saves only accompany games, and results were counted above.
            Some(Kind::Slot | Kind::Version1Save | Kind::Version1Result) => {}
            None => self.unreadable += 1,
        }
    }
}

/// The summaries of all stored items, which [`Self::refresh`] keeps up to date.
#[derive(Default)]
pub struct StorageIndex {
    entries: BTreeMap<String, Entry>,
    /// The names that are still to be read. The next name comes last.
    unread: Vec<String>,
    /// Whether the store's names have been added to `unread`.
    is_listed: bool,
    has_started: bool,
    /// The latest time seen in any game or result.
    latest: u64,
    /// The sum of the entries' sizes.
    size: usize,
    /// The totals, which are `None` until every item has been read once.
    totals: Option<(Statistics, Inventory)>,
    are_totals_stale: bool,
}

impl StorageIndex {
    /// Makes the index read every item again, for when changes may have been missed.
    pub fn invalidate(&mut self) {
        self.is_listed = false;
    }

    /// Reads the next batch of items, and returns whether the index is up to date.
    pub fn refresh(&mut self, store: &mut Store) -> bool {
        // With many items even listing the names is slow, so the first call does nothing and lets
        // the board appear.
        if !std::mem::replace(&mut self.has_started, true) && store.max_item_count() > BATCH_SIZE {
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
        for _ in 0..BATCH_SIZE {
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
        if Kind::of(&name) == Some(Kind::Version1Save) {
            // A failure can be ignored, because the entry below marks the item as unreadable.
            let _ = migration::migrate(store, &name);
        }
        let entry = store.text(&name).map(|text| Entry::of(&name, &text));
        if let Some(Entry { game, result, .. }) = &entry {
            let played_at = game.as_ref().map_or(0, |game| game.played_at);
            self.latest = self
                .latest
                .max(played_at)
                .max(result.map_or(0, |result| result.ended_at));
        }
        let counted = |entry: &Entry| (entry.kind, entry.result, entry.game.is_some());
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

    /// Returns how many characters of the visitor's own work are stored.
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn unreadable_games(&self) -> usize {
        let unreadable = self
            .entries
            .iter()
            .filter(|(_, entry)| entry.kind.is_none());
        unreadable
            .filter(|(name, _)| matches!(Kind::of(name), Some(Kind::Game | Kind::Version1Save)))
            .count()
    }

    /// Returns each game in which a person has moved, with its id.
    pub fn games(&self) -> impl Iterator<Item = (&str, &IndexedGame)> {
        self.entries
            .iter()
            .filter_map(|(name, entry)| Some((name.split_once(':')?.1, entry.game.as_ref()?)))
    }

    /// Returns the time to give a change to a game. That is `now`, or a later time if the device's
    /// clock was set back, so that games stay in order.
    pub fn next_time(&self, now: u64) -> u64 {
        now.max(self.latest.saturating_add(1))
    }

    /// Returns the id of the game to bring back to `board` in place of the game `current`. Repeated
    /// use cycles through the board's latest game and all of its unfinished games, from newer to
    /// older.
    pub fn previous_game_id(&self, board: &str, current: &str) -> Option<&str> {
        // Games are ordered by time, and then by id.
        let mut current_key = None;
        let mut last = None;
        let mut unfinished = Vec::new();
        for (name, entry) in &self.entries {
            let Some(game) = entry.game.as_ref().filter(|game| game.home == board) else {
                continue;
            };
            let (_, id) = name.split_once(':')?;
            let key = Some((game.played_at, id));
            if id == current {
                current_key = key;
            } else {
                last = last.max(key);
                unfinished.extend(key.filter(|_| !game.is_over));
            }
        }
        let candidates = unfinished.into_iter().chain(last);
        let next_older = candidates.filter(|&key| Some(key) < current_key).max();
        next_older.or(last).map(|(_, id)| id)
    }
}
