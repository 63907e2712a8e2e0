use std::collections::HashSet;

use crate::opponent::book::{Book, DamagedBook, FILE};
use crate::opponent::{Level, Random, expert};
use crate::search::{Budget, Solver};
use crate::theory::{is_safe, safe_lines};
use crate::{Player, Position};
use proptest::prelude::*;

use super::support::*;

const PLENTY: Budget = Budget::Nodes(50_000_000);

#[test]
fn expert_draws_a_best_line_in_every_exact_position() {
    let (mut solver, mut random) = (Solver::default(), Random::new(1));
    for row in rows(EXACT) {
        let choice = expert::choose(&row.position, &mut solver, None, PLENTY, &mut random).unwrap();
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
            None,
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
fn when_lost_expert_leaves_the_most_room_to_err() {
    let (mut solver, mut checked) = (Solver::default(), 0);
    for seed in 0..200 {
        let game = played_until(position("3x3").size(), 18 - seed as usize % 5, 0, seed);
        let (board, value) = (game.board(), solver.value(game.board()).unwrap());
        let is_quiet = |line| is_safe(board, line) && !safe_lines(board.after(line)).is_empty();
        let equals = solver
            .lines_reaching(board, value)
            .unwrap()
            .filter(is_quiet);
        let chosen = expert::choose(&game, &mut solver, None, PLENTY, &mut Random::new(seed))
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
                let choice =
                    expert::choose(&game, &mut solver, Some(&book), budget, &mut random).unwrap();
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
fn the_book_answers_every_opening_and_a_damaged_one_is_refused() {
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
        let choice = expert::choose(&game, &mut solver, None, Budget::Nodes(nodes), &mut Random::new(seed)).unwrap();
        prop_assert!(game.board().open().contains(choice.line));
        let (worth, value) = (solver.line_value(game.board(), choice.line).ok(), solver.value(game.board()).ok());
        prop_assert!(choice.at_least <= worth);
        prop_assert!(choice.value.is_none() || choice.value == value && worth == value);
    }
}
