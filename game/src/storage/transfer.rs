//! Export and import: all of a site's items in one JSON file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::items::VERSION;
use super::store::{is_readable, kept_name};
use super::{Kind, SavedGame, Store};
use crate::rules::excerpt;

const FORMAT: &str = "dots-and-boxes";

/// Twice what browsers let a site store.
pub const LARGEST_FILE: usize = 10 * 1024 * 1024;

#[derive(Serialize, Deserialize)]
struct Archive {
    format: String,
    v: u32,
    #[serde(default)]
    items: BTreeMap<String, String>,
}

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
    /// The kind of each item that was new.
    pub added: Vec<Kind>,
    /// Games in the file that were passed over because another is under way here.
    pub games_passed_over: usize,
}

pub fn export(store: &Store) -> String {
    let mut items = BTreeMap::new();
    for name in store.names().into_iter().filter(|name| Kind::of(name) != Some(Kind::Consent)) {
        if let Some(text) = store.text(&name) {
            items.insert(if is_readable(&name, &text) { name } else { kept_name(&name, &text) }, text);
        }
    }
    serde_json::to_string(&Archive { format: FORMAT.to_owned(), v: VERSION, items }).unwrap_or_default()
}

/// Adds what the file has and the store lacks. On an error, nothing is changed.
pub fn import(store: &mut Store, file: &[u8]) -> Result<Imported, ImportError> {
    if file.len() > LARGEST_FILE {
        return Err(ImportError::TooLarge);
    }
    let archive = decode(file).and_then(|text| serde_json::from_str::<Archive>(&text).ok());
    let archive = archive.filter(|archive| archive.format == FORMAT).ok_or(ImportError::NotAnExport)?;
    if archive.v > VERSION {
        return Err(ImportError::Newer);
    }
    let (mut imported, mut new) = (Imported::default(), Vec::new());
    for (name, text) in archive.items {
        let kind = Kind::of(&name).filter(|kind| kind.can_read(&text));
        let kind = kind.ok_or_else(|| ImportError::Damaged(excerpt(&name)))?;
        let here = store.text(&name).filter(|here| kind.can_read(here));
        let wanted = match (kind, here) {
            (Kind::Consent, _) => false,
            (_, None) => true,
            (_, Some(here)) if here == text => false,
            (Kind::Settings, _) => true,
            (Kind::Game, _) => {
                let busy =
                    matches!(store.read::<SavedGame>(&name), Ok(Some(saved)) if saved.game.is_under_way());
                imported.games_passed_over += usize::from(busy);
                !busy
            }
            _ => false,
        };
        if wanted {
            imported.added.push(kind);
            new.push((name, text));
        }
    }
    if store.put_all(&new) { Ok(imported) } else { Err(ImportError::NoRoom) }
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
