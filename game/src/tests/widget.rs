//! Tests of the game widget in ordinary play: the computer's turns, undo, results and links.

use engine::opponent::Level;
use proptest::prelude::*;

use super::browser::*;
use super::support::*;
use crate::Size;
use crate::session::{Controller, Game, Lineup, Outcome, Pen, Setup};
use crate::widget::parts::{GameAction, ReviewAction};
use crate::widget::play::{Action, MenuAction};
use crate::widget::{Command, Input};

/// The computer starts on one box, so the visitor must win.
fn one_box() -> GameAction {
    GameAction::Choose(Setup {
        size: Size::new(1, 1).unwrap(),
        lineup: Lineup::of_two(Controller::Computer, Pen::Teal),
        ..Setup::default()
    })
}

const CHAIN_OF_FOUR: &str = "position=4x1,a1b1,b1c1,c1d1,d1e1,a2b2,b2c2,c2d2,d2e2";

#[test]
fn the_computers_turn_is_one_message_and_speeds_up_along_a_chain() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.send(Input::Link(CHAIN_OF_FOUR.to_owned()));
    tab.run_commands();
    tab.tap(line("a1a2"));
    let mut pauses = Vec::new();
    while !tab.position().is_over() {
        assert_eq!(tab.live_text(), "You drew a1a2.");
        let Some(Command::StartTimer(_, ms)) = tab.step() else {
            panic!("the computer stopped")
        };
        pauses.push(ms);
    }
    assert!(
        pauses.len() == 4 && pauses.is_sorted_by(|one, next| one > next),
        "{pauses:?}"
    );
    assert_eq!(
        tab.live_text(),
        "Mo drew b1b2 (claiming box a1), c1c2 (claiming box b1), d1d2 (claiming box c1) and e1e2 (claiming box d1). \
         Game over. Score: You 0, Mo 4. Mo wins!"
    );
}

#[test]
fn undo_takes_back_the_computers_whole_turn_but_not_preset_moves() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 1);
    tab.send(Input::Link(CHAIN_OF_FOUR.to_owned()));
    let start = tab.position();
    tab.draw("a1a2");
    tab.act(GameAction::Undo);
    tab.act(GameAction::Undo);
    assert_eq!(
        (tab.position(), tab.live_text().as_str()),
        (start, "There is nothing to undo.")
    );
    tab.act(GameAction::Redo);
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
    tab.act(GameAction::Undo);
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
    tab.run_commands();
    tab.draw(&tab.position().legal_lines().next().unwrap().to_string());
    tab.act(GameAction::Undo);
    tab.play_out();
    let summary = disk.statistics().summary(category("1x1", Level::Medium));
    assert_eq!((summary.won, summary.best_time_ms), (1, None));
}

#[test]
fn a_game_with_a_friend_shows_no_levels_statistics() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.play_out();
    assert!(tab.html().contains("<dt>Played</dt><dd>1</dd>"));
    tab.act(GameAction::Choose(Setup {
        lineup: friends(),
        ..Setup::default()
    }));
    assert!(tab.shows("Among friends") && !tab.shows("<dt>Played"));
}

#[test]
fn two_windows_that_begin_games_at_once_lose_neither() {
    let disk = Disk::default();
    let (mut one, mut other) = (Tab::open(&disk, 1), Tab::open(&disk, 2));
    disk.concurrently(|| one.draw("a1b1"), || other.draw("c3d3"));
    let ones = one.position();
    let mut reloaded = Tab::open(&disk, 3);
    assert_eq!(reloaded.position(), other.position());
    one.send(Input::Hidden);
    one.send(Input::Shown);
    assert_eq!(one.position(), other.position());
    reloaded.act(GameAction::BringBack);
    assert_eq!(reloaded.position(), ones);
}

#[test]
fn a_link_never_changes_the_settings() {
    for has_own_game in [false, true] {
        let disk = Disk::default();
        if has_own_game {
            Tab::open(&disk, 1).draw("a1b1");
        }
        for then in [
            Action::from(MenuAction::Toggle),
            GameAction::New.into(),
            GameAction::RestartLink.into(),
        ] {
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
fn a_game_can_be_brought_back_after_being_replaced_twice() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.draw("a1b1");
    let played = tab.position();
    tab.act(one_box());
    tab.run_commands();
    tab.act(GameAction::New);
    assert!(tab.html().contains("Bring it back"));
    tab.act(GameAction::BringBack);
    assert_eq!(tab.position(), played);
}

#[test]
fn early_taps_are_played_one_at_each_turn() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.send(Input::EarlyTaps(
        ["b2c2", "b2c2", "d4e4"].map(tap_on).into(),
    ));
    assert_eq!(tab.position().to_string(), "4x4 b2c2");
    assert!(tab.html().contains("dab-line tapped"));
    tab.run_commands();
    let lines = tab.position().record().lines();
    assert_eq!((lines.len(), lines[2]), (4, line("d4e4")));
}

#[test]
fn an_early_tap_draws_nothing_in_a_game_that_the_visitor_had_not_seen() {
    let disk = Disk::default();
    Tab::open(&disk, 1).draw("a1b1");
    let mut tab = Tab::open(&disk, 2);
    tab.send(Input::EarlyTaps(vec![tap_on("d4e4")]));
    assert!(tab.position().moves().len() == 2 && tab.live_text().contains("tap again"));
}

#[test]
fn the_warning_of_a_weakened_engine_ends_with_its_cause() {
    let warns = |tab: &Tab| tab.html().contains("thinking less");
    let reply_to_a_line = |tab: &mut Tab, is_weakened| {
        tab.engine_is_weakened = is_weakened;
        tab.draw(&tab.position().legal_lines().last().unwrap().to_string());
    };
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.act(GameAction::Choose(Setup {
        level: Level::Expert,
        ..Setup::default()
    }));
    for (is_weakened, is_shown) in [(Some(true), true), (Some(false), false), (None, true)] {
        reply_to_a_line(&mut tab, is_weakened);
        assert!(
            warns(&tab) == is_shown && tab.can("Hint"),
            "{is_weakened:?}"
        );
    }
    tab.act(GameAction::Choose(Setup {
        level: Level::Easy,
        ..Setup::default()
    }));
    tab.act(Action::Hint);
    tab.run_commands();
    assert!(
        !warns(&tab)
            && tab
                .live_text()
                .ends_with("Not proven: part of the engine could not load.")
    );
}

#[test]
fn a_review_with_no_engine_does_not_call_its_positions_too_deep() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.play_out();
    tab.engine_is_weakened = None;
    tab.act(ReviewAction::Toggle);
    tab.run_commands();
    assert!(
        tab.live_text()
            .ends_with("could not load, so earlier positions are unknown."),
        "{}",
        tab.live_text()
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_link_touches_the_visitors_own_game(fragment in "position=([1-3]x[1-3])?(,[a-c][1-3][a-c][1-3]|&mode=friend|&starts=teal|\\PC){0,4}") {
        let disk = Disk::default();
        let mut tab = Tab::open(&disk, 1);
        tab.draw("a1b1");
        let own = tab.position();
        tab.send(Input::Link(fragment));
        if !tab.live_text().starts_with("That link is damaged") {
            tab.play_out();
        }
        prop_assert_eq!(&Tab::open(&disk, 0).position(), &own);
        tab.act(GameAction::New);
        tab.act(GameAction::BringBack);
        prop_assert_eq!(tab.position(), own);
    }
}
