//! Tests of games with two to four players, of the players' names, and of a `game` block's options.

use engine::rules::Record;

use super::browser::*;
use super::support::*;
use crate::Level;
use crate::session::{Controller, Game, Pen, Roster, Setup, link};
use crate::site::{GameBlock, Mode, WidgetSpec};
use crate::storage::transfer::{export, import};
use crate::view::Field;
use crate::view::text;
use crate::widget::parts::{GameAction, ReviewAction};
use crate::widget::play::{Action, MenuAction};
use crate::widget::{Input, Shortcut};

const VERSION_3: &str = include_str!("../../tests/fixtures/export-v3.json");

fn of_block(block: &GameBlock, disk: &Disk) -> Tab {
    let mut options = block.options().unwrap();
    options.save = Some("block".to_owned());
    Tab::with(WidgetSpec::Game(options.into()), disk, 1)
}

fn names(names: &[&str]) -> Option<Vec<String>> {
    Some(names.iter().map(|&name| name.to_owned()).collect())
}

fn name(tab: &mut Tab, pen: Pen, name: &str) {
    tab.send(Input::Edited(Field::Name(pen), name.to_owned()));
}

#[test]
fn four_people_and_computers_take_turns_and_the_game_is_not_counted() {
    let disk = Disk::default();
    let block = GameBlock {
        players: Some(4),
        names: names(&["Ada", "Ben"]),
        ..GameBlock::default()
    };
    let mut tab = of_block(&block, &disk);
    tab.draw("a1b1");
    assert!(
        tab.live_text()
            .ends_with("Score: Ada 0, Ben 0, Mo3 0, Mo4 0. Ben’s turn.")
    );
    tab.draw("c3d3");
    let lines = tab.record().lines();
    let replies = format!("Mo3 drew {}. Mo4 drew {}.", lines[2], lines[3]);
    assert!(tab.live_text().starts_with(&replies), "{}", tab.live_text());
    tab.act(GameAction::Undo);
    assert_eq!(tab.record().to_string(), "4x4 4p a1b1");
    tab.play_out();
    assert_eq!((tab.record().moves().len(), disk.played()), (40, 0));
}

#[test]
fn a_name_that_is_typed_after_the_end_is_for_the_next_game() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 1);
    name(&mut tab, Pen::Purple, "Ada");
    tab.play_out();
    for typed in ["C", "Cy"] {
        name(&mut tab, Pen::Purple, typed);
    }
    tab.draw("a1b1");
    let mut games: Vec<_> = (disk.games().iter())
        .map(|game| (game.state().is_over(), game.names.list().concat()))
        .collect();
    games.sort();
    assert_eq!(games, [(false, "Cy".to_owned()), (true, "Ada".to_owned())]);
}

#[test]
fn a_game_in_which_the_visitor_never_had_a_turn_is_no_loss() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 1);
    tab.act(GameAction::Choose(Setup {
        size: "1x4".parse().unwrap(),
        edges: engine::rules::Edges::Swedish,
        lineup: Setup::default().lineup.started_by(Pen::Teal),
        ..Setup::default()
    }));
    tab.run_commands();
    assert!(tab.record().state().is_over() && disk.played() == 0);
}

#[test]
fn with_more_than_two_the_computer_is_hard_at_most_and_help_says_why_it_is_missing() {
    let mut tab = Tab::open(&Disk::default(), 1);
    let lineup = Setup::default().lineup.for_players(3);
    tab.act(GameAction::Choose(Setup {
        level: Level::Expert,
        lineup,
        ..Setup::default()
    }));
    assert_eq!(
        tab.host.store.read("settings"),
        Ok(Some(Setup {
            level: Level::Hard,
            lineup,
            ..Setup::default()
        }))
    );
    tab.act(Action::Hint);
    assert!(tab.html().contains("<p>Hints need a game for two"));
    tab.act(Action::ToggleOverlay);
    assert!(
        tab.html()
            .contains("The long chain rule is only for two players.")
    );
    tab.play_out();
    tab.act(ReviewAction::Toggle);
    assert!(tab.html().contains("<p>Review needs a game for two"));
}

#[test]
fn a_name_is_kept_after_its_game_and_hidden_while_the_computer_has_that_colour() {
    let disk = Disk::default();
    let (mut tab, mut other) = (Tab::open(&disk, 1), Tab::open(&disk, 2));
    let with_a_friend = GameAction::Choose(Setup {
        lineup: friends(),
        ..Setup::default()
    });
    tab.act(with_a_friend);
    tab.draw("a1b1");
    name(&mut tab, Pen::Teal, "Ben");
    other.deliver_storage_events();
    assert!(other.html().contains("Ben’s turn") && other.position() == tab.position());
    tab.act(GameAction::Choose(Setup::default()));
    assert!(!tab.html().contains("Ben"));
    let mut reloaded = Tab::open(&disk, 3);
    reloaded.act(with_a_friend);
    assert!(reloaded.html().contains("<span>Ben</span>"));
}

