//! Where things are in the SVG, and which line a point is nearest to.

use crate::rules::{Dot, Line, Size};

/// The distance between neighbouring dots.
pub const PITCH: i32 = 100;
/// The margin around the dots: just enough for a border line's whole diamond.
pub const HALF: i32 = PITCH / 2;

pub fn point(dot: Dot) -> (i32, i32) {
    (
        i32::from(dot.column()) * PITCH,
        i32::from(dot.row()) * PITCH,
    )
}

pub fn middle(line: Line) -> (i32, i32) {
    let (x, y) = point(line.start());
    if line.is_down() {
        (x, y + HALF)
    } else {
        (x + HALF, y)
    }
}

/// The width and height of the drawing.
pub fn extent(size: Size) -> (i32, i32) {
    (
        i32::from(size.columns() + 1) * PITCH,
        i32::from(size.rows() + 1) * PITCH,
    )
}

/// The line nearest to a point in an element of `width` × `height` that shows the board, centred
/// and as large as fits. `None` if the point is outside the drawing.
pub fn line_at(size: Size, (x, y): (f64, f64), (width, height): (f64, f64)) -> Option<Line> {
    let across = f64::from(extent(size).0);
    let down = f64::from(extent(size).1);
    let scale = (width / across).min(height / down);
    let x = (x - width / 2.0) / scale + across / 2.0;
    let y = (y - height / 2.0) / scale + down / 2.0;
    if !(0.0..=across).contains(&x) || !(0.0..=down).contains(&y) {
        return None;
    }
    // The points nearest to a line's middle make up its diamond.
    let distance = |line: Line| {
        let (middle_x, middle_y) = middle(line);
        let dx = f64::from(middle_x + HALF) - x;
        let dy = f64::from(middle_y + HALF) - y;
        dx * dx + dy * dy
    };
    size.lines()
        .iter()
        .min_by(|&one, &other| distance(one).total_cmp(&distance(other)))
}
