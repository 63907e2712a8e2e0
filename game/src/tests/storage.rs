//! Tests of stored data: each version's format, export and import, and damaged or full storage.

use engine::opponent::Level;

use super::browser::*;
use super::support::*;
use crate::Size;
use crate::session::Summary;
use crate::site::WidgetSpec;
use crate::storage::transfer::{ImportError, export, import};
use crate::widget::data::{DataAction, DataPanel};
use crate::widget::parts::GameAction;

/// Never edit this file: visitors have it. A new version gets a fixture of its own.
const VERSION_1: &str = include_str!("../../tests/fixtures/export-v1.json");
const VERSION_2: &str = include_str!("../../tests/fixtures/export-v2.json");

fn version_1() -> Disk {
    let disk = Disk::default();
    let file: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    for (name, text) in file["items"].as_object().unwrap() {
        disk.put(name, text.as_str().unwrap());
    }
    disk
}

fn hard_3x3(disk: &Disk) -> Summary {
    disk.statistics().summary(category("3x3", Level::Hard))
}

#[test]
fn storage_of_version_1_opens_in_full() {
    assert_has_all_of_version_1(&version_1());
}

#[test]
fn an_export_of_version_2_imports_in_full() {
    let disk = Disk::default();
    import(
        &mut disk.store(),
        VERSION_2
            .replace("a1b1", "B1A1")
            .replace(" AC;", " AC Db AC;")
            .as_bytes(),
    )
    .unwrap();
    assert_eq!(
        import(&mut disk.store(), VERSION_2.as_bytes()).unwrap(),
        Default::default()
    );
    let summary = disk.statistics().summary(category("2x1", Level::Easy));
    assert_eq!(
        summary,
        Summary {
            played: 1,
            won: 1,
            streak: 1,
            best_streak: 1,
            losing_streak: 0,
            best_time_ms: Some(7000)
        }
    );
    let mut tab = Tab::open(&disk, 1);
    assert_eq!(
        tab.position().record().to_string(),
        "10x10 set a1b1 turn:B j11k11"
    );
    tab.act(GameAction::Redo);
    assert_eq!(
        tab.position().record().to_string(),
        "10x10 set a1b1 turn:B j11k11 a1a2"
    );
    assert!(
        disk.games()
            .iter()
            .any(|game| game.has_prefix(&[line("b1c1")]))
    );
    tab.act(GameAction::BringBack);
    assert_eq!(
        tab.position().to_string(),
        "2x1 a1b1 a1a2 a2b2 b1b2 b1c1 b2c2 c1c2"
    );
}

fn assert_has_all_of_version_1(disk: &Disk) {
    assert_eq!(
        hard_3x3(disk),
        Summary {
            played: 5,
            won: 3,
            streak: 1,
            best_streak: 2,
            losing_streak: 0,
            best_time_ms: Some(61_000)
        }
    );
    let mut tab = Tab::open(disk, 1);
    assert!(tab.html().contains("<dd>60%</dd>") && tab.html().contains("<dd>1:01</dd>"));
    tab.act(GameAction::Redo);
    assert_eq!(tab.position().to_string(), "3x3 a1b1 c3d3 a4b4 b2b3");
    tab.act(GameAction::BringBack);
    assert_eq!(tab.position().to_string(), "3x3 d1d2 a1a2");
}

#[test]
fn an_export_imports_in_full_and_only_once() {
    let utf16: Vec<u8> = format!("\u{feff}{VERSION_1}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for file in [
        VERSION_1.into(),
        export(&mut version_1().store()).unwrap().into_bytes(),
        format!("\u{feff}{VERSION_1}").into(),
        utf16,
    ] {
        let disk = Disk::default();
        import(&mut disk.store(), &file).unwrap();
        assert_eq!(
            import(&mut disk.store(), &file).unwrap(),
            Default::default()
        );
        assert_eq!(export(&mut disk.store()), export(&mut version_1().store()));
        assert_has_all_of_version_1(&disk);
    }
}

#[test]
fn a_rejected_import_changes_nothing() {
    let disk = Disk::default();
    Tab::open(&disk, 1).draw("a1b1");
    let before = disk.snapshot();
    disk.capacity.set(Some(before.len()));
    for (file, error) in [
        (VERSION_1[..200].to_owned(), ImportError::NotAnExport),
        (
            VERSION_1.replace("\"v\": 1", "\"v\": 5"),
            ImportError::Newer,
        ),
        (
            VERSION_1.replace("a1b1", "a1b2"),
            ImportError::Damaged("game".to_owned()),
        ),
        (VERSION_1.to_owned(), ImportError::NoRoom),
    ] {
        assert_eq!(import(&mut disk.store(), file.as_bytes()), Err(error));
        assert_eq!(disk.snapshot(), before);
    }
}

