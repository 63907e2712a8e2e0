//! Generates the opening book, and verifies an existing one.

use std::collections::HashMap;

use super::node::{self, LINE_COUNT, Node};
use super::{Book, DEPTH, walk};
use crate::rules::Line;
use crate::search::Solver;

/// Searches for a book that never loses. `None` would mean that 4×4 is not a draw. `progress` is
/// called with the number of nodes decided so far.
pub fn generate(solver: &mut Solver, progress: impl FnMut(usize)) -> Option<Book> {
    let mut search = Search {
        solver,
        can_draw: HashMap::new(),
        choices: HashMap::new(),
        progress,
    };
    Node::STARTS
        .iter()
        .all(|&start| search.can_draw(start))
        .then_some(())?;
    Some(Book {
        entries: walk(|node| search.choices.get(&node).copied())?,
    })
}

/// Proves that Expert can still draw wherever the book ends. Reading the book has already shown
/// that it answers every reply before then.
///
/// An error holds the lines drawn in the first bad position, and the book's losing line there.
pub fn verify(
    book: &Book,
    solver: &mut Solver,
    mut progress: impl FnMut(usize),
) -> Result<(), (Vec<Line>, Line)> {
    for (done, &(node, number)) in book.entries.iter().enumerate().rev() {
        let (board, line) = (node.board(), node::line(number));
        // An earlier move needs no proof, since it leads only to positions that are in the book.
        if may_leave_book(node.after(number)) {
            progress(book.entries.len() - done);
            if solver.line_reaches(board, line, -node.lead()) != Ok(true) {
                return Err((board.drawn().iter().collect(), line));
            }
        }
    }
    Ok(())
}

/// Whether Expert's next turn can come after the book's end.
fn may_leave_book(node: Node) -> bool {
    node.depth() > DEPTH || !node.is_experts_turn() && node.children().any(may_leave_book)
}

struct Search<'a, F> {
    solver: &'a mut Solver,
    /// Caches the results of [`Self::can_draw`].
    can_draw: HashMap<Node, bool>,
    /// The number of the line chosen at each node where Expert is to move.
    choices: HashMap<Node, u8>,
    progress: F,
}

impl<F: FnMut(usize)> Search<'_, F> {
    /// Whether Expert can avoid losing from `node`.
    fn can_draw(&mut self, node: Node) -> bool {
        if let Some(&known) = self.can_draw.get(&node) {
            return known;
        }
        let can_draw = match node.is_experts_turn() {
            true if node.depth() > DEPTH => {
                self.solver.board_reaches(node.board(), -node.lead()) == Ok(true)
            }
            false if node.depth() >= DEPTH => {
                self.solver.board_reaches(node.board(), 1 + node.lead()) == Ok(false)
            }
            true => {
                let choice = self.choose(node);
                self.choices.extend(choice.map(|number| (node, number)));
                choice.is_some()
            }
            false => {
                !node
                    .children()
                    .any(|child| self.can_draw.get(&child) == Some(&false))
                    && node.children().all(|child| self.can_draw(child))
            }
        };
        self.can_draw.insert(node, can_draw);
        (self.progress)(self.can_draw.len());
        can_draw
    }

    /// Returns the number of a line with which Expert avoids losing from `node`.
    fn choose(&mut self, node: Node) -> Option<u8> {
        let number = |line| (0..LINE_COUNT).find(|&number| node::line(number) == line);
        let candidates: Vec<u8> = self
            .solver
            .ordered_candidates(node.board(), node.board().open().iter())
            .into_iter()
            .filter_map(number)
            .collect();
        // Steering into a position that is already proven costs nothing, and keeps the book small.
        let proven = candidates
            .iter()
            .copied()
            .find(|&number| self.can_draw.get(&node.after(number)) == Some(&true));
        proven.or_else(|| {
            candidates
                .into_iter()
                .find(|&number| self.can_draw(node.after(number)))
        })
    }
}
