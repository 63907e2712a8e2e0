//! Tests of the analysis board: values, variations, saved studies and the position editor.

use proptest::prelude::*;

use super::browser::*;
use super::support::*;
use crate::site::{AnalysisOptions, Bundle, PageUrls, WidgetSpec};
use crate::storage::transfer::{export, import};
use crate::view::{Cursor, Direction, Field, Hook};
use crate::widget::analysis::Analysis;
use crate::widget::{BoardInput, Command, Input, Step, Widget};
use crate::{Level, Line};

pub fn open(disk: &Disk, seed: u64) -> Tab<Analysis> {
    set_locale(&english_table(Bundle::Widgets));
    let places = PageUrls {
        game: Some("/".to_owned()),
        ..PageUrls::default()
    };
    let options = AnalysisOptions {
        tree: "2x2".to_owned(),
        save: "own".to_owned(),
        opens_links: true,
        places,
    };
    Tab::with(WidgetSpec::Analysis(options), disk, seed)
}

/// Opens the analysis board and pastes `text` into it.
pub fn with(text: &str) -> Tab<Analysis> {
    let mut tab = open(&Disk::default(), 1);
    tab.send(Input::Typed(text.to_owned()));
    tab
}

fn values(tab: &Tab<Analysis>) -> Vec<(Line, i8)> {
    let view = tab.widget.view();
    let valued = elements(&view).into_iter().filter_map(|element| {
        Some((
            line(element.get("data-line")?),
            element.get("data-value")?.parse().unwrap(),
        ))
    });
    valued.collect()
}

/// Returns the tree of variations as the Copy as text button gives it.
fn text(tab: &mut Tab<Analysis>) -> String {
    tab.click("Copy as text");
    let copied = |command| {
        if let Command::Copy(text) = command {
            Some(text)
        } else {
            None
        }
    };
    tab.run_commands()
        .into_iter()
        .filter_map(copied)
        .next_back()
        .unwrap()
}

#[test]
fn every_value_agrees_with_brute_force_and_they_come_best_first() {
    let mut solver = engine::search::Solver::default();
    for Row {
        position,
        value,
        best,
    } in rows(EXACT).step_by(12)
    {
        let mut tab = with(&position.to_string());
        let mut order: Vec<(Line, i8)> = Vec::new();
        while tab.step().is_some() {
            let fresh: Vec<_> = values(&tab)
                .into_iter()
                .filter(|found| !order.contains(found))
                .collect();
            order.extend(fresh);
        }
        assert!(
            order.len() == position.legal_lines().count()
                && order.is_sorted_by_key(|&(_, value)| -value),
            "{position}"
        );
        for (line, shown) in order {
            assert_eq!(shown == value, best.contains(line), "{position} {line}");
            assert_eq!(solver.line_value(position.board(), line), Ok(shown));
        }
    }
}

#[test]
fn a_lines_label_shows_the_final_margin_and_its_data_attribute_holds_the_value() {
    let mut tab = with("3x1 a1b1 a1a2 a2b2 b1b2 b1c1 c1d1 b2c2 c2d2");
    assert!(tab.shows("c1 to c2, not drawn, not proven") && values(&tab).is_empty());
    tab.run_commands();
    assert_eq!(values(&tab), [(line("c1c2"), 2), (line("d1d2"), -2)]);
    assert!(tab.shows("<text>+3</text>") && tab.shows("<text>−1</text>"));
    assert_eq!(tab.live_text(), "Every line is proven. P2 wins 3–0: c1c2.");
}

#[test]
fn the_board_searches_until_it_is_stopped_or_hidden_and_never_cancels_a_request() {
    let mut tab = with("5x5");
    let asks = |tab: &mut Tab<Analysis>| {
        let commands: Vec<_> = std::iter::from_fn(|| tab.step()).take(12).collect();
        assert!(
            !commands
                .iter()
                .any(|command| matches!(command, Command::CancelRequest(_)))
        );
        commands.len() == 12
    };
    assert!(asks(&mut tab) && tab.shows("Thinking. Lines proven: 0 of 60."));
    tab.tap(line("a1b1"));
    tab.click("Stop");
    assert!(!asks(&mut tab) && tab.shows("Stopped."));
    tab.click("Think");
    assert!(asks(&mut tab));
    tab.send(Input::Hidden);
    assert!(!asks(&mut tab));
}

