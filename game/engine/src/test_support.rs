//! Sample positions and helpers for tests, here and in the `game` crate.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::Random;
use crate::opponent::Level;
use crate::puzzles::{Drill, bank};
use crate::rules::{Line, LineSet, Position, Size};
use crate::search::Solver;

pub fn position(text: &str) -> Position {
    text.parse().unwrap()
}

pub fn line(text: &str) -> Line {
    text.parse().unwrap()
}

/// Plays Hard against itself until `undrawn` lines are left. `noise` percent of the moves are
/// random instead.
pub fn played_until(size: Size, undrawn: usize, noise: usize, seed: u64) -> Position {
    let (mut position, mut random) = (Position::new(size), Random::new(seed));
    while position.legal_lines().count() > undrawn {
        let level = if random.below(100) < noise {
            Level::Easy
        } else {
            Level::Hard
        };
        position
            .play(level.choose(&position, &mut random).unwrap())
            .unwrap();
    }
    position
}

/// Positions with their values and best lines, found by brute force. [`rows`] parses them.
pub const EXACT: &str = include_str!("../tests/fixtures/exact.tsv");

/// One position of a fixture, with its value and its best lines.
pub struct Row {
    pub position: Position,
    pub value: i8,
    pub best: LineSet,
}

pub fn rows(table: &str) -> impl Iterator<Item = Row> {
    table.lines().map(|row| {
        let mut cells = row.split('\t');
        let position = position(cells.next().unwrap());
        let value = cells.next().unwrap().parse().unwrap();
        Row {
            position,
            value,
            best: cells.next().map_or(LineSet::EMPTY, lines),
        }
    })
}

pub fn lines(text: &str) -> LineSet {
    text.split(' ').map(line).collect()
}

/// A position with two long chains, of three boxes and of six. The second player is to move.
pub const THREE_AND_SIX: &str =
    "3x3 a1b1 b1c1 c1d1 a2b2 b2c2 c2d2 a3b3 b3c3 d2d3 d3d4 a4b4 b4c4 c4d4";
/// A position with a loop and a chain, of six boxes each.
pub const LOOP_AND_CHAIN: &str =
    "4x3 a1b1 b1c1 a4b4 b4c4 a1a2 a2a3 a3a4 c1c2 c2c3 c3c4 b2b3 c1d1 d1e1 e1e2 e2e3 e3e4 d2d3 d3d4";

/// Returns every shipped puzzle.
pub fn banked_drills() -> Vec<Drill> {
    let lines = bank::PUZZLES.lines();
    lines.map(|text| Drill::read(text).unwrap()).collect()
}

/// Returns the lines that win for the player to move, and then the others.
pub fn winners_and_losers(position: &Position) -> (LineSet, LineSet) {
    let (board, target) = (position.board(), 1 - position.lead(position.turn()));
    let mut solver = Solver::with_table_bits(14);
    let winners = solver.lines_reaching(board, target).unwrap();
    (winners, board.open() - winners)
}

/// Configures proptest with a fixed seed, so that every run tests the same cases.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1889),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn any_size() -> impl Strategy<Value = Size> {
    (1..=10u8, 1..=10u8).prop_map(|(columns, rows)| Size::new(columns, rows).unwrap())
}

pub fn any_position() -> impl Strategy<Value = Position> {
    (any_size(), 0..60usize, 0..=100usize, any::<u64>())
        .prop_map(|(size, undrawn, noise, seed)| played_until(size, undrawn, noise, seed))
}
