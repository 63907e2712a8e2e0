//! Property tests that send the game widget random sequences of events: from the visitor, the
//! engine, the URL and another window.

use engine::rules::Edges;
use proptest::prelude::*;
use proptest::sample::select;

use super::browser::*;
use super::support::*;
use crate::session::{Controller, Pen, Setup};
use crate::site::Bundle;
use crate::storage::{Item, Kind};
use crate::view::Field;
use crate::view::{Direction, Element, Hook, Node};
use crate::widget::parts::{GameAction, ReviewAction};
use crate::widget::play::{Action, MenuAction, MenuPage};
use crate::widget::{BoardInput, Input, Shortcut, Stroke, Widget};
use crate::{Level, Line, Size};

const LINKS: [&str; 5] = [
    "position=3x2,3p,swedish,b1b2&mode=friend&cpu=amber",
    "position=2x2,a1b1",
    "position=2x1,a1b1,a1a2,a2b2,b1c1&mode=friend",
    "position=1x1,a1b1,a1a2,a2b2,b1b2",
    "position=2x2,a1c3",
];

#[derive(Clone, Debug)]
enum Event {
    Input(Input),
    Action(Action),
    /// Clicks one of the controls that are showing.
    Click(usize),
    PlayOut,
    Link(Option<&'static str>),
    /// Sets [`Tab::engine_is_weakened`].
    Engine(Option<bool>),
    OtherWindowTaps(Line),
    OtherWindowActs(GameAction),
    Erase,
}

fn any_setup() -> impl Strategy<Value = Setup> {
    let parts = (
        1..=3u8,
        1..=2u8,
        select(&Edges::ALL),
        select(&Level::ALL),
        select(&[2, 2, 2, 3, 4]),
        any::<[bool; 4]>(),
        select(&Pen::ALL),
    );
    parts.prop_map(
        |(columns, rows, edges, level, players, are_computers, starts)| {
            let computers = Pen::ALL
                .into_iter()
                .filter(|&pen| are_computers[pen as usize]);
            let people = friends().for_players(players).started_by(starts);
            Setup {
                size: Size::new(columns, rows).unwrap(),
                edges,
                level,
                lineup: computers
                    .fold(people, |lineup, pen| lineup.with(pen, Controller::Computer)),
            }
        },
    )
}

fn any_event() -> impl Strategy<Value = Event> {
    let lines: Vec<Line> = position("3x3").legal_lines().collect();
    let game_actions = select(&[
        GameAction::Undo,
        GameAction::Undo,
        GameAction::Redo,
        GameAction::New,
        GameAction::BringBack,
    ]);
    let help = select(vec![
        Action::Hint,
        Action::ToggleOverlay,
        ReviewAction::Toggle.into(),
        MenuAction::Toggle.into(),
        MenuAction::Show(MenuPage::Boards).into(),
        MenuAction::Show(MenuPage::Players).into(),
    ]);
    let steps = [Direction::Right, Direction::Down, Direction::Up].map(BoardInput::Step);
    let keys = steps
        .into_iter()
        .chain([BoardInput::Draw])
        .map(Input::Board);
    let shortcuts = [
        Shortcut::Escape,
        Shortcut::Hint,
        Shortcut::ListOffers,
        Shortcut::FullScreen,
    ]
    .map(Input::Shortcut);
    let inputs: Vec<_> = keys
        .chain(shortcuts)
        .chain([Input::Hidden, Input::Shown, Input::StorageChanged])
        .collect();
    prop_oneof![
        20 => select(lines.clone()).prop_map(|line| Event::Input(Input::Board(BoardInput::Tap(line)))),
        5 => game_actions.clone().prop_map(|action| Event::Action(action.into())),
        6 => help.prop_map(Event::Action),
        8 => any::<usize>().prop_map(Event::Click),
        5 => select(inputs).prop_map(Event::Input),
        2 => any_setup().prop_map(|setup| Event::Action(GameAction::Choose(setup).into())),
        1 => "[a-c][1-3][a-c][1-3]|[^\\pL\\pC]{0,6}".prop_map(|text| Event::Input(Input::Typed(text))),
        1 => (select(&Pen::ALL), "[^\\pL]{0,50}").prop_map(|(pen, name)| Event::Input(Input::Edited(Field::Name(pen), name))),
        4 => [-60..360, -60..260, -120..120, -120..120].prop_map(|[x, y, across, down]| {
            Event::Input(Input::Board(BoardInput::Stroke(Stroke::new((x, y), (x + across, y + down)))))
        }),
        1 => (0..40u32).prop_map(|ticket| Event::Input(Input::Timer(ticket))),
        3 => Just(Event::PlayOut),
        2 => prop::option::of(select(&LINKS)).prop_map(Event::Link),
        1 => any::<Option<bool>>().prop_map(Event::Engine),
        2 => select(lines).prop_map(Event::OtherWindowTaps),
        1 => prop_oneof![8 => game_actions.prop_map(Event::OtherWindowActs), 1 => Just(Event::Erase)],
    ]
}

fn any_events() -> impl Strategy<Value = Vec<(Event, usize)>> {
    prop::collection::vec((any_event(), 0..4usize), 1..120)
}

struct Visit {
    disk: Disk,
    tab: Tab,
}

impl Visit {
    fn new(seed: u64) -> Self {
        let disk = Disk::default();
        Self {
            tab: Tab::open(&disk, seed),
            disk,
        }
    }

