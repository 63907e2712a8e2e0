//! The names that the visitor last gave the players, for every game that begins.

use super::{NAMES, Store};
use crate::session::{Controller, Names, Pen};

pub fn remembered(store: &Store) -> Option<Names> {
    store.read(NAMES).ok()?
}

/// Remembers `name` for one player, beside the names in `others`.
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

/// The name that the visitor last gave themselves, or nothing.
pub fn own_name(store: &Store) -> String {
    let names = remembered(store).unwrap_or_default();
    names.get(Pen::Purple, Controller::Here).to_owned()
}
