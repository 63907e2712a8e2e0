use std::convert::Infallible;

use super::board::pen;
use super::{Element, Node, el, words};
use crate::rules::State;
use crate::session::Lineup;

/// The scores, with `status` after the first and the seat to move marked.
pub fn scoreboard(state: &State, lineup: Lineup, status: Node<Infallible>) -> Element {
    let active = if state.is_over() {
        state.winner()
    } else {
        Some(state.turn())
    };
    let mut scores = lineup.by_pen().map(|seat| {
        el("p", "dab-score")
            .class(pen(lineup.pen(seat)))
            .class_if(active == Some(seat), "active")
            .child(el("span", "").child(words::name(lineup, seat)))
            .child(" ")
            .child(el("b", "").child(state.scores()[seat].to_string()))
    });
    el("div", "dab-scoreboard")
        .child(scores.next())
        .child(el("p", "dab-status").child(status))
        .children(scores)
}
