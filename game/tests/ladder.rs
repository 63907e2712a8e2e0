//! Tests that each level is a step up from the one below it, in seeded games.

use std::ops::RangeInclusive;

use game::{Computer, Effort, Level, Player, Position};

/// This is half of what Expert searches in its second on a laptop. Much less would be below
/// Advanced's own limit.
const EXPERTS_EFFORT: Effort = Effort::Nodes(500_000);
const STEP: RangeInclusive<f64> = 65.0..=90.0;

/// Returns the percentage of the points that `level` takes from the level below. A draw is half a
/// point.
fn score(level: Level, size: &str, games: u32) -> f64 {
    let mut points = 0.0;
    for game in 0..games {
        let seed = 2 * u64::from(game);
        let mut upper = Computer::new(level, seed);
        let mut lower = Computer::new(level.offset(-1).unwrap(), seed + 1);
        let seat = [Player::First, Player::Second][game as usize % 2];
        let mut position: Position = size.parse().unwrap();
        while !position.is_over() {
            let mover = if position.turn() == seat {
                &mut upper
            } else {
                &mut lower
            };
            position
                .play(mover.choose(&position, EXPERTS_EFFORT).unwrap().line)
                .unwrap();
        }
        points += position
            .winner()
            .map_or(0.5, |winner| f64::from(winner == seat));
    }
    100.0 * points / f64::from(games)
}

fn assert_step(level: Level, games: u32, range: RangeInclusive<f64>) {
    for size in ["4x4", "5x5"] {
        let score = score(level, size, games);
        println!("{level:?} on {size}: {score:.1}% of {games} games");
        assert!(range.contains(&score), "{level:?} on {size}: {score}");
    }
}

#[test]
fn casual_clearly_beats_easy() {
    assert_step(Level::Casual, 200, 95.0..=100.0);
}

#[test]
fn medium_hard_and_skilled_are_each_a_step_up() {
    for level in [Level::Medium, Level::Hard, Level::Skilled] {
        assert_step(level, 400, STEP);
    }
}

#[test]
#[ignore = "slow: scripts/test slow runs it"]
fn advanced_is_a_step_up() {
    assert_step(Level::Advanced, 100, STEP);
}

#[test]
#[ignore = "slow: scripts/test slow runs it"]
fn expert_is_a_step_up() {
    assert_step(Level::Expert, 30, STEP);
}

#[test]
fn levels_below_expert_ignore_how_much_time_they_are_given() {
    let play = |level, effort| {
        let (mut computer, mut game): (_, Position) =
            (Computer::new(level, 5), "3x3".parse().unwrap());
        while let Some(choice) = computer.choose(&game, effort) {
            game.play(choice.line).unwrap();
        }
        game
    };
    for level in [Level::Casual, Level::Skilled, Level::Advanced] {
        assert_eq!(
            play(level, Effort::Time(Default::default())),
            play(level, Effort::Unlimited)
        );
    }
}
