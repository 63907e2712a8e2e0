//! Export and import: all of a site's items in one JSON file.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use engine::rules::excerpt;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::format::version_1::{Save, read_result};
use super::format::{self, Slot, is_readable};
use super::index::Entry;
use super::store::copy_name;
use super::study_import::StudyImporter;
use super::{Inventory, Item, Kind, Store, migration, names, slots};
use crate::catalogue::say;
use crate::session::{Game, Names};

const FORMAT: &str = "dots-and-boxes";
const VERSION: u64 = 4;

/// The size limit for an imported file. Browsers let a site store five million characters, and each
/// takes up to four bytes in a file. The remainder allows for unsaved writes, which are exported
/// too.
pub const MAX_FILE_BYTES: usize = 32 * 1024 * 1024;

#[derive(Serialize, Deserialize)]
struct File<Items> {
    format: String,
    v: u64,
    items: Option<Items>,
}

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

/// Returns the text of the export file, or `None` if there is nothing to export.
pub fn export(store: &mut Store) -> Option<String> {
    migration::migrate_all(store);
    let mut items: BTreeMap<String, String> = BTreeMap::new();
    for name in store.names() {
        let Some(text) = store.text(&name) else {
            continue;
        };
        let name = if is_readable(&name, &text) {
            name
        } else {
            copy_name(&name, &text)
        };
        if !matches!(
            Kind::of(&name),
            Some(Kind::Consent | Kind::Backup | Kind::Version1Save)
        ) {
            items.insert(name, text);
        }
    }
    let file = File {
        format: FORMAT.to_owned(),
        v: VERSION,
        items: Some(&items),
    };
    serde_json::to_string(&file)
        .ok()
        .filter(|_| !items.is_empty())
}

/// Adds what the file has and the store lacks, newest first, for as long as there is room. On an
/// error, nothing is imported.
pub fn import(store: &mut Store, file: &[u8]) -> Result<Imported, ImportError> {
    let items = read_items(file)?;
    migration::migrate_all(store);
    let mut imported = Imported::default();
    let mut studies = StudyImporter::new(store);
    let (mut shown_in_file, mut has_changed, mut ran_out_of_room) = (Vec::new(), false, false);
    for (_, name, text) in items {
        let mut shown = None;
        let changes =
            store.transaction(|store| shown = import_item(store, &mut studies, &name, &text));
        let Some(changes) = changes else {
            imported.left_out.add(&Entry::of(&name, &text), None);
            ran_out_of_room = true;
            continue;
        };
        shown_in_file.extend(shown);
        for (name, old, new) in changes {
            let old = old.map(|old| Entry::of(&name, &old));
            imported.added.add(&Entry::of(&name, &new), old.as_ref());
            has_changed = true;
        }
    }
    if ran_out_of_room && !has_changed {
        return Err(ImportError::NoRoom);
    }
    // Slots are set last, because a board's game can be compared with the file's only after all
    // games are stored.
    for (board, id) in shown_in_file {
        store.transaction(|store| {
            imported.games_not_shown += usize::from(show_imported_game(store, &board, id).is_err());
        });
    }
    Ok(imported)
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

/// Parses and validates a file, and returns each item's time, name and text, newest first.
fn read_items(file: &[u8]) -> Result<Vec<(Reverse<u64>, String, String)>, ImportError> {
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
    let mut items = Vec::new();
    for (name, value) in written.ok_or(ImportError::NotAnExport)? {
        let text = serde_json::from_str::<String>(value.get()).ok();
        let text = text.filter(|text| is_readable(&name, text));
        let text = text.ok_or_else(|| ImportError::Damaged(excerpt(&name)))?;
        items.push((Reverse(time_of(&name, &text)), name, text));
    }
    items.sort_unstable();
    Ok(items)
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
