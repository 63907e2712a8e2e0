//! Nimstring values, for claims and the command line.

use engine::search::nimstring::{self, Nimber};
use engine::theory::regions;

use crate::{Effort, Position, SolveError, Solver};

/// A part of the board that no line can join to the rest.
pub struct RegionValue {
    /// The name of its first box.
    pub first_box: String,
    /// How many it has.
    pub boxes: usize,
    /// An error if it was not worked out in time.
    pub value: Result<Nimber, SolveError>,
}

/// In reading order. `effort` gives each region's share, when its turn comes: the smallest first.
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
