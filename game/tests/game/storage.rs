use game::Size;
use game::opponent::Level;
use game::session::Summary;
use game::storage::transfer::{ImportError, export, import};
use game::view::Action;

use crate::browser::*;

/// Never edit this file: visitors have it. A new version gets a fixture of its own.
const VERSION_1: &str = include_str!("../fixtures/export-v1.json");

fn version_1() -> Disk {
    let disk = Disk::default();
    let file: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    for (name, text) in file["items"].as_object().unwrap() {
        disk.put(name, text.as_str().unwrap());
    }
    disk
}

fn hard_3x3(disk: &Disk) -> Summary {
    disk.record().summary(Size::new(3, 3).unwrap(), Level::Hard)
}

#[test]
fn version_1_opens_whole() {
    let disk = version_1();
    assert_eq!(
        hard_3x3(&disk),
        Summary { played: 5, won: 3, streak: 1, best_streak: 2, best_time_ms: Some(61_000) }
    );
    let mut tab = Tab::open(&disk, 1);
    assert!(tab.html().contains("<dd>60%</dd>") && tab.html().contains("<dd>1:01</dd>"));
    tab.act(Action::Redo);
    assert_eq!(tab.position().to_string(), "3x3 a1b1 c3d3 a4b4 b2b3");
    tab.act(Action::BringBack);
    assert_eq!(tab.position().to_string(), "3x3 d1d2 a1a2");
}

#[test]
fn an_export_imports_whole_and_only_once() {
    let utf16: Vec<u8> = format!("\u{feff}{VERSION_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [
        VERSION_1.into(),
        export(&version_1().store()).into_bytes(),
        format!("\u{feff}{VERSION_1}").into(),
        utf16,
    ] {
        let disk = Disk::default();
        import(&mut disk.store(), &file).unwrap();
        assert_eq!(import(&mut disk.store(), &file).unwrap().added, []);
        assert_eq!(disk.snapshot(), version_1().snapshot());
    }
}

#[test]
fn a_refused_import_changes_nothing() {
    let disk = Disk::default();
    Tab::open(&disk, 1).draw("a1b1");
    let before = disk.snapshot();
    disk.capacity.set(Some(4));
    for (file, error) in [
        (VERSION_1[..200].to_owned(), ImportError::NotAnExport),
        (VERSION_1.replace("\"v\": 1", "\"v\": 2"), ImportError::Newer),
        (VERSION_1.replace("a1b1", "a1b2"), ImportError::Damaged("game".to_owned())),
        (VERSION_1.to_owned(), ImportError::NoRoom),
    ] {
        assert_eq!(import(&mut disk.store(), file.as_bytes()), Err(error));
        assert_eq!(disk.snapshot(), before);
    }
}

#[test]
fn an_import_spares_a_game_under_way() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 1);
    tab.draw("b2c2");
    assert_eq!(import(&mut disk.store(), VERSION_1.as_bytes()).unwrap().games_passed_over, 1);
    assert_eq!(Tab::open(&disk, 1).position(), tab.position());
}

#[test]
fn an_unreadable_game_is_kept_and_costs_neither_record_nor_settings() {
    let good = version_1().store().text("game").unwrap();
    let damaged = [
        good.replace("\"v\":1", "\"v\":2"),
        good.replace("c3d3", "a1b1"),
        good.replace("\"given\":0", "\"given\":9"),
        "{".into(),
    ];
    for text in damaged {
        let disk = version_1();
        disk.put("game", &text);
        let mut tab = Tab::open(&disk, 1);
        assert!(tab.spoken().contains("could not be read"));
        assert_eq!((tab.position().to_string().as_str(), hard_3x3(&disk).played), ("3x3", 5));
        tab.draw("a1b1");
        let copies: Vec<_> = disk.snapshot().into_iter().filter(|(_, value)| *value == text).collect();
        assert!(copies.len() == 1 && copies[0].0.starts_with(&format!("{PREFIX}kept:game:")));
    }
}

#[test]
fn with_no_room_for_a_copy_unreadable_data_is_left_alone() {
    let disk = Disk::default();
    disk.put("game", "from the future");
    disk.capacity.set(Some(1));
    let mut tab = Tab::open(&disk, 1);
    tab.draw("a1b1");
    assert!(tab.html().contains("blocked or full"));
    assert_eq!(disk.store().text("game").unwrap(), "from the future");
    disk.capacity.set(None);
    tab.act(Action::Undo);
    assert!(!tab.html().contains("blocked or full"));
}

#[test]
fn a_damaged_result_costs_only_itself_and_can_still_be_exported() {
    let disk = version_1();
    disk.put("result:00000000000000a5", "?");
    assert_eq!((hard_3x3(&disk).played, Tab::open(&disk, 1).position().moves().len()), (4, 2));
    let elsewhere = Disk::default();
    import(&mut elsewhere.store(), export(&disk.store()).as_bytes()).unwrap();
    assert!(elsewhere.snapshot().values().any(|text| text == "?"));
}
