//! Renders the `walkthrough` block: a `board` whose steps the visitor plays through.

use game::site::Diagram;
use game::{Level, Line, Position};

use super::proofs::reject_unproven;
use super::{Blocks, board, claims};
use crate::english;
use crate::source::Fields;

/// Starts a step whose first line is a key move.
pub(super) const KEY_MARK: char = '?';

pub(super) fn render(
    blocks: &mut Blocks<'_>,
    number: usize,
    fields: &mut Fields<'_>,
) -> Option<String> {
    let level = fields.get_with_example("level", "\"easy\"");
    let next = fields.text("next");
    fields.require("steps", "[\"a1b1: Draw the dashed line.\"]");
    fields.require("caption", "\"What the example shows.\"");
    let (mut diagram, steps) = board::read(blocks, fields)?;
    diagram.cast(level.unwrap_or(Level::Expert));
    for (step, number) in steps.iter().zip(1..) {
        let before = diagram.last_position();
        let key_step = step.trim_start().strip_prefix(KEY_MARK);
        board::add_step(
            blocks,
            &mut diagram,
            key_step.unwrap_or(step),
            number,
            fields,
        )?;
        let mut reject =
            |message: &str, fix| fields.reject("steps", format!("step {number} {message}"), fix);
        match diagram.last_turn() {
            None => reject(
                "is not one player's lines",
                "give each step some lines, and start a new step when the turn passes",
            ),
            Some((_, false)) if key_step.is_some() => reject(
                "is the opponent's, so the visitor cannot find it",
                "remove its `?`",
            ),
            Some((lines, _)) if key_step.is_some() => {
                prove_key_move(blocks, &mut diagram, &before, lines[0], fields);
            }
            Some(_) => {}
        }
    }
    if steps.is_empty() && fields.has("steps") {
        fields.reject(
            "steps",
            "there are no steps",
            "add some, or use a `board` block",
        );
    }
    claims::check_score(fields, Some(&diagram.last_position()));
    // The widget shows its link only at the end, so a hidden one is here for the check of links.
    let next = next.map(|id| format!("#{}", id.trim_start_matches('#')));
    let link = (next.as_deref())
        .map(|fragment| format!("<a hidden href=\"{}\"></a>", crate::html::escape(fragment)));
    let widget = blocks.widget(diagram.walkthrough(next), format!("_walkthrough-{number}"));
    Some(format!(
        "<div class=\"dab-walkthrough-block\">{widget}{}{}</div>",
        diagram.to_html(),
        link.unwrap_or_default()
    ))
}

/// Checks that no line does better than `line`, and tells the diagram of those that do as well.
fn prove_key_move(
    blocks: &Blocks<'_>,
    diagram: &mut Diagram,
    position: &Position,
    line: Line,
    fields: &mut Fields<'_>,
) {
    let proofs = blocks.site.proofs;
    let best = (proofs.value(position)).and_then(|value| proofs.lines_reaching(position, value));
    match best {
        None => reject_unproven(fields, "steps"),
        Some(best) if best.contains(&line) => diagram.set_key_move(best.into_iter().collect()),
        Some(best) => fields.reject(
            "steps",
            format!(
                "false claim: the key move {line} is not as good as {}",
                english::list(&best)
            ),
            "correct the step, or remove its `?`",
        ),
    }
}
