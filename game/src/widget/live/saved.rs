//! Keeps a live game in storage. It is an ordinary stored game, which also holds its room: the
//! player's signing key, and a link with the invitation and the logs.

use data_encoding::HEXLOWER;

use crate::live::{Invitation, LiveLink, Room};
use crate::session::live::{self, Live};
use crate::session::{Game, Names};
use crate::storage::{Kind, Store, slots};

/// Returns the start of the ids of all the games that one player has in a room.
fn id_prefix(room: &Room) -> String {
    format!("{}-{}-", room.invitation.name(), room.me().short_name())
}

/// Returns the stored form of the room's game. `old` is what it was before, and `now` is the time
/// to give any change.
pub fn game_of(room: &Room, old: Option<&Game>, now: u64) -> Game {
    let (seat, standing) = (room.own_seat(), room.standing());
    // Stored copies merge only if they agree on the seat, which may change until the host gives it.
    let id = format!("{}{}{seat}", id_prefix(room), room.game());
    let mut game = match old.filter(|old| old.id() == id) {
        Some(old) => old.clone(),
        None => live::begin(id, room.invitation.start, seat),
    };
    let (lineup, mut names) = (game.lineup(), Names::default());
    for seat in lineup.seats().seats() {
        let log = room.player_at(seat).and_then(|player| room.log_of(player));
        let pen = lineup.pen(seat);
        names.set(pen, lineup.controller(pen), log.map_or("", |log| &log.name));
    }
    let live = Live {
        resigned: standing.resigned,
        room: format!(
            "{}&{}",
            HEXLOWER.encode(&room.secret()),
            room.link().write()
        ),
    };
    game.update_live(standing.record, names, live, now);
    game
}

/// Stores `game`, in place of `old` if that was the same game in another seat. After a rematch the
/// earlier game is kept, but no longer leads to the room.
pub fn save(store: &mut Store, game: &Game, old: Option<&Game>) {
    slots::save(store, game);
    // Other windows, and a browser with no room left, must never be without the keys.
    store.flush();
    if let Some(old) = old.filter(|old| old.id() != game.id() && store.is_saving()) {
        match old.is_over() {
            true => slots::save(store, &old.without_room()),
            false => slots::delete(store, old),
        }
    }
}

pub fn room_of(game: &Game) -> Option<Room> {
    let (secret, link) = game.live.as_ref()?.room.split_once('&')?;
    let secret = HEXLOWER.decode(secret.as_bytes()).ok()?.try_into().ok()?;
    let link = LiveLink::read(link).ok()?;
    let mut room = Room::new(link.invitation, &secret);
    room.merge(&link.logs, false);
    room.has_joined().then_some(room)
}

pub fn room_of_game(store: &Store, id: &str) -> Option<Room> {
    room_of(&slots::game(store, id).ok()??)
}

/// Returns the room of a player that this browser has for `invitation`: the one with the short
/// name `player` if there is one, and otherwise the one who played last.
pub fn find_room(store: &Store, invitation: &Invitation, player: Option<&str>) -> Option<Room> {
    let name = invitation.name();
    let named = player.and_then(|player| newest(store, &format!("{name}-{player}-")));
    room_of(&named.or_else(|| newest(store, &format!("{name}-")))?)
}

/// Returns the stored game that has this player's room, which was `known` when it was last seen.
pub fn current(store: &Store, room: &Room, known: &Game) -> Option<Game> {
    let same = slots::game(store, known.id()).ok().flatten();
    same.filter(Game::has_room)
        .or_else(|| newest(store, &id_prefix(room)))
}

fn newest(store: &Store, id_prefix: &str) -> Option<Game> {
    let (names, prefix) = (store.names(), Kind::Game.name(id_prefix));
    (names.iter().filter(|name| name.starts_with(&prefix)))
        .filter_map(|name| store.read::<Game>(name).ok()?)
        .filter(Game::has_room)
        .max_by_key(|game| game.played_at)
}
