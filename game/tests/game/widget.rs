use game::opponent::Level;
use game::session::{Game, Mode, Outcome, Pen, Setup};
use game::storage::{Item, Kind};
use game::view::{Action, Direction};
use game::widget::{Command, Input, Key};
use game::{Line, Size};
use proptest::prelude::*;

use crate::browser::*;
use crate::support::*;

/// The computer starts on one box, so the visitor must win.
fn one_box() -> Action {
    Action::Choose(Setup { size: Size::new(1, 1).unwrap(), starts: Pen::Teal, ..Setup::default() })
}

const CHAIN_OF_FOUR: &str = "position=4x1,a1b1,b1c1,c1d1,d1e1,a2b2,b2c2,c2d2,d2e2";

#[test]
fn the_computers_turn_is_one_message_and_speeds_up_along_a_chain() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.send(Input::Link(CHAIN_OF_FOUR.to_owned()));
    tab.settle();
    tab.send(Input::Tap(line("a1a2")));
    let mut pauses = Vec::new();
    while !tab.position().is_over() {
        assert_eq!(tab.spoken(), "You drew a1a2. Score: You 0, CPU 0. CPU’s turn.");
        let Some(Command::Wait(_, ms)) = tab.step() else { panic!("the computer stopped") };
        pauses.push(ms);
    }
    assert!(pauses.len() == 4 && pauses.is_sorted_by(|one, next| one > next), "{pauses:?}");
    assert_eq!(
        tab.spoken(),
        "CPU drew b1b2 (claiming box a1), c1c2 (claiming box b1), d1d2 (claiming box c1) and e1e2 (claiming box d1). \
         Game over. Score: You 0, CPU 4. CPU wins!"
    );
}

#[test]
fn undo_takes_back_the_computers_whole_turn_but_not_a_links_lines() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 1);
    tab.send(Input::Link(CHAIN_OF_FOUR.to_owned()));
    let start = tab.position();
    tab.draw("a1a2");
    tab.act(Action::Undo);
    tab.act(Action::Undo);
    assert_eq!((tab.position(), tab.spoken().as_str()), (start, "There is nothing to undo."));
    tab.act(Action::Redo);
    assert!(tab.position().is_over());
    assert_eq!(disk.played(), 0, "it did not begin on an empty board");
}

#[test]
fn a_game_is_recorded_once_when_it_first_ends() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 1);
    tab.draw("a1b1");
    tab.act(one_box());
    assert_eq!(disk.played(), 0, "an abandoned game");
    tab.play_out();
    tab.act(Action::Undo);
    Tab::open(&disk, 2).play_out();
    let outcomes: Vec<_> = disk
        .games()
        .iter()
        .filter_map(Game::result)
        .map(|result| (result.outcome, result.assisted))
        .collect();
    assert_eq!(outcomes, [(Outcome::Won, false)]);
}

#[test]
fn a_win_with_undo_has_no_best_time() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 1);
    tab.act(one_box());
    tab.settle();
    tab.draw(&tab.position().legal_lines().next().unwrap().to_string());
    tab.act(Action::Undo);
    tab.play_out();
    let summary = disk.statistics().summary(Size::new(1, 1).unwrap(), Level::Medium);
    assert_eq!((summary.won, summary.best_time_ms), (1, None));
}

#[test]
fn a_game_with_a_friend_shows_no_levels_statistics() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.play_out();
    assert!(tab.html().contains("<dt>Played</dt><dd>1</dd>"));
    tab.act(Action::Choose(Setup { mode: Mode::Friend, ..Setup::default() }));
    assert!(tab.html().contains("4×4 · Friend") && tab.html().contains("<dt>Played</dt><dd>–</dd>"));
}

#[test]
fn two_windows_that_begin_games_at_once_lose_neither() {
    let disk = Disk::default();
    let (mut one, mut other) = (Tab::open(&disk, 1), Tab::open(&disk, 2));
    disk.at_once(|| one.draw("a1b1"), || other.draw("c3d3"));
    let ones = one.position();
    let mut reloaded = Tab::open(&disk, 3);
    assert_eq!(reloaded.position(), other.position());
    one.send(Input::Hidden);
    one.send(Input::Shown);
    assert_eq!(one.position(), other.position());
    reloaded.act(Action::BringBack);
    assert_eq!(reloaded.position(), ones);
}

