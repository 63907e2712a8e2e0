//! A fake browser, so that widgets can be tested natively. A [`Disk`] is one browser's storage, and
//! a [`Tab`] is a window that runs one widget on it.
//!
//! A widget's commands, such as timers and engine requests, wait in a queue until the test runs
//! them with [`Tab::step`] or [`Tab::run_commands`]. A test can therefore control the order of
//! events.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::LazyLock;

use engine::puzzles::bank;
use engine::rules::Position;
use engine::rules::Record;
use engine::search::Budget;
use engine::{Engine, Reply, Request};

use super::support::*;
use crate::Line;
use crate::session::{Game, Statistics};
use crate::site::{GameOptions, WidgetSpec};
use crate::storage::{Backend, Kind, StorageIndex, Store};
use crate::view::{Element, Hook, Node};
use crate::widget::play::Play;
use crate::widget::{BoardInput, Command, Host, Input, Widget};

pub const PREFIX: &str = "dots-and-boxes:/:";
/// A timer of this length or longer, such as the one for midnight, never fires by itself.
const LONGEST_WAIT_MS: u32 = 60_000;
/// The puzzle bank as a site publishes it: the index, and the text of each file.
pub static BANK: LazyLock<(String, Vec<String>)> = LazyLock::new(bank::published);

/// One browser's local storage. Clones share the same items.
#[derive(Clone, Default)]
pub struct Disk {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    /// When this is set, storage rejects new keys once it has this many.
    pub capacity: Rc<Cell<Option<usize>>>,
    /// When this is set, storage rejects any write that needs more room.
    pub is_full: Rc<Cell<bool>>,
    pub reads: Rc<Cell<usize>>,
    /// The key of every change so far, from which tabs get their storage events.
    events: Rc<RefCell<Vec<String>>>,
}

impl Backend for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.reads.set(self.reads.get() + 1);
        self.items.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let mut items = self.items.borrow_mut();
        let fits = match items.get(key) {
            Some(old) => !self.is_full.get() || value.len() <= old.len(),
            None => {
                !self.is_full.get() && self.capacity.get().is_none_or(|most| items.len() < most)
            }
        };
        if fits {
            items.insert(key.to_owned(), value.to_owned());
            self.events.borrow_mut().push(key.to_owned());
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        self.items.borrow_mut().remove(key);
        self.events.borrow_mut().push(key.to_owned());
    }

    fn keys(&self) -> Vec<String> {
        self.reads.set(self.reads.get() + self.key_count());
        self.items.borrow().keys().cloned().collect()
    }

    fn key_count(&self) -> usize {
        self.items.borrow().len()
    }

    fn is_blocked(&self) -> bool {
        false
    }
}

impl Disk {
    pub fn store(&self) -> Store {
        Store::new(Box::new(self.clone()), "/")
    }

    pub fn put(&self, name: &str, text: &str) {
        self.items
            .borrow_mut()
            .insert(format!("{PREFIX}{name}"), text.to_owned());
        self.events.borrow_mut().push(format!("{PREFIX}{name}"));
    }

    pub fn snapshot(&self) -> BTreeMap<String, String> {
        self.items.borrow().clone()
    }

    /// Runs two functions so that neither sees the other's writes, as can happen for a moment to
    /// windows in different processes. The second function's writes land last.
    pub fn concurrently(&self, first: impl FnOnce(), second: impl FnOnce()) {
        let before = self.snapshot();
        first();
        let after_first = self.items.replace(before.clone());
        second();
        let mut items = self.items.borrow_mut();
        for key in before
            .keys()
            .chain(after_first.keys())
            .collect::<BTreeSet<_>>()
        {
            if items.get(key) == before.get(key) {
                items.remove(key);
                items.extend(after_first.get(key).map(|text| (key.clone(), text.clone())));
            }
        }
    }

    /// Returns the statistics that a newly opened page would show.
    pub fn statistics(&self) -> Statistics {
        self.storage_index().statistics().unwrap().clone()
    }

    /// Returns the number of results, over all sizes and levels.
    pub fn played(&self) -> usize {
        self.storage_index().inventory().unwrap().results
    }

    fn storage_index(&self) -> StorageIndex {
        let (mut storage_index, mut store) = (StorageIndex::default(), self.store());
        while !storage_index.refresh(&mut store) {}
        store.flush();
        storage_index
    }

    pub fn games(&self) -> Vec<Game> {
        let store = self.store();
        let names = store
            .names()
            .into_iter()
            .filter(|name| Kind::of(name) == Some(Kind::Game));
        names
            .filter_map(|name| store.read(&name).ok().flatten())
            .collect()
    }

