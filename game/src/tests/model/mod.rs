//! A randomised test of storage, in which three windows do anything in any order. A model remembers
//! the moves that each window showed. After every step it checks that they are all still stored,
//! and that each finished game has exactly one result.
//!
//! This file has the model and the everyday actions. `accidents` and `other_browser` add more
//! actions.

mod accidents;
mod other_browser;

use std::collections::{BTreeMap, BTreeSet};

use engine::Random;

use super::browser::*;
use crate::session::{Controller, Game, Lineup, Pen, Setup};
use crate::storage::transfer::{export, import};
use crate::storage::{Kind, slots};
use crate::widget::Input;
use crate::widget::parts::GameAction;
use crate::{Line, Size};

const LINKS: [&str; 3] = [
    "position=3x2,a1b1",
    "position=3x2,b2c2,a1a2&mode=friend",
    "position=3x2",
];

struct World {
    disk: Disk,
    tabs: Vec<Tab>,
    /// The fragment in each tab's address.
    links: [Option<&'static str>; 3],
    random: Random,
    /// For each game's id, every branch that a window showed after a person had moved in the game.
    shown: BTreeMap<String, BTreeSet<Vec<Line>>>,
    /// The ids of the games that a window showed as finished, and that count in the statistics.
    finished: BTreeSet<String>,
    /// Each export, with the ids of the counted games that it holds.
    files: Vec<(String, BTreeSet<String>)>,
    /// For each game's id, every finished branch that was stored.
    endings: BTreeMap<String, BTreeSet<Vec<Line>>>,
    /// Another browser, which exchanges exports with this one.
    other_disk: Disk,
    damaged: Vec<String>,
    results_checked: usize,
}

impl World {
    fn new(seed: u64) -> Self {
        let disk = Disk::default();
        Self {
            tabs: (0..3).map(|tab| Tab::open(&disk, seed * 3 + tab)).collect(),
            disk,
            links: [None; 3],
            random: Random::new(seed),
            shown: BTreeMap::new(),
            finished: BTreeSet::new(),
            files: Vec::new(),
            endings: BTreeMap::new(),
            other_disk: Disk::default(),
            damaged: Vec::new(),
            results_checked: 0,
        }
    }

    fn step(&mut self) {
        let index = self.random.below(3);
        let tab = &mut self.tabs[index];
        let action = self.random.below(108);
        println!("window {index}, action {action}");
        match action {
            0..45 => tap(tab, &mut self.random),
            45..62 => drop(tab.step()),
            62..68 => tab.deliver_storage_events(),
            68..71 => tab.act([GameAction::Undo, GameAction::Redo][self.random.below(2)]),
            71..74 => self.choose(index),
            74..76 => tab.act(GameAction::BringBack),
            76..78 => tab.send([Input::Hidden, Input::Shown][self.random.below(2)].clone()),
            78..80 => self.follow_link(index),
            80..83 => self.reload(index),
            83..89 => self.race(),
            89..92 => {
                self.files.extend(
                    export(&mut self.disk.store()).map(|file| (file, self.disk.counted_ids())),
                );
            }
            92..95 => self.import(),
            95..97 => self.disk.is_full.set(self.random.below(3) == 0),
            97 => self.damage(),
            98 if self.random.below(4) == 0 => self.erase(),
            100 => self.play_on_from_review(),
            101 => self.delete_and_undo(),
            102 => self.name_and_replace(index),
            103 => self.play_in_other_browser(),
            104 => self.analyse(),
            105 => self.exchange(),
            106 => self.import_where_room_is_short(),
            _ => tab.play_out(),
        }
    }

    fn choose(&mut self, index: usize) {
        let opponent =
            [Controller::Computer, Controller::Computer, Controller::Here][self.random.below(3)];
        let setup = Setup {
            size: Size::new(3, 2).unwrap(),
            lineup: Lineup::of_two(opponent, Pen::ALL[self.random.below(2)]),
            ..Setup::default()
        };
        self.tabs[index].act([GameAction::Choose(setup), GameAction::New][self.random.below(2)]);
    }

    fn follow_link(&mut self, index: usize) {
        self.links[index] = LINKS.get(self.random.below(5)).copied();
        self.tabs[index]
            .send(self.links[index].map_or(Input::LinkGone, |link| Input::Link(link.to_owned())));
    }

    fn reload(&mut self, index: usize) {
        self.tabs[index].send(Input::Hidden);
        let was_warned = self.tabs[index].html().contains("blocked or full");
        let seed = self.random.seed();
        self.tabs[index] = self.links[index].map_or_else(
            || Tab::open(&self.disk, seed),
            |link| Tab::at(link, &self.disk, seed),
        );
        if was_warned {
            self.forget_what_is_gone(|_| true);
        }
    }

    /// Makes two windows move before either sees the other's write, and then delivers their storage
    /// events.
    fn race(&mut self) {
        let [one, other, _] = &mut self.tabs[..] else {
            unreachable!()
        };
        let mut first = Random::new(self.random.seed());
        let mut second = Random::new(self.random.seed());
        self.disk
            .concurrently(|| tap(one, &mut first), || tap(other, &mut second));
        self.note_what_is_shown();
        self.tabs[..2]
            .iter_mut()
            .for_each(Tab::deliver_storage_events);
    }

