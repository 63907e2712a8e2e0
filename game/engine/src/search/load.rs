//! Converts a board into a graph, by numbering its junctions and connecting them with its
//! corridors.

use super::budget::OutOfBudget;
use super::graph::{EDGE, Graph, MAX_JUNCTIONS, Port, Shape};
use super::solver::Proof;
use crate::rules::{Board, Line, Square};
use crate::theory::{End, corridors};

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
        let port = |end| match end {
            End::Edge => EDGE,
            End::Junction(square, line) => numbers.port(square, line).unwrap_or(EDGE),
        };
        for corridor in corridors(board) {
            match corridor.ends {
                None => shape.add_loop(corridor.boxes),
                Some([End::Edge, End::Edge]) => shape.add_chain(corridor.boxes),
                Some([one, other]) => {
                    self.connect(&mut shape, port(one), port(other), corridor.boxes);
                }
            }
        }
        shape.find_junctions();
        Ok((shape, numbers))
    }
}
