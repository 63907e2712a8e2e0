//! Turns the solver's numbers into something that a learner can use.
//!
//! `reason` classifies a move, `lesson` matches a mistake to a lesson, `goal` defines what puzzles
//! ask for, and `review` finds the mistakes of a finished game.
//!
//! A *margin* here is the final one: a player's boxes less the opponent's when the game is over.
//! Unlike a value, it includes the boxes that are already claimed.

mod goal;
mod lesson;
mod reason;
mod review;

use crate::rules::{Player, Position};
pub use goal::{Goal, can_be_failed};
pub use lesson::Lesson;
pub use reason::Reason;
pub use review::{LikelyTurningPoint, Mistake, Review};

/// Returns `player`'s margin under best play, given the value of `position`.
pub fn margin(position: &Position, value: i8, player: Player) -> i8 {
    position.lead(player)
        + if position.turn() == player {
            value
        } else {
            -value
        }
}

/// Converts a margin into the final score: the player's boxes, then the opponent's.
pub fn final_score(position: &Position, margin: i8) -> (u8, u8) {
    let boxes = position.size().boxes();
    let own = boxes.saturating_add_signed(margin) / 2;
    (own, boxes - own)
}

/// Returns how many boxes `player` ends with under best play, given the value of `position`.
pub fn best_score(position: &Position, value: i8, player: Player) -> u8 {
    final_score(position, margin(position, value, player)).0
}
