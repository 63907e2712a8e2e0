//! Tests of the shipped puzzles, and of the checks that the generator makes.

use std::collections::BTreeSet;

use crate::puzzles::making::{criteria, grade, symmetry};
use crate::puzzles::{Difficulty, Drill, Theme, bank};
use crate::search::Solver;
use crate::test_support::*;

#[test]
#[ignore = "slow: scripts/test slow runs it"]
fn every_shipped_puzzle_is_proven_again() {
    let mut solver = Solver::default();
    for drill in banked_drills() {
        let proven = criteria::prove_example(drill.theme, &drill.position, &mut solver);
        assert_eq!(proven, Some(Drill { rating: 0, ..drill }));
    }
}

#[test]
fn grading_a_shipped_puzzle_again_gives_its_rating() {
    let mut solver = Solver::default();
    for drill in banked_drills().iter().step_by(25) {
        assert_eq!(
            grade::rating(&drill.position, &mut solver),
            Ok(drill.rating)
        );
    }
}

#[test]
fn the_bank_has_a_thousand_distinct_puzzles_with_plenty_of_each_kind() {
    let drills = banked_drills();
    let shapes: BTreeSet<_> = drills
        .iter()
        .map(|drill| symmetry::canonical(drill.position.board()))
        .collect();
    assert!(drills.len() >= 1000 && shapes.len() == drills.len());
    for theme in Theme::ALL {
        assert!(drills.iter().filter(|drill| drill.theme == theme).count() >= 50);
    }
    for difficulty in Difficulty::ALL {
        let is_it = |drill: &&Drill| Difficulty::of(drill.rating) == difficulty;
        assert!(drills.iter().filter(is_it).count() >= 150, "{difficulty:?}");
    }
}

#[test]
fn rotating_reflecting_or_swapping_a_corners_sides_keeps_the_canonical_board() {
    let shape = |text| symmetry::canonical(position(text).board());
    for alike in [
        "3x2 c1d1 c2c3",
        "3x2 a3b3 b1b2",
        "2x3 a1a2 b2c2",
        "3x2 a1a2 b2b3",
    ] {
        assert_eq!(shape(alike), shape("3x2 a1b1 b2b3"), "{alike}");
    }
    assert_ne!(shape("3x2 a1b1 b1b2"), shape("3x2 a1b1 b2b3"));
}

#[test]
fn the_published_files_hold_every_puzzle_a_few_at_a_time_as_the_index_says() {
    let (index, files) = bank::published();
    let index = bank::read_index(&index).unwrap();
    assert_eq!(
        (index.len(), files.concat().as_str()),
        (files.len(), bank::PUZZLES)
    );
    for (batch, file) in index.iter().zip(files) {
        assert!(batch.count <= 20 && batch.count == file.lines().count());
        for drill in file.lines().map(|text| Drill::read(text).unwrap()) {
            let kind = (drill.theme, Difficulty::of(drill.rating));
            assert_eq!(kind, (batch.theme, batch.difficulty()));
        }
    }
}

#[test]
fn no_daily_puzzle_repeats_within_two_years() {
    let index = bank::read_index(&bank::published().0).unwrap();
    let places: BTreeSet<_> = (20_800..20_800 + 730)
        .map(|day| bank::daily(&index, day).unwrap())
        .collect();
    assert_eq!(places.len(), 730);
}

#[test]
fn a_puzzle_with_impossible_fields_is_rejected() {
    let with =
        |fields: &str| Drill::read(&format!("pairs;900;{fields};2x2 a1b1").replace(';', "\t"));
    assert!(with("2;-4;-;b1c1").is_some());
    for fields in [
        "127;0;-;b1c1",
        "0;-128;-;b1c1",
        "2;0;-;a1b1",
        "2;0;?;b1c1",
        "2;0;-",
    ] {
        assert_eq!(with(fields), None, "{fields}");
    }
}
