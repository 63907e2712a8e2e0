//! Which game each board shows. A board is the visitor's own, a block with options, or a link.

use super::format::Slot;
use super::{Kind, Store, Unreadable, fingerprint};
use crate::session::link::Link;
use crate::session::{Game, Identity};

pub const OWN: &str = "own";
pub(super) const LINK: &str = "link-";

pub fn of_link(link: &Link) -> String {
    format!("{LINK}{}", fingerprint(&link.plain()))
}

/// For a game that begins on `board`. `salt` should differ from window to window and from time to
/// time.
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

/// The game that `board` shows.
pub fn shown_on(store: &Store, board: &str) -> Result<Option<Game>, Unreadable> {
    store
        .read(&Kind::Slot.name(board))?
        .map_or(Ok(None), |Slot(id)| game(store, &id))
}

pub fn save(store: &mut Store, game: &Game) {
    store.write(&Kind::Game.name(game.id()), game);
}

/// Keeps `game`, and has `board` show it. The game that it replaces stays too, if anyone drew in
/// it.
pub fn show(store: &mut Store, board: &str, game: &Game) {
    save(store, game);
    point(store, board, game.id());
}

pub fn delete(store: &mut Store, game: &Game) {
    store.remove(&Kind::Game.name(game.id()));
}

pub(super) fn point(store: &mut Store, board: &str, id: &str) {
    let (name, slot) = (Kind::Slot.name(board), Slot(id.to_owned()));
    if store
        .read::<Slot>(&name)
        .is_ok_and(|now| now.as_ref() == Some(&slot))
    {
        return;
    }
    if let Ok(Some(replaced)) = shown_on(store, board)
        && !replaced.is_worth_keeping()
        && replaced.identity.home == board
    {
        store.remove(&Kind::Game.name(replaced.id()));
    }
    store.write(&name, &slot);
}
