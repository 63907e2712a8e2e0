//! Navigation in a study's move tree: taking a step, describing it, and rendering the controls.

use crate::catalogue::{list, paragraph, say};
use crate::session::Roster;
use crate::study::{NodeId, Study, Tree};
use crate::view::{Element, ElementRef, Hook, button, el, text};
use crate::widget::{Command, Host, Step};

/// Returns the node that `step` leads to, or `None` if it leads to no other node.
fn destination(Study { tree, at, .. }: &Study, step: Step) -> Option<NodeId> {
    let siblings = tree.siblings(*at);
    let sibling = |offset| {
        let index = siblings.iter().position(|other| other == at)?;
        siblings.get(index.checked_add_signed(offset)?).copied()
    };
    let node = match step {
        Step::Start => Some(Tree::ROOT),
        Step::Back => tree.parent(*at),
        Step::Forward => tree.children(*at).first().copied(),
        Step::End => Some(tree.end_of(*at)),
        Step::PreviousVariation => sibling(-1),
        Step::NextVariation => sibling(1),
        Step::To(node) => tree.ids().find(|&own| own == node),
    };
    node.filter(|node| node != at)
}

/// Takes `step`, and returns a description of the new position, or `None` if the position did not
/// change.
pub fn navigate(study: &mut Study, step: Step, host: &mut Host) -> Option<String> {
    study.at = destination(study, step)?;
    host.commands
        .push(Command::ScrollListTo(ElementRef::CurrentMove));
    Some(describe(study))
}

/// Describes the move that led to the current position, or says that this is the start.
pub fn last_move(study: &Study) -> String {
    let record = study.tree.record(study.at);
    match record.moves().len() {
        0 => say!(TreeAtStart),
        number => say!(
            TreeAtLine,
            number,
            drew = text::moves_since(&record, study.roster(), number - 1)
        ),
    }
}

pub fn describe(study: &Study) -> String {
    let Study { tree, at, .. } = study;
    let others = tree.siblings(*at).iter().filter(|&other| other != at);
    let lines = list(others.filter_map(|&other| Some(tree.played(other)?.line)));
    paragraph(&[
        last_move(study),
        tree.comment(*at).to_owned(),
        if lines.is_empty() {
            lines
        } else {
            say!(TreeAlsoTried, lines)
        },
        text::score_and_status(&tree.record(*at), study.roster()),
    ])
}

pub fn buttons<A: From<Step>>(study: &Study, has_started: bool) -> Element<A> {
    let labels = [
        (Step::Start, say!(TreeStart)),
        (Step::Back, say!(ReviewBack)),
        (Step::Forward, say!(ReviewForward)),
        (Step::End, say!(TreeEnd)),
    ];
    let buttons = labels.map(|(step, label)| {
        button(label, step).enabled(has_started && destination(study, step).is_some())
    });
    el("div", "dab-buttons dab-walk").children(buttons)
}

/// Renders every move and comment. The tree is a single tab stop, inside which the arrow keys
/// navigate.
pub fn tree<A: From<Step>>(study: &Study, has_started: bool) -> Element<A> {
    let moves = TreeView {
        study,
        roster: study.roster(),
        has_started,
    };
    let list = el("div", "dab-tree")
        .is(ElementRef::MoveTree)
        .attr("role", "group")
        .attr("aria-label", say!(TreeLabel))
        .attr_if(!has_started, "tabindex", 0)
        .child(moves.variation_from(Tree::ROOT, 0));
    el("div", "")
        .child(list)
        .child(el("p", "dab-key dab-tree-keys").child(say!(TreeKeys)))
}

struct TreeView<'a> {
    study: &'a Study,
    roster: Roster<'a>,
    has_started: bool,
}

impl TreeView<'_> {
    /// Renders the variation that starts at `first`, which is move `number` of its game.
    fn variation_from<A: From<Step>>(&self, first: NodeId, number: usize) -> Element<A> {
        let tree = &self.study.tree;
        let entries = tree
            .variation_from(first)
            .zip(number..)
            .map(|(node, number)| {
                let comment = Some(tree.comment(node)).filter(|comment| !comment.is_empty());
                let variation = |&other| {
                    self.variation_from(other, number)
                        .attr("aria-label", say!(TreeVariation))
                };
                el("li", "")
                    .child(self.entry(node, number))
                    .child(comment.map(|comment| el("p", "dab-comment").prose(comment)))
                    .children(tree.variations(node).iter().map(variation))
            });
        el("ol", "").children(entries)
    }

    fn entry<A: From<Step>>(&self, node: NodeId, number: usize) -> Element<A> {
        let entry = el(if self.has_started { "button" } else { "span" }, "dab-move");
        let mut entry = match self.study.tree.played(node) {
            None => entry.child(say!(TreeStartingPosition)),
            Some(played) => entry
                .class(self.roster.pen(played.seat).key())
                .child(el("small", "").child(format!("{number} ")))
                .child(played.line.to_string())
                .child(
                    el("span", "dab-unseen")
                        .child(format!(" {}", text::name(self.roster, played.seat))),
                ),
        };
        let is_current = node == self.study.at;
        if is_current {
            entry = entry
                .is(ElementRef::CurrentMove)
                .attr("aria-current", "step");
        }
        entry
            .attr_if(self.has_started, "type", "button")
            .attr_if(
                self.has_started,
                "tabindex",
                if is_current { 0 } else { -1 },
            )
            .hook(Hook::OnClick(Step::To(node).into()))
    }
}
