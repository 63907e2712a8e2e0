//! Tests of hints, of the reasons given for moves, and of the review of a finished game.

use engine::Reply;
use engine::coach::{Mistake, Reason, Review};
use engine::opponent::Level;
use engine::search::Solver;
use engine::theory::{long_chains, loops};

use super::browser::*;
use super::support::*;
use crate::Player;
use crate::session::Setup;
use crate::view::advice;
use crate::widget::Input;
use crate::widget::parts::{GameAction, ReviewAction};
use crate::widget::play::Action;

#[test]
fn opened_chains_are_chains_and_opened_loops_are_loops() {
    for (text, counts) in [
        (THREE_AND_SIX.to_owned(), (2, 0)),
        (format!("{THREE_AND_SIX} a2a3"), (2, 0)),
        (LOOP_AND_CHAIN.to_owned(), (1, 1)),
        (format!("{LOOP_AND_CHAIN} b1b2"), (1, 1)),
    ] {
        let board = position(&text).board();
        assert_eq!((long_chains(board), loops(board)), counts, "{text}");
    }
}

#[test]
fn each_line_has_its_reason() {
    for (text, name, reason) in [
        ("3x3".to_owned(), "a1b1", Reason::Safe),
        (
            "3x3 a1b1 a1a2".to_owned(),
            "b1b2",
            Reason::SacrificesEarly(1),
        ),
        (
            "2x1 a1b1 b1c1 a2b2 b2c2".to_owned(),
            "b1b2",
            Reason::PairByItsMiddle,
        ),
        (THREE_AND_SIX.to_owned(), "a1a2", Reason::GivesFewest(3)),
        (THREE_AND_SIX.to_owned(), "a2a3", Reason::Gives(6)),
        (format!("{THREE_AND_SIX} a1a2"), "b1b2", Reason::Takes(1)),
        (format!("{THREE_AND_SIX} a1a2"), "d1d2", Reason::Declines),
        (
            format!("{THREE_AND_SIX} a1a2 b1b2"),
            "d1d2",
            Reason::HandsBack(2),
        ),
        (
            format!("{THREE_AND_SIX} a1a2 b1b2"),
            "c1c2",
            Reason::TakesAll,
        ),
        (LOOP_AND_CHAIN.to_owned(), "b1b2", Reason::OpensLoop(6)),
        (
            format!("{LOOP_AND_CHAIN} b1b2 a2b2 b2c2"),
            "b3b4",
            Reason::HandsBack(4),
        ),
    ] {
        assert_eq!(
            Reason::of(position(&text).board(), line(name)),
            reason,
            "{name} in {text}"
        );
    }
}

#[test]
fn a_hint_says_what_is_proven() {
    let game = position(&format!("{THREE_AND_SIX} a1a2 b1b2"));
    let best = line("d1d2");
    let hint = |at_least, value| {
        advice::hint(
            &game,
            best,
            &Reply {
                line: Some(best),
                at_least,
                value,
                ..Reply::default()
            },
        )
    };
    assert_eq!(
        hint(Some(4), Some(4)),
        "Hint: d1d2 hands back two to keep control. Proven best: with perfect play it wins 7–2."
    );
    assert!(hint(Some(0), None).ends_with("Proven to win, though there may be a bigger win."));
    assert!(hint(Some(-4), None).contains("Not proven") && hint(None, None).contains("Not proven"));
}

#[test]
fn a_review_finds_the_line_that_lost_and_leaves_the_unsolved_unknown() {
    let game = position(&format!(
        "{THREE_AND_SIX} a1a2 b1b2 c1c2 d1d2 a2a3 b2b3 c2c3 c3d3 c3c4 b3b4 a3a4"
    ));
    let (mut review, mut solver) = (Review::new(game.clone()), Solver::with_table_bits(10));
    while let Some(next) = review.next_to_solve() {
        let value = solver
            .value(next.board())
            .ok()
            .filter(|_| next.moves().len() >= 13);
        review.record(
            value,
            value.and_then(|value| solver.lines_reaching(next.board(), value).unwrap().first()),
        );
    }
    let greedy = Mistake {
        step: 15,
        played: game.moves()[15],
        better: line("d1d2"),
        cost: 4,
        lost_the_game: true,
    };
    assert_eq!(review.mistakes().collect::<Vec<_>>(), [greedy]);
    assert_eq!(
        [0, 12, 13, 16].map(|step| review.margin(step, Player::First)),
        [None, None, Some(5), Some(-3)]
    );
}

#[test]
fn a_hint_or_the_overlay_rules_out_a_best_time() {
    for (help, assisted) in [
        (Action::Hint, true),
        (Action::ToggleOverlay, true),
        (Action::ListOffers, false),
    ] {
        let disk = Disk::default();
        let mut tab = Tab::open(&disk, 1);
        tab.act(help);
        tab.play_out();
        assert_eq!(
            disk.games()[0].result().unwrap().assisted,
            assisted,
            "{help:?}"
        );
    }
}

