//! Tests of several windows, links and imported files that share one browser's storage.

use engine::opponent::Level;

use super::browser::*;
use super::support::*;
use crate::Size;
use crate::session::Setup;
use crate::storage::transfer::{export, import};
use crate::widget::parts::GameAction;
use crate::widget::{Command, Input};

fn with_a_friend() -> GameAction {
    GameAction::Choose(Setup {
        lineup: friends(),
        ..Setup::default()
    })
}

fn exported(disk: &Disk) -> Vec<u8> {
    export(&mut disk.store()).unwrap().into_bytes()
}

#[test]
fn a_game_finished_in_two_windows_counts_once() {
    let disk = Disk::default();
    let mut one = Tab::open(&disk, 1);
    one.draw("a1b1");
    let mut other = Tab::open(&disk, 2);
    disk.concurrently(|| one.play_out(), || other.play_out());
    assert_ne!(one.position(), other.position());
    one.deliver_storage_events();
    other.deliver_storage_events();
    assert_eq!((disk.played(), one.position()), (1, other.position()));
}

#[test]
fn a_second_window_follows_and_plays_for_the_computer_only_if_the_first_does_not() {
    let disk = Disk::default();
    let (mut one, mut other) = (Tab::open(&disk, 1), Tab::open(&disk, 2));
    one.tap(line("a1b1"));
    other.deliver_storage_events();
    assert_eq!(other.position().to_string(), "4x4 a1b1");
    assert!(matches!(
        other.host.commands[..],
        [Command::StartTimer(_, 2000)]
    ));
    one.run_commands();
    other.run_commands();
    assert_eq!(
        (other.position().moves().len(), other.position()),
        (2, one.position())
    );

    one.tap(one.position().legal_lines().next().unwrap());
    drop(one);
    other.deliver_storage_events();
    other.run_commands();
    assert_eq!(other.position().moves().len(), 4);
}

#[test]
fn a_tap_in_a_stale_window_draws_nothing_and_says_why() {
    let disk = Disk::default();
    let mut fresh = Tab::open(&disk, 1);
    fresh.act(with_a_friend());
    fresh.draw("a1b1");
    let mut stale = Tab::open(&disk, 2);
    fresh.draw("b1c1 c1d1 d1e1");
    stale.draw("c3d3");
    assert!(stale.live_text().contains("moved on in another window"));
    assert_eq!(
        [stale.position(), Tab::open(&disk, 3).position()],
        [fresh.position(), fresh.position()]
    );
}

#[test]
fn a_new_game_in_another_window_leaves_this_ones_to_bring_back() {
    let disk = Disk::default();
    let (mut one, mut other) = (Tab::open(&disk, 1), Tab::open(&disk, 2));
    one.draw("a1b1");
    let played = one.position();
    other.act(GameAction::New);
    one.deliver_storage_events();
    assert_eq!(
        (one.position().moves().len(), one.live_text().as_str()),
        (0, "This is the game from your other window.")
    );
    one.act(GameAction::BringBack);
    assert_eq!(one.position(), played);
}

#[test]
fn every_replaced_game_can_be_brought_back_in_turn() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 1);
    let played = ["a1b1", "b2c2", "c3d3"].map(|first| {
        tab.draw(first);
        let position = tab.position();
        tab.act(GameAction::New);
        position
    });
    let mut tab = Tab::open(&disk, 2);
    for index in [2, 1, 0, 2] {
        tab.act(GameAction::BringBack);
        assert_eq!(tab.position(), played[index]);
    }
    assert_eq!(
        disk.games().len(),
        3,
        "games that nobody drew in are not kept"
    );
}

#[test]
fn a_finished_game_keeps_its_moves_when_it_is_undone_and_played_differently() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 1);
    tab.act(with_a_friend());
    tab.play_out();
    let finished = tab.position().record().lines();
    (0..3).for_each(|_| tab.act(GameAction::Undo));
    tab.draw(&finished.last().unwrap().to_string());
    let mut branches: Vec<_> = disk
        .games()
        .iter()
        .map(|game| game.current_branch())
        .collect();
    branches.sort_by_key(Vec::len);
    assert_eq!(branches, [tab.record().lines(), finished]);
}

#[test]
fn an_older_export_neither_rewinds_a_game_nor_counts_it_again() {
    let (home, away) = (Disk::default(), Disk::default());
    Tab::open(&home, 1).draw("a1b1");
    let file = exported(&home);
    import(&mut away.store(), &file).unwrap();
    let mut tab = Tab::open(&away, 2);
    tab.play_out();
    assert_eq!(
        import(&mut away.store(), &file).unwrap(),
        Default::default()
    );
    assert_eq!(
        (Tab::open(&away, 3).position(), away.played()),
        (tab.position(), 1)
    );

    Tab::open(&home, 4).play_out();
    assert_eq!(
        import(&mut home.store(), &exported(&away))
            .unwrap()
            .added
            .results,
        0
    );
    assert_eq!(home.played(), 1);
}

#[test]
fn each_link_has_a_game_of_its_own_which_stays_finished() {
    let disk = Disk::default();
    let links = ["position=2x2,a1b1", "position=2x2,a1a2"];
    let (mut one, mut other) = (Tab::at(links[0], &disk, 1), Tab::at(links[1], &disk, 2));
    one.draw("b1c1");
    other.play_out();
    assert_eq!(Tab::at(links[0], &disk, 3).position(), one.position());
    let mut again = Tab::at("position=2X2,A2-A1).", &disk, 4);
    assert_eq!(again.position(), other.position());
    again.act(GameAction::RestartLink);
    assert_eq!(again.position().to_string(), "2x2 a1a2");
}

