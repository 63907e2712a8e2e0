//! Export and import: all of a site's items in one JSON file.

use std::collections::BTreeMap;

use super::boards::{self, Slot};
use super::items::is_readable;
use super::ledger::Entry;
use super::store::kept_name;
use super::version_1::Save;
use super::{Inventory, Item, Kind, Store, upgrade};
use crate::json::{self, Json, quoted};
use crate::rules::excerpt;
use crate::session::Game;

const FORMAT: &str = "dots-and-boxes";
const VERSION: u64 = 2;

/// Twice what browsers let a site store.
pub const LARGEST_FILE: usize = 10 * 1024 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("That file is too large to be an export: the limit is 10 MB.")]
    TooLarge,
    #[error("That file is not a Dots and Boxes export, or it was cut short.")]
    NotAnExport,
    #[error("That file comes from a newer version of this site.")]
    Newer,
    #[error("That file is damaged: its item “{0}” cannot be read.")]
    Damaged(String),
    #[error("This browser’s storage is blocked or full.")]
    NoRoom,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// What was new, or had got further.
    pub added: Inventory,
    /// Unfinished games in the file that are not on their boards, because another is under way there.
    pub games_passed_over: usize,
}

/// `None` if there is nothing to put in it.
pub fn export(store: &mut Store) -> Option<String> {
    for name in store.names().iter().filter(|name| Kind::of(name) == Some(Kind::OldSave)) {
        // If it cannot be read, it is exported as it is.
        let _ = upgrade::item(store, name);
    }
    let mut items = BTreeMap::new();
    for name in store.names() {
        let Some(text) = store.text(&name) else { continue };
        let name = if is_readable(&name, &text) { name } else { kept_name(&name, &text) };
        if !matches!(Kind::of(&name), Some(Kind::Consent | Kind::OldSave)) {
            items.insert(name, text);
        }
    }
    let items: Vec<_> =
        items.iter().map(|(name, text)| format!("{}:{}", quoted(name), quoted(text))).collect();
    (!items.is_empty())
        .then(|| format!(r#"{{"format":"{FORMAT}","v":{VERSION},"items":{{{}}}}}"#, items.join(",")))
}

/// Adds what the file has and the store lacks. On an error, nothing is changed.
pub fn import(store: &mut Store, file: &[u8]) -> Result<Imported, ImportError> {
    let items = read_items(file)?;
    let (mut imported, mut wishes) = (Imported::default(), Vec::new());
    let changes = store.all_or_nothing(|store| {
        wishes.extend(items.into_iter().filter_map(|(name, text)| add(store, &name, text)));
        // Only once all games are in can a board's be compared with the file's.
        for (board, id) in wishes {
            let is_under_way =
                |game: Result<Option<Game>, _>| game.ok().flatten().is_some_and(|game| game.is_under_way());
            let shown = boards::shown_on(store, &board);
            let is_free = shown == Ok(None);
            if matches!(&shown, Ok(Some(game)) if game.id() == id)
                || !is_free && !is_under_way(boards::game(store, &id))
            {
                continue;
            }
            if is_under_way(shown) {
                imported.games_passed_over += 1;
            } else {
                store.write(&Kind::Slot.name(&board), &Slot(id));
            }
        }
    });
    for (name, old, new) in changes.ok_or(ImportError::NoRoom)? {
        imported.added.add(&Entry::of(&name, &new), old.map(|old| Entry::of(&name, &old)).as_ref());
    }
    Ok(imported)
}

fn read_items(file: &[u8]) -> Result<Vec<(String, String)>, ImportError> {
    if file.len() > LARGEST_FILE {
        return Err(ImportError::TooLarge);
    }
    let archive = decode(file).and_then(|text| json::parse(&text)).ok_or(ImportError::NotAnExport)?;
    let version = archive
        .get("v")
        .and_then(Json::whole_number)
        .filter(|_| archive.get("format").and_then(Json::text) == Some(FORMAT));
    if version.ok_or(ImportError::NotAnExport)? > VERSION {
        return Err(ImportError::Newer);
    }
    let mut items = Vec::new();
    for (name, value) in archive.get("items").and_then(Json::entries).ok_or(ImportError::NotAnExport)? {
        let text = value.text().filter(|text| is_readable(name, text));
        items.push((name.to_owned(), text.ok_or_else(|| ImportError::Damaged(excerpt(name)))?.to_owned()));
    }
    Ok(items)
}

/// Returns a board and the id of its game, if the item says which that is.
fn add(store: &mut Store, name: &str, text: String) -> Option<(String, String)> {
    let (kind, rest) = (Kind::of(name)?, name.split_once(':').unwrap_or_default().1);
    // A window of an older version exports what it cannot read as a copy.
    if let Some((original, _)) = rest
        .rsplit_once(':')
        .filter(|(original, _)| kind == Kind::Kept && is_newer_kind(original) && is_readable(original, &text))
    {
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
        Kind::Settings => store.write_text(name, text),
        _ if store.text(name).is_some_and(|here| is_readable(name, &here)) => {}
        _ => store.write_text(name, text),
    }
    None
}

fn is_newer_kind(name: &str) -> bool {
    matches!(Kind::of(name), Some(Kind::Game | Kind::Slot))
}

/// An export that went through an editor may have gained a byte order mark, or become UTF-16.
fn decode(file: &[u8]) -> Option<String> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        char::decode_utf16(bytes.as_chunks().0.iter().map(|&pair| unit(pair))).collect::<Result<_, _>>().ok()
    };
    match file {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8(rest.to_vec()).ok(),
    }
}
