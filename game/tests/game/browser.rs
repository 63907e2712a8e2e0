//! A stand-in for the browser: storage that tabs share, and a tab that runs one widget.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use game::Position;
use game::engine::Engine;
use game::opponent::Random;
use game::search::Budget;
use game::session::{Record, Setup};
use game::storage::{Backend, Kind, Store};
use game::view::{Action, Element, Node};
use game::widget::{Blueprint, Command, Host, Input, PlayOptions, Widget};

use crate::support::*;

pub const PREFIX: &str = "dots-and-boxes:/:";

#[derive(Clone, Default)]
pub struct Disk {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    /// Refuses new keys beyond so many.
    pub capacity: Rc<Cell<Option<usize>>>,
}

impl Backend for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let mut items = self.items.borrow_mut();
        let fits = items.contains_key(key) || self.capacity.get().is_none_or(|most| items.len() < most);
        if fits {
            items.insert(key.to_owned(), value.to_owned());
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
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
        self.items.borrow_mut().insert(format!("{PREFIX}{name}"), text.to_owned());
    }

    pub fn snapshot(&self) -> BTreeMap<String, String> {
        self.items.borrow().clone()
    }

    pub fn record(&self) -> Record {
        Record::new(self.store().read_all(Kind::Result))
    }
}

pub struct Tab {
    widget: Box<dyn Widget>,
    pub host: Host,
}

impl Tab {
    pub fn with(blueprint: Blueprint, disk: &Disk, seed: u64) -> Self {
        let host = Host {
            store: disk.store(),
            random: Random::new(seed),
            now: 0,
            visible_ms: 0,
            commands: Vec::new(),
        };
        let mut tab = Self { widget: blueprint.build("w"), host };
        tab.send(Input::Start);
        tab
    }

    /// The visitor's own game.
    pub fn open(disk: &Disk, seed: u64) -> Self {
        Self::with(Blueprint::Game(PlayOptions { setup: Setup::default(), save: None, board: 1 }), disk, seed)
    }

    pub fn send(&mut self, input: Input) {
        self.widget.handle(input, &mut self.host);
    }

    pub fn act(&mut self, action: Action) {
        self.send(Input::Action(action));
    }

    /// Carries out the oldest command, and returns it.
    pub fn step(&mut self) -> Option<Command> {
        let command = (!self.host.commands.is_empty()).then(|| self.host.commands.remove(0))?;
        match &command {
            Command::Wait(ticket, _) => self.send(Input::Timer(*ticket)),
            Command::Ask(ticket, request) => {
                self.send(Input::Answer(*ticket, Engine::small().answer(request, Budget::Nodes(50_000))));
            }
            _ => {}
        }
        Some(command)
    }

    pub fn settle(&mut self) -> Vec<Command> {
        std::iter::from_fn(|| self.step()).collect()
    }

    pub fn draw(&mut self, lines: &str) {
        for name in lines.split(' ') {
            self.send(Input::Tap(line(name)));
            self.settle();
        }
    }

    pub fn play_out(&mut self) {
        self.settle();
        while let Some(line) = self.position().legal_lines().next() {
            self.draw(&line.to_string());
        }
    }

    pub fn position(&self) -> Position {
        position(self.widget.view().get("data-position").unwrap())
    }

    pub fn html(&self) -> String {
        self.widget.view().to_string()
    }

    /// The live region's text.
    pub fn spoken(&self) -> String {
        fn find(element: &Element) -> Option<String> {
            element.children.iter().find_map(|child| match child {
                Node::Text(text) => (element.get("role") == Some("status")).then(|| text.clone()),
                Node::Element(inner) => find(inner),
            })
        }
        find(&self.widget.view()).unwrap()
    }
}
