//! The `board` block: a diagram that needs no script.

use std::collections::BTreeMap;

use game::rules::Square;
use game::session::Lineup;
use game::view::{BoardView, Element, Marks, el, words};
use game::{Line, Player, Position};

use super::{Proofs, claims};
use crate::source::Fields;

/// More would spill out of a box.
const LONGEST_LABEL: usize = 4;

struct Step {
    position: Position,
    /// How many moves came before it.
    from: usize,
    note: String,
}

pub(super) fn render(proofs: &Proofs, fields: &mut Fields<'_>) -> Option<String> {
    let position = claims::position(fields);
    claims::check(proofs, fields, position.as_ref());
    let (caption, tint) = (fields.text("caption"), fields.get("tint", "true").unwrap_or(false));
    let coordinates = fields.get("coordinates", "false").unwrap_or(true);
    let (marks, steps) = (marks(fields, position.as_ref()), steps(fields, position.as_ref()));
    let claimed_score: Option<[u8; 2]> = fields.get("score", "[5, 4]");
    let position = position?;

    let last = steps.last().map_or(&position, |step| &step.position);
    let score = [Player::First, Player::Second].map(|player| last.score(player));
    if claimed_score.is_some_and(|claimed| claimed != score) {
        fields.refuse(
            "score",
            format!("false claim: the score is {}–{}", score[0], score[1]),
            format!("write score = {score:?}"),
        );
    }
    let start = position.moves().len();
    let draw = |position: &Position, from: usize, marks: Marks| {
        let marks = if tint { marks.tinted(position.board()) } else { marks };
        let outlined = position.moves()[from..].iter().map(|played| played.line).collect();
        BoardView {
            marks,
            outlined,
            coordinates,
            is_diagram: true,
            ..BoardView::since(position.record(), Lineup::friends(), start)
        }
        .render()
    };
    let first = draw(&position, start, marks);
    let body = if steps.is_empty() {
        first
    } else {
        let frame = |board: Element, note: &str| el("li", "").child(board).child(el("p", "").child(note));
        let later =
            steps.iter().map(|step| frame(draw(&step.position, step.from, Marks::default()), &step.note));
        el("ol", "dab-frames")
            .child(frame(
                first,
                &format!("{} is to move.", words::name(Lineup::friends(), position.state().turn())),
            ))
            .children(later)
    };
    let figure = el("figure", "dab dab-diagram")
        .class_if(!steps.is_empty(), "in-steps")
        .class_if(position.size().columns() > 4, "large");
    Some(figure.child(body).child(caption.map(|caption| el("figcaption", "").child(caption))).to_string())
}

fn marks(fields: &mut Fields<'_>, position: Option<&Position>) -> Marks {
    let names: Vec<String> = fields.get("marks", "[\"a1b1\", \"b2\"]").unwrap_or_default();
    let labels: BTreeMap<String, String> = fields.get("labels", "{ b2 = \"1\" }").unwrap_or_default();
    let mut marks = Marks::default();
    let Some(board) = position.map(Position::board) else { return marks };
    let named = names.into_iter().map(|name| ("marks", name, String::new()));
    for (key, name, label) in labels.into_iter().map(|(name, label)| ("labels", name, label)).chain(named) {
        let line = name
            .parse::<Line>()
            .ok()
            .filter(|&line| key == "marks" && (board.open() | board.drawn()).contains(line));
        match (line, Square::named(&name, board.size())) {
            _ if label.chars().count() > LONGEST_LABEL => {
                fields.refuse(
                    key,
                    format!("the label of {name} does not fit in a box"),
                    format!("use {LONGEST_LABEL} characters at most"),
                );
            }
            (Some(line), _) => marks.lines = marks.lines.with(line),
            (None, Some(square)) => marks.squares.push((square, label)),
            (None, None) => {
                let is_two_dots = name.matches(char::is_alphabetic).count() == 2;
                let message = match name.parse::<Line>() {
                    Err(error) if is_two_dots => error.to_string(),
                    _ => format!("“{name}” is not on this {} board", board.size()),
                };
                fields.refuse(
                    key,
                    message,
                    "name a box by its top left dot, b2, and in `marks` a line by its two dots, a1b1",
                );
            }
        }
    }
    marks
}

/// Each step is some lines, and then perhaps a colon and a note.
fn steps(fields: &mut Fields<'_>, start: Option<&Position>) -> Vec<Step> {
    let written: Vec<String> =
        fields.get("steps", "[\"a1b1: P1 opens the chain.\", \"b1b2 c1c2\"]").unwrap_or_default();
    let Some(mut position) = start.cloned() else { return Vec::new() };
    let mut steps = Vec::new();
    for (text, number) in written.iter().zip(1..) {
        let (from, (lines, note)) = (position.moves().len(), text.split_once(':').unwrap_or((text, "")));
        if let Err(error) = position.play_written(lines) {
            fields.refuse(
                "steps",
                format!("step {number}: {error}"),
                "give each step's lines in the order played, then a colon before any note",
            );
            break;
        }
        let note = if note.trim().is_empty() {
            words::moves_since(position.record(), Lineup::friends(), from)
        } else {
            note.to_owned()
        };
        steps.push(Step { position: position.clone(), from, note: note.trim().to_owned() });
    }
    steps
}
