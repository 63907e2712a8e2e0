//! Tests of the solver against brute-force fixtures, known values and a plain minimax.

use std::collections::HashMap;

use proptest::prelude::*;

use crate::Random;
use crate::rules::{Board, LineSet};
use crate::rules::{Line, Size};
use crate::search::{Budget, OutOfBudget, Solver};
use crate::test_support::*;
use crate::theory::{captures, free_captures, safe_lines};

#[test]
fn every_exact_position_has_its_value_and_its_best_lines() {
    let mut solver = Solver::default();
    for row in rows(EXACT) {
        let board = row.position.board();
        assert_eq!(solver.value(board), Ok(row.value), "{}", row.position);
        assert_eq!(
            solver.lines_reaching(board, row.value),
            Ok(row.best),
            "{}",
            row.position
        );
    }
}

#[test]
fn every_deep_position_has_its_value() {
    let mut solver = Solver::default();
    for row in rows(include_str!("../../tests/fixtures/deep.tsv")) {
        assert_eq!(
            solver.value(row.position.board()),
            Ok(row.value),
            "{}",
            row.position
        );
    }
}

#[test]
fn several_threads_find_the_same_values_and_keep_to_a_budget() {
    let mut solver = Solver::default();
    solver.use_threads(3);
    for row in rows(include_str!("../../tests/fixtures/deep.tsv")).step_by(3) {
        assert_eq!(
            solver.value(row.position.board()),
            Ok(row.value),
            "{}",
            row.position
        );
    }
    let open = position("6x6").board();
    assert_eq!(
        solver.within(Budget::Nodes(20_000), |solver| solver.value(open)),
        Err(OutOfBudget)
    );
}

#[test]
fn empty_boards_have_their_known_values() {
    let mut solver = Solver::default();
    let strips = (1..=7).map(|length| ((length, 1), -(length as i8 % 2)));
    for ((columns, rows), value) in strips.chain([
        ((2, 2), 2),
        ((3, 2), -2),
        ((4, 2), 2),
        ((5, 2), -2),
        ((3, 3), -3),
        ((4, 3), 0),
    ]) {
        for size in [Size::new(columns, rows), Size::new(rows, columns)] {
            assert_eq!(
                solver.value(Board::empty(size.unwrap())),
                Ok(value),
                "{size:?}"
            );
        }
    }
}

#[test]
fn running_out_of_budget_gives_no_value_and_spoils_nothing() {
    let (mut solver, board) = (Solver::with_table_bits(8), position("3x3").board());
    for nodes in [0, 1, 10, 100, 1000] {
        let before = solver.nodes();
        assert_eq!(
            solver.within(Budget::Nodes(nodes), |solver| solver.value(board)),
            Err(OutOfBudget)
        );
        assert_eq!(solver.nodes() - before, nodes);
    }
    assert_eq!(solver.value(board), Ok(-3));
}

/// Returns a 10×10 board with every line drawn except those that `is_open` accepts. It is given the
/// column and row of the line's first dot, and whether the line goes down.
fn largest_board(is_open: impl Fn(u8, u8, bool) -> bool) -> Board {
    let mut board = Board::empty(Size::new(10, 10).unwrap());
    let name = |column: u8, row: u8| format!("{}{}", char::from(b'a' + column), row + 1);
    for (column, row) in (0..=10).flat_map(|column| (0..=10).map(move |row| (column, row))) {
        for (is_down, end) in [(false, (column + 1, row)), (true, (column, row + 1))] {
            if end.0.max(end.1) <= 10 && !is_open(column, row, is_down) {
                board = board.after(line(&(name(column, row) + &name(end.0, end.1))));
            }
        }
    }
    board
}

#[test]
fn endings_of_a_hundred_boxes_have_their_values() {
    let mut solver = Solver::with_table_bits(12);
    // Ten chains of ten: the player in control hands back two of each but the last.
    assert_eq!(
        solver.value(largest_board(|_, _, is_down| is_down)),
        Ok(-64)
    );
    // One chain, winding from row to row.
    let turns = |column: u8, row: u8| column == if row % 2 == 1 { 9 } else { 0 };
    let winding = largest_board(|column, row, is_down| {
        if is_down {
            column % 10 != 0
        } else {
            turns(column, row)
        }
    });
    assert_eq!(
        (
            solver.value(winding),
            solver.line_value(winding, line("a1b1"))
        ),
        (Ok(-100), Ok(-100))
    );
    // Twenty-five loops of four, which the players take in turn.
    assert_eq!(
        solver.value(largest_board(|column, row, is_down| (if is_down {
            column
        } else {
            row
        }) % 2
            == 1)),
        Ok(-4)
    );
}

#[test]
fn a_board_with_too_many_junctions_is_declined_and_can_still_be_ordered() {
    let (mut solver, board) = (Solver::with_table_bits(8), largest_board(|_, _, _| true));
    assert_eq!((solver.value(board), solver.nodes()), (Err(OutOfBudget), 0));
    assert_eq!(
        solver.ordered_candidates(board, board.open().iter()).len(),
        220
    );
}

/// Returns the value of `line` by trying every line at every turn, with no theory at all.
fn minimax(board: Board, line: Line, known: &mut HashMap<LineSet, i8>) -> i8 {
    let after = board.after(line);
    let rest = known.get(&after.open()).copied().unwrap_or_else(|| {
        let best = after
            .open()
            .iter()
            .map(|next| minimax(after, next, known))
            .max()
            .unwrap_or(0);
        known.insert(after.open(), best);
        best
    });
    if board.claims(line) == 0 {
        -rest
    } else {
        board.claims(line) as i8 + rest
    }
}

fn agrees_with_minimax(board: Board) -> Result<(), TestCaseError> {
    let (mut solver, mut known) = (Solver::with_table_bits(6), HashMap::new());
    let best = board
        .open()
        .iter()
        .map(|line| minimax(board, line, &mut known))
        .max()
        .unwrap_or(0);
    prop_assert_eq!(solver.value(board), Ok(best));
    for line in board.open().iter() {
        let value = minimax(board, line, &mut known);
        prop_assert_eq!(solver.line_value(board, line), Ok(value), "{}", line);
        prop_assert!(value == best || !free_captures(board).contains(line));
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn positions_from_play_agree_with_minimax(size in any_size(), undrawn in 0..=14usize, noise in 0..=100usize, seed: u64) {
        agrees_with_minimax(played_until(size, undrawn, noise, seed).board())?;
    }

    /// This draws safe lines until `spare` are left, and then lines that open pieces and take
    /// nothing.
    #[test]
    fn several_opened_chains_and_loops_agree_with_minimax(columns in 2..=4u8, rows in 2..=3u8, spare in 0..6usize, opened in 0..4usize, seed: u64) {
        let (mut board, mut random) = (Board::empty(Size::new(columns, rows).unwrap()), Random::new(seed));
        // A closed border makes loops.
        if seed % 2 == 0 {
            let border = board.open().filter(|line| board.beside_missing(line, 4).count() == 1);
            board = border.iter().fold(board, Board::after);
        }
        while safe_lines(board).len() > spare {
            board = board.after(random.pick(safe_lines(board)).unwrap());
        }
        for _ in 0..opened.max(board.open().len().saturating_sub(14)) {
            board = random.pick(board.open() - captures(board)).map_or(board, |line| board.after(line));
        }
        agrees_with_minimax(board)?;
    }
}