#[test]
fn a_name_is_only_text_and_survives_an_export() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 1);
    name(&mut tab, Pen::Purple, " <i>;\"\u{202e}\n\u{1}{ $name }\\ ");
    tab.play_out();
    let elsewhere = Disk::default();
    import(
        &mut elsewhere.store(),
        export(&mut disk.store()).unwrap().as_bytes(),
    )
    .unwrap();
    let html = Tab::open(&elsewhere, 2).html();
    assert!(
        html.contains("<span>&lt;i&gt;;&quot;{ $name }\\</span>"),
        "{html}"
    );
}

#[test]
fn names_that_begin_alike_get_different_labels_in_their_boxes() {
    let block = GameBlock {
        names: names(&["Christopher", "Christina", "Alexandra", "Omar"]),
        ..GameBlock::default()
    };
    let options = block.options().unwrap();
    let roster = Roster {
        lineup: options.setup.lineup,
        names: &options.names,
        level: options.setup.level,
    };
    let labels: Vec<_> = roster
        .by_pen()
        .map(|seat| text::short_name(roster, seat))
        .collect();
    assert_eq!(labels, ["Ch1", "Ch2", "Ale", "Omar"]);
}

#[test]
fn an_export_of_version_3_imports_in_full() {
    let disk = Disk::default();
    import(&mut disk.store(), VERSION_3.as_bytes()).unwrap();
    let mut tab = Tab::open(&disk, 1);
    assert_eq!(tab.record().to_string(), "2x2 3p swedish b1b2");
    assert!(tab.html().contains("<span>Ada</span>") && tab.html().contains("Ben; Jr’s turn"));
    assert_eq!(disk.games().iter().filter_map(Game::result).count(), 1);
    assert_eq!(
        disk.statistics()
            .summary(category("1x1 icelandic", Level::Casual))
            .won,
        1
    );
    assert!(
        tab.html()
            .contains(r#"aria-label="Sound" aria-pressed="true""#)
    );
    tab.act(GameAction::New);
    assert_eq!(tab.record().to_string(), "6x8 4p");
}

#[test]
fn a_link_keeps_who_is_a_computer_and_who_starts() {
    let record: Record = "6x8 4p icelandic b2c2".parse().unwrap();
    let lineup = friends()
        .for_players(4)
        .with(Pen::Amber, Controller::Computer)
        .started_by(Pen::Crimson);
    let setup = Setup {
        lineup,
        ..Setup::default()
    }
    .on(record.state());
    let fragment = link::write(&record, setup, 1);
    assert_eq!(
        fragment,
        "position=6x8,4p,icelandic,b2c2&mode=friend&cpu=amber&starts=crimson"
    );
    assert_eq!(
        link::read(&fragment, Setup::default()).unwrap().setup,
        setup
    );
    for invalid in ["position=2x2&starts=amber", "position=2x2,3p&cpu=purple"] {
        assert!(link::read(invalid, Setup::default()).is_err(), "{invalid}");
    }
}

#[test]
fn a_bare_link_gives_the_visitor_the_next_line_whatever_the_number_of_players() {
    for link in ["position=3x3,3p,a1b1", "position=3x3,4p,a1b1,b1c1,c1d1"] {
        assert!(
            Tab::at(link, &Disk::default(), 1)
                .live_text()
                .ends_with("Your turn."),
            "{link}"
        );
    }
}

#[test]
fn a_blocks_games_begin_at_its_position_with_the_visitor_to_move() {
    let disk = Disk::default();
    let block = GameBlock {
        position: Some("3x3 swedish b2c2".to_owned()),
        ..GameBlock::default()
    };
    let mut tab = of_block(&block, &disk);
    assert!(tab.html().contains("Your turn") && !tab.can("Undo"));
    tab.play_out();
    tab.act(GameAction::New);
    assert_eq!(
        (tab.position().to_string().as_str(), disk.played()),
        ("3x3 swedish b2c2", 0)
    );
}

#[test]
fn a_block_without_hints_offers_none_in_the_menu_or_by_shortcut() {
    let block = GameBlock {
        hints: Some(false),
        ..GameBlock::default()
    };
    let mut tab = of_block(&block, &Disk::default());
    tab.act(MenuAction::Toggle);
    assert!(!tab.html().to_lowercase().contains("hint") && !tab.html().contains("Show chains"));
    tab.send(Input::Shortcut(Shortcut::Hint));
    tab.run_commands();
    assert_eq!(tab.live_text(), "Hints are off in this game.");
}

#[test]
fn a_blocks_identity_ignores_hints_but_changes_with_the_number_of_players() {
    let old = GameBlock {
        mode: Some(Mode::Friend),
        hints: Some(false),
        ..GameBlock::default()
    };
    assert_eq!(
        old.identity("a.html"),
        r#"["a.html","4x4","friend","medium","purple"]"#
    );
    assert_ne!(
        GameBlock {
            players: Some(3),
            ..old.clone()
        }
        .identity("a.html"),
        old.identity("a.html")
    );
}
