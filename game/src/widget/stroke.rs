//! Works out which line or dot a stroke refers to. A stroke is one press of a pointer, described by
//! where it went down and where it came up, so it covers both taps and drags.

use engine::rules::{Board, Dot, Line, Size, Square};

use crate::view::geometry::{DOT_REACH, HALF, PITCH, Point, dot_within, is_within, line_at, point};

/// How far from a dot a drag may start. This is further than a tap on a dot may land, because a
/// drag cannot be mistaken for a tap on a line.
const DRAG_START_REACH: i32 = 30;
/// How far from a neighbour of the selected dot a tap may land. It is generous because such a tap
/// most likely means that neighbour.
const SECOND_DOT_REACH: i32 = 38;
/// How far from its dot a drag may end. A longer drag is a scroll, or is being cancelled.
const DRAG_LENGTHS: std::ops::RangeInclusive<i32> = 55..=160;
const BOX_REACH: i32 = 28;
/// How far the pointer may move during a tap without being checked for sliding off the line.
const TAP_TOLERANCE: i32 = 20;
/// The limit on coordinates, which is far outside any board but small enough to square without
/// overflow.
const MAX_COORDINATE: i32 = 10_000;

/// Where a pointer went down and where it came up, in the units of the board's drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    from: Point,
    to: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrokeTarget {
    Line(Line),
    Dot(Dot),
}

impl Stroke {
    pub fn new(from: Point, to: Point) -> Self {
        let near = |(x, y): Point| {
            (
                x.clamp(-MAX_COORDINATE, MAX_COORDINATE),
                y.clamp(-MAX_COORDINATE, MAX_COORDINATE),
            )
        };
        Self {
            from: near(from),
            to: near(to),
        }
    }

    /// Returns the line or dot that the stroke refers to. `selected_dot` is the dot that the
    /// previous tap selected.
    pub fn target(self, size: Size, selected_dot: Option<Dot>) -> Option<StrokeTarget> {
        if let Some(line) = self.dragged_line(size) {
            return Some(StrokeTarget::Line(line));
        }
        let nearest = line_at(size, self.from)?;
        let has_slid_off = !is_within(TAP_TOLERANCE, self.from, self.to)
            && line_at(size, self.to) != Some(nearest);
        if has_slid_off {
            return None;
        }
        let neighbour = dot_within(SECOND_DOT_REACH, size, self.from).filter(|&dot| {
            selected_dot.is_some_and(|selected_dot| Line::between(selected_dot, dot).is_some())
        });
        let dot = neighbour.or_else(|| dot_within(DOT_REACH, size, self.from));
        Some(dot.map_or(StrokeTarget::Line(nearest), StrokeTarget::Dot))
    }

    pub fn is_tap_on_line(self, size: Size, selected_dot: Option<Dot>) -> bool {
        self.dragged_line(size).is_none()
            && matches!(self.target(size, selected_dot), Some(StrokeTarget::Line(_)))
    }

    /// Returns the box that was tapped, if the stroke is a tap in the middle of one.
    pub fn tapped_box(self, size: Size) -> Option<Square> {
        let is_in_middle = |square: &Square| {
            let (x, y) = point(square.corner());
            [self.from, self.to]
                .into_iter()
                .all(|end| is_within(BOX_REACH, (x + HALF, y + HALF), end))
        };
        size.squares().find(is_in_middle)
    }

    /// Returns the line that the stroke draws, if it is a drag from one dot to the next.
    pub fn dragged_line(self, size: Size) -> Option<Line> {
        let dot = dot_within(DRAG_START_REACH, size, self.from)?;
        let (across, down) = offset(point(dot), self.to);
        let (length, drift) = (across.abs().max(down.abs()), across.abs().min(down.abs()));
        let is_straight = 2 * drift <= length;
        line_towards(dot, (across, down), size)
            .filter(|_| is_straight && DRAG_LENGTHS.contains(&length))
    }

    /// Returns whether the stroke has set off from a dot along an undrawn line, in which case it
    /// must not scroll the page.
    pub fn may_become_a_drag(self, board: Board) -> bool {
        dot_within(DRAG_START_REACH, board.size(), self.from)
            .and_then(|dot| line_towards(dot, offset(self.from, self.to), board.size()))
            .is_some_and(|line| board.open().contains(line))
    }
}

fn offset(from: Point, to: Point) -> Point {
    (to.0 - from.0, to.1 - from.1)
}

/// Returns the line that leaves `dot` most nearly in the given direction, if the board has one.
fn line_towards(dot: Dot, (across, down): Point, size: Size) -> Option<Line> {
    let (x, y) = point(dot);
    let next = match across.abs() > down.abs() {
        true => (x + PITCH * across.signum(), y),
        false => (x, y + PITCH * down.signum()),
    };
    Line::between(dot, dot_within(0, size, next)?)
}