    pub fn counted_ids(&self) -> BTreeSet<String> {
        self.games()
            .iter()
            .filter(|game| game.result().is_some())
            .map(|game| game.id().to_owned())
            .collect()
    }
}

/// A browser window that runs one widget.
pub struct Tab<W = Play> {
    pub widget: W,
    /// The `weakened` flag of the engine's replies, or `None` to act as if the engine did not load.
    pub engine_is_weakened: Option<bool>,
    /// The engine's budget for each request.
    pub nodes: u64,
    pub is_online: bool,
    pub host: Host,
    disk: Disk,
    events_delivered: usize,
    /// The fragment of the tab's URL.
    pub fragment: Option<String>,
}

impl Tab {
    /// Opens the game widget on the visitor's own game.
    pub fn open(disk: &Disk, seed: u64) -> Self {
        Self::with(WidgetSpec::Game(Box::default()), disk, seed)
    }

    /// Opens the game widget with `link` as the URL's fragment.
    pub fn at(link: &str, disk: &Disk, seed: u64) -> Self {
        let mut tab = Self::open(disk, seed);
        tab.send(Input::Link(link.to_owned()));
        tab
    }

    /// Opens a `game` block that saves to the slot `name`.
    pub fn of_block(name: &str, disk: &Disk) -> Self {
        let options = GameOptions {
            save: Some(name.to_owned()),
            ..GameOptions::default()
        };
        Self::with(WidgetSpec::Game(options.into()), disk, 1)
    }
}

impl<W: Widget> Tab<W> {
    pub fn with(spec: WidgetSpec, disk: &Disk, seed: u64) -> Self {
        Self::at_time(spec, disk, seed, 0)
    }

    pub fn at_time(spec: WidgetSpec, disk: &Disk, seed: u64, now: u64) -> Self {
        // The spec goes through JSON, as it does on a real page.
        let spec = serde_json::to_string(&spec).unwrap();
        let mut tab = Self {
            widget: W::read("w", &spec).unwrap(),
            engine_is_weakened: Some(false),
            nodes: 50_000,
            is_online: true,
            host: Host::new(disk.store(), seed),
            disk: disk.clone(),
            fragment: None,
            events_delivered: disk.events.borrow().len(),
        };
        tab.host.now = now;
        tab.send(Input::Start);
        tab
    }

    /// Delivers the storage events that are waiting.
    pub fn deliver_storage_events(&mut self) {
        for key in &self.disk.events.borrow()[self.events_delivered..] {
            self.host.store.on_storage_event(key);
            self.events_delivered += 1;
        }
        self.send(Input::StorageChanged);
    }

    pub fn send(&mut self, input: Input) {
        match &input {
            Input::Link(fragment) => self.fragment = Some(fragment.clone()),
            Input::LinkGone => self.fragment = None,
            _ => {}
        }
        self.with_widget(|widget, host| widget.handle(input, host));
    }

    pub fn act(&mut self, action: impl Into<W::Action>) {
        self.with_widget(|widget, host| widget.act(action.into(), host));
    }

    /// Calls the widget. Most of its commands wait for [`Self::step`], but changes to the URL take
    /// effect at once.
    fn with_widget(&mut self, call: impl FnOnce(&mut W, &mut Host)) {
        let waiting = self.host.commands.len();
        call(&mut self.widget, &mut self.host);
        for command in &self.host.commands[waiting..] {
            match command {
                Command::CopyLink(fragment) | Command::SetFragment(fragment) => {
                    self.fragment = Some(fragment.clone());
                }
                Command::ClearFragment => self.fragment = None,
                _ => {}
            }
        }
    }

    pub fn tap(&mut self, line: Line) {
        self.send(Input::Board(BoardInput::Tap(line)));
    }

    /// Carries out the oldest command, and returns it.
    pub fn step(&mut self) -> Option<Command> {
        let command = (!self.host.commands.is_empty()).then(|| self.host.commands.remove(0))?;
        match &command {
            Command::StartTimer(ticket, ..LONGEST_WAIT_MS) => self.send(Input::Timer(*ticket)),
            Command::Fetch(ticket, url) => {
                let number: usize = url
                    .trim_matches(|c: char| !c.is_ascii_digit())
                    .parse()
                    .unwrap();
                let text = self.is_online.then(|| BANK.1[number].clone());
                self.send(Input::Fetched(*ticket, text));
            }
            Command::ContinueScan => self.send(Input::StorageChanged),
            Command::SendRequest(ticket, request) => {
                // The request and the reply go through text, as they do to and from the worker.
                let mut engine = Engine::small();
                if request.needs_model() {
                    engine.load_model(engine::model::FILE);
                }
                let reply = engine.answer(
                    &Request::read(&request.write()).unwrap(),
                    Budget::Nodes(self.nodes),
                );
                let reply = self
                    .engine_is_weakened
                    .map_or(Reply::MISSING, |weakened| Reply { weakened, ..reply });
                self.send(Input::Reply(*ticket, Reply::read(&reply.write()).unwrap()));
            }
            _ => {}
        }
        Some(command)
    }

