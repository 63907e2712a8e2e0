//! Converts the games that storage version 1 saved into game and slot items.
//!
//! Version 1 gave its games no ids. One game may arrive more than once, from storage and from
//! exports, so its id is derived from how it began, and the copies are merged.

use engine::rules::Record;

use super::format::version_1::Save;
use super::slots::{self, LINK, OWN};
use super::{Kind, Store, Unreadable, fingerprint};
use crate::session::{Game, Identity, Setup, link};

const OWN_SAVE: &str = "game";
const SHARED_SAVE: &str = "game:shared";

/// Migrates only the save for `board`, so that the board need not wait for a list of all items.
pub fn migrate_board(store: &mut Store, board: &str) -> Result<(), Unreadable> {
    match board {
        OWN => migrate(store, OWN_SAVE),
        // All links shared one save, so a damaged save may have nothing to do with this link.
        link if link.starts_with(LINK) => migrate(store, SHARED_SAVE).or(Ok(())),
        block => migrate(store, &Kind::Version1Save.name(block)),
    }
}

/// Migrates every save that can be read.
pub(super) fn migrate_all(store: &mut Store) {
    for name in store.names() {
        if Kind::of(&name) == Some(Kind::Version1Save) {
            // A save that cannot be read is left as it is.
            let _ = migrate(store, &name);
        }
    }
}

/// Migrates the save `name`, if there is one, and removes it once all of it is stored in the new
/// form.
pub(super) fn migrate(store: &mut Store, name: &str) -> Result<(), Unreadable> {
    let Some(text) = store.text(name) else {
        return Ok(());
    };
    let save = Save::read(&text);
    let (has_game, is_intact) = (save.game.is_some(), save.is_intact);
    if let Some((board, id)) = add_games(store, name, save)
        && store.text(&Kind::Slot.name(&board)).is_none()
    {
        slots::set_slot(store, &board, &id);
    }
    store.flush();
    if is_intact && store.is_saving() {
        store.remove(name);
    }
    if has_game { Ok(()) } else { Err(Unreadable) }
}

/// Stores the games of the save `name`. Returns the name of the save's board and the id of the game
/// that was on it.
pub(super) fn add_games(store: &mut Store, name: &str, save: Save) -> Option<(String, String)> {
    let linked = save
        .link
        .and_then(|fragment| link::read(&fragment, Setup::default()).ok());
    let board = match name {
        SHARED_SAVE => linked.map_or(OWN.to_owned(), |link| slots::of_link(&link)),
        _ => name
            .split_once(':')
            .map_or(OWN, |(_, block)| block)
            .to_owned(),
    };
    // Version 1 kept no dates, so these times only put the two games in order.
    let at_time = |played_at, game| Game { played_at, ..game };
    let previous = save
        .previous
        .map(|game| add_game(store, at_time(1, game), &board, None));
    // A game in which nobody moved only sets up the board, so it is needed only if the board has no
    // game yet.
    let is_wanted =
        |game: &Game| game.has_human_move() || store.text(&Kind::Slot.name(&board)).is_none();
    let game = save.game.filter(is_wanted)?;
    let id = add_game(store, at_time(2, game), &board, previous);
    Some((board, id))
}

/// Stores `game` and returns its id, which is never `other_id`. Games with the same opening are
/// told apart by their later moves.
fn add_game(store: &mut Store, mut game: Game, board: &str, other_id: Option<String>) -> String {
    let mut id = fingerprint(&format!("{board} {}", opening_key(&game)));
    let known = loop {
        match slots::game(store, &id) {
            Ok(None) => break None,
            Ok(Some(known)) if other_id.as_ref() != Some(&id) && is_same_game(&game, &known) => {
                break Some(known);
            }
            _ => id = fingerprint(&id),
        }
    };
    game.identity = Identity {
        id: id.clone(),
        home: board.to_owned(),
    };
    let has_advanced = known.as_ref().is_none_or(|known| {
        known
            .merged(&game)
            .is_some_and(|both| both.from_version_1 != known.from_version_1)
    });
    if has_advanced {
        // The board should show the version 1 position, unless the stored game has moves that this
        // copy lacks.
        if let Some(known) =
            known.filter(|known| game.current_branch().starts_with(&known.current_branch()))
        {
            game.revision = known.revision.saturating_add(1);
        }
        slots::save(store, &game);
    }
    id
}

/// Returns text that identifies how a game began: its setup, and its moves up to a person's first
/// move. Ids are derived from this text, so it must not change.
fn opening_key(game: &Game) -> String {
    let mut state = *game.record.start();
    let mut text = format!(
        "{} {}",
        link::write(&Record::new(state), game.setup(), 1),
        game.level.key()
    );
    text += &format!(" {}", game.preset_moves);
    for (line, number) in game.current_branch().into_iter().zip(0..) {
        text += &format!(" {line}");
        if state.play(line).is_ok_and(|played| {
            number >= game.preset_moves && !game.lineup.is_computer(played.seat)
        }) {
            break;
        }
    }
    text
}

fn is_same_game(game: &Game, known: &Game) -> bool {
    let Some((old, seen)) = game
        .from_version_1
        .as_ref()
        .zip(known.from_version_1.as_ref())
    else {
        return false;
    };
    old.lines.starts_with(&seen.lines) || seen.lines.starts_with(&old.lines)
}