    fn reloaded(&self) -> Tab {
        self.tab.fragment.as_ref().map_or_else(
            || Tab::open(&self.disk, 0),
            |link| Tab::at(link, &self.disk, 0),
        )
    }

    /// Applies `event`, and then carries out `replies` of the waiting commands.
    fn apply(&mut self, event: Event, replies: usize) {
        self.tab.host.visible_ms += 700;
        match event {
            Event::Input(input) => self.tab.send(input),
            Event::Action(action) => self.tab.act(action),
            Event::Click(index) => {
                let controls = controls(&self.tab.widget.view());
                self.tab.act(controls[index % controls.len()]);
            }
            Event::PlayOut => self.tab.play_out(),
            Event::Link(link) => self
                .tab
                .send(link.map(str::to_owned).map_or(Input::LinkGone, Input::Link)),
            Event::Engine(is_weakened) => self.tab.engine_is_weakened = is_weakened,
            Event::OtherWindowTaps(line) => self.in_other_window(|other| other.tap(line)),
            Event::OtherWindowActs(action) => self.in_other_window(|other| other.act(action)),
            Event::Erase => self.in_other_window(|other| other.host.store.erase()),
        }
        for _ in 0..replies {
            self.tab.step();
        }
    }

    fn in_other_window(&mut self, change: impl FnOnce(&mut Tab)) {
        change(&mut Tab::open(&self.disk, self.tab.host.visible_ms));
        self.tab.deliver_storage_events();
    }
}

fn controls(view: &Element<Action>) -> Vec<Action> {
    let hooks = elements(view)
        .into_iter()
        .flat_map(|element| element.hooks.clone());
    hooks
        .filter_map(|hook| {
            if let Hook::OnClick(action) = hook {
                Some(action)
            } else {
                None
            }
        })
        .collect()
}

/// Returns all the text that a visitor can see or hear.
fn all_text<A>(view: &Element<A>) -> String {
    let mut all_text = String::new();
    for element in elements(view) {
        all_text.extend([element.get("aria-label").unwrap_or_default(), " "]);
        for child in &element.children {
            if let Node::Text(text) = child {
                all_text.extend([text, " "]);
            }
        }
    }
    all_text
}

/// Checks that, outside a review, a marked line is a hint: it can be drawn, and the notice names
/// it.
fn check_hint(tab: &Tab) {
    let (view, html) = (tab.widget.view(), tab.html());
    let is_marked = |element: &&Element<Action>| {
        element
            .get("class")
            .is_some_and(|class| class.contains("marked"))
    };
    let marked = elements(&view)
        .into_iter()
        .find(is_marked)
        .map(|element| line(element.get("data-line").unwrap()));
    if let Some((_, hint)) = html.split_once("<p>Hint: ") {
        assert_eq!(Some(line(&hint[..4])), marked);
    }
    if html.contains("dab-review") {
        assert!(tab.position().is_over());
    } else if let Some(marked) = marked {
        assert!(tab.position().legal_lines().any(|open| open == marked) && tab.can("Hint"));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_events_leave_a_game_that_replays_and_reloads(events in any_events(), seed: u64) {
        // With this locale, using a message that the game's own table lacks panics.
        set_locale(&english_table(Bundle::Game));
        let mut visit = Visit::new(seed);
        for (event, replies) in events {
            visit.apply(event, replies);
            prop_assert_eq!(visit.reloaded().record(), visit.tab.record());
            for game in visit.disk.games() {
                prop_assert_eq!(visit.disk.store().text(&Kind::Game.name(game.id())), Some(game.encode()));
            }
            check_hint(&visit.tab);
        }
        visit.tab.run_commands();
        let html = visit.tab.html();
        for unfinished in ["thinking\"", "is thinking<", "<p>Looking for a hint", "Working back"] {
            prop_assert!(!html.contains(unfinished), "{unfinished}");
        }
        visit.tab.play_out();
        prop_assert!(visit.tab.record().state().is_over());
    }

    #[test]
    fn every_word_comes_from_the_catalogue(events in any_events(), seed: u64) {
        set_locale(&without_letters(&english_table(Bundle::Game)));
        let mut visit = Visit::new(seed);
        for (event, replies) in events {
            visit.apply(event, replies);
            let all_text = all_text(&visit.tab.widget.view()).replace("dots-and-boxes.json", "");
            // Notation never has two letters in a row.
            let has_word = all_text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
            prop_assert!(!has_word, "{all_text}");
        }
    }
}

/// Replaces the letters of every message with `#`. Conditions keep their letters, so that the right
/// variant is still chosen.
fn without_letters(table: &str) -> String {
    let mask = |piece: &str| match piece.ends_with('\x1f') {
        true => piece.to_owned(),
        false => piece.replace(char::is_alphabetic, "#"),
    };
    table
        .split_inclusive(['\n', '\t', '\x1f'])
        .map(mask)
        .collect()
}
