//! The 4×4 opening book: for either seat, a line that does not lose in every position that can
//! arise while Expert follows it.
//!
//! The file holds no positions. It is one byte, a line, for each position where Expert is to move,
//! in the order that [`walk`] reaches them. Reading, writing and verifying all take that walk.

mod make;
mod node;

use self::node::{LINE_COUNT, Node};
use crate::rules::{LineSet, Position, Size};
pub use make::{generate, verify};

pub const SIZE: Size = Size::square(4);

/// The book answers while at most so many lines are drawn. From there the solver is quick enough.
pub const DEPTH: usize = 7;

/// The shipped book. The site's wasm never reads this, and is given the file when it needs it.
pub const FILE: &[u8] = include_bytes!("../../../book.bin");

const SIGNATURE: &[u8] = b"DAB4x4\x01";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a whole 4×4 book")]
pub struct DamagedBook;

pub struct Book {
    /// In the walk's order, which is the nodes' own.
    entries: Vec<(Node, u8)>,
}

impl Book {
    pub fn covers(position: &Position) -> bool {
        position.size() == SIZE && position.board().drawn().len() <= DEPTH
    }

    pub fn read(file: &[u8]) -> Result<Self, DamagedBook> {
        let mut bytes = file
            .strip_prefix(SIGNATURE)
            .ok_or(DamagedBook)?
            .iter()
            .copied();
        let entries =
            walk(|node| bytes.next().filter(|&line| node.is_open(line))).ok_or(DamagedBook)?;
        if bytes.next().is_none() {
            Ok(Self { entries })
        } else {
            Err(DamagedBook)
        }
    }

    pub fn write(&self) -> Vec<u8> {
        SIGNATURE
            .iter()
            .copied()
            .chain(self.entries.iter().map(|&(_, line)| line))
            .collect()
    }

    pub fn positions(&self) -> usize {
        self.entries.len()
    }

    /// The book's line for the player to move, and all that mirror it. Empty outside the book.
    pub fn lines(&self, position: &Position) -> LineSet {
        if !Self::covers(position) {
            return LineSet::EMPTY;
        }
        let node = Node::of(position);
        let Ok(index) = self
            .entries
            .binary_search_by_key(&node.canonical(), |&(node, _)| node)
        else {
            return LineSet::EMPTY;
        };
        let (known, line) = self.entries[index];
        (0..LINE_COUNT)
            .filter(|&own| node.is_open(own) && node.after(own) == known.after(line))
            .map(node::line)
            .collect()
    }
}

/// Follows `choose` for Expert, and every line for the opponent, a layer of drawn lines at a time.
fn walk(mut choose: impl FnMut(Node) -> Option<u8>) -> Option<Vec<(Node, u8)>> {
    let (mut entries, mut layer) = (Vec::new(), Node::STARTS.to_vec());
    for drawn in 0..=DEPTH {
        layer.sort_unstable();
        layer.dedup();
        let mut next = Vec::new();
        for node in layer {
            if node.is_experts_turn() {
                let line = choose(node)?;
                entries.push((node, line));
                next.extend((drawn < DEPTH).then(|| node.after(line)));
            } else if drawn < DEPTH {
                next.extend(node.children());
            }
        }
        layer = next;
    }
    Some(entries)
}
