//! The fuzz targets. Each public function feeds `bytes` to a parser, and panics if the property
//! that it checks does not hold.

use std::collections::BTreeMap;

use engine::rules::{Position, Record, picture};

use crate::live::log::Log;
use crate::live::message::{Message, Presence};
use crate::live::{Act, Client, LiveLink, Relay, Room, SocketEvent, mqtt};
use crate::session::correspondence::{GameLink, LinkOutcome};
use crate::session::{Game, Setup, link};
use crate::storage::SavedStudy;
use crate::storage::{Backend, Item, Kind, Store, transfer};
use crate::study::{self, Study, annotated, golem};
use crate::widget::parts::{GameAction, GameOptions, ReviewAction};
use crate::widget::play::{Action, Play};
use crate::widget::{Host, Input, Widget};

fn round_trip(position: Option<Position>) {
    if let Some(position) = position {
        assert_eq!(position.to_string().parse(), Ok(position));
    }
}

/// Checks that a record in notation is unchanged by writing and parsing it.
pub fn notation(bytes: &[u8]) {
    if let Ok(record) = String::from_utf8_lossy(bytes).parse::<Record>() {
        assert_eq!(record.to_string().parse().as_ref(), Ok(&record));
        // A position that was set up prints as a picture, which has no moves.
        let is_whole = record.start().is_starting() || record.moves().is_empty();
        round_trip(Position::checked(record).filter(|_| is_whole));
    }
}

/// Checks that a position parsed from a picture is unchanged by writing and parsing it.
pub fn picture(bytes: &[u8]) {
    let read = picture::read(&String::from_utf8_lossy(bytes)).ok();
    round_trip(read.and_then(|(state, _)| Position::checked(Record::new(state))));
}

/// Checks that a position link is unchanged by writing and parsing it.
pub fn link(bytes: &[u8]) {
    let fragment = String::from_utf8_lossy(bytes);
    if let (Some(_), Ok(link)) = (
        link::board(&fragment),
        link::read(&fragment, Setup::default()),
    ) {
        assert_eq!(link::read(&link.plain(), Setup::default()), Ok(link));
    }
}

/// Checks that any study that can be pasted survives a round trip through its stored form and its
/// link, both of which hold its notation.
pub fn paste(bytes: &[u8]) {
    let Ok(study) = study::read(&String::from_utf8_lossy(bytes)) else {
        return;
    };
    let seen = |study: &Study| (annotated::write(&study.tree), study.tree.record(study.at));
    let kept = SavedStudy {
        history: Vec::new(),
        study: study.clone(),
        changed_at: 0,
    };
    assert_eq!(
        SavedStudy::decode("", &kept.encode()).map(|kept| seen(&kept.study)),
        Some(seen(&study))
    );
    assert_eq!(
        study::link::read(&study::link::write(&study)).map(|read| seen(&read)),
        Ok(seen(&study))
    );
}

/// Checks that a Little Golem record survives a round trip, if the format can hold the game.
pub fn golem(bytes: &[u8]) {
    let record = golem::read(&String::from_utf8_lossy(bytes)).ok();
    if let Some(written) = record.as_ref().and_then(golem::write) {
        assert_eq!(golem::read(&written).ok(), record);
    }
}

/// Checks that a game link survives a round trip, and that opening it again changes nothing.
pub fn game_link(bytes: &[u8]) {
    let Ok(game_link) = GameLink::read(&String::from_utf8_lossy(bytes)) else {
        return;
    };
    assert_eq!(GameLink::read(&game_link.write()).as_ref(), Ok(&game_link));
    if let Ok((game, _)) = game_link.apply_link(None, 1) {
        let name = Kind::Game.name(game.id());
        assert_eq!(Game::decode(&name, &game.encode()).as_ref(), Some(&game));
        assert_eq!(
            game_link.apply_link(Some(game.clone()), 2),
            Ok((game, LinkOutcome::Same))
        );
    }
}

