//! Where things are in the SVG, and which line or dot a point is nearest to.

use engine::rules::{Dot, Line, Size};

/// The distance between neighbouring dots.
pub const PITCH: i32 = 100;
/// The margin around the dots. It just fits the diamond-shaped tap target of a line on the border.
pub const HALF: i32 = PITCH / 2;

/// A tap this near to a dot is on the dot, and not on any line.
pub const DOT_REACH: i32 = 24;

/// A point in SVG units, measured from the dot `a1`.
pub type Point = (i32, i32);

pub fn point(dot: Dot) -> Point {
    (
        i32::from(dot.column()) * PITCH,
        i32::from(dot.row()) * PITCH,
    )
}

pub fn middle(line: Line) -> Point {
    let (x, y) = point(line.start());
    if line.is_down() {
        (x, y + HALF)
    } else {
        (x + HALF, y)
    }
}

/// Returns the width and height of the drawing.
pub fn extent(size: Size) -> (i32, i32) {
    (
        i32::from(size.columns() + 1) * PITCH,
        i32::from(size.rows() + 1) * PITCH,
    )
}

/// Returns the line whose tap target contains the point, or `None` if the point is outside the
/// drawing.
pub fn line_at(size: Size, (x, y): Point) -> Option<Line> {
    let (width, height) = extent(size);
    if !(-HALF..=width - HALF).contains(&x) || !(-HALF..=height - HALF).contains(&y) {
        return None;
    }
    // A line's diamond-shaped target is the set of points that are nearest to its middle.
    let lines = size.lines().iter();
    lines.min_by_key(|&line| squared_distance(middle(line), (x, y)))
}

/// Returns the dot within `reach` of a point. `reach` must be under half of `PITCH`, so that there
/// is at most one.
pub fn dot_within(reach: i32, size: Size, of: Point) -> Option<Dot> {
    size.dots().find(|&dot| is_within(reach, point(dot), of))
}

pub fn is_within(reach: i32, one: Point, other: Point) -> bool {
    squared_distance(one, other) <= reach * reach
}

fn squared_distance(one: Point, other: Point) -> i32 {
    let (across, down) = (one.0 - other.0, one.1 - other.1);
    across * across + down * down
}
