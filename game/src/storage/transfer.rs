//! Export and import: all of a site's items in one JSON file.

use litemap::LiteMap;

use super::boards::{self, Slot};
use super::items::is_readable;
use super::ledger::Entry;
use super::store::kept_name;
use super::version_1::Save;
use super::{Inventory, Item, Kind, Store, studies, upgrade};
use crate::catalogue::say;
use crate::json::{self, Value, quoted};
use crate::rules::excerpt;
use crate::session::Game;

const FORMAT: &str = "dots-and-boxes";
const VERSION: u64 = 3;

/// Twice what browsers let a site store.
pub const LARGEST_FILE: usize = 10 * 1024 * 1024;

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
    /// Unfinished games in the file that are not on their boards, because another is under way
    /// there.
    pub games_passed_over: usize,
}

/// `None` if there is nothing to put in it.
pub fn export(store: &mut Store) -> Option<String> {
    for name in store
        .names()
        .iter()
        .filter(|name| Kind::of(name) == Some(Kind::OldSave))
    {
        // If it cannot be read, it is exported as it is.
        let _ = upgrade::item(store, name);
    }
    let mut items: LiteMap<String, String> = LiteMap::new();
    for name in store.names() {
        let Some(text) = store.text(&name) else {
            continue;
        };
        let name = if is_readable(&name, &text) {
            name
        } else {
            kept_name(&name, &text)
        };
        if !matches!(Kind::of(&name), Some(Kind::Consent | Kind::OldSave)) {
            items.insert(name, text);
        }
    }
    let items: Vec<_> = items
        .iter()
        .map(|(name, text)| format!("{}:{}", quoted(name), quoted(text)))
        .collect();
    (!items.is_empty()).then(|| {
        format!(
            r#"{{"format":"{FORMAT}","v":{VERSION},"items":{{{}}}}}"#,
            items.join(",")
        )
    })
}

/// Adds what the file has and the store lacks. On an error, nothing is changed.
pub fn import(store: &mut Store, file: &[u8]) -> Result<Imported, ImportError> {
    let items = read_items(file)?;
    let mut imported = Imported::default();
    let changes = store.all_or_nothing(|store| {
        let shown_in_file: Vec<_> = items
            .into_iter()
            .filter_map(|(name, text)| add(store, &name, text))
            .collect();
        // Only once all games are in can a board's be compared with the file's.
        for (board, id) in shown_in_file {
            imported.games_passed_over += usize::from(offer(store, &board, id).is_err());
        }
    });
    for (name, old, new) in changes.ok_or(ImportError::NoRoom)? {
        imported.added.add(
            &Entry::of(&name, &new),
            old.map(|old| Entry::of(&name, &old)).as_ref(),
        );
    }
    Ok(imported)
}

/// A game is under way on the board that a file's unfinished game belongs on.
struct Busy;

/// Puts the game `id` on `board` if that is empty, or if only the new one is unfinished.
fn offer(store: &mut Store, board: &str, id: String) -> Result<(), Busy> {
    let is_unfinished = boards::game(store, &id)
        .ok()
        .flatten()
        .is_some_and(|game| game.is_under_way());
    match boards::shown_on(store, board) {
        Ok(None) => {}
        Ok(Some(shown)) if shown.id() == id => return Ok(()),
        _ if !is_unfinished => return Ok(()),
        Ok(Some(shown)) if shown.is_under_way() => return Err(Busy),
        _ => {}
    }
    store.write(&Kind::Slot.name(board), &Slot(id));
    Ok(())
}

fn read_items(file: &[u8]) -> Result<Vec<(String, String)>, ImportError> {
    if file.len() > LARGEST_FILE {
        return Err(ImportError::TooLarge);
    }
    let archive = decode(file)
        .and_then(|text| json::parse(&text))
        .ok_or(ImportError::NotAnExport)?;
    let is_ours = archive.get("format").and_then(Value::text) == Some(FORMAT);
    let version = archive
        .get("v")
        .and_then(Value::number::<u64>)
        .filter(|_| is_ours);
    if version.ok_or(ImportError::NotAnExport)? > VERSION {
        return Err(ImportError::Newer);
    }
    let mut items = Vec::new();
    for (name, value) in archive
        .get("items")
        .and_then(Value::entries)
        .ok_or(ImportError::NotAnExport)?
    {
        let text = value.text().filter(|text| is_readable(name, text));
        let text = text.ok_or_else(|| ImportError::Damaged(excerpt(name)))?;
        items.push((name.clone(), text.to_owned()));
    }
    // So that the order in which a file lists them makes no difference.
    items.sort_unstable();
    Ok(items)
}

/// Returns a board and the id of its game, if the item says which that is.
fn add(store: &mut Store, name: &str, text: String) -> Option<(String, String)> {
    let (kind, rest) = (Kind::of(name)?, name.split_once(':').unwrap_or_default().1);
    if let Some(original) = exported_unread(name, &text) {
        return add(store, original, text);
    }
    match kind {
        Kind::Consent => {}
        Kind::Slot => return Some((rest.to_owned(), Slot::decode(name, &text)?.0)),
        Kind::OldSave => {
            return upgrade::games_of(store, name, Save::read(&text))
                .map(|current| (current.board, current.id));
        }
        Kind::Game => boards::keep(store, &Game::decode(name, &text)?),
        Kind::Study => studies::add(store, name, text),
        Kind::Settings | Kind::Sound => store.write_text(name, text),
        _ if store
            .text(name)
            .is_some_and(|here| is_readable(name, &here)) => {}
        _ => store.write_text(name, text),
    }
    None
}

/// Release 1 cannot read our games and slots, and exports them as copies. Returns such a one's own
/// name.
fn exported_unread<'a>(name: &'a str, text: &str) -> Option<&'a str> {
    let (original, _) = name.strip_prefix(&Kind::Kept.name(""))?.rsplit_once(':')?;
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
