//! Tests that data stored or exported in storage version 1 opens in full, and is migrated only
//! once.

use std::collections::BTreeMap;

use super::browser::*;
use super::support::*;
use crate::storage::transfer::{export, import};
use crate::widget::parts::GameAction;

const FINISHED: &str = "2x1 a1b1 a1a2 a2b2 b1b2 b1c1 b2c2 c1c2";
const RESULT: &str = r#"{"v":1,"data":{"size":"2x1","level":"easy","outcome":"lost","elapsed_ms":9,"assisted":false,"ended_at":5}}"#;

fn old_game(notation: &str) -> String {
    let setup = r#"{"size":"2x1","mode":"computer","level":"easy","starts":"purple"}"#;
    let ended = position(notation).is_over();
    format!(
        r#"{{"setup":{setup},"position":"{notation}","given":0,"undone":[],"elapsed_ms":9,"assisted":false,"ended":{ended}}}"#
    )
}

fn old_save(game: &str, previous: Option<&str>) -> String {
    let previous = previous.map_or("null".to_owned(), old_game);
    format!(
        r#"{{"v":1,"data":{{"game":{},"previous":{previous},"link":null}}}}"#,
        old_game(game)
    )
}

fn old_export(items: &[(&str, &str)]) -> Vec<u8> {
    let items: serde_json::Map<_, _> = items
        .iter()
        .map(|&(name, text)| (name.to_owned(), text.into()))
        .collect();
    serde_json::json!({ "format": "dots-and-boxes", "v": 1, "items": items })
        .to_string()
        .into_bytes()
}

/// A browser's storage, as a real build with storage version 1 left it.
const STORED: &str = include_str!("../../tests/fixtures/stored-v1.json");
/// Storage with one game that was finished in a window of version 1, and with different moves in a
/// window of version 3.
const STORED_BY_BOTH: &str = include_str!("../../tests/fixtures/stored-v1-and-v3.json");

fn disk_with(fixture: &str) -> Disk {
    let disk = Disk::default();
    let items: BTreeMap<String, String> = serde_json::from_str(fixture).unwrap();
    items.iter().for_each(|(name, text)| disk.put(name, text));
    disk
}

