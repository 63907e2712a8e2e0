//! Adds what an exported file has and the store lacks. The work is done in batches, so that
//! thousands of games do not block the page.

use std::collections::BTreeMap;

use engine::rules::excerpt;
use serde_json::value::RawValue;

use super::studies::StudyImporter;
use super::{FORMAT, File, MAX_FILE_BYTES, VERSION};
use crate::catalogue::say;
use crate::session::{Game, Names};
use crate::storage::format::version_1::{Save, read_result};
use crate::storage::format::{self, Slot, is_readable};
use crate::storage::index::Entry;
use crate::storage::{Inventory, Item, Kind, Store, migration, names, slots};

/// The number of items to check or store at a time, which takes about ten milliseconds.
const BATCH_SIZE: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("{}", say!(DataTooLarge))]
    TooLarge,
    #[error("{}", say!(DataNotAnExport))]
    NotAnExport,
    #[error("{}", say!(DataNewer))]
    Newer,
    #[error("{}", say!(DataDamaged, item = .0))]
    Damaged(String),
    #[error("{}", say!(DataNoRoom))]
    NoRoom,
}

/// A report of what an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// The items that were added or updated.
    pub added: Inventory,
    /// The items that there was no room for.
    pub left_out: Inventory,
    /// The number of the file's unfinished games that were not put on their boards, because another
    /// game is in progress there.
    pub games_not_shown: usize,
}

/// An import that is under way. Every item is checked before any is stored, so on an error nothing
/// is imported. Items are then stored newest first, for as long as there is room.
pub struct Import {
    /// The names and texts that are still to be checked. The next comes last.
    unchecked: Vec<(String, Option<String>)>,
    /// The times, names and texts that are still to be stored. The next comes last.
    checked: Vec<(u64, String, String)>,
    total: usize,
    studies: StudyImporter,
    /// Each of the file's boards, with the id of the game that it shows.
    shown: Vec<(String, String)>,
    last_stored: Option<String>,
    ran_out_of_room: bool,
    imported: Imported,
}

impl Import {
    pub fn new(store: &mut Store, file: &[u8]) -> Result<Self, ImportError> {
        let unchecked = read_items(file)?;
        migration::migrate_all(store);
        Ok(Self {
            total: unchecked.len(),
            unchecked,
            checked: Vec::new(),
            studies: StudyImporter::new(store),
            shown: Vec::new(),
            last_stored: None,
            ran_out_of_room: false,
            imported: Imported::default(),
        })
    }

    pub fn percent_done(&self) -> usize {
        let steps_left = 2 * self.unchecked.len() + self.checked.len();
        100 - 50 * steps_left / self.total.max(1)
    }

    /// Returns whether what has been imported so far is gone again, along with everything else.
    pub fn was_erased(&self, store: &Store) -> bool {
        let is_gone = |name: &String| store.text(name).is_none();
        self.last_stored.as_ref().is_some_and(is_gone) && store.names().is_empty()
    }

    /// Does one batch of the work, and returns the outcome if that was the last.
    pub fn advance(&mut self, store: &mut Store) -> Option<Result<Imported, ImportError>> {
        for _ in 0..BATCH_SIZE {
            if let Some((name, text)) = self.unchecked.pop() {
                let Some(text) = text.filter(|text| is_readable(&name, text)) else {
                    return Some(Err(ImportError::Damaged(excerpt(&name))));
                };
                self.checked.push((time_of(&name, &text), name, text));
                if self.unchecked.is_empty() {
                    self.checked.sort_unstable_by(|one, other| {
                        one.0.cmp(&other.0).then(other.1.cmp(&one.1))
                    });
                }
            } else if let Some((_, name, text)) = self.checked.pop() {
                self.add(store, &name, &text);
            } else {
                return Some(self.finish(store));
            }
        }
        None
    }

    fn add(&mut self, store: &mut Store, name: &str, text: &str) {
        let mut shown = None;
        let changes =
            store.transaction(|store| shown = import_item(store, &mut self.studies, name, text));
        let Some(changes) = changes else {
            self.imported.left_out.add(&Entry::of(name, text), None);
            self.ran_out_of_room = true;
            return;
        };
        self.shown.extend(shown);
        for (name, old, new) in changes {
            let old = old.map(|old| Entry::of(&name, &old));
            (self.imported.added).add(&Entry::of(&name, &new), old.as_ref());
            self.last_stored = Some(name);
        }
    }

    fn finish(&mut self, store: &mut Store) -> Result<Imported, ImportError> {
        if self.ran_out_of_room && self.last_stored.is_none() {
            return Err(ImportError::NoRoom);
        }
        // Slots are set last, because a board's game can be compared with the file's only after all
        // games are stored.
        for (board, id) in self.shown.drain(..) {
            store.transaction(|store| {
                let is_shown = show_imported_game(store, &board, id).is_ok();
                self.imported.games_not_shown += usize::from(!is_shown);
            });
        }
        Ok(self.imported.clone())
    }
}

