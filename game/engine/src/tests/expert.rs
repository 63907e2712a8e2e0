//! Tests of Expert: its proofs, its choice among equal lines, pondering and the opening book.

use std::collections::HashSet;

use proptest::prelude::*;

use crate::Random;
use crate::opponent::Level;
use crate::opponent::book::{Book, DamagedBook, FILE};
use crate::opponent::expert::{self, Aids};
use crate::rules::{Player, Position};
use crate::search::{Budget, Solver};
use crate::test_support::*;
use crate::theory::{is_safe, safe_lines};
use crate::{Engine, Request, Task};

const PLENTY: Budget = Budget::Nodes(50_000_000);

#[test]
fn expert_draws_a_best_line_in_every_exact_position() {
    let (mut solver, mut random) = (Solver::default(), Random::new(1));
    for row in rows(EXACT) {
        let choice = expert::choose(
            &row.position,
            &mut solver,
            Aids::default(),
            PLENTY,
            &mut random,
        )
        .unwrap();
        assert!(
            choice.value == Some(row.value) && row.best.contains(choice.line),
            "{}: {choice:?}",
            row.position
        );
    }
}

#[test]
fn expert_solves_3x3_from_the_first_line_and_varies_its_play() {
    let mut solver = Solver::default();
    let choices = (0..12).map(|seed| {
        expert::choose(
            &position("3x3 a1b1"),
            &mut solver,
            Aids::default(),
            Budget::Nodes(1_000_000),
            &mut Random::new(seed),
        )
        .unwrap()
    });
    let lines: HashSet<_> = choices
        .inspect(|choice| assert_eq!(choice.value, Some(3)))
        .map(|choice| choice.line)
        .collect();
    assert!(lines.len() > 1);
}

#[test]
fn when_lost_expert_picks_the_line_with_the_most_wrong_replies() {
    let (mut solver, mut checked) = (Solver::default(), 0);
    for seed in 0..200 {
        let game = played_until(position("3x3").size(), 18 - seed as usize % 5, 0, seed);
        let (board, value) = (game.board(), solver.value(game.board()).unwrap());
        let is_quiet = |line| is_safe(board, line) && !safe_lines(board.after(line)).is_empty();
        let equals = solver
            .lines_reaching(board, value)
            .unwrap()
            .filter(is_quiet);
        let chosen = expert::choose(
            &game,
            &mut solver,
            Aids::default(),
            PLENTY,
            &mut Random::new(seed),
        )
        .unwrap()
        .line;
        if value > 0 || !equals.contains(chosen) || equals.len() < 2 {
            continue;
        }
        let mut mistakes = |line| {
            let replies = safe_lines(board.after(line));
            100 * (replies - solver.lines_reaching(board.after(line), -value).unwrap()).len()
                / replies.len()
        };
        assert_eq!(
            Some(mistakes(chosen)),
            equals.iter().map(mistakes).max(),
            "{game}"
        );
        checked += 1;
    }
    assert!(checked >= 3, "{checked}");
}

/// Returns 5×5 positions with a level score, which take the solver some thousands of nodes.
fn middle_games() -> impl Iterator<Item = (u64, Position)> {
    (0..30).map(|seed| (seed, played_until(position("5x5").size(), 36, 0, seed)))
}

#[test]
fn a_win_that_expert_has_proven_is_kept_with_no_time_at_all() {
    let mut checked = 0;
    for (seed, mut game) in middle_games() {
        let (mut solver, mut random) = (Solver::default(), Random::new(seed));
        let first =
            expert::choose(&game, &mut solver, Aids::default(), PLENTY, &mut random).unwrap();
        game.play(first.line).unwrap();
        let reply = random.pick(safe_lines(game.board()));
        let Some(reply) = reply.filter(|_| first.value > Some(0) && game.board().unclaimed() == 25)
        else {
            continue;
        };
        game.play(reply).unwrap();
        let next = expert::choose(
            &game,
            &mut solver,
            Aids::default(),
            Budget::Nodes(0),
            &mut random,
        )
        .unwrap();
        assert!(next.at_least > Some(0), "{game}");
        checked += 1;
    }
    assert!(checked >= 8, "{checked}");
}

