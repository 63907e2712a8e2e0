//! Tests of Nimstring values, against a brute force that knows only the rules.

use std::collections::HashMap;

use engine::rules::Board;
use engine::search::nimstring::Nimber;
use proptest::prelude::*;

use super::support::*;
use crate::site::region_values;
use crate::{Effort, Position, Solver};

/// Whether the player to move wins Nimstring on `board` played together with a Nim heap of this
/// size.
fn wins(board: Board, heap: u8, known: &mut HashMap<(Board, u8), bool>) -> bool {
    if let Some(&wins) = known.get(&(board, heap)) {
        return wins;
    }
    let by_a_line = board.open().iter().any(|line| {
        let draws_again = board.claims(line) > 0;
        wins(board.after(line), heap, known) == draws_again
    });
    let outcome = by_a_line || (0..heap).any(|smaller| !wins(board, smaller, known));
    known.insert((board, heap), outcome);
    outcome
}

/// Finds the value of `board`, which is the size of the one heap with which the player to move
/// loses.
fn brute_force(board: Board) -> Nimber {
    let mut known = HashMap::new();
    let balancing = (0..10).find(|&heap| !wins(board, heap, &mut known));
    balancing.map_or(Nimber::Loony, Nimber::Value)
}

fn values(position: &engine::rules::Position) -> Vec<Nimber> {
    let regions = region_values(
        &Position(position.clone()),
        &mut Solver::with_memory(0),
        || Effort::Unlimited,
    );
    regions.into_iter().map(|one| one.value.unwrap()).collect()
}

#[test]
fn chains_loops_and_offers_have_their_known_values() {
    use Nimber::*;
    for (text, known) in [
        ("1x1 a1b1 a1a2", &[Value(1)][..]),
        ("2x1 a1b1 b1c1 a2b2 b2c2", &[Value(1)]),
        (THREE_AND_SIX, &[Value(0), Value(0)]),
        (LOOP_AND_CHAIN, &[Value(0), Value(0)]),
        (&format!("{THREE_AND_SIX} a1a2"), &[Loony, Value(0)]),
    ] {
        assert_eq!(values(&position(text)), known, "{text}");
    }
}

#[test]
fn a_region_that_is_too_large_has_no_value() {
    for (text, effort) in [("10x10", Effort::Unlimited), ("4x4", Effort::Nodes(5000))] {
        let regions = region_values(&text.parse().unwrap(), &mut Solver::with_memory(0), || {
            effort
        });
        assert!(matches!(&regions[..], [only] if only.value.is_err()));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_regions_add_up_to_what_brute_force_finds(
        size in prop::sample::select(vec!["2x2", "4x1", "3x2", "3x3", "4x3", "4x4"]),
        undrawn in 1..13usize,
        noise in 0..60usize,
        seed: u64,
    ) {
        let game = played_until(position(size).size(), undrawn, noise, seed);
        prop_assert_eq!(Nimber::total(values(&game)), brute_force(game.board()), "{}", game);
    }
}
