use super::board::pen;
use super::{Element, Node, Seats, el};
use crate::rules::Position;
use crate::session::Side;

/// Both scores, with `status` between them and the side to move marked.
pub fn scoreboard(position: &Position, seats: Seats, status: impl Into<Node>) -> Element {
    let score = |side: Side| {
        let player = seats.player(side);
        let active =
            if position.is_over() { position.winner() == Some(player) } else { position.turn() == player };
        el("p", "dab-score")
            .class_if(true, pen(side))
            .class_if(active, "active")
            .child(el("span", "").child(seats.label(side)))
            .child(" ")
            .child(el("b", "").child(position.score(player).to_string()))
    };
    el("div", "dab-scoreboard")
        .child(score(Side::Purple))
        .child(el("p", "dab-status").child(status))
        .child(score(Side::Teal))
}
