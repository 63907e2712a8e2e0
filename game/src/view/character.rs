//! The character that plays each of the computer's levels: its name, its emblem and how it plays.

use engine::opponent::Level;

use super::{Element, el};
use crate::catalogue::say;

/// The emblem for playing a friend: two people.
pub const FRIENDS: &str =
    "M-11-16a7 7 0 1 0 .1 0M11-16a7 7 0 1 0 .1 0M-22 17a11 12 0 0 1 22 0 11 12 0 0 1 22 0";

pub fn name(level: Level) -> String {
    match level {
        Level::Easy => say!(NameEasy),
        Level::Casual => say!(NameCasual),
        Level::Medium => say!(NameMedium),
        Level::Hard => say!(NameHard),
        Level::Skilled => say!(NameSkilled),
        Level::Advanced => say!(NameAdvanced),
        _ => say!(NameExpert),
    }
}

/// Says how the character plays.
pub fn style(level: Level) -> String {
    match level {
        Level::Easy => say!(StyleEasy),
        Level::Casual => say!(StyleCasual),
        Level::Medium => say!(StyleMedium),
        Level::Hard => say!(StyleHard),
        Level::Skilled => say!(StyleSkilled),
        Level::Advanced => say!(StyleAdvanced),
        _ => say!(StyleExpert),
    }
}

/// Returns the outline of the character's animal, within 25 units of the origin. In order, they are
/// a chick, a fish, a mouse, a rabbit, a cat, a fox and an owl.
pub fn outline(level: Level) -> &'static str {
    match level {
        Level::Easy => "M0-15a19 19 0 1 0 .1 0M-7-23l7 8 7-8M-8 0h0M8 0h0M-5 8H5l-5 6z",
        Level::Casual => "M-23 0q16-27 36 0-20 27-36 0l0 0M13 0l10-11v22zM-11-2h0",
        Level::Medium => {
            "M-15-3a9 9 0 1 1 10-8H5a9 9 0 1 1 10 8Q13 13 0 21-13 13-15-3M-6 1h0M6 1h0M0 12h0"
        }
        Level::Hard => {
            "M-11-2C-21-30-2-31-3-5h6C2-31 21-30 11-2a16 14 0 1 1-22 0M-6 7h0M6 7h0M0 14h0"
        }
        Level::Skilled => {
            "M-19 2v-22l12 9H7l12-9V2a19 18 0 0 1-38 0M-8 0h0M8 0h0M-6 8q3 4 6 0 3 4 6 0M-25 8h9M25 8h-9"
        }
        Level::Advanced => {
            "M-19-22l12 11H7l12-11 4 25L0 22-23 3zM-23 3Q-6 4 0 22 6 4 23 3M-8-2h0M8-2h0"
        }
        _ => {
            "M-20-21l9 5h22l9-5V2a20 20 0 0 1-40 0zM-9-9a8 8 0 1 0 .1 0M9-9a8 8 0 1 0 .1 0M-9-1h0M9-1h0M-3 11l3 4 3-4"
        }
    }
}

/// Renders an outline for use inside a board's drawing.
pub fn emblem<A>(outline: &str) -> Element<A> {
    el("path", "dab-emblem").attr("d", outline)
}

/// Renders an outline as a picture of its own, which screen readers skip.
pub fn picture<A>(outline: &str) -> Element<A> {
    el("svg", "dab-picture")
        .attr("viewBox", "-28 -28 56 56")
        .attr("aria-hidden", true)
        .child(emblem(outline))
}
