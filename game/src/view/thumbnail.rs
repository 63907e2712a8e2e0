//! A small picture of a game for lists, made of only a few shapes. Screen readers skip it, because
//! the text beside it says what it shows.

use engine::rules::{Position, State};

use super::geometry::{HALF, PITCH, extent, point};
use super::{Element, el};
use crate::session::{Lineup, Pen};

/// Renders the picture on a page's card.
pub fn card_board(position: &Position) -> Element {
    let state = position.state();
    thumbnail(state, Lineup::of_friends(state, Pen::Purple)).class("dab")
}

pub fn thumbnail(state: &State, lineup: Lineup) -> Element {
    let size = state.size();
    let boxes = lineup.by_pen().map(|seat| {
        let own = size
            .squares()
            .filter(|&square| state.owner(square) == Some(seat));
        let corners = own.map(|square| point(square.corner()));
        let shape: String = corners
            .map(|(x, y)| format!("M{x} {y}h{PITCH}v{PITCH}H{x}Z"))
            .collect();
        el("path", "boxes")
            .class(lineup.pen(seat).key())
            .attr("d", shape)
    });
    let ends = state
        .board()
        .drawn()
        .iter()
        .map(|line| (point(line.start()), point(line.end())));
    let lines: String = ends
        .map(|((x, y), (to_x, to_y))| format!("M{x} {y}L{to_x} {to_y}"))
        .collect();
    let dots: String = size
        .dots()
        .map(point)
        .map(|(x, y)| format!("M{x} {y}h0"))
        .collect();
    let (width, height) = extent(size);
    el("svg", "dab-thumbnail")
        .attr("viewBox", format_args!("-{HALF} -{HALF} {width} {height}"))
        .attr("aria-hidden", true)
        .children(boxes)
        .child(el("path", "lines").attr("d", lines))
        .child(el("path", "dots").attr("d", dots))
}
