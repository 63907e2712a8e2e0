//! What the solver's numbers mean to a learner: reasons, puzzle goals and the review of a game.
//!
//! A *margin* here is a final one: a player's boxes less the opponent's, when the game is over.

mod goal;
mod lesson;
mod reason;
mod review;

use crate::rules::{Player, Position};
pub use goal::{Goal, can_be_failed};
pub use lesson::Lesson;
pub use reason::Reason;
pub use review::{Mistake, Review};

/// `player`'s margin under best play, given the value of `position`.
pub fn margin(position: &Position, value: i8, player: Player) -> i8 {
    position.lead(player)
        + if position.turn() == player {
            value
        } else {
            -value
        }
}

/// The final score that a margin stands for: the player's boxes, then the opponent's.
pub fn final_score(position: &Position, margin: i8) -> (u8, u8) {
    let boxes = position.size().boxes();
    let own = boxes.saturating_add_signed(margin) / 2;
    (own, boxes - own)
}

/// The boxes that `player` ends with under best play, given the value of `position`.
pub fn best_score(position: &Position, value: i8, player: Player) -> u8 {
    final_score(position, margin(position, value, player)).0
}
