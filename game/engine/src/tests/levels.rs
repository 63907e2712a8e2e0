//! Tests of the levels below Expert.

use crate::Random;
use crate::opponent::limited_search;
use crate::opponent::{Level, heuristics};
use crate::rules::{Player, Position};
use crate::search::Solver;
use crate::test_support::*;
use crate::theory::{captures, cheapest, sacrifice};

/// Returns how many of `games` `level` wins against `rival`, with the seats alternating.
fn wins(level: Level, rival: Level, size: &str, games: u64) -> usize {
    let won = |&seed: &u64| {
        let seat = if seed % 2 == 0 {
            Player::First
        } else {
            Player::Second
        };
        let (mut game, mut random): (Position, _) = (position(size), Random::new(seed));
        while !game.is_over() {
            let mover = if game.turn() == seat { level } else { rival };
            game.play(mover.choose(&game, &mut random).unwrap())
                .unwrap();
        }
        game.winner() == Some(seat)
    };
    (0..games).filter(won).count()
}

#[test]
fn hard_beats_easy_and_medium_on_every_menu_size() {
    for size in ["3x3", "4x4", "5x5", "6x6"] {
        let easy = wins(Level::Hard, Level::Easy, size, 40);
        let medium = wins(Level::Hard, Level::Medium, size, 300);
        println!("{size}: Hard won {easy} of 40 against Easy, {medium} of 300 against Medium");
        assert!(easy >= 39 && medium >= 195);
    }
}

/// Two rows of three boxes, each a chain that is open at both ends.
const TWO_CHAINS: &str = "3x2 a1b1 b1c1 c1d1 a2b2 b2c2 c2d2 a3b3 b3c3 c3d3";

#[test]
fn hard_double_deals_where_medium_takes() {
    let board = position(&format!("{TWO_CHAINS} a1a2 b1b2")).board();
    assert_eq!(heuristics::medium(board), lines("c1c2"));
    assert_eq!(heuristics::hard(board), lines("d1d2"));
}

#[test]
fn hard_takes_other_offers_first_and_the_last_pair_of_the_game() {
    assert_eq!(
        heuristics::hard(position(&format!("{TWO_CHAINS} a1a2 b1b2 a2a3")).board()),
        lines("b2b3")
    );
    assert_eq!(
        heuristics::hard(position("2x1 a1b1 b1c1 a2b2 b2c2 a1a2").board()),
        lines("b1b2")
    );
}

#[test]
fn the_cheapest_sacrifice_is_a_pair_which_hard_gives_by_its_middle() {
    let board = position("2x3 a1b1 b1c1 a2b2 b2c2 a2a3 a3a4 c2c3 c3c4 a4b4 b4c4").board();
    assert_eq!(heuristics::medium(board), lines("a1a2 b1b2 c1c2"));
    assert_eq!(heuristics::hard(board), lines("b1b2"));
}

#[test]
fn medium_keeps_to_safe_lines() {
    assert_eq!(
        heuristics::medium(position("2x1 a1b1 a1a2").board()),
        lines("b1c1 b2c2 c1c2")
    );
}

#[test]
fn casual_takes_a_box_whenever_it_can() {
    for seed in 0..200 {
        let position = played_until(position("4x4").size(), 20, 50, seed);
        let line = Level::Casual
            .choose(&position, &mut Random::new(seed))
            .unwrap();
        let offers = captures(position.board());
        assert!(offers.is_empty() || offers.contains(line), "{position}");
    }
}

#[test]
fn skilled_and_advanced_sacrifice_extra_boxes_only_where_that_is_proven_best() {
    let (mut solver, mut sacrifices) = (Solver::default(), 0);
    for seed in 0..300 {
        let position = played_until(
            position("4x4").size(),
            20 + seed as usize % 5,
            0,
            seed.into(),
        );
        let board = position.board();
        for level in [Level::Skilled, Level::Advanced] {
            let line = limited_search::choose(level, &position, seed, None).unwrap();
            if captures(board).is_empty() && sacrifice(board, line) > cheapest(board).0 {
                sacrifices += 1;
                let value = solver.line_value(board, line);
                assert_eq!(value, solver.value(board), "{position}");
            }
        }
    }
    assert!(sacrifices > 10, "{sacrifices}");
}