#[test]
fn everything_that_version_1_stored_or_exported_opens_in_full() {
    let imported = Disk::default();
    let file = format!(r#"{{"format":"dots-and-boxes","v":1,"items":{STORED}}}"#);
    let added = import(&mut imported.store(), file.as_bytes())
        .unwrap()
        .added;
    assert_eq!(
        (added.results, added.games, added.has_settings),
        (1, 3, true)
    );
    for disk in [disk_with(STORED), imported] {
        let mut tab = Tab::open(&disk, 1);
        assert!(tab.shows("3×3 · Hard") && disk.played() == 1);
        assert_eq!(tab.position().to_string(), "3x3 c3d3 b3b4");
        tab.act(GameAction::BringBack);
        assert_eq!(tab.position().to_string(), "3x3 a1b1 a1a2");
        let linked = Tab::at("position=2x2,a1b1", &disk, 2).position();
        assert_eq!(linked.to_string(), "2x2 a1b1 b1c1 b3c3");
    }
}

#[test]
fn a_game_that_was_migrated_before_stays_one_game_with_one_result() {
    let disk = disk_with(STORED_BY_BOTH);
    let before = disk.games();
    assert!(Tab::open(&disk, 1).position().is_over());
    assert_eq!((disk.played(), disk.games()), (1, before));
}

#[test]
fn a_save_is_removed_only_once_its_games_are_stored() {
    let disk = disk_with(STORED);
    disk.is_full.set(true);
    assert_eq!(Tab::open(&disk, 1).position().to_string(), "3x3 c3d3 b3b4");
    assert_eq!(disk.snapshot(), disk_with(STORED).snapshot());

    disk.is_full.set(false);
    Tab::open(&disk, 2);
    let saves = ["game", "game:shared"].map(|name| disk.store().text(name));
    assert_eq!((saves, disk.games().len()), ([None, None], 3));
}

#[test]
fn a_game_finished_in_both_versions_counts_once() {
    let disk = Disk::default();
    disk.put("game", &old_save("2x1 a1b1 a1a2", None));
    Tab::open(&disk, 1).play_out();
    assert_eq!(disk.played(), 1);
    disk.put("result:a1", RESULT);
    disk.put("game", &old_save("2x1", Some(FINISHED)));
    assert_eq!((disk.played(), disk.games().len()), (1, 1));
    assert!(disk.games()[0].has_prefix(&position(FINISHED).record().lines()));
}

#[test]
fn a_version_1_save_never_replaces_a_newer_game() {
    for notation in ["2x1", "2x1 a1b1 a1a2"] {
        let disk = Disk::default();
        disk.put("game", &old_save(notation, None));
        let mut tab = Tab::open(&disk, 1);
        tab.act(GameAction::New);
        tab.draw("c1c2");
        assert_eq!(Tab::open(&disk, 2).position(), tab.position());
    }
}

#[test]
fn two_version_1_games_that_begin_alike_stay_separate() {
    for (game, previous) in [
        ("2x1 a1b1 a1a2", FINISHED),
        ("2x1 a1b1 c1c2", "2x1 a1b1 a1a2"),
    ] {
        let disk = Disk::default();
        disk.put("game", &old_save(game, Some(previous)));
        Tab::open(&disk, 1);
        let mut tab = Tab::open(&disk, 2);
        assert_eq!(
            (tab.position().to_string().as_str(), disk.games().len()),
            (game, 2)
        );
        tab.act(GameAction::BringBack);
        assert_eq!(tab.position().to_string(), previous);
    }
}

#[test]
fn a_version_1_export_does_not_reopen_a_game_that_was_finished_since() {
    let disk = Disk::default();
    let file = old_export(&[("game", &old_save("2x1 a1b1 a1a2", None))]);
    import(&mut disk.store(), &file).unwrap();
    Tab::open(&disk, 1).play_out();
    assert_eq!(
        import(&mut disk.store(), &file).unwrap(),
        Default::default()
    );
    assert!(Tab::open(&disk, 2).position().is_over() && disk.played() == 1);
}

#[test]
fn newer_games_that_version_1_exported_as_unreadable_copies_open_again() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 1);
    tab.draw("a1b1");
    let store = disk.store();
    let copies: Vec<_> = store
        .names()
        .iter()
        .map(|name| (format!("kept:{name}:0123"), store.text(name).unwrap()))
        .collect();
    let copies: Vec<_> = copies
        .iter()
        .map(|(name, text)| (name.as_str(), text.as_str()))
        .collect();
    let elsewhere = Disk::default();
    import(&mut elsewhere.store(), &old_export(&copies)).unwrap();
    assert_eq!(Tab::open(&elsewhere, 2).position(), tab.position());
}

#[test]
fn version_1_games_of_blocks_and_of_a_link_are_kept() {
    let disk = Disk::default();
    disk.put("game:abc-1", &old_save("2x1 a1b1 c1c2", None));
    disk.put(
        "game:shared",
        &old_save("2x1 a1b1 a1a2", None).replace("\"link\":null", "\"link\":\"position=2x1\""),
    );
    let elsewhere = Disk::default();
    import(
        &mut elsewhere.store(),
        export(&mut disk.store()).unwrap().as_bytes(),
    )
    .unwrap();
    for disk in [disk, elsewhere] {
        assert_eq!(
            Tab::of_block("abc-1", &disk).position().to_string(),
            "2x1 a1b1 c1c2"
        );
        assert_eq!(
            Tab::at("position=2x1", &disk, 1).position().to_string(),
            "2x1 a1b1 a1a2"
        );
    }
}

#[test]
fn a_damaged_previous_game_in_a_version_1_save_does_not_affect_the_current_one() {
    let disk = Disk::default();
    for damage in ["a1b2", "a1b1"] {
        disk.store().erase();
        disk.put(
            "game",
            &old_save("2x1 a1b1 a1a2", Some("2x1 a1b1 c1c2")).replace("c1c2", damage),
        );
        let tab = Tab::open(&disk, 1);
        assert!(
            tab.position().to_string() == "2x1 a1b1 a1a2"
                && tab.html().contains("1 stored item cannot be read")
        );
    }
}