#[test]
fn the_board_says_why_it_has_no_values() {
    for (game, engine, reason) in [
        ("10x10", Some(false), "still too many possibilities"),
        ("3x3", None, "The engine could not load."),
        ("3x3 3p", Some(false), "With more than two players"),
    ] {
        let mut tab = with(game);
        tab.engine_is_weakened = engine;
        tab.run_commands();
        assert!(tab.shows(reason) && values(&tab).is_empty(), "{game}");
    }
}

#[test]
fn variations_and_comments_survive_a_reload_and_reach_another_window() {
    let disk = Disk::default();
    let mut tab = open(&disk, 1);
    tab.draw("a1b1 b1c1");
    let mut other = open(&disk, 2);
    tab.send(Input::TreeStep(Step::Back));
    tab.tap(line("b2c2"));
    tab.send(Input::Edited(Field::Comment, "<b> }".to_owned()));
    other.deliver_storage_events();
    for (tab, place) in [
        (&mut other, "2x2 a1b1 b1c1"),
        (&mut open(&disk, 3), "2x2 a1b1 b2c2"),
    ] {
        assert_eq!(tab.position().to_string(), place);
        assert!(tab.html().contains("&lt;b&gt; }") && !tab.html().contains("<b> }"));
        assert_eq!(text(tab), r"2x2 a1b1 b1c1 (b2c2 {<b> \}})");
    }
    tab.send(Input::TreeStep(Step::PreviousVariation));
    assert!(
        tab.live_text()
            .starts_with("Line 2: P2 drew b1c1. Other lines here: b2c2.")
    );
}

#[test]
fn a_variation_can_be_promoted_deleted_and_brought_back() {
    let mut tab = with("2x2 a1b1 b1c1 (b2c2 {x} a3b3)");
    tab.send(Input::TreeStep(Step::NextVariation));
    tab.click("Make main line");
    assert_eq!(text(&mut tab), "2x2 a1b1 b2c2 {x} (b1c1) a3b3");
    tab.click("Delete from here");
    assert_eq!(text(&mut tab), "2x2 a1b1 b1c1");
    tab.click("Undo");
    assert_eq!(text(&mut tab), "2x2 a1b1 b2c2 {x} (b1c1) a3b3");
}

#[test]
fn a_deletion_can_be_undone_after_navigating_and_a_new_move_is_kept() {
    let mut tab = with("2x2 a1b1 b1c1 b2c2");
    tab.click("Back");
    tab.click("Delete from here");
    tab.click("Back");
    tab.tap(line("a1b1"));
    assert!(tab.shows("2 lines deleted."));
    tab.click("Undo");
    assert_eq!(text(&mut tab), "2x2 a1b1 b1c1 b2c2");
    tab.click("Delete from here");
    tab.tap(line("a3b3"));
    tab.click("Undo");
    assert_eq!(text(&mut tab), "2x2 a1b1 b1c1 (a3b3) b2c2");
}

#[test]
fn a_study_from_a_link_is_saved_whatever_replaces_it() {
    let replacements: [fn(&mut Tab<Analysis>); 2] = [
        |tab| tab.send(Input::Typed("2x2 {Mine}".to_owned())),
        |tab| tab.click(": 2x2 {Mine} (lines: 0, comments: 1)"),
    ];
    for replace in replacements {
        let disk = Disk::default();
        let mut tab = open(&disk, 1);
        tab.send(Input::Edited(Field::Comment, "Mine".to_owned()));
        tab.send(Input::Link(
            "study=2x1+a1b1+_7BGood_7D+a1a2&at=1".to_owned(),
        ));
        replace(&mut tab);
        let mut reloaded = open(&disk, 2);
        assert_eq!(text(&mut reloaded), "2x2 {Mine}");
        assert!(reloaded.shows("2x1 a1b1 {Good} a1a2 (lines: 2, comments: 1)"));
    }
}

