//! What is drawn on a board to make a point about it.

use super::geometry::{HALF, middle, point};
use super::{Cell, Element, el, words};
use crate::rules::{Board, LineSet, Square};
use crate::theory::{Piece, pieces};

#[derive(Clone, Debug, Default)]
pub struct Marks {
    /// Dashed where they are not drawn, and outlined where they are.
    pub lines: LineSet,
    /// Each with a label, or with none, ringed.
    pub squares: Vec<(Square, String)>,
    pub safe: LineSet,
    pieces: Vec<Piece>,
}

impl Marks {
    /// Adds a band along each of the board's chains and loops.
    #[must_use]
    pub fn tinted(self, board: Board) -> Self {
        Self { pieces: pieces(board), ..self }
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
        el("g", "dab-bands").attr("aria-hidden", true).children(bands)
    }

    pub(super) fn label(&self, square: Square) -> Option<&str> {
        self.squares.iter().find(|(marked, _)| *marked == square).map(|(_, label)| label.as_str())
    }

    /// What to add to a cell's spoken name.
    pub(super) fn spoken(&self, cell: Cell) -> String {
        match cell {
            Cell::Line(line) if self.lines.contains(line) => ", marked".to_owned(),
            Cell::Line(line) if self.safe.contains(line) => ", safe".to_owned(),
            Cell::Line(_) => String::new(),
            Cell::Square(square) => {
                let piece = self.pieces.iter().find(|piece| piece.squares.contains(&square));
                piece.map_or(String::new(), |piece| format!(", in {}", name(piece)))
            }
        }
    }

    /// What to add to a picture's description.
    pub(super) fn description(&self) -> String {
        let mut text = String::new();
        for piece in &self.pieces {
            text += &format!(" There is {}: {}.", name(piece), words::list(&piece.squares));
        }
        if !self.lines.is_empty() {
            text += &format!(" Marked: {}.", words::list(self.lines.iter()));
        }
        for (square, label) in &self.squares {
            text += &format!(" Box {square} is marked{}{label}.", if label.is_empty() { "" } else { " " });
        }
        text
    }
}

fn name(piece: &Piece) -> String {
    format!("a {} of {}", if piece.is_loop() { "loop" } else { "chain" }, piece.squares.len())
}
