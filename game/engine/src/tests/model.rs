//! Tests of the model: its arithmetic, what it is told about a board, and its search.

use std::cmp::Ordering;

use proptest::prelude::*;

use crate::Random;
use crate::model::{
    self, BadWeights, Chances, CorridorInput, Inputs, Model, Probabilities, State, Tree, estimates,
};
use crate::rules::{LineSet, Position};
use crate::search::{Budget, Solver};
use crate::test_support::*;
use crate::theory::{Corridor, safe_lines};

/// `training/outputs.py` writes this file, and describes it.
const TRAINERS_OUTPUTS: &str = include_str!("../../tests/fixtures/model-outputs.tsv");

fn read_cell<const N: usize>(cell: &str) -> ([u8; N], Probabilities) {
    let words: Vec<_> = cell.split(' ').collect();
    let [win, loss] = [N, N + 1].map(|index| words[index].parse().unwrap());
    (
        std::array::from_fn(|index| words[index].parse().unwrap()),
        Probabilities::new(win, loss),
    )
}

#[test]
fn the_network_agrees_with_the_trainer() {
    let mut errors = Vec::new();
    for row in TRAINERS_OUTPUTS.lines() {
        let mut cells = row.split('\t');
        let ([rows @ .., junctions, can_draw], of_position) =
            read_cell::<11>(cells.next().unwrap());
        let (corridors, of_moves): (_, Vec<_>) = (cells.map(read_cell))
            .map(|([rows @ .., one, other], chances): ([u8; 5], _)| {
                // The network reads only the rows and the ends.
                let corridor = Corridor {
                    ends: None,
                    boxes: 0,
                    lines: LineSet::EMPTY,
                };
                (
                    CorridorInput {
                        corridor,
                        ends: [one, other],
                        rows,
                    },
                    chances,
                )
            })
            .unzip();
        let inputs = Inputs {
            corridors,
            junctions: junctions.into(),
            rows,
            can_draw: can_draw == 1,
        };
        let judged = model::shipped().judge(&inputs);
        let pairs = judged
            .moves
            .into_iter()
            .zip(of_moves)
            .chain([(judged.position, of_position)]);
        errors.extend(pairs.map(|(ours, theirs)| {
            (ours.win - theirs.win)
                .abs()
                .max((ours.loss - theirs.loss).abs())
        }));
    }
    let mean = errors.iter().sum::<f32>() / errors.len() as f32;
    let largest = errors.iter().copied().fold(0.0, f32::max);
    assert!(
        errors.len() > 500 && mean < 0.002 && largest < 0.02,
        "{mean}, {largest}"
    );
}

#[test]
fn damaged_weights_are_rejected() {
    let file = model::FILE;
    for damaged in [
        &file[..file.len() - 1],
        &[file, &[0]].concat(),
        b"<!doctype html>",
        &[],
    ] {
        assert_eq!(Model::read(damaged).err(), Some(BadWeights));
    }
}

#[test]
fn a_mirrored_position_is_judged_the_same() {
    let judged = |text| {
        model::shipped()
            .judge(&Inputs::new(position(text).board(), 0))
            .position
    };
    assert_eq!(
        judged("6x5 a1b1 b2b3 b3c3 c3c4 e5f5 g1g2"),
        judged("6x5 f1g1 f2f3 e3f3 e3e4 b5c5 a1a2")
    );
}

#[test]
fn a_search_that_sees_to_the_end_agrees_with_brute_force() {
    let (mut solver, mut settled) = (Solver::with_table_bits(14), 0);
    for Row {
        position, value, ..
    } in rows(EXACT)
    {
        // Each lead is one that the position could be drawn with, won by or lost by.
        for lead in [-value, 1 - value, -1 - value] {
            let state = State {
                board: position.board(),
                lead,
            };
            let estimate = Tree::new(model::shipped()).search(&mut solver, state, 3000);
            let truth = Probabilities::certain((lead + value).cmp(&0));
            assert!(
                !estimate.is_settled || estimate.chances == truth,
                "{position}, {lead}"
            );
            settled += usize::from(estimate.is_settled);
        }
    }
    assert!(settled > 500, "{settled}");
}

