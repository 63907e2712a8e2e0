//! Tests of the model's estimates as visitors meet them: in hints, on the analysis board and in a
//! review. An estimate must never pass for a proof.

use engine::coach::{LikelyTurningPoint, Review};
use engine::model::Chances;

use super::analysis::with;
use super::browser::*;
use super::support::*;
use crate::Player;
use crate::widget::Input;
use crate::widget::parts::ReviewAction;
use crate::widget::play::Action;

#[test]
fn a_hint_beyond_the_solver_is_called_an_estimate() {
    let hint = |size: &str| {
        let mut tab = Tab::at(&format!("position={size}"), &Disk::default(), 1);
        tab.act(Action::Hint);
        tab.run_commands();
        tab.live_text()
    };
    let (odd, even) = (hint("5x5"), hint("6x6"));
    assert!(
        odd.contains("so this is an estimate: about ") && odd.ends_with("% to win."),
        "{odd}"
    );
    assert!(
        even.ends_with("% to draw.") && !even.contains("Proven"),
        "{even}"
    );
}

#[test]
fn the_analysis_board_shows_chances_until_proofs_replace_them() {
    let game = played_until(position("5x5").size(), 37, 0, 4);
    let mut tab = with(&game.to_string());
    let count = |tab: &Tab<_>, text| tab.html().matches(text).count();
    while count(&tab, "%</text>") == 0 {
        tab.step().unwrap();
    }
    for text in ["%</text>", "not drawn, estimated at about "] {
        assert_eq!(count(&tab, text), 37, "{text}");
    }
    assert_eq!(
        [count(&tab, "data-value"), count(&tab, "Estimate for ")],
        [0, 3]
    );

    tab.nodes = 5_000_000;
    tab.run_commands();
    assert_eq!(count(&tab, "data-value"), 37);
    assert_eq!(
        [
            count(&tab, "%</text>"),
            count(&tab, "stimated at"),
            count(&tab, "Estimate for")
        ],
        [0; 3]
    );
}

#[test]
fn no_line_has_a_chance_of_winning_once_the_best_is_proven_to_lose() {
    let mut solver = engine::search::Solver::default();
    let games = (0..).map(|seed| played_until(position("5x5").size(), 37, 0, seed));
    let mut games = games.filter(|game| engine::search::is_far_from_the_end(game.board()));
    let lost = games.find(|game| solver.value(game.board()).unwrap() < -game.lead(game.turn()));
    let mut tab = with(&lost.unwrap().to_string());
    tab.nodes = 500_000;
    let mut had_estimates = false;
    while !tab.shows("data-value") {
        had_estimates |= tab.shows("%</text>");
        tab.step().unwrap();
    }
    assert!(had_estimates && tab.shows("<text>?</text>") && !tab.shows("%</text>"));
}

#[test]
fn a_board_that_the_solver_declines_still_has_chances() {
    let mut tab = with("10x10");
    tab.nodes = 1000;
    tab.run_commands();
    assert_eq!(tab.html().matches("%</text>").count(), 220);
}

/// Reviews a 3×3 game that the first player lost, as if it were solved from step `solved_from`, and
/// lost from there on. `estimates` has the first player's chances of winning before that.
fn review_with(solved_from: usize, estimates: &[u8]) -> Review {
    let game = position(&format!(
        "{THREE_AND_SIX} a1a2 b1b2 c1c2 d1d2 a2a3 b2b3 c2c3 c3d3 c3c4 b3b4 a3a4"
    ));
    let mut review = Review::new(game);
    let sign = |turn| if turn == Player::First { 1 } else { -1 };
    while let Some(next) = review.next_to_solve() {
        let value = -3 * sign(next.turn()) - next.lead(next.turn());
        review.record((next.moves().len() >= solved_from).then_some(value), None);
    }
    while let Some(next) = review.next_to_estimate() {
        let win = estimates[next.moves().len()];
        let chances = Chances::new(win, 100 - win).unwrap();
        let for_mover = if next.turn() == Player::First {
            chances
        } else {
            chances.reversed()
        };
        review.record_estimate(Some((line("b3b4"), for_mover)));
    }
    review
}

#[test]
fn the_likely_turning_point_is_the_fall_that_the_loser_never_recovers_from() {
    // The first player moves at the even steps. The fall at step 0 is larger, but is made good.
    let review = review_with(8, &[90, 20, 20, 15, 70, 25, 30, 10]);
    let LikelyTurningPoint {
        step, better, risk, ..
    } = review.likely_turning_point().unwrap();
    assert_eq!((step, better, risk), (4, Some(line("b3b4")), [30, 75]));
    assert_eq!(review.mistakes().count(), 0, "an estimate is not a mistake");
}

#[test]
fn a_slow_decline_has_no_turning_point() {
    let review = review_with(12, &[50, 42, 42, 34, 34, 26, 26, 18, 18, 9, 9, 1]);
    assert_eq!(review.likely_turning_point(), None);
}

#[test]
fn a_position_is_never_rated_below_the_line_that_was_played_from_it() {
    let review = review_with(4, &[40, 60, 70, 5]);
    let wins = [0, 1, 2, 3].map(|step| review.chances(step, Player::First).unwrap().win);
    assert_eq!(wins, [60, 60, 70, 1]);
}

#[test]
fn a_review_covers_a_whole_game_and_calls_an_early_blunder_likely() {
    // The first player gives away two boxes with the fifth line, and the rest is played well.
    let mut game: crate::Position = "5x5 a1b1 b1c1 a2b2 b2c2 b1b2".parse().unwrap();
    while !game.is_over() {
        let level = if game.turn() == Player::First {
            crate::Level::Hard
        } else {
            crate::Level::Expert
        };
        let choice = crate::Computer::new(level, 1).choose(&game, crate::Effort::Nodes(20_000));
        game.play(choice.unwrap().line).unwrap();
    }
    assert_eq!(game.winner(), Some(Player::Second));
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.nodes = 20_000;
    tab.send(Input::Link(format!("position={game}&mode=friend")));
    tab.act(ReviewAction::Toggle);
    tab.run_commands();
    assert!(
        tab.shows("The game probably turned at line 5."),
        "{}",
        tab.html()
    );
    assert!(
        tab.shows(
            "P1 drew b1b2, which probably lost the game. The chance of losing rose from about"
        )
    );
    assert!(
        tab.shows("Before that, there are only estimates.")
            && !tab.shows("is proven to have decided")
    );
    assert!(
        tab.shows(r#"class="likely" d="M4 "#),
        "the estimates begin with the empty board"
    );
    tab.act(ReviewAction::GoTo(0));
    assert!(tab.live_text().contains("Estimated chances: P1 "));
}
