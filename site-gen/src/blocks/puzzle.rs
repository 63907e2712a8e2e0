//! Renders the `puzzle` block, after proving that the puzzle can be both solved and failed.

use std::collections::BTreeSet;

use game::site::{self, Goal, PuzzleOptions, WidgetSpec, messages};
use game::{Line, Position};
use serde_json::Value;

use super::proofs::{Proofs, reject_unproven};
use super::{Blocks, claims};
use crate::english::count;
use crate::fingerprint::fingerprint;
use crate::source::Fields;

pub(super) fn render(
    blocks: &mut Blocks<'_>,
    number: usize,
    fields: &mut Fields<'_>,
) -> Option<String> {
    let proofs = blocks.site.proofs;
    let position = claims::position(fields);
    claims::check(proofs, fields, position.as_ref());
    fields.require("prompt", "\"Find the line that wins.\"");
    fields.require("explanation", "\"Why the solution works.\"");
    let prompt = blocks.rich_text(fields, "prompt");
    let explanation = blocks.rich_text(fields, "explanation");
    let title = fields
        .title()
        .unwrap_or_else(|| messages::PuzzleTitle { number: &number }.text());
    let tags: Vec<_> = [fields.text("difficulty"), fields.text("theme")]
        .into_iter()
        .flatten()
        .collect();
    let id = fields.text("id");
    let goal = goal(fields);
    let solutions = claims::lines(fields, "solutions");
    let position = position?;
    let (needed, best) = prove(proofs, fields, &position, goal?, solutions)?;
    let id = id.unwrap_or_else(|| default_id(&position, needed));
    let options = PuzzleOptions {
        id,
        position: position.into(),
        needed,
        best,
        title,
        tags: tags.join(" · "),
        prompt: prompt?,
        explanation: explanation?,
    };
    let options = options.with_terms(&blocks.glossary());
    blocks.needs.terms = true;
    let widget = blocks.widget(WidgetSpec::Puzzle(options), anchor(number));
    Some(format!("<div class=\"dab-puzzle-block\">{widget}</div>"))
}

pub(super) fn anchor(number: usize) -> String {
    format!("_puzzle-{number}")
}

/// Returns the id that visitors' progress is stored under, proving only what the id depends on.
pub(super) fn id(proofs: &Proofs, fields: &mut Fields<'_>) -> Option<String> {
    fields.text("id").or_else(|| {
        let (position, goal) = (claims::position(fields)?, goal(fields)?);
        let best = match goal {
            Goal::Best => site::best_score(&position, proofs.value(&position)?),
            _ => 0,
        };
        Some(default_id(
            &position,
            site::boxes_needed(goal, &position, best),
        ))
    })
}

/// Returns the id of a puzzle that has no `id` key. Visitors' progress is keyed by it, so the way
/// that it is computed must not change.
fn default_id(position: &Position, needed: u8) -> String {
    fingerprint(format!("{}{needed}", position.to_picture()).as_bytes())
}

fn goal(fields: &mut Fields<'_>) -> Option<Goal> {
    let Some(written) = fields.get_with_example::<Value>("goal", "\"win\"") else {
        return Some(Goal::Win);
    };
    let goal = match written.as_str() {
        Some("win") => Some(Goal::Win),
        Some("draw") => Some(Goal::Draw),
        Some("best") => Some(Goal::Best),
        _ => written
            .as_u64()
            .and_then(|boxes| boxes.try_into().ok())
            .map(Goal::Boxes),
    };
    if goal.is_none() {
        fields.reject(
            "goal",
            format!("{written} is not a goal"),
            "write \"win\", \"draw\", \"best\" or a number of boxes",
        );
    }
    goal
}

/// Checks that the puzzle can be both solved and failed. Returns the number of boxes that the goal
/// needs, and the most that the player can force.
fn prove(
    proofs: &Proofs,
    fields: &mut Fields<'_>,
    position: &Position,
    goal: Goal,
    solutions: Option<BTreeSet<Line>>,
) -> Option<(u8, u8)> {
    let key = ["goal", "picture"]
        .into_iter()
        .find(|key| fields.has(key))
        .unwrap_or("position");
    let Some(value) = proofs.value(position) else {
        reject_unproven(fields, key);
        return None;
    };
    let best = site::best_score(position, value);
    let needed = site::boxes_needed(goal, position, best);
    if best < needed {
        let message = format!(
            "this puzzle cannot be won: it needs {}, and best play gets {best}",
            count(needed.into(), "box", "boxes")
        );
        fields.reject(
            key,
            message,
            format!("check whose turn it is, or write goal = {best}"),
        );
        return None;
    }
    let spare = (best - needed) as i8;
    let target = value.saturating_sub(spare).saturating_sub(spare);
    match proofs.can_be_failed(position, target) {
        Some(true) => {}
        Some(false) => fields.reject(
            key,
            "this puzzle cannot be failed: every way of playing meets the goal",
            "ask for more boxes, or start earlier",
        ),
        None => reject_unproven(fields, key),
    }
    if let Some(solutions) = solutions {
        claims::check_lines(
            fields,
            "solutions",
            "the lines that meet the goal",
            solutions,
            proofs.lines_reaching(position, target),
        );
    }
    Some((needed, best))
}