#[test]
fn a_finished_game_opens_its_review_and_a_link_can_return_to_any_move() {
    assert!(!with("2x1 a1b1").can("Review"));
    let mut tab = with("2x1 a1b1 a1a2 a2b2 b1b2 b1c1 c1c2 b2c2");
    tab.click("Start");
    tab.click("Review");
    let Some(Command::Navigate(url)) = tab.host.commands.pop() else {
        panic!("it went nowhere")
    };
    let mut game = Tab::at(url.strip_prefix("/#").unwrap(), &Disk::default(), 2);
    game.run_commands();
    assert!(game.shows("Try again from here") && game.record().moves().len() == 7);
    assert!(!game.shows("Back to my game"));
    game.click("Review");
    assert!(game.shows("Back to my game"));
    tab.send(Input::Link("position=2x1,a1b1,a1a2,a2b2&at=1".to_owned()));
    assert_eq!(tab.record().to_string(), "2x1 a1b1");
}

#[test]
fn a_link_or_a_paste_loses_no_earlier_analysis_and_an_invalid_one_changes_nothing() {
    let disk = Disk::default();
    let mut tab = open(&disk, 1);
    tab.send(Input::Edited(Field::Comment, "Mine".to_owned()));
    tab.send(Input::Typed(";b[haa];b[vaa]".to_owned()));
    assert!(tab.shows("That cannot be opened: turn 2") && tab.shows("Mine"));
    tab.send(Input::Link("position=2x1,a1b1".to_owned()));
    tab.send(Input::LinkGone);
    assert_eq!(text(&mut tab), "2x2 {Mine}");
    tab.send(Input::Link("position=2x1,a1b1".to_owned()));
    tab.tap(line("a1a2"));
    let mut reloaded = open(&disk, 2);
    assert_eq!(
        (&tab.fragment, text(&mut reloaded).as_str()),
        (&None, "2x1 a1b1 a1a2")
    );
    reloaded.click(": 2x2 {Mine} (lines: 0, comments: 1)");
    assert_eq!(text(&mut open(&disk, 3)), "2x2 {Mine}");
}

#[test]
fn an_imported_analysis_is_kept_beside_one_that_has_since_changed() {
    let disk = Disk::default();
    let mut tab = open(&disk, 1);
    tab.send(Input::Edited(Field::Comment, "Old".to_owned()));
    let file = export(&mut disk.store()).unwrap();
    tab.send(Input::Edited(Field::Comment, "New".to_owned()));
    let added = [(); 2].map(|()| {
        import(&mut disk.store(), file.as_bytes())
            .unwrap()
            .added
            .studies
    });
    let tab = open(&disk, 2);
    assert!(added == [1, 0] && tab.shows("2x2 {Old}") && tab.shows("New"));

    // The copy is edited too, and the file brings it back once more.
    let store = disk.store();
    let copy = store.names().into_iter().max().unwrap();
    let edited = store.text(&copy).unwrap().replace("Old", "Newer");
    disk.put(&copy, &edited);
    let again = import(&mut disk.store(), file.as_bytes()).unwrap();
    assert_eq!(again.added.studies, 1);
}

#[test]
fn an_analysis_that_another_window_damages_is_not_called_erased() {
    let disk = Disk::default();
    let mut tab = open(&disk, 1);
    tab.send(Input::Edited(Field::Comment, "One\ttwo".to_owned()));
    assert_eq!(text(&mut tab), "2x2 {One two}");
    let name = disk.store().names().into_iter().max().unwrap();
    disk.put(&name, "damaged");
    tab.send(Input::Shortcut(crate::widget::Shortcut::Escape));
    assert!(tab.shows("could not be read"), "{}", tab.html());
}