/// Returns positions with 38 lines undrawn, with the lines that win for the player to move.
fn solved_middle_games(size: &str) -> impl Iterator<Item = (Position, LineSet)> {
    let (size, mut solver) = (position(size).size(), Solver::default());
    (0..).map(move |seed| {
        let game = played_until(size, 38, 0, seed);
        let winners = solver.lines_reaching(game.board(), 1 - game.lead(game.turn()));
        (game, winners.unwrap())
    })
}

/// Returns whether the position is won, but a random safe line would more often throw that away.
fn is_narrow_win((game, winners): &(Position, LineSet)) -> bool {
    let safe = safe_lines(game.board());
    !winners.is_empty() && 2 * (*winners & safe).len() < safe.len()
}

#[test]
fn a_short_search_keeps_most_narrow_wins() {
    let mut kept = 0;
    for (game, winners) in solved_middle_games("5x5").filter(is_narrow_win).take(30) {
        let (mut tree, mut solver) = (Tree::new(model::shipped()), Solver::with_table_bits(14));
        let best = solver.within(Budget::Nodes(15_000), |solver| {
            estimates::best(&mut tree, solver, &game)
        });
        kept += usize::from(winners.contains(best.unwrap().0));
    }
    assert!(kept >= 24, "{kept}");
}

#[test]
fn lines_with_middling_chances_win_about_as_often_as_called() {
    let (mut called, mut won, mut count) = (0, 0, 0);
    for (game, winners) in solved_middle_games("5x5").take(80) {
        let (mut tree, mut solver) = (Tree::new(model::shipped()), Solver::with_table_bits(14));
        let all = solver.within(Budget::Nodes(30_000), |solver| {
            estimates::of_lines(&mut tree, solver, &game)
        });
        for (line, chances) in game.legal_lines().zip(all) {
            if (20..80).contains(&chances.win) {
                called += u32::from(chances.win);
                won += 100 * u32::from(winners.contains(line));
                count += 1;
            }
        }
    }
    let (called, won) = (called / count, won / count);
    assert!(called.abs_diff(won) <= 7, "{called}% called, {won}% won");
}

#[test]
fn rounded_chances_are_never_certain() {
    let rounded = |result, can_draw| Probabilities::certain(result).rounded(can_draw).to_string();
    assert_eq!(rounded(Ordering::Greater, false), "99/0/1");
    assert_eq!(rounded(Ordering::Less, false), "1/0/99");
    assert_eq!(rounded(Ordering::Greater, true), "99/1/0");
    assert_eq!(rounded(Ordering::Equal, true), "1/98/1");
    assert_eq!(
        Probabilities::new(0.505, 0.495).rounded(true).to_string(),
        "51/0/49"
    );
    assert_eq!(Chances::read("60/0/41"), None);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn on_any_board_and_budget_every_line_has_chances(game in any_position(), nodes in 0..3000u64, seed: u64) {
        let mut game = game;
        game.rewind(Random::new(seed).below(game.moves().len() + 1));
        let (mut tree, mut solver) = (Tree::new(model::shipped()), Solver::with_table_bits(12));
        let best = solver.within(Budget::Nodes(nodes), |solver| estimates::best(&mut tree, solver, &game));
        prop_assert_eq!(best.is_some_and(|(line, _)| game.board().open().contains(line)), !game.is_over());
        let all = solver.within(Budget::Nodes(nodes), |solver| estimates::of_lines(&mut tree, solver, &game));
        prop_assert_eq!(all.len(), game.board().open().len());
        for Chances { win, draw, loss } in all {
            prop_assert!(win + draw + loss == 100 && win.max(draw).max(loss) < 100);
            prop_assert!(draw == 0 || game.size().boxes() % 2 == 0);
        }
    }
}
