//! A compact 4×4 position for the book. Positions that are equivalent by symmetry have the same
//! canonical form, so the book stores them only once.

use std::sync::LazyLock;

use super::SIZE;
use crate::rules::{Board, Dot, Line, LineSet, Position};

pub const LINE_COUNT: u8 = 40;

/// Lookup tables for the 4×4 board. Its lines are numbered in reading order, and a set of lines is
/// a `u64` with a bit for each.
struct Geometry {
    lines: Vec<Line>,
    /// Where each line goes under each of the square's eight symmetries.
    images: [[u8; LINE_COUNT as usize]; 8],
    /// The two outer sides of each corner box. It makes no difference which one is drawn.
    corners: Vec<u64>,
    /// The sides of the boxes beside each line.
    boxes: Vec<Vec<u64>>,
}

static GEOMETRY: LazyLock<Geometry> = LazyLock::new(|| {
    let lines: Vec<Line> = SIZE.lines().iter().collect();
    let number = |line| lines.binary_search(&line).unwrap_or(0) as u8;
    let mask = |set: LineSet| set.iter().map(|line| 1 << number(line)).sum::<u64>();
    let images = std::array::from_fn(|symmetry| {
        let image = |dot: Dot| {
            let flip = |bit: usize, coordinate: u8| {
                if symmetry & bit == 0 {
                    coordinate
                } else {
                    SIZE.columns() - coordinate
                }
            };
            let (x, y) = (flip(1, dot.column()), flip(2, dot.row()));
            if symmetry & 4 == 0 {
                Dot::at(x, y)
            } else {
                Dot::at(y, x)
            }
        };
        std::array::from_fn(|index| {
            Line::between(image(lines[index].start()), image(lines[index].end())).map_or(0, number)
        })
    });
    let outer_sides = SIZE
        .squares()
        .map(|square| square.sides().filter(|side| SIZE.beside(side).count() == 1));
    let corners = outer_sides
        .filter(|sides| sides.len() == 2)
        .map(mask)
        .collect();
    let boxes = lines
        .iter()
        .map(|&line| {
            SIZE.beside(line)
                .map(|square| mask(square.sides()))
                .collect()
        })
        .collect();
    Geometry {
        images,
        corners,
        boxes,
        lines,
    }
});

/// Returns the line that has this number.
pub fn line(number: u8) -> Line {
    GEOMETRY.lines[usize::from(number)]
}

/// A position in the book. Nodes sort first by how many lines are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node {
    depth: u8,
    experts_turn: bool,
    /// Expert's boxes less the opponent's.
    lead: i8,
    drawn: u64,
}

impl Node {
    /// The empty board, with Expert in each seat.
    pub const STARTS: [Self; 2] = [
        Self {
            depth: 0,
            experts_turn: true,
            lead: 0,
            drawn: 0,
        },
        Self {
            depth: 0,
            experts_turn: false,
            lead: 0,
            drawn: 0,
        },
    ];

    /// Converts `position`, taking the player to move to be Expert.
    pub fn of(position: &Position) -> Self {
        let numbers =
            (0..LINE_COUNT).filter(|&number| !position.board().open().contains(line(number)));
        let drawn: u64 = numbers.map(|number| 1 << number).sum();
        Self {
            depth: drawn.count_ones() as u8,
            experts_turn: true,
            lead: position.lead(position.turn()),
            drawn,
        }
    }

    pub fn depth(self) -> usize {
        self.depth.into()
    }

    pub fn is_experts_turn(self) -> bool {
        self.experts_turn
    }

    pub fn lead(self) -> i8 {
        self.lead
    }

    pub fn is_open(self, number: u8) -> bool {
        number < LINE_COUNT && self.drawn >> number & 1 == 0
    }

    pub fn board(self) -> Board {
        (0..LINE_COUNT)
            .filter(|&number| !self.is_open(number))
            .map(line)
            .fold(Board::empty(SIZE), Board::after)
    }

    /// Returns the canonical node after the line `number` is drawn.
    pub fn after(self, number: u8) -> Self {
        let drawn = self.drawn | 1 << number;
        let claimed = GEOMETRY.boxes[usize::from(number)]
            .iter()
            .filter(|&&sides| drawn & sides == sides)
            .count() as i8;
        let lead = self.lead + if self.experts_turn { claimed } else { -claimed };
        Self {
            depth: self.depth + 1,
            experts_turn: self.experts_turn == (claimed > 0),
            lead,
            drawn,
        }
        .canonical()
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        (0..LINE_COUNT)
            .filter(move |&number| self.is_open(number))
            .map(move |number| self.after(number))
    }

    /// Returns the smallest of the nodes that are equivalent to this one by rotation, reflection or
    /// swapping a corner's two outer sides.
    pub fn canonical(self) -> Self {
        let geometry = &*GEOMETRY;
        let transformed = |images: &[u8; LINE_COUNT as usize]| {
            let (mut rest, mut image) = (self.drawn, 0u64);
            while rest != 0 {
                image |= 1 << images[rest.trailing_zeros() as usize];
                rest &= rest - 1;
            }
            // Where only the later of a corner's two lines is drawn, swap it for the earlier.
            geometry.corners.iter().fold(image, |image, &pair| {
                if image & pair == pair & (pair - 1) {
                    image ^ pair
                } else {
                    image
                }
            })
        };
        Self {
            drawn: geometry
                .images
                .iter()
                .map(transformed)
                .min()
                .unwrap_or(self.drawn),
            ..self
        }
    }
}
