//! The 4×4 opening book. For either seat, it gives a line that does not lose in every position that
//! can arise while Expert follows it.
//!
//! The file stores no positions. It has one byte, the number of a line, for each position where
//! Expert is to move, in the order that `walk` reaches them. Generating and reading the book both
//! use that walk.
//!
//! `node` is the compact form of a position, and `make` generates and verifies the book.

mod make;
mod node;

use self::node::{LINE_COUNT, Node};
use crate::rules::{LineSet, Position, Size};
pub use make::{generate, verify};

pub const SIZE: Size = Size::square(4);

/// The book answers while at most this many lines are drawn. After that the solver is quick enough.
pub const DEPTH: usize = 7;

/// The shipped book. The site's wasm does not include it, and fetches the file when it is needed.
pub const FILE: &[u8] = include_bytes!("../../../book.bin");

const SIGNATURE: &[u8] = b"DAB4x4\x01";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a whole 4×4 book")]
pub struct DamagedBook;

pub struct Book {
    /// Each position with the number of its line. The walk yields them sorted by node, so they can
    /// be binary searched.
    entries: Vec<(Node, u8)>,
}

impl Book {
    /// Whether `position` has the book's size and is early enough in the game.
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

    /// Returns the number of positions in the book.
    pub fn positions(&self) -> usize {
        self.entries.len()
    }

    /// Returns the book's line for the player to move, and every line that is equivalent to it by
    /// symmetry. The set is empty for a position that is not in the book.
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

/// Visits the book's positions breadth first, following `choose` for Expert and every line for the
/// opponent. Returns Expert's positions with their lines, or `None` as soon as `choose` does.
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