#[test]
fn the_editor_says_why_a_position_is_impossible() {
    let mut tab = open(&Disk::default(), 1);
    tab.click("Set up a position");
    tab.send(Input::Edited(Field::Rows, "1".to_owned()));
    tab.draw("a1b1 a1a2 a2b2 b1b2 c1c2 c1c2");
    tab.click("Analyse it");
    assert!(tab.shows("Not possible yet: box a1 has four sides, so it needs an owner."));
    for input in [
        BoardInput::FocusCell(Cursor::on(line("a1b1"))),
        BoardInput::Step(Direction::Down),
        BoardInput::Draw,
        BoardInput::Draw,
    ] {
        tab.send(Input::Board(input));
    }
    tab.click("P2 to move");
    tab.click("Analyse it");
    assert_eq!(text(&mut tab), "2x1 set a1b1 a1a2 b1b2 a2b2 a1:B turn:B");
}

#[test]
fn the_editor_leaves_each_player_their_boxes_whoever_began() {
    for (starts, owner) in [("purple", "B"), ("teal", "A")] {
        let mut tab = with(&format!(
            "#position=2x1,a1b1,a1a2,a2b2,b1b2&mode=friend&starts={starts}"
        ));
        tab.click("Set up a position");
        tab.click("Analyse it");
        assert!(
            text(&mut tab).ends_with(&format!("a1:{owner} turn:{owner}")),
            "{starts}"
        );
    }
}

#[test]
fn play_from_here_is_at_the_chosen_level_and_spares_the_visitors_own_game() {
    let disk = Disk::default();
    Tab::open(&disk, 1).draw("a1b1");
    let mut tab = open(&disk, 2);
    tab.send(Input::Typed("3x3 set a1b1 turn:B".to_owned()));
    tab.send(Input::Edited(Field::Level, Level::Skilled.key().to_owned()));
    tab.click("Play");
    let Some(Command::Navigate(url)) = tab.host.commands.pop() else {
        panic!("it went nowhere")
    };
    let game = Tab::at(url.strip_prefix("/#").unwrap(), &disk, 3);
    assert!(
        game.shows("Kit · Skilled") && game.shows("Your turn") && game.record() == tab.record()
    );
    assert_eq!(Tab::open(&disk, 4).position().moves().len(), 2);
}

#[test]
fn a_position_that_is_being_set_up_survives_a_reload_even_while_it_is_impossible() {
    let disk = Disk::default();
    let mut tab = open(&disk, 1);
    tab.click("Set up a position");
    tab.draw("a1b1 a1a2 b1b2 a2b2");
    tab.click("P2 to move");
    let mut reloaded = open(&disk, 2);
    reloaded.send(Input::Link(tab.fragment.clone().unwrap()));
    assert!(reloaded.shows("box a1 has four sides, so it needs an owner"));
    assert_eq!(reloaded.fragment, tab.fragment);

    let owned = tab.fragment.unwrap() + ",a1:B,k1k2,z9:A";
    reloaded.send(Input::Link(owned));
    reloaded.click("Analyse it");
    assert_eq!(
        reloaded.record().to_string(),
        "2x2 set a1b1 a1a2 b1b2 a2b2 a1:B turn:B"
    );
    assert_eq!(reloaded.fragment.unwrap_or_default(), "");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_use_leaves_a_study_that_reloads(steps in prop::collection::vec((0..4, any::<usize>()), 1..80)) {
        let disk = Disk::default();
        let mut tab = open(&disk, 1);
        for (kind, choice) in steps {
            let view = tab.widget.view();
            let hooks = elements(&view).into_iter().flat_map(|element| element.hooks.clone());
            let actions: Vec<_> = hooks.filter_map(|hook| if let Hook::OnClick(action) = hook { Some(action) } else { None }).collect();
            let lines: Vec<_> = position("3x2").legal_lines().collect();
            match kind {
                0 | 1 => tab.act(actions[choice % actions.len()]),
                2 => tab.tap(lines[choice % lines.len()]),
                _ => tab.send(Input::Edited([Field::Comment, Field::Columns][choice % 2], (choice % 4).to_string())),
            }
            tab.step();
            if !tab.shows("Setting up") {
                prop_assert_eq!(open(&disk, 2).record(), tab.record());
            }
        }
    }
}