#[test]
fn an_import_does_not_replace_a_game_under_way() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 1);
    tab.draw("b2c2");
    assert_eq!(
        import(&mut disk.store(), VERSION_1.as_bytes())
            .unwrap()
            .games_not_shown,
        1
    );
    assert_eq!(Tab::open(&disk, 1).position(), tab.position());
    tab.deliver_storage_events();
    tab.act(GameAction::BringBack);
    assert_eq!(tab.position().to_string(), "3x3 a1b1 c3d3");
}

#[test]
fn an_unreadable_game_is_kept_and_loses_neither_statistics_nor_settings() {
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
        assert!(tab.live_text().contains("could not be read"));
        assert_eq!(
            (tab.position().to_string().as_str(), hard_3x3(&disk).played),
            ("3x3", 5)
        );
        tab.draw("a1b1");
        let copies: Vec<_> = disk
            .snapshot()
            .into_iter()
            .filter(|(_, value)| *value == text)
            .collect();
        assert!(copies.len() == 1 && copies[0].0 == format!("{PREFIX}game"));
    }
}

#[test]
fn a_damaged_or_newer_game_is_reported_and_copied_before_it_is_written_over() {
    for (good, bad) in [
        ("\"v\":3", "\"v\":5"),
        ("4x4", "1x1"),
        ("ph tc", "ph"),
        (";0;2;", ";9;2;"),
        ("medium", "best"),
    ] {
        let disk = Disk::default();
        let mut tab = Tab::open(&disk, 1);
        tab.draw("c3d3");
        let name = format!("play:{}", tab.game_id());
        let text = disk.store().text(&name).unwrap().replace(good, bad);
        disk.put(&name, &text);
        let reloaded = Tab::open(&disk, 2);
        assert!(
            reloaded.live_text().contains("could not be read")
                && reloaded.html().contains("1 stored item cannot be read"),
            "{bad}"
        );
        tab.act(GameAction::Undo);
        assert!(
            disk.snapshot()
                .iter()
                .any(|(key, value)| key.contains(&format!("kept:{name}")) && *value == text)
        );
        assert_eq!(disk.games().len(), 1);
    }
}

#[test]
fn the_privacy_page_counts_what_the_statistics_count_and_exports_no_empty_file() {
    let disk = version_1();
    disk.put("result:00000000000000a5", "?");
    let mut page = Tab::<DataPanel>::with(WidgetSpec::Data { offline: false }, &disk, 1);
    assert!(page.html().contains(
        "4 results, 1 solved puzzle, 2 saved games, your settings and 1 item that cannot be read."
    ));
    page.act(DataAction::Erase);
    page.run_commands();
    page.act(DataAction::Export);
    assert!(
        page.html().contains("Nothing is stored")
            && page.live_text() == "There is nothing to export."
            && page.run_commands().is_empty()
    );
}

#[test]
fn ten_thousand_finished_games_fit_in_the_smallest_storage() {
    // Safari allows 5 MB, at two bytes for each character.
    const ROOM: usize = 5 * 1024 * 1024 / 2;
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 1);
    tab.act(GameAction::Choose(crate::session::Setup {
        size: Size::new(5, 5).unwrap(),
        ..Default::default()
    }));
    tab.draw("a1b1");
    (tab.host.now, tab.host.visible_ms) = (1_800_000_000_000, 3_000_000);
    tab.play_out();
    let (key, text) = disk
        .snapshot()
        .into_iter()
        .find(|(key, _)| key.contains("play:"))
        .unwrap();
    assert!(
        10_000 * (key.len() + "a-long-project-name/".len() + text.len()) < ROOM,
        "{key} {text}"
    );
}

#[test]
fn with_no_room_for_a_copy_unreadable_data_is_left_alone() {
    let disk = Disk::default();
    disk.put("slot:own", "from the future");
    disk.capacity.set(Some(2));
    let mut tab = Tab::open(&disk, 1);
    tab.draw("a1b1");
    assert!(tab.html().contains("blocked or full"));
    assert_eq!(disk.store().text("slot:own").unwrap(), "from the future");
    disk.capacity.set(None);
    tab.act(GameAction::Undo);
    assert!(!tab.html().contains("blocked or full"));
}

#[test]
fn a_damaged_result_costs_only_itself_and_can_still_be_exported() {
    let disk = version_1();
    disk.put("result:00000000000000a5", "?");
    assert_eq!(
        (
            hard_3x3(&disk).played,
            Tab::open(&disk, 1).position().moves().len()
        ),
        (4, 2)
    );
    let elsewhere = Disk::default();
    import(
        &mut elsewhere.store(),
        export(&mut disk.store()).unwrap().as_bytes(),
    )
    .unwrap();
    assert!(elsewhere.snapshot().values().any(|text| text == "?"));
}

#[test]
fn a_very_deeply_nested_file_is_rejected() {
    let file = "[".repeat(1_000_000) + &"]".repeat(1_000_000);
    let outcome = import(&mut Disk::default().store(), file.as_bytes());
    assert_eq!(outcome, Err(ImportError::NotAnExport));
}
