//! Fuzzes the parsers written for this project. `FUZZ_TARGET` names one; run it with scripts/fuzz.
#![no_main]

#[path = "../../../site-gen/src/source/front_matter.rs"]
mod front_matter;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use game::Position;
use game::rules::{Record, picture};
use game::session::{Game, Setup, link};
use game::storage::{Backend, Item, Store, transfer};
use game::view::Action;
use game::widget::{Blueprint, Host, Input, PlayOptions};

static TARGET: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("FUZZ_TARGET").as_deref() {
    Ok("notation") => notation,
    Ok("picture") => |bytes| {
        round_trip(
            picture::read(&String::from_utf8_lossy(bytes)).ok().map(Record::new).and_then(Position::checked),
        )
    },
    Ok("link") => position_link,
    Ok("save") => save,
    Ok("import") => import,
    Ok("front-matter") => split,
    other => panic!("no such target: {other:?}"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));

fn round_trip(position: Option<Position>) {
    if let Some(position) = position {
        assert_eq!(position.to_string().parse(), Ok(position));
    }
}

fn notation(bytes: &[u8]) {
    if let Ok(record) = String::from_utf8_lossy(bytes).parse::<Record>() {
        assert_eq!(record.to_string().parse().as_ref(), Ok(&record));
        // A position that was set up prints as a picture, which has no moves.
        let is_whole = record.start().is_empty() || record.moves().is_empty();
        round_trip(Position::checked(record).filter(|_| is_whole));
    }
}

fn position_link(bytes: &[u8]) {
    let fragment = String::from_utf8_lossy(bytes);
    if let (Some(_), Ok(link)) = (link::board(&fragment), link::read(&fragment, Setup::default())) {
        assert_eq!(link::read(&link.plain(), Setup::default()), Ok(link));
    }
}

/// As a game of either version.
fn save(bytes: &[u8]) {
    let (text, mut disk) = (String::from_utf8_lossy(bytes), Memory::default());
    disk.set("dots-and-boxes:/:game", &text);
    if let Some(game) = Game::decode("play:a", &text) {
        assert_eq!(Game::decode("play:a", &game.encode()), Some(game));
        disk.set("dots-and-boxes:/:play:a", &text);
        disk.set("dots-and-boxes:/:slot:own", r#"{"v":2,"data":"a"}"#);
    }
    use_widget(Store::new(Box::new(disk), "/"));
}

fn import(bytes: &[u8]) {
    let mut store = Store::new(Box::<Memory>::default(), "/");
    if transfer::import(&mut store, bytes).is_ok() {
        assert_eq!(transfer::import(&mut store, bytes).map(|again| again.added), Ok(Default::default()));
        use_widget(store);
    } else {
        assert!(store.names().is_empty());
    }
}

fn split(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    match front_matter::split(&text) {
        Ok(split) => assert!(
            text.get(split.body..).is_some()
                && split.front_matter.is_none_or(|(_, span)| text.get(span).is_some())
        ),
        Err(unclosed) => assert!(text.get(unclosed.0).is_some()),
    }
}

/// Whatever was accepted must also be safe to play with.
fn use_widget(store: Store) {
    let mut host = Host::new(store, 0);
    let mut widget =
        Blueprint::Game(PlayOptions { setup: Setup::default(), save: None, board: 1 }).build("w");
    let actions = [
        Action::Redo,
        Action::ToggleReview,
        Action::GoToStep(1),
        Action::Undo,
        Action::BringBack,
        Action::Redo,
    ];
    for input in [Input::Start, Input::Timer(2)].into_iter().chain(actions.map(Input::Action)) {
        widget.handle(input, &mut host);
    }
    widget.view();
}

#[derive(Default)]
struct Memory(BTreeMap<String, String>);

impl Backend for Memory {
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