#[test]
fn punctuation_after_a_link_is_not_part_of_it() {
    for ending in [".", ")", ").", "!”", ",", "&mode=friend).", "&board=1."] {
        let tab = Tab::at(&format!("position=3x3,a1b1{ending}"), &Disk::default(), 1);
        assert_eq!(tab.position().to_string(), "3x3 a1b1", "{ending}");
    }
}

#[test]
fn another_level_plays_on_from_a_links_position() {
    let (disk, link) = (Disk::default(), "position=3x3,a1b1,b2c2");
    let mut tab = Tab::at(link, &disk, 1);
    tab.draw("c3d3");
    let position = tab.position();
    tab.act(GameAction::Choose(Setup {
        size: Size::new(3, 3).unwrap(),
        level: Level::Hard,
        ..Setup::default()
    }));
    let reloaded = Tab::at(link, &disk, 2);
    assert!(reloaded.position() == position && reloaded.html().contains("Bea · Hard"));
    assert!(reloaded.html().contains("Start over") && disk.store().text("settings").is_none());
}

#[test]
fn a_links_game_is_found_even_when_the_visitors_own_board_looks_like_the_link() {
    let disk = Disk::default();
    let mut tab = Tab::at("position=4x4", &disk, 1);
    tab.draw("a1b1");
    Tab::open(&disk, 2).act(GameAction::New);
    assert_eq!(Tab::at("position=4x4", &disk, 3).position(), tab.position());
}

#[test]
fn another_size_on_a_link_changes_only_the_size_of_the_visitors_settings() {
    let (disk, size) = (Disk::default(), Size::new(5, 5).unwrap());
    let mut tab = Tab::at("position=3x3,a1b1&mode=friend", &disk, 1);
    tab.act(GameAction::Choose(Setup {
        size,
        lineup: friends(),
        ..Setup::default()
    }));
    assert_eq!(
        disk.store().read("settings"),
        Ok(Some(Setup {
            size,
            ..Setup::default()
        }))
    );
}

#[test]
fn imported_settings_are_those_of_the_next_new_game() {
    let (home, away) = (Disk::default(), Disk::default());
    Tab::open(&away, 1).act(with_a_friend());
    let mut tab = Tab::open(&home, 2);
    tab.draw("a1b1");
    import(&mut home.store(), &exported(&away)).unwrap();
    tab.play_out();
    tab.act(GameAction::New);
    assert!(tab.html().contains("Among friends"));
}

#[test]
fn a_new_game_on_a_link_is_on_the_home_page() {
    let disk = Disk::default();
    Tab::open(&disk, 1).draw("a1b1");
    let mut tab = Tab::at("position=3x3,a1b1", &disk, 2);
    tab.act(GameAction::New);
    assert!(
        tab.run_commands().contains(&Command::ClearFragment)
            && tab.html().contains("Bring it back")
    );
    tab.draw("c3d3");
    assert_eq!(Tab::open(&disk, 3).position(), tab.position());
}

#[test]
fn nothing_that_was_erased_is_written_back() {
    for is_full in [false, true] {
        let disk = Disk::default();
        let mut tab = Tab::open(&disk, 1);
        tab.draw("a1b1");
        disk.is_full.set(is_full);
        tab.draw("c3d3");
        disk.store().erase();
        disk.is_full.set(false);
        tab.draw("d4e4");
        tab.send(Input::Hidden);
        assert!(
            disk.snapshot().is_empty() && tab.live_text().contains("Your game was erased"),
            "{is_full}"
        );
        tab.draw("d4e4");
        assert!(matches!(&disk.games()[..], [game] if game.current_branch()[0] == line("d4e4")));
    }
}

#[test]
fn a_result_that_did_not_fit_in_storage_can_be_exported_and_is_saved_later() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 1);
    tab.draw("a1b1");
    disk.is_full.set(true);
    tab.play_out();
    assert!(
        disk.played() == 0
            && tab.html().contains("blocked or full")
            && tab.html().contains(">Export<")
    );
    tab.act(GameAction::Export);
    let Some(Command::Download { text, .. }) = tab.run_commands().pop() else {
        panic!("no download")
    };
    assert_eq!(
        import(&mut Disk::default().store(), text.as_bytes())
            .unwrap()
            .added
            .results,
        1
    );
    disk.is_full.set(false);
    tab.send(Input::Hidden);
    assert!(disk.played() == 1 && !tab.html().contains("blocked or full"));
}

#[test]
fn a_window_reads_only_what_has_changed_and_is_ready_before_it_reads_the_rest() {
    let disk = Disk::default();
    let mut open_meanwhile = Tab::open(&disk, 1);
    let result = r#"{"v":1,"data":{"size":"4x4","level":"medium","outcome":"won","elapsed_ms":1,"assisted":false,"ended_at":1}}"#;
    for number in 0..2000 {
        disk.put(&format!("result:{number}"), result);
        open_meanwhile.deliver_storage_events();
    }
    assert!(open_meanwhile.html().contains("<dd>2000</dd>") && disk.reads.take() < 2000 * 10);

    let mut tab = Tab::open(&disk, 2);
    assert!(disk.reads.take() < 10 && !tab.shows("<dt>Played"));
    tab.run_commands();
    assert!(tab.html().contains("<dt>Played</dt><dd>2000</dd>"));
}