    /// Carries out commands until none is left, and returns them.
    pub fn run_commands(&mut self) -> Vec<Command> {
        std::iter::from_fn(|| self.step()).collect()
    }

    /// Taps each of `lines` in turn, and runs all the commands after each.
    pub fn draw(&mut self, lines: &str) {
        for name in lines.split(' ') {
            self.tap(line(name));
            self.run_commands();
        }
    }

    /// Finishes the game by always drawing the first undrawn line.
    pub fn play_out(&mut self) {
        self.run_commands();
        while let Some(line) = self.record().state().board().open().first() {
            self.draw(&line.to_string());
        }
    }

    /// Wins the puzzle that is showing.
    pub fn solve(&mut self) {
        while !self.shows("Solved!") {
            let (winners, _) = winners_and_losers(&self.position());
            let captures = engine::theory::captures(self.position().board());
            self.draw(
                &(winners & captures)
                    .first()
                    .or(winners.first())
                    .unwrap()
                    .to_string(),
            );
        }
    }

    /// Loses the puzzle that is showing.
    pub fn miss(&mut self) {
        let (_, losers) = winners_and_losers(&self.position());
        self.draw(&losers.first().unwrap().to_string());
        assert!(self.shows("Not that one"));
    }

    pub fn record(&self) -> Record {
        let view = self.widget.view();
        let mut written = elements(&view)
            .into_iter()
            .filter_map(|element| element.get("data-position"));
        written.next().unwrap().parse().unwrap()
    }

    pub fn position(&self) -> Position {
        Position::checked(self.record()).unwrap()
    }

    pub fn game_id(&self) -> String {
        self.widget.view().get("data-game").unwrap().to_owned()
    }

    /// Clicks the first control whose text or accessible name is `label`.
    pub fn click(&mut self, label: &str) {
        let view = self.widget.view();
        let is_it = |element: &&Element<W::Action>| {
            let has_text = |child: &Node<_>| matches!(child, Node::Text(text) if text == label);
            element.get("aria-label") == Some(label) || element.children.iter().any(has_text)
        };
        let hooks = elements(&view)
            .into_iter()
            .filter(is_it)
            .flat_map(|element| element.hooks.clone());
        let mut actions = hooks.filter_map(|hook| {
            if let Hook::OnClick(action) = hook {
                Some(action)
            } else {
                None
            }
        });
        self.act(
            actions
                .next()
                .unwrap_or_else(|| panic!("no control {label:?} in {}", self.html())),
        );
    }

    pub fn shows(&self, text: &str) -> bool {
        self.html().contains(text) || text_content(&self.widget.view()).contains(text)
    }

    /// Whether the button with this label is enabled.
    pub fn can(&self, label: &str) -> bool {
        let html = self.html();
        let (before, _) = html.split_once(&format!(">{label}</button>")).unwrap();
        !before.rsplit('<').next().unwrap().contains("disabled")
    }

    pub fn html(&self) -> String {
        self.widget.view().to_string()
    }

    /// Returns the text of the live region, which is what a screen reader would announce.
    pub fn live_text(&self) -> String {
        fn find<A>(element: &Element<A>) -> Option<String> {
            element.children.iter().find_map(|child| match child {
                Node::Text(text) => (element.get("role") == Some("status")).then(|| text.clone()),
                Node::Element(inner) => find(inner),
            })
        }
        find(&self.widget.view()).unwrap()
    }
}

pub fn elements<A>(element: &Element<A>) -> Vec<&Element<A>> {
    let inner = element.children.iter().flat_map(|child| match child {
        Node::Element(inner) => elements(inner),
        Node::Text(_) => Vec::new(),
    });
    [element].into_iter().chain(inner).collect()
}

/// Returns all the text in an element.
pub fn text_content<A>(element: &Element<A>) -> String {
    let texts = element.children.iter().map(|child| match child {
        Node::Element(inner) => text_content(inner),
        Node::Text(text) => text.clone(),
    });
    texts.collect()
}
