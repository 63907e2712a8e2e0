//! Tests of the labels and announcements that a screen reader gets.

use super::browser::*;
use super::support::*;
use crate::Level;
use crate::session::{Controller, Lineup, Pen, Setup};
use crate::site::Diagram;
use crate::view::{Cursor, text};
use crate::widget::parts::GameAction;
use crate::widget::play::typed_line;
use crate::widget::{BoardInput, Input};

#[test]
fn a_key_acts_on_the_cell_that_the_reader_went_to() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.send(Input::Board(BoardInput::FocusCell(Cursor::on(line(
        "d1d2",
    )))));
    tab.send(Input::Board(BoardInput::Draw));
    assert_eq!(tab.position().to_string(), "4x4 d1d2");
}

#[test]
fn a_column_has_one_number_in_every_row() {
    let html = Tab::open(&Disk::default(), 1).html();
    for (cell, column) in [
        ("b1 to c1, not drawn", 4),
        ("Box b1, unclaimed, 0 of 4 sides", 4),
        ("c1 to c2, not drawn", 5),
    ] {
        assert!(
            html.contains(&format!(r#"aria-label="{cell}" aria-colindex="{column}""#)),
            "{cell}"
        );
    }
}

#[test]
fn the_score_is_spoken_once_a_round() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.tap(line("a1b1"));
    assert_eq!(tab.live_text(), "You drew a1b1.");
    tab.run_commands();
    assert!(
        tab.live_text()
            .ends_with(". Score: You 0, Mo 0. Your turn.")
    );
}

#[test]
fn undo_names_its_lines_and_a_new_game_its_opponent() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.act(GameAction::Choose(Setup {
        level: Level::Hard,
        ..Setup::default()
    }));
    assert!(
        tab.live_text()
            .starts_with("New game, 4×4, against Hard. Score")
    );
    tab.draw("a1b1");
    let reply = tab.position().moves()[1].line;
    tab.act(GameAction::Undo);
    assert_eq!(
        tab.live_text(),
        format!("Undone: a1b1 and {reply}. Score: You 0, Bea 0. Your turn.")
    );
    tab.act(GameAction::Choose(Setup {
        lineup: friends(),
        ..Setup::default()
    }));
    assert!(tab.live_text().starts_with("New game, 4×4, with a friend."));
}

#[test]
fn a_line_can_be_typed_as_it_is_spoken() {
    for typed in ["a1 to a2", "  A2  TO a1 ", "a1a2", "a1 a2"] {
        assert_eq!(typed_line::parse(typed), Ok(line("a1a2")), "{typed}");
    }
    for (typed, message_part) in [
        ("a1 to b2", "diagonal"),
        ("a1 or a2", "not a line"),
        ("a1 to a2 to a3", "not a line"),
    ] {
        assert!(
            typed_line::parse(typed)
                .unwrap_err()
                .to_string()
                .contains(message_part),
            "{typed}"
        );
    }
}

#[test]
fn a_boards_description_lists_each_players_boxes() {
    let game = position("3x1 a1b1 a1a2 a2b2 b1b2 b1c1 c1d1 b2c2 c2d2 d1d2 c1c2");
    let lineup = Lineup::of_two(Controller::Computer, Pen::Purple);
    assert!(
        text::describe(game.state(), lineup.into())
            .ends_with("drawn. You have boxes b1 and c1. Otto has box a1.")
    );
}

#[test]
fn each_step_of_a_diagram_names_its_new_lines_first() {
    let mut diagram = Diagram::new("2x1 a1b1 a1a2".parse().unwrap());
    diagram
        .add_step("a2b2 b1b2", "A note.".to_owned().into())
        .unwrap();
    let html = diagram.to_html();
    assert!(html.contains(
        r#"aria-label="A board of 2 by 1 boxes. Drawn: a1b1 and a1a2."><g aria-hidden="true">"#
    ));
    assert!(html.contains(r#"aria-label="Just drawn: b1b2 and a2b2. A board"#));
}