/// Checks that a live game's link survives a round trip, and that its logs can be replayed.
pub fn live_link(bytes: &[u8]) {
    if let Ok(link) = LiveLink::read(&String::from_utf8_lossy(bytes)) {
        let link = LiveLink {
            player: None,
            ..link
        };
        assert_eq!(LiveLink::read(&link.write()).as_ref(), Ok(&link));
        let mut room = Room::new(link.invitation, &[1; 32]);
        room.merge(&link.logs, true);
        room.standing();
    }
}

/// Checks that nothing from the relay changes a player's own moves. A fuzzer could never guess a
/// signature, so `bytes` are tried at each depth: as they come from the socket, as the payload of a
/// packet, and as a log that the other player has signed and sealed.
pub fn relay(bytes: &[u8]) {
    const KEY: [u8; 32] = [1; 32];
    let start = Setup::default().start();
    let mut room = Room::hosted(start, KEY, &[2; 32], "Ada");
    let first = start.board().open().first();
    room.act(Act::Draw(first.expect("a new board has lines")));
    let mut client = Client::new(room, Relay::default(), &[3; 32]);
    client.connect("Ada");
    client.on_socket(SocketEvent::Opened);
    let signed = postcard::from_bytes(bytes).map(|log: Log| log.signed(&[4; 32].into()));
    let message = signed.map(|signed| Message {
        sender: signed.author,
        presence: Presence::Here,
        logs: vec![signed],
    });
    let sealed = message.map(|message| message.sealed(&KEY, [5; 24]));
    let packet = |payload| mqtt::publish("topic".to_owned(), payload, false);
    let accepted = vec![0x20, 3, 0, 0, 0];
    for bytes in [
        accepted,
        packet(sealed.unwrap_or_default()),
        packet(bytes.to_vec()),
        bytes.to_vec(),
    ] {
        client.on_socket(SocketEvent::Received(bytes));
    }
    let record = client.room().standing().record;
    assert_eq!(record.lines().first().copied(), first);
    assert!(record.moves().len() <= 2);
}

/// Checks that a stored game survives a round trip, and that a game of any version can be played.
pub fn save(bytes: &[u8]) {
    let (text, mut backend) = (String::from_utf8_lossy(bytes), MemoryBackend::default());
    backend.set("dots-and-boxes:/:game", &text);
    if let Some(game) = Game::decode("play:a", &text) {
        assert_eq!(Game::decode("play:a", &game.encode()), Some(game));
        backend.set("dots-and-boxes:/:play:a", &text);
        backend.set("dots-and-boxes:/:slot:own", r#"{"v":2,"data":"a"}"#);
    }
    use_widget(Store::new(Box::new(backend), "/"));
}

/// Checks that an import changes nothing if it fails, or if it is repeated.
pub fn import(bytes: &[u8]) {
    let mut store = Store::new(Box::<MemoryBackend>::default(), "/");
    if transfer::import(&mut store, bytes).is_ok() {
        assert_eq!(
            transfer::import(&mut store, bytes).map(|again| again.added),
            Ok(Default::default())
        );
        use_widget(store);
    } else {
        assert!(store.names().is_empty());
    }
}

/// Runs the game widget on `store`, since any data that was accepted must also be safe to play
/// with.
fn use_widget(store: Store) {
    let mut host = Host::new(store, 0);
    let mut widget = Play::new("w", GameOptions::default());
    widget.handle(Input::Start, &mut host);
    widget.handle(Input::Timer(1), &mut host);
    let actions: [Action; 6] = [
        GameAction::Redo.into(),
        ReviewAction::Toggle.into(),
        ReviewAction::GoTo(1).into(),
        GameAction::Undo.into(),
        GameAction::BringBack.into(),
        GameAction::Redo.into(),
    ];
    for action in actions {
        widget.act(action, &mut host);
    }
    widget.view();
}

#[derive(Default)]
struct MemoryBackend(BTreeMap<String, String>);

impl Backend for MemoryBackend {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.0.insert(key.to_owned(), value.to_owned());
        true
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    fn key_count(&self) -> usize {
        self.0.len()
    }

    fn is_blocked(&self) -> bool {
        false
    }
}
