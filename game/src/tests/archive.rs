//! Tests of the My games page, which lists, filters, resumes and deletes stored games.

use super::browser::*;
use crate::session::{Pen, Setup};
use crate::site::{PageUrls, WidgetSpec};
use crate::storage::transfer::import;
use crate::view::Field;
use crate::widget::archive::Archive;
use crate::widget::parts::GameAction;
use crate::widget::{Command, Input, Widget};
use crate::{Level, Size};

pub fn open(disk: &Disk, seed: u64) -> Tab<Archive> {
    let url = |url: &str| Some(url.to_owned());
    let places = PageUrls {
        daily: None,
        live: false,
        game: url("/"),
        analysis: url("/analyse/"),
        archive: url("/games/"),
    };
    let mut tab = Tab::with(WidgetSpec::Archive(places), disk, seed);
    tab.run_commands();
    tab
}

fn listed(tab: &Tab<Archive>) -> Vec<String> {
    let view = tab.widget.view();
    elements(&view)
        .iter()
        .filter_map(|element| element.get("data-game").map(str::to_owned))
        .collect()
}

/// Stores a lost game against Easy, and then an unfinished one against Medium. Returns their ids.
fn two_games(disk: &Disk) -> [String; 2] {
    let mut tab = Tab::open(disk, 1);
    tab.act(GameAction::Choose(Setup {
        size: Size::square(1),
        level: Level::Easy,
        ..Setup::default()
    }));
    tab.play_out();
    let lost = tab.game_id();
    tab.act(GameAction::Choose(Setup::default()));
    tab.draw("a1b1");
    [lost, tab.game_id()]
}

#[test]
fn games_are_listed_newest_first_and_can_be_filtered() {
    let disk = Disk::default();
    let [lost, unfinished] = two_games(&disk);
    let mut tab = open(&disk, 2);
    assert_eq!(listed(&tab), [unfinished.as_str(), &lost]);
    assert!(
        tab.shows("1×1 · Easy")
            && tab.shows("Lost: You 0, Pip 1")
            && tab.shows("/analyse/#position=4x4,a1b1,")
    );
    for (filter, games) in [
        ("Lost", vec![lost.as_str()]),
        ("Won", vec![]),
        ("Your turn", vec![&unfinished]),
    ] {
        tab.click(filter);
        assert_eq!(listed(&tab), games, "{filter}");
    }
    tab.click("All");
    tab.send(Input::Edited(Field::Opponent, "easy".to_owned()));
    assert_eq!(
        (listed(&tab), tab.live_text().as_str()),
        (vec![lost], "1 game.")
    );
}

#[test]
fn a_resumed_game_is_the_same_game_and_still_counts() {
    let disk = Disk::default();
    let mut block = Tab::of_block("b", &disk);
    block.draw("c3d3");
    let [_, own] = two_games(&disk);
    Tab::open(&disk, 2).act(GameAction::New);
    let mut tab = open(&disk, 3);
    tab.click("Resume");
    assert_eq!(
        (tab.run_commands().pop(), Tab::open(&disk, 4).game_id()),
        (Some(Command::Navigate("/".to_owned())), own)
    );
    tab.click("Delete 4×4 · Medium");
    tab.click("Resume");
    let Some(Command::Navigate(url)) = tab.run_commands().pop() else {
        panic!("it went nowhere")
    };
    let mut resumed = Tab::at(url.strip_prefix("/#").unwrap(), &disk, 5);
    resumed.play_out();
    assert_eq!((resumed.game_id(), disk.played()), (block.game_id(), 2));
}

#[test]
fn an_earlier_game_is_reviewed_as_the_visitors_own_and_displaces_nothing() {
    let disk = Disk::default();
    let mut playing = Tab::open(&disk, 1);
    playing.act(GameAction::Choose(Setup {
        size: Size::square(3),
        ..Setup::default()
    }));
    playing.play_out();
    playing.act(GameAction::New);
    playing.draw("a1b1");
    let mut tab = open(&disk, 2);
    tab.click("Review");
    let Some(Command::Navigate(url)) = tab.run_commands().pop() else {
        panic!("it went nowhere")
    };
    let mut review = Tab::at(url.strip_prefix("/#").unwrap(), &disk, 3);
    review.run_commands();
    assert!(review.shows("You drew") && review.shows("was better"));
    assert!(disk.snapshot().keys().any(|key| key.contains(":mistake:")));
    assert_eq!(
        (Tab::open(&disk, 4).game_id(), disk.played()),
        (playing.game_id(), 1)
    );
    review.send(Input::Edited(Field::Name(Pen::Purple), "Cy".to_owned()));
    assert!(review.record().moves().is_empty() && review.shows("Cy’s turn"));
}

#[test]
fn a_deleted_game_is_removed_from_the_statistics_and_its_slot_until_that_is_undone() {
    let disk = Disk::default();
    let [lost, _] = two_games(&disk);
    let (mut tab, mut playing) = (open(&disk, 2), Tab::open(&disk, 3));
    tab.click("Delete 1×1 · Easy");
    assert!(disk.played() == 0 && tab.shows("no longer counts"));
    tab.click("Undo");
    tab.click("Delete 4×4 · Medium");
    playing.send(Input::Hidden);
    assert_eq!((listed(&open(&disk, 4)), disk.played()), (vec![lost], 1));
    assert!(playing.shows("erased or deleted"));
}

#[test]
fn a_deleted_game_of_version_1_does_not_come_back_and_the_other_stays() {
    let disk = Disk::default();
    let file: serde_json::Value =
        serde_json::from_str(include_str!("../../tests/fixtures/export-v1.json")).unwrap();
    disk.put("game", file["items"]["game"].as_str().unwrap());
    let mut tab = open(&disk, 1);
    let before = listed(&tab);
    assert!(before.len() == 2 && tab.shows("Date not known"));
    tab.click("Delete 3×3 · Hard");
    Tab::open(&disk, 2);
    assert_eq!(listed(&open(&disk, 3)), before[1..]);
}

#[test]
fn with_ten_thousand_games_a_page_reads_only_those_that_it_lists() {
    let disk = Disk::default();
    let game = |number: u32| {
        format!(
            r#""play:{number:016x}":"{{\"v\":3,\"data\":[\"1x1;ph tc;easy;AB;0;2;2;{number};0;0;;;own\"]}}""#
        )
    };
    let items: Vec<_> = (0..10_000).map(game).collect();
    let file = format!(
        r#"{{"format":"dots-and-boxes","v":3,"items":{{{}}}}}"#,
        items.join(",")
    );
    import(&mut disk.store(), file.as_bytes()).unwrap();
    let mut tab = open(&disk, 1);
    disk.reads.set(0);
    tab.click("Older");
    assert!(disk.reads.get() < 50 && tab.shows("Games 21 to 40 of 10000"));
    assert_eq!(listed(&tab)[0], format!("{:016x}", 9979));
}

#[test]
fn the_address_keeps_the_page_and_the_filters() {
    let disk = Disk::default();
    (0..21).for_each(|_| drop(two_games(&disk)));
    let mut tab = open(&disk, 2);
    tab.click("Lost");
    tab.click("Older");
    let mut back = open(&disk, 3);
    back.send(Input::Link(tab.fragment.clone().unwrap()));
    assert!(back.shows("Games 21 to 21 of 21") && listed(&back) == listed(&tab));
}