#[test]
fn when_lost_and_out_of_time_expert_avoids_what_it_knows_to_lose_by_more() {
    let mut checked = 0;
    for (seed, game) in middle_games() {
        let (board, mut solver) = (game.board(), Solver::default());
        let value = Solver::default().value(board).unwrap();
        if value != -1 || board.unclaimed() != 25 {
            continue;
        }
        // Fill the table with every line that loses by more, and with the fact that no line wins.
        let close = Solver::default().lines_reaching(board, -1).unwrap();
        for line in board.open().iter() {
            let target = if close.contains(line) { 1 } else { -1 };
            assert_eq!(solver.line_reaches(board, line, target), Ok(false));
        }
        let choice = expert::choose(
            &game,
            &mut solver,
            Aids::default(),
            Budget::Nodes(0),
            &mut Random::new(seed),
        );
        assert!(close.contains(choice.unwrap().line), "{game}");
        checked += 1;
    }
    assert!(checked >= 2, "{checked}");
}

#[test]
fn after_pondering_expert_answers_any_losing_move_without_searching() {
    let play = |position: &Position| Request {
        task: Task::ExpertMove,
        position: position.clone(),
        ms: 0,
        seed: 1,
    };
    let (mut engine, mut game) = (
        Engine::full(),
        played_until(position("5x5").size(), 37, 0, 1),
    );
    assert!(!engine.ponder(PLENTY), "it has not played yet");
    game.play(engine.answer(&play(&game), Budget::Nodes(0)).line.unwrap())
        .unwrap();
    while engine.ponder(Budget::Nodes(100_000)) {}
    let losers =
        safe_lines(game.board()) - Solver::default().lines_reaching(game.board(), 1).unwrap();
    assert!(!losers.is_empty());
    for line in losers.iter() {
        let mut after = game.clone();
        after.play(line).unwrap();
        assert!(
            engine.answer(&play(&after), Budget::Nodes(0)).at_least > Some(0),
            "{after}"
        );
    }
}

#[test]
fn with_the_book_expert_does_not_lose_4x4_in_either_seat() {
    let (book, mut solver) = (Book::read(FILE).unwrap(), Solver::default());
    for seed in 0..8 {
        let seat = if seed % 2 == 0 {
            Player::First
        } else {
            Player::Second
        };
        let (mut game, mut random) = (position("4x4"), Random::new(seed));
        while !game.is_over() {
            let line = if game.turn() == seat {
                let budget = if Book::covers(&game) {
                    Budget::Nodes(0)
                } else {
                    Budget::Nodes(1_000_000)
                };
                let choice = expert::choose(
                    &game,
                    &mut solver,
                    Aids {
                        book: Some(&book),
                        tree: None,
                    },
                    budget,
                    &mut random,
                )
                .unwrap();
                assert!(
                    choice.at_least >= Some(-game.lead(seat)),
                    "no proof of a draw in {game}"
                );
                choice.line
            } else {
                Level::Hard.choose(&game, &mut random).unwrap()
            };
            game.play(line).unwrap();
        }
        assert!(game.lead(seat) >= 0);
    }
}

#[test]
fn the_book_answers_every_opening_and_a_damaged_book_is_rejected() {
    let book = Book::read(FILE).unwrap();
    for seed in 0..2000 {
        let seat = if seed % 2 == 0 {
            Player::First
        } else {
            Player::Second
        };
        let (mut game, mut random): (Position, _) = (position("4x4"), Random::new(seed));
        while Book::covers(&game) {
            let line = random.pick(if game.turn() == seat {
                book.lines(&game)
            } else {
                game.board().open()
            });
            game.play(line.unwrap_or_else(|| panic!("no line for {game}")))
                .unwrap();
        }
    }
    for damaged in [
        &FILE[..FILE.len() - 1],
        &[FILE, &[0]].concat(),
        b"<!doctype html>",
        &[],
    ] {
        assert_eq!(Book::read(damaged).err(), Some(DamagedBook));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn on_any_budget_the_line_is_legal_and_every_claim_true(size in any_size(), undrawn in 1..26usize, nodes in 0..3000u64, seed: u64) {
        let (game, mut solver) = (played_until(size, undrawn, 15, seed), Solver::with_table_bits(12));
        let choice = expert::choose(&game, &mut solver, Aids::default(), Budget::Nodes(nodes), &mut Random::new(seed)).unwrap();
        prop_assert!(game.board().open().contains(choice.line));
        let (worth, value) = (solver.line_value(game.board(), choice.line).ok(), solver.value(game.board()).ok());
        prop_assert!(choice.at_least <= worth);
        prop_assert!(choice.value.is_none() || choice.value == value && worth == value);
    }
}
