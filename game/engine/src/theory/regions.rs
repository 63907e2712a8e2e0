//! Splits a board into regions, each of which has a Nimstring value of its own.

use crate::rules::{Board, LineSet, Square};

/// Unclaimed boxes that are joined by undrawn lines. A move in one region changes no other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    /// The region's boxes, starting with the one that comes first in reading order.
    pub squares: Vec<Square>,
    /// The undrawn sides of those boxes.
    pub lines: LineSet,
}

/// Returns the regions of `board`, in the reading order of their first boxes.
pub fn regions(board: Board) -> Vec<Region> {
    let mut regions: Vec<Region> = Vec::new();
    let mut lines_without_region = board.open();
    for first in board.size().squares() {
        if (first.sides() & lines_without_region).is_empty() {
            continue;
        }
        let region = region_containing(first, board);
        lines_without_region = lines_without_region - region.lines;
        regions.push(region);
    }
    regions
}

fn region_containing(first: Square, board: Board) -> Region {
    let mut region = Region {
        squares: vec![first],
        lines: board.open_sides(first),
    };
    while let Some(next) = board.size().squares().find(|square| {
        !region.squares.contains(square) && !(square.sides() & region.lines).is_empty()
    }) {
        region.lines = region.lines | board.open_sides(next);
        region.squares.push(next);
    }
    region
}