#[test]
fn each_regions_nimstring_value_shows_when_it_is_asked_for() {
    let mut tab = with("3x3 b1b2 a2b2 b2c2 c1d1 d1d2 d2d3 c3d3 b3c3 a2a3 a3a4 a4b4 b4c4 c4d4");
    tab.run_commands();
    assert!(!tab.shows("∗"));
    tab.click("Show each region’s value");
    tab.run_commands();
    for text in [
        "1 box at a1: ∗1",
        "8 boxes from b1: ∗0",
        "Together: ∗1. P2 can win",
    ] {
        assert!(tab.shows(text), "{text}");
    }
    tab.draw("b1c1");
    assert!(tab.shows("☽, loony") && tab.shows("P1 may take all or hand some back"));
}

#[test]
fn whoever_takes_the_last_boxes_is_not_said_to_lose_control() {
    let mut tab = with("2x1 a1b1 b1c1 a2b2 b2c2 a1a2 c1c2");
    tab.click("Show each region’s value");
    tab.run_commands();
    assert!(tab.shows("2 boxes from a1") && !tab.shows("Together"));
}

#[test]
fn each_deletion_can_be_undone_after_other_work() {
    let mut tab = open(&Disk::default(), 1);
    tab.send(Input::Typed(
        "2x2 a1b1 {one} a1a2 {two} (b1c1 {side}) c1c2 {three}".to_owned(),
    ));
    tab.click("Delete from here");
    tab.click("Delete from here");
    tab.draw("c2c3");
    tab.send(Input::Edited(Field::Comment, "new".to_owned()));
    tab.send(Input::Typed("3x3 a1b1".to_owned()));
    tab.click("Undo");
    tab.click("Undo");
    tab.click("Copy as text");
    let Some(Command::Copy(text)) = tab.host.commands.pop() else {
        panic!("nothing was copied")
    };
    assert_eq!(
        text,
        "2x2 a1b1 {one} a1a2 {two} (b1c1 {side}) (c2c3 {new}) c1c2 {three}"
    );
}

#[test]
fn the_editor_can_undo_each_change_and_even_cancel() {
    let mut tab = open(&Disk::default(), 1);
    tab.click("Set up a position");
    tab.draw("a1b1 b1c1");
    let drawn = tab.fragment.clone();
    tab.click("Clear");
    tab.send(Input::Edited(Field::Columns, "1".to_owned()));
    (0..2).for_each(|_| tab.click("Undo"));
    assert_eq!(tab.fragment, drawn);
    tab.click("Cancel");
    tab.click("Undo");
    assert_eq!(tab.fragment, drawn);
}

#[test]
fn returning_from_a_review_restores_the_comments() {
    let disk = Disk::default();
    let mut tab = open(&disk, 1);
    tab.send(Input::Link(
        "study=1x1+a1b1+_7BMine_7D+a1a2+_28a2b2_29+a2b2+b1b2&at=1".to_owned(),
    ));
    tab.click("Review");
    let mut back = open(&disk, 2);
    back.send(Input::Link(
        "position=1x1,a1b1,a1a2,a2b2,b1b2&mode=friend&at=2".to_owned(),
    ));
    assert!(back.shows("Mine") && back.shows("Variation") && back.record().moves().len() == 2);
}

#[test]
fn two_windows_each_keep_their_own_current_move() {
    let disk = Disk::default();
    let mut one = open(&disk, 1);
    one.draw("a1b1 a1a2");
    let mut other = open(&disk, 2);
    other.click("Start");
    other.draw("c1c2");
    one.send(Input::Edited(Field::Comment, "Here".to_owned()));
    other.deliver_storage_events();
    assert_eq!(
        [one.record().to_string(), other.record().to_string()],
        ["2x2 a1b1 a1a2", "2x2 c1c2"]
    );
    assert!(export(&mut disk.store()).unwrap().contains("a1a2 {Here}"));
}
