//! Nimstring values of a board's regions, for checking claims and for the command line. Nimstring
//! is the variant of the game in which whoever completes the last box loses. Winning it usually
//! means controlling the long chains.

use engine::search::nimstring::{self, Nimber};
use engine::theory::regions;

use crate::{Effort, Position, SolveError, Solver};

/// The value of a region, which is a part of the board that no undrawn line joins to the rest.
pub struct RegionValue {
    /// The name of the region's first box.
    pub first_box: String,
    /// The number of boxes in the region.
    pub boxes: usize,
    /// The value, or an error if the effort ran out.
    pub value: Result<Nimber, SolveError>,
}

/// Returns the value of each region, in reading order. The regions are solved smallest first, and
/// `effort` is called before each to get its limit.
pub fn region_values(
    position: &Position,
    solver: &mut Solver,
    mut effort: impl FnMut() -> Effort,
) -> Vec<RegionValue> {
    let mut regions = regions(position.0.board());
    regions.sort_by_key(|region| region.lines.len());
    let mut values: Vec<_> = regions
        .iter()
        .map(|region| {
            let value = solver.prove(effort(), |solver| nimstring::value(region, solver));
            (region.squares[0], region.squares.len(), value)
        })
        .collect();
    values.sort_by_key(|&(first, ..)| first);
    let named = values.into_iter().map(|(first, boxes, value)| RegionValue {
        first_box: first.to_string(),
        boxes,
        value,
    });
    named.collect()
}
