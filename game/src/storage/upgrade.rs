//! Gives the games that version 1 saved an identity.
//!
//! Its items are left where they are, since a window of that version may still be using them. So
//! they are read again whenever they change, and each game must come out under the same id every
//! time.

use engine::rules::Record;

use super::boards::{self, LINK, OWN};
use super::version_1::Save;
use super::{Kind, Store, Unreadable, fingerprint};
use crate::session::{Game, Identity, Setup, link};

const OWN_SAVE: &str = "game";
const SHARED_SAVE: &str = "game:shared";

/// The game that an old save has on its board.
pub(super) struct Current {
    pub board: String,
    pub id: String,
    /// Whether it had got further than was known.
    pub is_news: bool,
}

/// Brings in what version 1 saved for `board`.
pub(super) fn board(store: &mut Store, board: &str) -> Result<(), Unreadable> {
    match board {
        OWN => item(store, OWN_SAVE),
        // All links shared one save, so its damage may not be this link's.
        link if link.starts_with(LINK) => item(store, SHARED_SAVE).or(Ok(())),
        block => item(store, &Kind::OldSave.name(block)),
    }
}

/// Brings in a stored save. Its board follows it when it moves.
pub(super) fn item(store: &mut Store, name: &str) -> Result<(), Unreadable> {
    let Some(text) = store.text(name) else {
        return Ok(());
    };
    let save = Save::read(&text);
    let has_game = save.game.is_some();
    if let Some(Current { board, id, is_news }) = games_of(store, name, save)
        && (is_news || store.text(&Kind::Slot.name(&board)).is_none())
    {
        boards::point(store, &board, &id);
    }
    if has_game { Ok(()) } else { Err(Unreadable) }
}

/// Removes the old saves once their games are in, so that a deleted one does not come back.
pub(super) fn retire_saves(store: &mut Store) {
    let is_save = |name: &String| Kind::of(name) == Some(Kind::OldSave);
    for name in store.names().into_iter().filter(is_save) {
        let is_whole = store
            .text(&name)
            .is_some_and(|text| Save::read(&text).is_whole);
        if item(store, &name).is_ok() && is_whole {
            store.flush();
            if store.is_saving() {
                store.remove(&name);
            }
        }
    }
}

/// Keeps the games of the save `name`.
pub(super) fn games_of(store: &mut Store, name: &str, save: Save) -> Option<Current> {
    let linked = save
        .link
        .and_then(|fragment| link::read(&fragment, Setup::default()).ok());
    let board = match name {
        SHARED_SAVE => linked.map_or(OWN.to_owned(), |link| boards::of_link(&link)),
        _ => name
            .split_once(':')
            .map_or(OWN, |(_, block)| block)
            .to_owned(),
    };
    // They have no dates, but they have an order.
    let previous = save.previous.map(|game| {
        adopt(
            store,
            Game {
                played_at: 1,
                ..game
            },
            &board,
            None,
        )
        .id
    });
    // One that nobody drew in is dropped once it is replaced, and must not come back.
    let is_wanted =
        |game: &Game| game.is_worth_keeping() || store.text(&Kind::Slot.name(&board)).is_none();
    let game = save.game.filter(is_wanted)?;
    Some(adopt(
        store,
        Game {
            played_at: 2,
            ..game
        },
        &board,
        previous,
    ))
}

/// Games that begin alike are told apart by how they go on. This one is not the game `other_id`.
fn adopt(store: &mut Store, mut game: Game, board: &str, other_id: Option<String>) -> Current {
    let mut id = fingerprint(&format!("{board} {}", opening(&game)));
    let known = loop {
        match boards::game(store, &id) {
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
    let is_news = known.as_ref().is_none_or(|known| {
        known
            .merged(&game)
            .is_some_and(|both| both.from_version_1 != known.from_version_1)
    });
    if is_news {
        // Unless the game has also gone on here, it stands where version 1 has it.
        if let Some(known) = known.filter(|known| game.way().starts_with(&known.way())) {
            game.revision = known.revision.saturating_add(1);
        }
        boards::keep(store, &game);
    }
    Current {
        board: board.to_owned(),
        id,
        is_news,
    }
}

/// All that is fixed once a person has drawn a line.
fn opening(game: &Game) -> String {
    let mut state = *game.record.start();
    let mut text = format!(
        "{} {}",
        link::write(&Record::new(state), game.setup(), 1),
        game.level.key()
    );
    text += &format!(" {}", game.given);
    for (line, number) in game.way().into_iter().zip(0..) {
        text += &format!(" {line}");
        if state
            .play(line)
            .is_ok_and(|played| number >= game.given && !game.lineup.is_computer(played.seat))
        {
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
