//! The scoreboard: each player's name and score, and the status of the game.

use std::convert::Infallible;

use engine::rules::State;

use super::{Element, Node, character, el, text};
use crate::session::Roster;

/// The number of characters that fit in the status. The scoreboard has a fixed size, so a longer
/// status gets a smaller font.
const MAX_STATUS_CHARS: usize = 15;

/// Renders the scores, and marks the player to move or the winner. `status` goes between the scores
/// of two players, or after the scores of more.
pub fn scoreboard(state: &State, roster: Roster<'_>, status: Node<Infallible>) -> Element {
    let active = if state.is_over() {
        state.winner()
    } else {
        Some(state.turn())
    };
    let mut scores = roster.by_pen().map(|seat| {
        el("p", "dab-score")
            .class(roster.pen(seat).key())
            .class_if(active == Some(seat), "active")
            .child(text::emblem(roster, seat).map(character::picture))
            .child(el("span", "").child(text::name(roster, seat)))
            .child(" ")
            .child(el("b", "").child(state.scores()[seat].to_string()))
    });
    let before_status = if roster.players() == 2 {
        1
    } else {
        roster.players()
    };
    let is_long = matches!(&status, Node::Text(text) if text.chars().count() > MAX_STATUS_CHARS);
    el("div", "dab-scoreboard")
        .children(scores.by_ref().take(before_status))
        .child(
            el("p", "dab-status")
                .class_if(is_long, "long")
                .child(status),
        )
        .children(scores)
}
