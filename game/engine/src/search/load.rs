//! Turns a board into a graph, numbering its junctions as it goes.

use super::budget::OutOfBudget;
use super::graph::{EDGE, Graph, MAX_JUNCTIONS, Port, Shape};
use super::solver::Proof;
use crate::rules::{Board, Line, Square};

/// The number of each box that is a junction, by the box's index.
pub struct JunctionNumbers([Option<u8>; 128]);

impl JunctionNumbers {
    /// A junction's number is its place in reading order where that is free, so that it keeps it
    /// from one board of a game to the next, and the table serves both.
    fn of(board: Board) -> Proof<Self> {
        let (mut numbers, mut taken) = (Self([None; 128]), 0_u64);
        for (square, reading_index) in board.size().squares().zip(0..) {
            if board.open_sides(square).len() >= 3 {
                let mut choices = (reading_index..reading_index + MAX_JUNCTIONS)
                    .map(|number| number % MAX_JUNCTIONS);
                let number = choices
                    .find(|number| taken >> number & 1 == 0)
                    .ok_or(OutOfBudget)?;
                taken |= 1 << number;
                numbers.0[usize::from(square.index())] = Some(number);
            }
        }
        Ok(numbers)
    }

    /// The port where `line` meets `square`, if that is a junction.
    pub fn port(&self, square: Square, line: Line) -> Option<Port> {
        let side = square
            .sides()
            .iter()
            .take_while(|&side| side != line)
            .count() as u8;
        Some(self.0[usize::from(square.index())]? * 4 + side)
    }
}

impl Graph {
    /// Becomes the graph of `board`, which must have nothing on offer. One with more junctions than
    /// a graph can hold is far beyond any budget.
    pub fn load(&mut self, board: Board) -> Proof<(Shape, JunctionNumbers)> {
        let (numbers, mut shape) = (
            JunctionNumbers::of(board)?,
            Shape::with_boxes(board.unclaimed()),
        );
        let mut walk = Walk {
            unvisited: board,
            numbers: &numbers,
        };
        while let Some(line) = walk.unvisited.open().first() {
            walk.unvisited = walk.unvisited.after(line);
            let mut beside = board.size().beside(line);
            let (one, other) = (beside.next(), beside.next());
            match walk.follow(line, one) {
                (None, boxes) => shape.add_loop(boxes),
                (Some(start), boxes) => match walk.follow(line, other) {
                    (Some(EDGE), more) if start == EDGE => shape.add_chain(boxes + more),
                    (end, more) => {
                        self.connect(&mut shape, start, end.unwrap_or(EDGE), boxes + more);
                    }
                },
            }
        }
        shape.find_junctions();
        Ok((shape, numbers))
    }
}

struct Walk<'a> {
    /// Its open lines are those that no corridor has yet.
    unvisited: Board,
    numbers: &'a JunctionNumbers,
}

impl Walk<'_> {
    /// Goes from `line` into `next` and on through boxes with two open sides. Returns where that
    /// ends, or `None` if it comes round to `line`, and the boxes on the way.
    fn follow(&mut self, mut line: Line, mut next: Option<Square>) -> (Option<Port>, u8) {
        let mut boxes = 0;
        while let Some(square) = next {
            if let Some(port) = self.numbers.port(square, line) {
                return (Some(port), boxes);
            }
            boxes += 1;
            let Some(onward) = self.unvisited.open_sides(square).first() else {
                return (None, boxes);
            };
            (line, self.unvisited) = (onward, self.unvisited.after(onward));
            next = self
                .unvisited
                .size()
                .beside(line)
                .find(|&other| other != square);
        }
        (Some(EDGE), boxes)
    }
}
