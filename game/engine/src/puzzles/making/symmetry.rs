//! Gives equivalent boards one canonical form, so that duplicate puzzles can be detected.

use crate::rules::{Board, Dot, Line, LineSet, Size};

/// Returns the same board however `board` is rotated or reflected, and whichever of a corner's two
/// outer sides is drawn.
pub fn canonical(board: Board) -> Board {
    let images = (0..8).filter_map(|symmetry| image(board, symmetry));
    images.map(with_canonical_corners).min().unwrap_or(board)
}

/// Transforms `board`. The three bits of `symmetry` reflect it left to right, reflect it top to
/// bottom, and swap its rows with its columns.
fn image(board: Board, symmetry: u8) -> Option<Board> {
    let [flips_across, flips_down, swaps] = [1, 2, 4].map(|bit| symmetry & bit != 0);
    let (columns, rows) = (board.size().columns(), board.size().rows());
    let in_order = |across, down| {
        if swaps {
            (down, across)
        } else {
            (across, down)
        }
    };
    let moved = |dot: Dot| {
        let flipped = |flips: bool, coordinate: u8, last: u8| {
            if flips { last - coordinate } else { coordinate }
        };
        let (column, row) = in_order(
            flipped(flips_across, dot.column(), columns),
            flipped(flips_down, dot.row(), rows),
        );
        Dot::at(column, row)
    };
    let (columns, rows) = in_order(columns, rows);
    let empty = Board::empty(Size::new(columns, rows)?);
    board.drawn().iter().try_fold(empty, |image, line| {
        Some(image.after(Line::between(moved(line.start()), moved(line.end()))?))
    })
}

/// Redraws the border so that each box has the same number of outer sides drawn, but always its
/// first ones.
fn with_canonical_corners(board: Board) -> Board {
    let size = board.size();
    let is_outer = |line| size.beside(line).count() == 1;
    let mut drawn = board.drawn().filter(|line| !is_outer(line));
    for square in size.squares() {
        let outer = square.sides().filter(is_outer);
        let first_ones: LineSet = outer.iter().take((outer & board.drawn()).len()).collect();
        drawn = drawn | first_ones;
    }
    drawn.iter().fold(Board::empty(size), Board::after)
}
