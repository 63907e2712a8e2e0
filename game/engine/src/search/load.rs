//! Converts a board into a graph, by numbering its junctions and following the corridors between
//! them.

use super::budget::OutOfBudget;
use super::graph::{EDGE, Graph, MAX_JUNCTIONS, Port, Shape};
use super::solver::Proof;
use crate::rules::{Board, Line, Square};

/// The junction number of each box that is a junction, by the box's index.
pub struct JunctionNumbers([Option<u8>; 128]);

impl JunctionNumbers {
    /// Numbers the junctions of `board`, or fails if there are too many.
    ///
    /// A junction gets its box's index in reading order if that number is free. It then keeps its
    /// number from one move of a game to the next, so earlier entries in the table stay useful.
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

    /// Returns the port where `line` meets `square`, or `None` if that box is not a junction.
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
    /// Replaces this graph with the graph of `board`, on which no box may be on offer.
    ///
    /// A board with more junctions than a graph can hold gives [`OutOfBudget`], since it is far
    /// beyond any budget.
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

/// Follows the corridors of a board, visiting each open line once.
struct Walk<'a> {
    /// A board whose open lines are those that belong to no corridor yet.
    unvisited: Board,
    numbers: &'a JunctionNumbers,
}

impl Walk<'_> {
    /// Crosses `line` into the box `next`, and goes on through boxes with two open sides. Returns
    /// the port or the edge where the walk ends, or `None` if it loops back to `line`, and the
    /// number of boxes passed.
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