#[test]
fn a_link_never_changes_the_settings() {
    for has_own_game in [false, true] {
        let disk = Disk::default();
        if has_own_game {
            Tab::open(&disk, 1).draw("a1b1");
        }
        for then in [Action::ToggleMenu, Action::NewGame, Action::RestartLink] {
            let mut tab = Tab::at("position=2x1,a1b1&mode=friend", &disk, 1);
            tab.play_out();
            tab.act(then);
        }
        assert!(
            disk.store().text("settings").is_none()
                && Tab::open(&disk, 1).position().size() == Setup::default().size
        );
    }
}

#[test]
fn two_slips_of_the_finger_still_bring_the_game_back() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.draw("a1b1");
    let played = tab.position();
    tab.act(one_box());
    tab.settle();
    tab.act(Action::NewGame);
    assert!(tab.html().contains("Bring it back"));
    tab.act(Action::BringBack);
    assert_eq!(tab.position(), played);
}

fn any_input() -> impl Strategy<Value = Input> {
    let lines: Vec<Line> = position("3x3").legal_lines().collect();
    let setup = (1..=3u8, 1..=2u8, any::<bool>(), 0..4usize, any::<bool>()).prop_map(
        |(columns, rows, friend, level, teal)| Setup {
            size: Size::new(columns, rows).unwrap(),
            mode: if friend { Mode::Friend } else { Mode::Computer },
            level: Level::ALL[level],
            starts: if teal { Pen::Teal } else { Pen::Purple },
        },
    );
    let actions = vec![
        Action::Undo,
        Action::Undo,
        Action::Redo,
        Action::NewGame,
        Action::BringBack,
        Action::ToggleMenu,
        Action::CopyLink,
    ];
    let keys = vec![
        Key::Draw,
        Key::Escape,
        Key::Arrow(Direction::Right),
        Key::Arrow(Direction::Down),
        Key::Arrow(Direction::Up),
    ];
    prop_oneof![
        20 => prop::sample::select(lines).prop_map(Input::Tap),
        5 => prop::sample::select(actions).prop_map(Input::Action),
        3 => prop::sample::select(keys).prop_map(Input::Key),
        1 => setup.prop_map(|setup| Input::Action(Action::Choose(setup))),
        1 => "[a-c][1-3][a-c][1-3]|\\PC{0,6}".prop_map(Input::Typed),
        1 => (0..40u32).prop_map(Input::Timer),
        1 => prop::sample::select(vec![Input::Hidden, Input::Shown]),
    ]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_events_leave_a_game_that_replays_and_reloads(steps in prop::collection::vec((any_input(), 0..4usize), 1..120), seed: u64) {
        let disk = Disk::default();
        let mut tab = Tab::open(&disk, seed);
        for (input, replies) in steps {
            tab.host.visible_ms += 700;
            tab.send(input);
            (0..replies).for_each(|_| drop(tab.step()));
            prop_assert_eq!(Tab::open(&disk, 0).position(), tab.position());
            for game in disk.games() {
                prop_assert_eq!(disk.store().text(&Kind::Game.name(game.id())), Some(game.encode()));
            }
        }
        tab.play_out();
        prop_assert!(tab.position().is_over());
    }

    #[test]
    fn no_link_touches_the_visitors_own_game(fragment in "position=([1-3]x[1-3])?(,[a-c][1-3][a-c][1-3]|&mode=friend|&starts=teal|\\PC){0,4}") {
        let disk = Disk::default();
        let mut tab = Tab::open(&disk, 1);
        tab.draw("a1b1");
        let own = tab.position();
        tab.send(Input::Link(fragment));
        if !tab.spoken().starts_with("That link is damaged") {
            tab.play_out();
        }
        prop_assert_eq!(&Tab::open(&disk, 0).position(), &own);
        tab.act(Action::NewGame);
        tab.act(Action::BringBack);
        prop_assert_eq!(tab.position(), own);
    }
}
