//! Renders an annotated game for print, or for a browser without scripts. It becomes a few boards,
//! each with the moves that led to it and their comments.

use super::{BoardView, Element, Marks, Purpose, el, text};
use crate::catalogue::page_messages;
use crate::session::{Lineup, Names, Pen, Roster};
use crate::study::{NodeId, Tree};

/// A move with a comment or a variation gets a board, but boards are spaced out so that there are
/// at most about this many.
const MAX_BOARDS: usize = 10;

pub fn static_diagrams(tree: &Tree, names: &Names, is_tinted: bool) -> Element {
    let lineup = Lineup::of_friends(tree.state(Tree::ROOT), Pen::Purple);
    let roster = Roster {
        names,
        ..lineup.into()
    };
    let main_line: Vec<_> = tree.variation_from(Tree::ROOT).collect();
    let is_annotated = |node| !tree.comment(node).is_empty() || tree.siblings(node).len() > 1;
    let annotated_count = main_line.iter().filter(|&&node| is_annotated(node)).count();
    let shortest_run = if annotated_count < MAX_BOARDS {
        1
    } else {
        main_line.len().div_ceil(MAX_BOARDS)
    };
    let (mut list, mut first) = (el("ol", "dab dab-diagram dab-stills"), 0);
    for (number, &node) in main_line.iter().enumerate() {
        let is_set_up = number == 0 && !tree.state(node).is_starting();
        let is_last = number + 1 == main_line.len();
        let is_due = number > 0 && number + 1 - first >= shortest_run;
        if is_set_up || is_last || is_due && is_annotated(node) {
            list = list.child(diagram(
                tree,
                &main_line[first..=number],
                first,
                roster,
                is_tinted,
            ));
            first = number + 1;
        }
    }
    list
}

/// Renders the board after the moves of `run`, with their text. `number` is the move number of the
/// first node.
fn diagram(
    tree: &Tree,
    run: &[NodeId],
    number: usize,
    roster: Roster<'_>,
    is_tinted: bool,
) -> Element {
    let record = tree.record(run[run.len() - 1]);
    let marks = Marks::default();
    let board = BoardView {
        purpose: Purpose::Diagram,
        outlined: run
            .iter()
            .filter_map(|&node| Some(tree.played(node)?.line))
            .collect(),
        marks: if is_tinted {
            marks.tinted(record.state().board())
        } else {
            marks
        },
        ..BoardView::coloured_from_move(&record, roster, 0)
    };
    let score = el("p", "dab-key").child(text::score_and_status(&record, roster));
    let text = el("div", "")
        .children(prose(tree, run, number, roster))
        .child(score);
    el("li", "").child(board.render()).child(text)
}

/// Renders the moves of `run` as paragraphs. A paragraph ends after each comment and before each
/// variation.
fn prose(tree: &Tree, run: &[NodeId], number: usize, roster: Roster<'_>) -> Vec<Element> {
    let (mut paragraphs, mut paragraph) = (Vec::new(), el("p", ""));
    for (&node, number) in run.iter().zip(number..) {
        if let Some(played) = tree.played(node) {
            let name = text::name(roster, played.seat);
            let text = page_messages::NumberedLine {
                number: &number,
                name: &name,
                line: &played.line,
            }
            .text();
            paragraph = paragraph
                .child(el("b", roster.pen(played.seat).key()).child(text))
                .child(" ");
        }
        let variations = tree.variations(node);
        if !tree.comment(node).is_empty() || !variations.is_empty() {
            paragraphs
                .push(std::mem::replace(&mut paragraph, el("p", "")).prose(tree.comment(node)));
        }
        for &other in variations {
            let line: Vec<_> = tree.variation_from(other).collect();
            let variation =
                el("div", "dab-variation").child(el("i", "").child(page_messages::Instead.text()));
            paragraphs.push(variation.children(prose(tree, &line, number, roster)));
        }
    }
    paragraphs.extend(Some(paragraph).filter(|paragraph| !paragraph.children.is_empty()));
    paragraphs
}
