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
use super::study_merger::Merger;
use super::{Inventory, Item, Kind, Store, migration, names, slots};
use crate::catalogue::say;
use crate::session::{Game, Names};

const FORMAT: &str = "dots-and-boxes";
const VERSION: u64 = 4;

/// Browsers let a site store five million characters, and a file takes up to four bytes for each. The
/// rest is for what was waiting for room.
pub const LARGEST_FILE: usize = 32 * 1024 * 1024;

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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// What was new, or had got further.
    pub added: Inventory,
    /// What there was no room for.
    pub left_out: Inventory,
    /// Unfinished games in the file that are not on their boards, because another is under way
    /// there.
    pub games_passed_over: usize,
}

/// `None` if there is nothing to put in it.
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
            Some(Kind::Consent | Kind::Backup | Kind::OldSave)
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

/// Adds what the file has and the store lacks, newest first, as far as there is room. On an error,
/// nothing is changed.
pub fn import(store: &mut Store, file: &[u8]) -> Result<Imported, ImportError> {
    let items = read_items(file)?;
    migration::migrate_all(store);
    let mut imported = Imported::default();
    let mut studies = Merger::new(store);
    let (mut shown_in_file, mut has_changed, mut was_refused) = (Vec::new(), false, false);
    for (_, name, text) in items {
        let mut shown = None;
        let changes = store.all_or_nothing(|store| shown = add(store, &mut studies, &name, &text));
        let Some(changes) = changes else {
            imported.left_out.add(&Entry::of(&name, &text), None);
            was_refused = true;
            continue;
        };
        shown_in_file.extend(shown);
        for (name, old, new) in changes {
            let old = old.map(|old| Entry::of(&name, &old));
            imported.added.add(&Entry::of(&name, &new), old.as_ref());
            has_changed = true;
        }
    }
    if was_refused && !has_changed {
        return Err(ImportError::NoRoom);
    }
    // Only once all games are in can a board's be compared with the file's.
    for (board, id) in shown_in_file {
        store.all_or_nothing(|store| {
            imported.games_passed_over += usize::from(offer(store, &board, id).is_err());
        });
    }
    Ok(imported)
}

/// A game is under way on the board that a file's unfinished game belongs on.
struct BoardInUse;

/// Puts the game `id` on `board` if that is empty, or if only the new one is unfinished.
fn offer(store: &mut Store, board: &str, id: String) -> Result<(), BoardInUse> {
    let Ok(Some(game)) = slots::game(store, &id) else {
        return Ok(());
    };
    let is_unfinished = game.is_in_progress();
    match slots::shown_on(store, board) {
        Ok(None) => {}
        Ok(Some(shown)) if shown.id() == id => return Ok(()),
        _ if !is_unfinished => return Ok(()),
        Ok(Some(shown)) if shown.is_in_progress() => return Err(BoardInUse),
        _ => {}
    }
    store.write(&Kind::Slot.name(board), &Slot(id));
    Ok(())
}

/// Each with its time and its name, the newest first.
fn read_items(file: &[u8]) -> Result<Vec<(Reverse<u64>, String, String)>, ImportError> {
    if file.len() > LARGEST_FILE {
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

/// What has no time of its own is small, and counts as the newest.
fn time_of(name: &str, text: &str) -> u64 {
    let time = match Kind::of(name) {
        Some(Kind::Game) => Game::decode(name, text).map(|game| game.played_at),
        Some(Kind::OldResult) => read_result(text).map(|result| result.ended_at),
        Some(Kind::Study) => format::study::fields(text).and_then(|[time, ..]| time.parse().ok()),
        Some(Kind::Attempt) => {
            format::attempts::fields(text).and_then(|[time, ..]| time.parse().ok())
        }
        Some(Kind::UnreadableCopy) => Some(0),
        _ => None,
    };
    time.unwrap_or(u64::MAX)
}

/// Returns a board and the id of its game, if the item says which that is.
fn add(
    store: &mut Store,
    studies: &mut Merger,
    name: &str,
    text: &str,
) -> Option<(String, String)> {
    let (kind, rest) = (Kind::of(name)?, name.split_once(':').unwrap_or_default().1);
    if let Some(original) = exported_unread(name, text) {
        return add(store, studies, original, text);
    }
    match kind {
        Kind::Consent | Kind::Backup => {}
        Kind::Slot => return Some((rest.to_owned(), Slot::decode(name, text)?.0)),
        Kind::OldSave => {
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

/// A version 1 export has any later version's games and slots as unreadable copies. Returns the
/// name that such a copy had.
fn exported_unread<'a>(name: &'a str, text: &str) -> Option<&'a str> {
    let (original, _) = name
        .strip_prefix(&Kind::UnreadableCopy.name(""))?
        .rsplit_once(':')?;
    (matches!(Kind::of(original), Some(Kind::Game | Kind::Slot)) && is_readable(original, text))
        .then_some(original)
}

/// An export that went through an editor may have gained a byte order mark, or become UTF-16.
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
