//! Tests of the basic rules: claiming boxes, extra moves and the end of the game.

use proptest::prelude::*;

use crate::Random;
use crate::opponent::Level;
use crate::rules::{MoveError, Player, Position};
use crate::test_support::*;

#[test]
fn each_size_has_the_right_number_of_lines() {
    for (size, lines) in [
        ("3x3", 24),
        ("4x4", 40),
        ("5x5", 60),
        ("6x6", 84),
        ("7x7", 112),
        ("1x1", 4),
    ] {
        assert_eq!(position(size).legal_lines().count(), lines);
    }
}

#[test]
fn claiming_two_boxes_at_once_earns_only_one_more_move() {
    let mut game = position("3x1 a1b1 b1c1 a2b2 b2c2 a1a2 c1c2");
    assert_eq!(game.play(line("b1b2")), Ok(2));
    assert_eq!(game.turn(), Player::First);
    assert_eq!(game.play(line("c1d1")), Ok(0));
    assert_eq!(game.turn(), Player::Second);
}

#[test]
fn taking_a_box_is_not_compulsory() {
    assert_eq!(position("2x1 a1b1 a1a2 a2b2").play(line("c1c2")), Ok(0));
}

#[test]
fn a_game_on_an_even_number_of_boxes_can_end_in_a_draw() {
    let game = position("2x1 a1b1 a1a2 a2b2 b1b2 b1c1 b2c2 c1c2");
    assert_eq!(
        (game.score(Player::Second), game.winner()),
        (2, Some(Player::Second))
    );
    let game = position("2x1 a1b1 a1a2 b1b2 b1c1 a2b2 b2c2 c1c2");
    assert_eq!(
        (game.is_over(), game.score(Player::First), game.winner()),
        (true, 1, None)
    );
}

/// Counts closed boxes from the written moves alone, sharing no geometry with the crate.
fn closed_boxes(game: &Position) -> u8 {
    let text = game.to_string();
    let dot = |column: u8, row: u8| format!("{}{}", char::from(b'a' + column), row + 1);
    let has = |one: &str, other: &str| text.split(' ').any(|line| line == format!("{one}{other}"));
    let boxes =
        (0..game.size().columns()).flat_map(|c| (0..game.size().rows()).map(move |r| (c, r)));
    let closed = boxes.filter(|&(c, r)| {
        let [a, b, c, d] = [dot(c, r), dot(c + 1, r), dot(c, r + 1), dot(c + 1, r + 1)];
        has(&a, &b) && has(&c, &d) && has(&a, &c) && has(&b, &d)
    });
    closed.count() as u8
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_line_follows_the_rules(size in any_size(), seed: u64) {
        let (mut game, mut random) = (Position::new(size), Random::new(seed));
        while let Some(line) = Level::Easy.choose(&game, &mut random) {
            let (mover, score, closed) = (game.turn(), game.score(game.turn()), closed_boxes(&game));
            prop_assert_eq!(game.winner(), None);
            let claimed = game.play(line).unwrap();
            prop_assert_eq!(claimed, closed_boxes(&game) - closed);
            prop_assert_eq!(game.score(mover), score + claimed);
            prop_assert_eq!(game.turn() == mover, claimed > 0);
            let before = game.clone();
            prop_assert_eq!(game.play(line), Err(MoveError::Repeated(line)));
            prop_assert_eq!(&game, &before);
        }
        let (first, second) = (game.score(Player::First), game.score(Player::Second));
        prop_assert!(game.is_over());
        prop_assert_eq!(first + second, size.columns() * size.rows());
        prop_assert_eq!(game.winner() == Some(Player::First), first > second);
        prop_assert_eq!(game.winner().is_none(), first == second);
    }
}
