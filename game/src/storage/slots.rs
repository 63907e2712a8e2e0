//! Loads and saves games, and the slots that say which game each board shows.
//!
//! A board is a named place for a game. It is the visitor's own board, the board of a block with
//! options, or the board of a position link.

use super::format::Slot;
use super::{Kind, Store, Unreadable, fingerprint};
use crate::session::link::Link;
use crate::session::{Game, Identity};

/// The name of the visitor's own board, which every block without options shares.
pub const OWN: &str = "own";
pub(super) const LINK: &str = "link-";

/// Returns the name of a position link's board.
pub fn of_link(link: &Link) -> String {
    format!("{LINK}{}", fingerprint(&link.plain()))
}

/// Returns an unused identity for a game that begins on `board`. `salt` should differ between
/// windows and between calls.
pub fn new_identity(store: &Store, board: &str, salt: &str) -> Identity {
    let mut id = fingerprint(&format!("{board} {salt}"));
    while store.text(&Kind::Game.name(&id)).is_some() {
        id = fingerprint(&id);
    }
    Identity {
        id,
        home: board.to_owned(),
    }
}

pub fn game(store: &Store, id: &str) -> Result<Option<Game>, Unreadable> {
    store.read(&Kind::Game.name(id))
}

/// Loads the game that `board` shows.
pub fn current_game(store: &Store, board: &str) -> Result<Option<Game>, Unreadable> {
    store
        .read(&Kind::Slot.name(board))?
        .map_or(Ok(None), |Slot(id)| game(store, &id))
}

pub fn save(store: &mut Store, game: &Game) {
    store.write(&Kind::Game.name(game.id()), game);
}

/// Saves `game` and makes `board` show it. The game that it replaces is kept if a person moved in
/// it.
pub fn show(store: &mut Store, board: &str, game: &Game) {
    save(store, game);
    set_slot(store, board, game.id());
}

pub fn delete(store: &mut Store, game: &Game) {
    store.remove(&Kind::Game.name(game.id()));
}

/// Points the slot of `board` at the game `id`. The replaced game is deleted if it began on this
/// board and no person moved in it.
pub(super) fn set_slot(store: &mut Store, board: &str, id: &str) {
    let (name, slot) = (Kind::Slot.name(board), Slot(id.to_owned()));
    if store
        .read::<Slot>(&name)
        .is_ok_and(|stored| stored.as_ref() == Some(&slot))
    {
        return;
    }
    if let Ok(Some(replaced)) = current_game(store, board)
        && !replaced.has_human_move()
        && replaced.identity.home == board
    {
        store.remove(&Kind::Game.name(replaced.id()));
    }
    store.write(&name, &slot);
}
