//! Tests that a finished game never changes, and that playing on from it starts another game.

use super::archive;
use super::browser::*;
use crate::session::{Controller, Pen, Setup};
use crate::storage::transfer::{export, import};
use crate::view::Field;
use crate::widget::archive::Archive;
use crate::widget::parts::{GameAction, ReviewAction};
use crate::widget::{Command, Input};
use crate::{Level, Size};

const PLAYS_ON: &str = "This one is practice, since it carries on from an earlier game.";

fn small(disk: &Disk) -> Tab {
    let mut tab = Tab::open(disk, 1);
    let (size, level) = (Size::new(3, 2).unwrap(), Level::Hard);
    tab.act(GameAction::Choose(Setup {
        size,
        level,
        ..Setup::default()
    }));
    tab
}

/// Opens the game page that the list of games has just navigated to.
pub fn follow(list: &mut Tab<Archive>, disk: &Disk) -> Tab {
    let Some(Command::Navigate(url)) = list.run_commands().pop() else {
        panic!("it went nowhere")
    };
    match url.split_once('#') {
        Some((_, link)) => Tab::at(link, disk, 7),
        None => Tab::open(disk, 7),
    }
}

#[test]
fn undo_in_a_review_begins_another_game_and_redo_returns_to_the_first() {
    let disk = Disk::default();
    small(&disk).play_out();
    let before = disk.games();
    let mut list = archive::open(&disk, 2);
    list.click("Review");
    let mut tab = follow(&mut list, &disk);
    (0..3).for_each(|_| tab.click("Undo"));
    assert!(tab.shows(PLAYS_ON) && tab.live_text().contains(PLAYS_ON));
    (0..3).for_each(|_| tab.click("Redo"));
    assert_eq!(
        (disk.games(), tab.game_id().as_str()),
        (before.clone(), before[0].id())
    );
    tab.click("Undo");
    tab.play_out();
    assert!(disk.games().contains(&before[0]) && disk.played() == 1);
    assert!(archive::open(&disk, 3).shows(PLAYS_ON));
}

#[test]
fn a_game_that_ends_in_two_browsers_has_both_endings_and_one_counts() {
    let (first, second) = (Disk::default(), Disk::default());
    let mut tab = Tab::open(&first, 1);
    let (size, level) = (Size::new(2, 1).unwrap(), Level::Easy);
    tab.act(GameAction::Choose(Setup {
        size,
        level,
        ..Setup::default()
    }));
    tab.draw("a1b1");
    let send = |from: &Disk, to: &Disk| {
        import(
            &mut to.store(),
            export(&mut from.store()).unwrap().as_bytes(),
        )
        .unwrap()
    };
    send(&first, &second);
    tab.play_out();
    let mut other = Tab::open(&second, 2);
    other.host.now = 1000;
    while let Some(line) = other.position().board().open().iter().last() {
        other.draw(&line.to_string());
    }
    send(&first, &second);
    send(&second, &first);
    assert_eq!(first.games(), second.games());
    assert_eq!(first.games()[0].record(), &tab.record());
    let mut list = archive::open(&second, 3);
    assert!(list.shows("it’s the one that counts") && list.shows("You also played it another way"));
    for (branch, ending) in [tab.record(), other.record()].into_iter().enumerate() {
        list.act(crate::widget::archive::ListAction::Review(0, branch));
        let mut review = follow(&mut list, &second);
        review.click("Review");
        assert_eq!(review.record(), ending);
    }
    assert_eq!(second.played(), 1);
}

#[test]
fn a_game_that_version_3_undid_after_its_end_lists_its_result_and_can_be_resumed() {
    let disk = Disk::default();
    disk.put("play:a", r#"{"v":3,"data":["2x1;tc ph;easy;AB ABFDCGE;0;1;9;1798000009000;7000;1;1798000000000 7000 0 0 2;;own"]}"#);
    let mut list = archive::open(&disk, 1);
    assert!(list.shows("Won: You 2, Pip 0") && list.shows("just for practice. Your turn"));
    list.click("Resume");
    assert!(follow(&mut list, &disk).shows(PLAYS_ON));
}

#[test]
fn play_again_after_resume_is_on_the_same_board_at_the_same_level() {
    let disk = Disk::default();
    let mut tab = small(&disk);
    tab.draw("a1b1");
    tab.act(GameAction::Choose(Setup::default()));
    let mut list = archive::open(&disk, 2);
    list.click("Resume");
    let mut tab = follow(&mut list, &disk);
    tab.play_out();
    tab.click("Play again");
    assert!(tab.shows("3×2 · Hard"));
}

#[test]
fn in_a_pasted_game_the_visitor_retries_the_side_to_move_and_starts_over_there() {
    let link = "position=2x1,a1b1,a1a2,a2b2,b1b2,b1c1,b2c2,c1c2&review";
    for step in [1, 2] {
        let mut tab = Tab::at(link, &Disk::default(), 1);
        tab.act(ReviewAction::GoTo(step));
        tab.click("Try again from here");
        tab.run_commands();
        let start = tab.record();
        assert!(start.moves().len() == step && tab.shows("Your turn") && !tab.shows("Start over"));
        tab.draw("c1c2");
        tab.click("Start over");
        assert_eq!(tab.record(), start);
    }
}

#[test]
fn names_survive_bringing_a_game_back_and_unticking_computer() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 1);
    tab.draw("a1b1");
    let lineup = Setup::default().lineup.for_players(4);
    tab.act(GameAction::Choose(Setup {
        lineup,
        ..Setup::default()
    }));
    tab.send(Input::Edited(Field::Name(Pen::Purple), "Ada".to_owned()));
    tab.send(Input::Edited(Field::Name(Pen::Amber), "Cy".to_owned()));
    tab.act(GameAction::HandOver(Pen::Amber));
    assert!(tab.shows("<span>Cy</span>"));
    tab.act(GameAction::BringBack);
    let mut tab = Tab::open(&disk, 2);
    let lineup = lineup.against(Controller::Here);
    tab.act(GameAction::Choose(Setup {
        lineup,
        ..Setup::default()
    }));
    assert!(tab.shows("<span>Ada</span>") && tab.shows("<span>Cy</span>"));
    let mut by_link = archive::open(&disk, 3);
    by_link.send(Input::Link("invite=3x3".to_owned()));
    by_link.draw("a1b1");
    assert!(by_link.fragment.unwrap().contains("&a=Ada&"));
}

#[test]
fn a_damaged_link_to_a_review_does_not_review_the_visitors_own_game() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.play_out();
    tab.send(Input::Link("position=2x1,a1b9&review".to_owned()));
    assert!(tab.shows("a1b9") && !tab.shows("Try again from here"));
}
