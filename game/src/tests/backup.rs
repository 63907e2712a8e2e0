//! Tests that every export can be imported, that an export is offered when one is due, and that
//! pages report the stored items that they cannot read.

use super::browser::*;
use super::support::*;
use super::{analysis, archive, trainer};
use crate::Size;
use crate::session::{Controller, Lineup, Pen, Setup};
use crate::site::{GameOptions, WidgetSpec};
use crate::storage::SavedStudy;
use crate::storage::studies::{self};
use crate::storage::transfer::{export, import};
use crate::study::{MAX_COMMENT_CHARS, Study, Tree};
use crate::widget::Input;
use crate::widget::data::DataPanel;
use crate::widget::parts::GameAction;

const VERSION_4: &str = include_str!("../../tests/fixtures/export-v4.json");
const OFFER: &str = "Export a copy to keep your games safe";

fn play(tab: &mut Tab, games: usize) {
    tab.act(GameAction::Choose(Setup {
        size: Size::square(1),
        ..Setup::default()
    }));
    for _ in 0..games {
        tab.act(GameAction::New);
        tab.play_out();
    }
}

fn privacy(disk: &Disk) -> Tab<DataPanel> {
    Tab::with(WidgetSpec::Data { offline: false }, disk, 1)
}

#[test]
fn an_export_of_version_4_imports_in_full() {
    let disk = Disk::default();
    import(&mut disk.store(), VERSION_4.as_bytes()).unwrap();
    assert!(archive::open(&disk, 1).shows("Send your turn: Ada 0, Ben 0"));
    assert!(Tab::open(&disk, 1).shows("Ada’s turn") && analysis::open(&disk, 1).shows("Mine"));
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&export(&mut disk.store()).unwrap()), json(VERSION_4));
}

#[test]
fn an_import_that_does_not_fit_keeps_the_newest_games_and_reports_the_rest() {
    let (full, empty) = (Disk::default(), Disk::default());
    play(&mut Tab::open(&full, 1), 6);
    empty.capacity.set(Some(5));
    let mut tab = privacy(&empty);
    tab.send(Input::File(export(&mut full.store()).unwrap().into_bytes()));
    assert!(
        tab.shows("Imported 4 results") && tab.shows("no room for 2 results and 2 saved games"),
        "{}",
        tab.live_text()
    );
    let times = |disk: &Disk| {
        let mut times: Vec<_> = disk.games().iter().map(|game| game.played_at).collect();
        times.sort_unstable();
        times
    };
    assert_eq!(times(&empty), times(&full)[2..]);
}

/// Returns a privacy page that has begun to import 150 games into `disk`.
fn importing(disk: &Disk) -> Tab<DataPanel> {
    let full = Disk::default();
    play(&mut Tab::open(&full, 1), 150);
    let mut tab = privacy(disk);
    tab.send(Input::File(export(&mut full.store()).unwrap().into_bytes()));
    tab
}

#[test]
fn a_large_import_shows_its_progress_and_ends_whole() {
    let disk = Disk::default();
    let mut tab = importing(&disk);
    assert!(tab.shows("Importing…") && tab.html().contains("<progress"));
    tab.run_commands();
    assert!(tab.shows("Imported 150 results") && !tab.html().contains("<progress"));
    assert_eq!(disk.played(), 150);
}

#[test]
fn erasing_in_another_window_ends_an_import() {
    let disk = Disk::default();
    let mut tab = importing(&disk);
    while disk.games().is_empty() {
        tab.step();
    }
    assert!(disk.games().len() < 150);
    disk.store().erase();
    tab.run_commands();
    assert!(disk.snapshot().is_empty() && tab.shows("was erased"));
}

