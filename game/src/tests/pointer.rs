//! Tests of taps, drags and keyboard shortcuts. Points are in the drawing's units: a hundred from
//! dot to dot, with `a1` at the origin.

use super::browser::*;
use super::support::*;
use crate::session::Setup;
use crate::view::geometry::Point;
use crate::widget::parts::GameAction;
use crate::widget::play::MenuAction;
use crate::widget::{BoardInput, Input, Shortcut, Stroke};

const B2: Point = (100, 100);
const C2: Point = (200, 100);

fn tap(at: Point) -> Stroke {
    Stroke::new(at, at)
}

fn with_a_friend() -> Tab {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.act(GameAction::Choose(Setup {
        lineup: friends(),
        ..Setup::default()
    }));
    tab
}

fn after(strokes: &[Stroke]) -> String {
    let mut tab = with_a_friend();
    for &stroke in strokes {
        tab.send(Input::Board(BoardInput::Stroke(stroke)));
    }
    tab.position().to_string()
}

#[test]
fn a_drag_from_one_dot_to_the_next_draws_their_line() {
    for (from, to) in [(B2, C2), (C2, B2), ((80, 115), (170, 80)), (B2, (250, 130))] {
        assert_eq!(
            after(&[Stroke::new(from, to)]),
            "4x4 b2c2",
            "{from:?} {to:?}"
        );
    }
}

#[test]
fn a_drag_that_is_diagonal_too_long_or_off_the_board_draws_nothing() {
    for (from, to) in [
        (B2, (200, 200)),
        (B2, (300, 100)),
        ((0, 0), (-100, 0)),
        ((150, 150), (150, 250)),
        (B2, (i32::MAX, i32::MIN)),
    ] {
        assert_eq!(after(&[Stroke::new(from, to)]), "4x4", "{from:?} {to:?}");
    }
}

#[test]
fn two_taps_on_neighbouring_dots_draw_their_line() {
    assert_eq!(after(&[tap((110, 85))]), "4x4");
    assert_eq!(after(&[tap((110, 85)), tap((205, 130))]), "4x4 b2c2");
    assert_eq!(after(&[tap((400, 400)), tap(C2), tap(B2)]), "4x4 b2c2");
}

#[test]
fn a_held_dot_is_let_go_by_a_tap_on_it_or_on_a_line() {
    assert_eq!(after(&[tap(B2), tap(B2), tap(C2)]), "4x4");
    assert_eq!(after(&[tap(B2), tap_on("b2b3"), tap(C2)]), "4x4 b2b3");
}

#[test]
fn only_a_touch_that_starts_along_an_undrawn_line_prevents_scrolling() {
    let board = position("4x4 b1b2").board();
    let prevents_scrolling = |from, to| Stroke::new(from, to).may_become_a_drag(board);
    assert!(prevents_scrolling(B2, (100, 104)) && prevents_scrolling((85, 100), (90, 101)));
    assert!(
        !prevents_scrolling(B2, (100, 90))
            && !prevents_scrolling((150, 100), (150, 110))
            && !prevents_scrolling((0, 0), (0, -9))
    );
}

#[test]
fn dots_tapped_while_the_game_loads_make_their_line() {
    let mut tab = with_a_friend();
    tab.send(Input::EarlyTaps(vec![tap(B2), tap(C2), tap(B2)]));
    tab.send(Input::Board(BoardInput::Stroke(tap((100, 200)))));
    assert_eq!(tab.position().to_string(), "4x4 b2c2 b2b3");
}

#[test]
fn a_tap_on_a_dot_only_closes_an_open_menu() {
    let mut tab = with_a_friend();
    tab.act(MenuAction::Toggle);
    tab.send(Input::Board(BoardInput::Stroke(tap(B2))));
    assert!(!tab.html().contains("dab-menu-panel") && !tab.html().contains("dab-held"));
}

#[test]
fn a_shortcut_matches_its_letter_or_in_another_alphabet_its_physical_key() {
    for (key, code, shortcut) in [
        ("г", "KeyU", Some(Shortcut::Undo)),
        ("ν", "KeyN", Some(Shortcut::NewGame)),
        ("u", "KeyF", Some(Shortcut::Undo)),
        ("g", "KeyU", None),
        ("ü", "KeyH", None),
        ("ю", "Period", None),
    ] {
        assert_eq!(Shortcut::of_key(key, code), shortcut, "{key}");
    }
}
