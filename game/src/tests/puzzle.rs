//! Tests of the puzzle widget: checking moves, hints, the solution and stored progress.

use engine::rules::{Player, Position};
use engine::search::Solver;
use proptest::prelude::*;

use super::browser::*;
use super::support::*;
use crate::site::WidgetSpec;
use crate::widget::Input;
use crate::widget::puzzle::{Puzzle, PuzzleAction, PuzzleOptions};

pub fn open(disk: &Disk, position: Position, needed: u8, best: u8) -> Tab<Puzzle> {
    let [id, title, tags, prompt, explanation] =
        ["p", "T", "", "Win.", "Because."].map(str::to_owned);
    Tab::with(
        WidgetSpec::Puzzle(PuzzleOptions {
            id,
            position,
            needed,
            best,
            title,
            tags,
            prompt: prompt.into(),
            explanation: explanation.into(),
        }),
        disk,
        1,
    )
}

fn double_deal(disk: &Disk) -> Tab<Puzzle> {
    open(disk, position(&format!("{THREE_AND_SIX} a1a2")), 5, 7)
}

#[test]
fn a_wrong_line_is_refuted_with_its_cost_and_can_be_tried_again() {
    let disk = Disk::default();
    let mut tab = double_deal(&disk);
    tab.draw("b1b2 c1c2");
    assert!(tab.html().contains(
        "c1c2 costs 4 boxes, so now you can only reach 3, and you need 5. That’s one box too many"
    ));
    assert_eq!(
        (
            tab.position().is_over(),
            tab.position().score(Player::First)
        ),
        (true, 3)
    );
    tab.act(PuzzleAction::Retry);
    assert!(tab.position().to_string().ends_with("a1a2 b1b2"));
    tab.act(PuzzleAction::Hint);
    tab.run_commands();
    assert!(tab.live_text().starts_with("Hint: d1d2 hands back two"));
    assert!(disk.snapshot().is_empty());
}

#[test]
fn moves_that_the_computer_plays_out_are_not_attributed_to_the_visitor() {
    let mut tab = double_deal(&Disk::default());
    tab.draw("b1b2 c1c2");
    let live_text = tab.live_text();
    assert!(
        live_text.starts_with("The computer played it out for both sides. For you: d1d2"),
        "{live_text}"
    );
    assert!(
        live_text.contains("For itself: ") && !live_text.contains("drew"),
        "{live_text}"
    );
}

#[test]
fn the_boards_name_has_the_prompt_and_the_cursor() {
    let name = "Win. You need 5 boxes to win. Board, 3 by 3 boxes. Cursor on a1 to b1";
    assert!(
        double_deal(&Disk::default())
            .html()
            .contains(&format!("aria-label=\"{name}"))
    );
}

#[test]
fn early_taps_are_checked_in_turn_and_dropped_after_a_wrong_one() {
    let mut tab = double_deal(&Disk::default());
    tab.send(Input::EarlyTaps(
        ["b1b2", "c1c2", "a3a4"].map(tap_on).into(),
    ));
    tab.run_commands();
    assert!(tab.html().contains("c1c2 costs 4 boxes"));
    tab.act(PuzzleAction::Retry);
    tab.send(Input::Shown);
    assert!(tab.position().to_string().ends_with("a1a2 b1b2"));
}

#[test]
fn with_no_engine_a_puzzle_is_still_played_to_its_end() {
    let mut tab = double_deal(&Disk::default());
    tab.engine_is_weakened = None;
    tab.draw("b1b2 c1c2");
    assert!(tab.html().contains("could not check that line"));
    tab.draw("d1d2 a2a3");
    assert!(tab.position().is_over() && tab.html().contains("You needed 5 boxes."));
}

#[test]
fn the_solution_stops_on_its_key_line_goes_a_turn_at_a_time_and_is_not_progress() {
    let disk = Disk::default();
    let mut tab = double_deal(&disk);
    tab.click("Show solution");
    tab.run_commands();
    assert!(tab.position().to_string().ends_with("a1a2 b1b2"));
    assert!(
        tab.live_text()
            .ends_with("The key line is d1d2, which is marked. Because.")
    );
    assert!(tab.shows("d1 to d2, not drawn, marked"));
    for comment in [
        "Your line d1d2 hands back two to keep control.",
        "The computer takes 2 boxes. The computer’s line a2a3 opens a long chain of 6.",
        "You take 6 boxes. You win!",
    ] {
        tab.click("Next step");
        tab.run_commands();
        assert!(tab.shows(comment), "{}", tab.live_text());
    }
    assert!(!tab.can("Next step") && tab.shows("Because.") && disk.snapshot().is_empty());
}

#[test]
fn the_solution_is_not_spoken_as_lines_that_the_visitor_drew() {
    let mut tab = double_deal(&Disk::default());
    for (button, lines) in [
        ("Show solution", "Your side draws b1b2"),
        ("Next step", "Your side draws d1d2."),
        ("Next step", "The computer draws c1c2"),
    ] {
        tab.click(button);
        tab.run_commands();
        assert!(tab.live_text().starts_with(lines), "{}", tab.live_text());
    }
}

#[test]
fn with_no_engine_no_line_is_passed_off_as_the_solution() {
    let mut tab = double_deal(&Disk::default());
    tab.engine_is_weakened = None;
    tab.click("Show solution");
    tab.run_commands();
    assert!(tab.shows("could not work out") && !tab.shows("marked"));
}

#[test]
fn a_printed_puzzle_shows_its_starting_position() {
    let mut tab = double_deal(&Disk::default());
    assert!(!tab.shows("dab-on-paper"));
    tab.draw("b1b2");
    tab.act(PuzzleAction::Hint);
    tab.run_commands();
    let html = tab.html();
    let (_, on_paper) = html.split_once("dab-on-paper").unwrap();
    assert_eq!(on_paper.matches("dab-line drawn").count(), 14);
    assert!(!on_paper.contains("marked"));
}

#[test]
fn progress_is_stored_and_an_unreadable_item_is_kept() {
    let disk = Disk::default();
    disk.put("solved:p", "?");
    let mut tab = open(&disk, position("1x1 a1b1 a1a2 a2b2"), 1, 1);
    assert!(!tab.html().contains("dab-badge"));
    tab.draw("b1b2");
    assert!(double_deal(&disk).html().contains("dab-badge"));
    assert!(disk.snapshot().values().any(|text| text == "?"));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn exactly_the_lines_that_keep_the_goal_are_accepted(undrawn in 6..15usize, slack in 0..2u8, seed: u64) {
        let (start, mut solver) = (played_until(position("3x3").size(), undrawn, 5, seed), Solver::with_table_bits(10));
        let value = solver.value(start.board()).unwrap();
        let best = ((9 + start.lead(start.turn()) + value) / 2) as u8;
        prop_assume!(best > slack + start.score(start.turn()));
        for line in start.legal_lines() {
            let mut tab = open(&Disk::default(), start.clone(), best - slack, best);
            tab.tap(line);
            tab.run_commands();
            let keeps_goal = solver.line_value(start.board(), line).unwrap() >= value - 2 * slack as i8;
            prop_assert_eq!(!tab.html().contains("Not that one"), keeps_goal);
        }
    }
}