#[test]
fn the_longest_comments_in_chinese_can_be_exported_and_copied() {
    let mut tree = Tree::of(position("10x10").record());
    let lines: Vec<_> = Size::square(10).lines().iter().take(30).collect();
    for (first, second) in lines
        .iter()
        .flat_map(|first| lines.iter().map(move |second| (first, second)))
    {
        let at = tree.play(Tree::ROOT, *first).unwrap();
        let at = tree.play(at, *second).unwrap_or(at);
        tree.set_comment(at, &"棋".repeat(MAX_COMMENT_CHARS));
    }
    let (disk, other) = (Disk::default(), Disk::default());
    let (mut store, kept) = (
        disk.store(),
        SavedStudy {
            study: Study::of(tree),
            changed_at: 1,
            history: Vec::new(),
        },
    );
    for id in ["a", "b"] {
        store.write(&studies::name("own", id), &kept);
    }
    store.flush();
    let file = export(&mut store).unwrap();
    assert!(file.len() > 10 << 20);
    assert_eq!(
        import(&mut other.store(), file.as_bytes())
            .unwrap()
            .added
            .studies,
        2
    );
    let mut tab = analysis::open(&other, 1);
    tab.click("Copy link");
    assert!(tab.shows("too long for a link"));
    let text = crate::study::annotated::write(&kept.study.tree);
    assert!(
        crate::study::read(&text)
            .unwrap()
            .tree
            .contains(&kept.study.tree)
    );
}

#[test]
fn an_export_is_offered_once_there_is_something_to_lose_and_when_that_has_doubled() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 1);
    play(&mut tab, 5);
    assert!(!tab.shows(OFFER));
    play(&mut tab, 15);
    assert!(tab.shows(OFFER) && archive::open(&disk, 2).shows(OFFER));
    tab.click("Not now");
    play(&mut tab, 15);
    assert!(!tab.shows(OFFER));
    play(&mut tab, 10);
    tab.click("Export");
    assert!(tab.shows("Exported as") && !archive::open(&disk, 3).shows(OFFER));
}

#[test]
fn each_page_says_what_it_cannot_read() {
    let disk = Disk::default();
    for name in [
        "play:a",
        "study:own:a",
        "study:own:b",
        "try:a",
        "try:b",
        "mistake:a",
    ] {
        disk.put(name, "damaged");
    }
    assert!(archive::open(&disk, 1).shows("1 stored item cannot be read"));
    assert!(analysis::open(&disk, 1).shows("2 stored items cannot be read"));
    assert!(trainer::open(&disk).shows("3 stored items cannot be read"));
}

#[test]
fn the_computers_first_move_alone_stores_nothing() {
    let (disk, mut options) = (Disk::default(), GameOptions::default());
    options.setup.lineup = Lineup::of_two(Controller::Computer, Pen::Teal);
    let mut tab: Tab = Tab::with(WidgetSpec::Game(options.into()), &disk, 1);
    tab.run_commands();
    assert!(tab.record().moves().len() == 1 && disk.snapshot().is_empty());
    tab.act(GameAction::New);
    assert!(privacy(&disk).shows("Stored in this browser now: your settings."));
}

#[test]
fn an_edited_analysis_is_not_duplicated_or_reverted_by_an_earlier_export() {
    let (here, there, mut files) = (Disk::default(), Disk::default(), Vec::new());
    analysis::open(&here, 1).draw("a1b1 b1c1");
    for comment in [
        Some("Never play this"),
        Some("play this"),
        Some("Other"),
        None,
    ] {
        let mut tab = analysis::open(&here, 2);
        match comment {
            Some(comment) => tab.send(Input::Edited(
                crate::view::Field::Comment,
                comment.to_owned(),
            )),
            None => tab.click("Delete from here"),
        }
        files.extend(export(&mut here.store()));
        for file in files.iter().chain(files.iter().rev()) {
            for disk in [&here, &there] {
                import(&mut disk.store(), file.as_bytes()).unwrap();
            }
        }
        for disk in [&here, &there] {
            assert_eq!(export(&mut disk.store()).as_ref(), files.last());
        }
    }
}

#[test]
fn an_analysis_of_version_1_opens() {
    let disk = Disk::default();
    disk.put(
        "study:own:a",
        r#"{"v":1,"data":["5","2x2 a1b1 {Mine} a1a2","a1b1","teal"]}"#,
    );
    let tab = analysis::open(&disk, 1);
    assert!(tab.shows("Mine") && tab.record().to_string() == "2x2 a1b1");
}
