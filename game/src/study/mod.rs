//! Games as people study and publish them: trees of variations, and records from elsewhere.

pub mod annotated;
mod draft;
mod error;
pub mod golem;
pub mod link;
mod read;
mod tree;

use crate::session::Pen;
pub use draft::Draft;
pub use error::ReadError;
pub use read::read;
pub use tree::{LONGEST_COMMENT, NodeId, Tree};

/// A tree as it is being looked at.
#[derive(Clone, Debug)]
pub struct Study {
    pub tree: Tree,
    /// What is on the board.
    pub at: NodeId,
    /// The colour of the first seat.
    pub starts: Pen,
}

impl Study {
    /// At the end of the main line.
    pub fn of(tree: Tree) -> Self {
        Self {
            at: tree.end_of(Tree::ROOT),
            tree,
            starts: Pen::Purple,
        }
    }
}
