//! Annotations on a board: marked lines, labelled boxes, and bands along chains and loops.

use engine::rules::{Board, Line, LineSet, Square};
use engine::theory::{Piece, pieces};

use super::geometry::{HALF, middle, point};
use super::{Cell, Element, el};
use crate::catalogue::{list, paragraph, say};

#[derive(Clone, Debug, Default)]
pub struct Marks {
    /// The marked lines. They are dashed if they are undrawn, and outlined if they are drawn.
    pub lines: LineSet,
    /// The line that was actually played next, when a better one is marked.
    pub played: Option<Line>,
    /// The marked boxes with their labels. A box with an empty label gets a ring.
    pub squares: Vec<(Square, String)>,
    pub safe: LineSet,
    pieces: Vec<Piece>,
}

impl Marks {
    /// Adds a band along each of the board's chains and loops.
    #[must_use]
    pub fn tinted(self, board: Board) -> Self {
        Self {
            pieces: pieces(board),
            ..self
        }
    }

    pub(super) fn bands(&self) -> Element {
        let bands = self.pieces.iter().map(|piece| {
            let mut path = String::new();
            for &square in &piece.squares {
                let (x, y) = point(square.corner());
                for (to_x, to_y) in (square.sides() & piece.lines).iter().map(middle) {
                    path += &format!("M{} {}L{to_x} {to_y}", x + HALF, y + HALF);
                }
            }
            el("path", "")
                .class_if(piece.is_loop(), "loop")
                .class_if(piece.is_long_chain(), "long")
                .attr("d", path)
        });
        el("g", "dab-bands")
            .attr("aria-hidden", true)
            .children(bands)
    }

    pub(super) fn label(&self, square: Square) -> Option<&str> {
        self.squares
            .iter()
            .find(|(marked, _)| *marked == square)
            .map(|(_, label)| label.as_str())
    }

    /// Adds any mark at `place` to `cell`, the cell's accessible name.
    pub(super) fn accessible_name(&self, place: Cell, cell: String) -> String {
        match place {
            Cell::Line(line) if self.lines.contains(line) => say!(CellMarked, cell),
            Cell::Line(line) if self.played == Some(line) => say!(CellPlayed, cell),
            Cell::Line(line) if self.safe.contains(line) => say!(CellSafe, cell),
            Cell::Line(_) => cell,
            Cell::Square(square) => match self
                .pieces
                .iter()
                .find(|piece| piece.squares.contains(&square))
            {
                Some(piece) if piece.is_loop() => {
                    say!(CellInLoop, cell, boxes = piece.squares.len())
                }
                Some(piece) => say!(CellInChain, cell, boxes = piece.squares.len()),
                None => cell,
            },
        }
    }

    /// Returns the sentences that describe the marks in a picture's text alternative.
    pub(super) fn description(&self) -> String {
        let mut sentences = Vec::new();
        for piece in &self.pieces {
            let (count, boxes) = (piece.squares.len(), list(&piece.squares));
            sentences.push(match piece.is_loop() {
                true => say!(DiagramLoop, count, boxes),
                false => say!(DiagramChain, count, boxes),
            });
        }
        if !self.lines.is_empty() {
            sentences.push(say!(DiagramMarkedLines, lines = list(self.lines.iter())));
        }
        for (square, label) in &self.squares {
            sentences.push(match label.is_empty() {
                true => say!(DiagramMarkedBox, r#box = square),
                false => say!(DiagramLabelledBox, r#box = square, label),
            });
        }
        paragraph(&sentences)
    }
}