    fn import(&mut self) {
        if let Some((file, counted)) = self.files.get(self.random.below(self.files.len() + 1)) {
            let imported = import(&mut self.disk.store(), file.as_bytes());
            assert!(imported.is_ok() || self.disk.is_full.get());
            self.finished
                .extend(counted.iter().filter(|_| imported.is_ok()).cloned());
        }
    }

    fn damage(&mut self) {
        let names = self.disk.store().names();
        let Some(name) = names
            .get(self.random.below(names.len() + 1))
            .filter(|name| Kind::of(name) != Some(Kind::UnreadableCopy))
        else {
            return;
        };
        let old = self.disk.store().text(name).unwrap();
        self.damaged.retain(|text| *text != old);
        self.damaged.push(format!("damaged {}", self.random.seed()));
        self.disk.put(name, self.damaged.last().unwrap());
        self.forget_what_is_gone(|id| name.ends_with(id));
    }

    fn erase(&mut self) {
        let erased: Vec<_> = self
            .disk
            .games()
            .into_iter()
            .filter(Game::has_human_move)
            .collect();
        self.disk.store().erase();
        self.damaged.clear();
        for tab in &mut self.tabs {
            tap(tab, &mut self.random);
            tab.send(Input::Hidden);
        }
        for game in erased {
            assert!(self.copies(game.id()).is_empty(), "{} came back", game.id());
        }
        self.forget_what_is_gone(|_| true);
    }

    /// Returns the copies of a game that are in storage, or are waiting for room in a window that
    /// shows a warning.
    fn copies(&self, id: &str) -> Vec<Game> {
        let waiting = self
            .tabs
            .iter()
            .filter(|tab| !tab.host.store.is_saving() && tab.html().contains("blocked or full"))
            .map(|tab| &tab.host.store);
        let stored = self.disk.store();
        waiting
            .chain([&stored])
            .filter_map(|store| slots::game(store, id).ok().flatten())
            .collect()
    }

    fn forget_what_is_gone(&mut self, may_be_gone: impl Fn(&str) -> bool) {
        for id in self
            .shown
            .keys()
            .chain(&self.finished)
            .chain(self.endings.keys())
            .filter(|id| may_be_gone(id))
            .cloned()
            .collect::<Vec<_>>()
        {
            let copies = self.copies(&id);
            self.endings.remove(&id);
            self.shown
                .entry(id.clone())
                .or_default()
                .retain(|lines| copies.iter().any(|copy| copy.has_prefix(lines)));
            if copies.iter().all(|copy| copy.result().is_none()) {
                self.finished.remove(&id);
            }
        }
    }

    /// Records the moves that the windows show. Only windows that have just stored a change count,
    /// because a stale one may show what was erased or damaged.
    fn note_what_is_shown(&mut self) {
        for tab in &mut self.tabs {
            let game = slots::game(&tab.host.store, &tab.game_id()).ok().flatten();
            let was_drawn_in = game.as_ref().is_some_and(Game::has_human_move);
            if tab.host.store.take_was_written() && tab.can("Undo") && was_drawn_in {
                let position = tab.position();
                self.shown
                    .entry(tab.game_id())
                    .or_default()
                    .insert(position.record().lines());
            }
        }
    }

    fn check(&mut self) {
        for (id, branches_shown) in &self.shown {
            let copies = self.copies(id);
            for lines in branches_shown {
                assert!(
                    copies.iter().any(|copy| copy.has_prefix(lines)),
                    "{id} has lost {lines:?}"
                );
            }
        }
        let stored = self.disk.snapshot();
        assert!(
            self.damaged
                .iter()
                .all(|text| stored.values().any(|value| value == text)),
            "damage was overwritten"
        );

        // No game has two results, under one id or two, and none loses the one that it has.
        let counted = self.disk.counted_ids();
        let is_whole = |branch: &Vec<Line>, game: &Game| {
            branch.len() == game.state().board().drawn().len() && game.state().is_over()
        };
        let endings: Vec<_> = self
            .disk
            .games()
            .iter()
            .filter(|game| game.result().is_some() && is_whole(&game.current_branch(), game))
            .map(Game::current_branch)
            .collect();
        assert_eq!(
            endings.iter().collect::<BTreeSet<_>>().len(),
            endings.len(),
            "one game has two ids"
        );
        assert_eq!(self.disk.played(), counted.len());
        for id in &self.finished {
            assert!(
                self.copies(id).iter().any(|copy| copy.result().is_some()),
                "{id} has lost its result"
            );
        }
        self.results_checked += counted.len();
        self.finished.extend(counted);
    }
}

fn tap(tab: &mut Tab, random: &mut Random) {
    if let Some(line) = random.pick(tab.position().board().open()) {
        tab.tap(line);
    }
}

#[test]
fn no_game_is_lost_and_none_has_two_results() {
    check_seeds(0..10);
}

#[test]
#[ignore = "slow: scripts/test slow runs it"]
fn no_game_is_lost_with_more_seeds() {
    check_seeds(10..40);
}

fn check_seeds(seeds: std::ops::Range<u64>) {
    let (mut results_checked, enough) = (0, 125 * seeds.clone().count());
    for seed in seeds {
        let mut world = World::new(seed);
        for step in 0..300 {
            println!("seed {seed}, step {step}");
            world.step();
            world.note_what_is_shown();
            world.check();
            world.check_endings();
        }
        results_checked += world.results_checked;
    }
    assert!(
        results_checked > enough,
        "too few games were finished: {results_checked}"
    );
}