#[test]
fn an_answer_that_comes_too_late_is_dropped() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.act(GameAction::Choose(Setup {
        level: Level::Expert,
        ..Setup::default()
    }));
    tab.tap(line("a1b1"));
    tab.act(GameAction::Undo);
    tab.act(Action::Hint);
    tab.act(GameAction::New);
    tab.run_commands();
    assert_eq!(tab.position().to_string(), "4x4");
    assert!(!tab.html().contains("Hint:"));
}

#[test]
fn a_puzzle_can_be_failed_later_even_if_every_first_line_is_right() {
    // Four single boxes, one in each corner, and any line gives one away.
    let corners = position("2x2 b1b2 b2b3 a2b2 b2c2").board();
    let mut solver = Solver::with_table_bits(10);
    assert_eq!(solver.lines_reaching(corners, 0), Ok(corners.open()));
    assert_eq!(
        engine::coach::can_be_failed(&mut solver, corners, 0),
        Ok(true)
    );
}

fn review_of_a_link(settings: &str) -> String {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.send(Input::Link(format!(
        "position={THREE_AND_SIX} a1a2 b1b2 c1c2 d1d2 a2a3 b2b3 c2c3 c3d3 c3c4 b3b4 a3a4{settings}"
    )));
    tab.act(ReviewAction::Toggle);
    tab.run_commands();
    tab.html()
}

#[test]
fn a_review_does_not_attribute_a_links_moves_to_the_visitor() {
    let review = review_of_a_link("");
    assert!(review.contains("Purple drew c1c2, which cost 4 boxes and lost the game"));
}

#[test]
fn a_review_of_a_link_between_friends_names_them_as_the_score_does() {
    let review = review_of_a_link("&mode=friend");
    assert!(review.contains("P1 drew c1c2, which cost 4 boxes and lost the game"));
    assert!(review.contains("Line 16 is proven to have decided the game."));
}

#[test]
fn after_trying_again_a_review_still_attributes_the_visitors_moves_to_them() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 1);
    tab.play_out();
    for action in [
        ReviewAction::Toggle,
        ReviewAction::GoTo(30),
        ReviewAction::TryFromHere,
    ] {
        tab.act(action);
    }
    tab.play_out();
    let mut reloaded = Tab::open(&disk, 2);
    reloaded.act(ReviewAction::Toggle);
    reloaded.act(ReviewAction::GoTo(0));
    assert!(
        reloaded.live_text().ends_with("You drew a1b1."),
        "{}",
        reloaded.live_text()
    );
}

#[test]
fn a_review_opens_on_its_worst_mistake_with_both_lines_marked_and_is_the_same_each_time() {
    let disk = Disk::default();
    Tab::open(&disk, 1).play_out();
    let reviews = [2, 3, 4].map(|seed| {
        let mut tab = Tab::open(&disk, seed);
        tab.act(ReviewAction::Toggle);
        tab.run_commands();
        tab.html()
    });
    assert!(
        reviews[0].contains("not drawn, played next") && reviews[0].contains("not drawn, marked")
    );
    assert!(reviews.iter().all(|review| *review == reviews[0]));
}

#[test]
fn a_review_shows_a_mistake_before_it_has_worked_back_to_the_start() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.play_out();
    tab.act(ReviewAction::Toggle);
    while !tab.html().contains("not drawn, played next") {
        tab.step().unwrap();
    }
    assert!(tab.shows("Working back from the end"));
}

#[test]
fn a_count_of_chains_that_can_still_change_says_so() {
    let undecided = position(&THREE_AND_SIX.replace("c2d2", "d1d2"));
    assert_eq!(
        advice::overlay_summary(undecided.board()),
        "2 long chains so far, 0 loops, 0 safe lines."
    );
}

#[test]
fn a_hint_says_how_a_safe_line_steers_the_count_and_does_not_dwell_on_a_loss() {
    let hint = |text: &str, name: &str, value| {
        let reply = Reply {
            value: Some(value),
            ..Reply::MISSING
        };
        advice::hint(&position(text), line(name), &reply)
    };
    let rows = "3x3 a1b1 b1c1 c1d1 a2b2 b2c2 a3b3 b3c3 d2d3 d3d4 a4b4 b4c4 c4d4";
    assert!(hint(rows, "c2d2", 5).contains(
        "It makes a long chain. That leaves 2 long chains, and you want an even number."
    ));
    assert_eq!(
        hint("3x3", "a1b1", -3),
        "Hint: a1b1 is safe: it gives no box a third side. Proven best: it saves the most boxes, but you’ll need your opponent to slip."
    );
}

#[test]
fn the_wanted_parity_of_long_chains_depends_on_the_size_and_the_turn() {
    let wants_even = |text| engine::theory::wants_even(position(text).board());
    assert_eq!(
        ["3x3", "4x4", "5x5", "5x5 a1b1"].map(wants_even),
        [true, false, true, false]
    );
}

#[test]
fn a_score_in_prose_is_wrapped_so_that_it_does_not_break() {
    let text = crate::view::el::<()>("p", "").prose("–1 wins 17–8, a–b, 1–2–3");
    assert_eq!(
        text.to_string()
            .replace("<span class=\"dab-whole\">", "[")
            .replace("</span>", "]"),
        "<p>–1 wins [17–8], a–b, [1–2]–3</p>"
    );
}
