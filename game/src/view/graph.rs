//! The graph in a game's review. For each move it shows the final margin of boxes that best play is
//! proven to give, as a bar. Where nothing is proven, a dashed line shows the estimated chances.

use engine::coach::Review;
use engine::rules::Player;

use super::{Element, el};
use crate::catalogue::say;

const STEP: usize = 10;
/// The distance from the axis, where the game is level, to the top of the graph.
const HEIGHT: i32 = 100;

/// Renders the graph, with a marker at `step`. Bars go up where `player` is winning, and down where
/// they are losing.
pub fn margin_graph(review: &Review, player: Player, step: usize) -> Element {
    let margins: Vec<_> = (0..=review.last_step())
        .map(|step| review.margin(step, player))
        .collect();
    let largest = margins
        .iter()
        .flatten()
        .map(|margin| i32::from(margin.abs()))
        .max()
        .unwrap_or(0)
        .max(4);
    let [mut ahead, mut behind, mut level, mut unknown] = [const { String::new() }; 4];
    for (index, margin) in margins.iter().enumerate() {
        let x = index * STEP;
        match margin.map(|margin| -i32::from(margin) * (HEIGHT - 10) / largest) {
            None => unknown += &format!("M{x} -{HEIGHT}h{STEP}V{HEIGHT}H{x}Z"),
            Some(0) => level += &format!("M{x} -4h8v8h-8Z"),
            Some(y) => {
                let bars = if y < 0 { &mut ahead } else { &mut behind };
                *bars += &format!("M{x} 0h8V{y}h-8Z");
            }
        }
    }
    let mut likely = String::new();
    for step in 0..margins.len() {
        if let Some(chances) = review.chances(step, player) {
            let is_joined = step > 0 && margins[step - 1].is_none() && !likely.is_empty();
            let y = -i32::from(chances.advantage()) * (HEIGHT - 10) / 100;
            likely += &format!(
                "{}{} {y}",
                if is_joined { 'L' } else { 'M' },
                step * STEP + 4
            );
        }
    }
    let path = |class, shape: String| el("path", class).attr("d", shape);
    let width = margins.len() * STEP;
    el("svg", "dab-graph")
        .attr(
            "viewBox",
            format_args!("0 -{HEIGHT} {width} {}", 2 * HEIGHT),
        )
        .attr("preserveAspectRatio", "none")
        .attr("role", "img")
        .attr("aria-label", say!(ReviewGraph))
        .children([
            path("unknown", unknown),
            path("ahead", ahead),
            path("behind", behind),
            path("level", level),
        ])
        .child(path("axis", format!("M0 0H{width}")))
        .child(path("likely", likely))
        .child(path(
            "now",
            format!("M{} -{HEIGHT}V{HEIGHT}", step * STEP + 4),
        ))
}