/// The error for an imported unfinished game whose board already has another game in progress.
struct BoardInUse;

/// Puts the game `id` on `board` if the board is empty, or if that game is in progress and the
/// board's game is not.
fn show_imported_game(store: &mut Store, board: &str, id: String) -> Result<(), BoardInUse> {
    let Ok(Some(game)) = slots::game(store, &id) else {
        return Ok(());
    };
    let is_unfinished = game.is_in_progress();
    match slots::current_game(store, board) {
        Ok(None) => {}
        Ok(Some(shown)) if shown.id() == id => return Ok(()),
        _ if !is_unfinished => return Ok(()),
        Ok(Some(shown)) if shown.is_in_progress() => return Err(BoardInUse),
        _ => {}
    }
    store.write(&Kind::Slot.name(board), &Slot(id));
    Ok(())
}

/// Parses a file, and returns its items' names in reverse order, each with its value if that is
/// text.
fn read_items(file: &[u8]) -> Result<Vec<(String, Option<String>)>, ImportError> {
    if file.len() > MAX_FILE_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = decode(file).ok_or(ImportError::NotAnExport)?;
    let file: Option<File<&RawValue>> = serde_json::from_str(&text).ok();
    let file = file
        .filter(|file| file.format == FORMAT)
        .ok_or(ImportError::NotAnExport)?;
    if file.v > VERSION {
        return Err(ImportError::Newer);
    }
    let written: Option<BTreeMap<String, &RawValue>> = file
        .items
        .and_then(|items| serde_json::from_str(items.get()).ok());
    let items = written.ok_or(ImportError::NotAnExport)?.into_iter().rev();
    Ok(items
        .map(|(name, value)| (name, serde_json::from_str(value.get()).ok()))
        .collect())
}

/// Returns the time that orders an item in an import. Items without a time are small, so they count
/// as the newest. Unreadable copies count as the oldest.
fn time_of(name: &str, text: &str) -> u64 {
    let time = match Kind::of(name) {
        Some(Kind::Game) => Game::decode(name, text).map(|game| game.played_at),
        Some(Kind::Version1Result) => read_result(text).map(|result| result.ended_at),
        Some(Kind::Study) => format::study::fields(text).and_then(|[time, ..]| time.parse().ok()),
        Some(Kind::Attempt) => {
            format::attempts::fields(text).and_then(|[time, ..]| time.parse().ok())
        }
        Some(Kind::UnreadableCopy) => Some(0),
        _ => None,
    };
    time.unwrap_or(u64::MAX)
}

/// Imports one item. If the item says which game a board shows, returns the board's name and the
/// game's id, so that the caller can set the slot later.
fn import_item(
    store: &mut Store,
    studies: &mut StudyImporter,
    name: &str,
    text: &str,
) -> Option<(String, String)> {
    let (kind, rest) = (Kind::of(name)?, name.split_once(':').unwrap_or_default().1);
    if let Some(original) = readable_copy_name(name, text) {
        return import_item(store, studies, original, text);
    }
    match kind {
        Kind::Consent | Kind::Backup => {}
        Kind::Slot => return Some((rest.to_owned(), Slot::decode(name, text)?.0)),
        Kind::Version1Save => {
            return migration::add_games(store, name, Save::read(text));
        }
        Kind::Game => slots::save(store, &Game::decode(name, text)?),
        Kind::Study => studies.add(store, name, text),
        Kind::Names => {
            let own = names::remembered(store).unwrap_or_default();
            store.write(name, &own.or(&Names::decode(name, text)?));
        }
        _ if store
            .text(name)
            .is_some_and(|here| is_readable(name, &here)) => {}
        _ => store.write_text(name, text.to_owned()),
    }
    None
}

/// Returns the original name of an unreadable copy, if it is a game or a slot that this code can
/// read. A version 1 export holds any later version's games and slots as such copies.
fn readable_copy_name<'a>(name: &'a str, text: &str) -> Option<&'a str> {
    let (original, _) = name
        .strip_prefix(&Kind::UnreadableCopy.name(""))?
        .rsplit_once(':')?;
    (matches!(Kind::of(original), Some(Kind::Game | Kind::Slot)) && is_readable(original, text))
        .then_some(original)
}

/// Decodes a file as text. An export that was saved by an editor may have gained a byte order mark,
/// or become UTF-16.
fn decode(file: &[u8]) -> Option<String> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        char::decode_utf16(bytes.as_chunks().0.iter().map(|&pair| unit(pair)))
            .collect::<Result<_, _>>()
            .ok()
    };
    match file {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8(rest.to_vec()).ok(),
    }
}
