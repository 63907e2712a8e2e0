//! Renders the `board` block: a diagram that needs no script.

use std::collections::BTreeMap;

use game::Line;
use game::site::Diagram;

use super::{Blocks, claims, rich_text};
use crate::source::Fields;

/// A longer label would spill out of its box.
const MAX_LABEL_CHARS: usize = 4;
const NAMING_HELP: &str =
    "name a box by its top left dot, b2, and in `marks` a line by its two dots, a1b1";

pub(super) fn render(blocks: &mut Blocks<'_>, fields: &mut Fields<'_>) -> Option<String> {
    let (mut diagram, steps) = read(blocks, fields)?;
    for (step, number) in steps.iter().zip(1..) {
        add_step(blocks, &mut diagram, step, number, fields)?;
    }
    claims::check_score(fields, Some(&diagram.last_position()));
    blocks.needs.styles = true;
    Some(diagram.to_html())
}

/// Returns the diagram of the starting position, and the steps as they were written.
pub(super) fn read(
    blocks: &mut Blocks<'_>,
    fields: &mut Fields<'_>,
) -> Option<(Diagram, Vec<String>)> {
    let position = claims::position(fields);
    claims::check(blocks.site.proofs, fields, position.as_ref());
    // The score is checked after the steps, which may never be reached.
    fields.value("score");
    // The keys are read even without a position, so that they are not reported as unknown.
    let caption = blocks.rich_text(fields, "caption");
    let is_tinted = fields.get_with_example("tint", "true").unwrap_or(false);
    let has_coordinates = fields
        .get_with_example("coordinates", "false")
        .unwrap_or(true);
    let marks: Vec<String> = fields
        .get_with_example("marks", "[\"a1b1\", \"b2\"]")
        .unwrap_or_default();
    let labels: BTreeMap<String, String> = fields
        .get_with_example("labels", "{ b2 = \"1\" }")
        .unwrap_or_default();
    let steps: Vec<String> = fields
        .get_with_example("steps", "[\"a1b1: P1 opens the chain.\", \"b1b2 c1c2\"]")
        .unwrap_or_default();

    let position = position?;
    let mut diagram = Diagram::new(position);
    diagram.caption = caption;
    diagram.is_tinted = is_tinted;
    diagram.has_coordinates = has_coordinates;
    for (name, label) in &labels {
        add_label(&mut diagram, name, label, fields);
    }
    for name in &marks {
        let is_line = name.parse().is_ok_and(|line| diagram.mark_line(line));
        if !is_line && !diagram.mark_box(name, "") {
            fields.reject("marks", not_on_board(name, &diagram), NAMING_HELP);
        }
    }
    rich_text::check_quotes(fields, "steps");
    Some((diagram, steps))
}

fn add_label(diagram: &mut Diagram, name: &str, label: &str, fields: &mut Fields<'_>) {
    if label.chars().count() > MAX_LABEL_CHARS {
        let message = format!("the label of {name} does not fit in a box");
        fields.reject(
            "labels",
            message,
            format!("use {MAX_LABEL_CHARS} characters at most"),
        );
    } else if !diagram.mark_box(name, label) {
        fields.reject("labels", not_on_board(name, diagram), NAMING_HELP);
    }
}

fn not_on_board(name: &str, diagram: &Diagram) -> String {
    let is_two_dots = name.matches(char::is_alphabetic).count() == 2;
    match name.parse::<Line>() {
        Err(error) if is_two_dots => error.to_string(),
        _ => format!(
            "“{name}” is not on this {} board",
            diagram.last_position().size()
        ),
    }
}

/// Splits a step into its lines and its note, which follows a colon if there is one.
pub fn split_step(step: &str) -> (&str, &str) {
    let (lines, note) = step.split_once(':').unwrap_or((step, ""));
    (lines, note.trim())
}

pub(super) fn add_step(
    blocks: &mut Blocks<'_>,
    diagram: &mut Diagram,
    step: &str,
    number: usize,
    fields: &mut Fields<'_>,
) -> Option<()> {
    let (lines, note) = split_step(step);
    let note = blocks.convert_formulas(note, fields, "steps");
    let fix = "give each step's lines in the order played, then a colon before any note";
    (diagram.add_step(lines, note))
        .map_err(|error| fields.reject("steps", format!("step {number}: {error}"), fix))
        .ok()
}
