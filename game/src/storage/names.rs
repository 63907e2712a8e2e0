//! Loads and saves the names that the visitor last gave the players, which each new game starts
//! with.

use super::{NAMES, Store};
use crate::session::{Controller, Names, Pen};

pub fn remembered(store: &Store) -> Option<Names> {
    store.read(NAMES).ok()?
}

/// Stores `others`, with the name of one player changed to `name`.
pub fn remember(
    store: &mut Store,
    mut others: Names,
    pen: Pen,
    controller: Controller,
    name: &str,
) {
    others.set(pen, controller, name);
    store.write(NAMES, &others);
}

/// Returns the name that the visitor last gave themselves, or an empty string.
pub fn own_name(store: &Store) -> String {
    let names = remembered(store).unwrap_or_default();
    names.get(Pen::Purple, Controller::Here).to_owned()
}
