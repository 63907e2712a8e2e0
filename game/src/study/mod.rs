//! Studies, which are games with variations and comments, as the analysis board and replays show
//! them.
//!
//! `tree` holds the moves. `annotated`, `golem` and `link` are the text formats, `read` detects
//! which format a text is in, and `error` says why reading failed. `draft` is a position that is
//! being set up.

pub mod annotated;
mod draft;
mod error;
pub mod golem;
pub mod link;
mod read;
mod tree;

use crate::session::{Lineup, Names, Pen, Roster};
pub use draft::Draft;
pub use error::ReadError;
pub use read::read;
pub use tree::{MAX_COMMENT_CHARS, NodeId, Tree};

/// A tree of variations, with the node that is being viewed.
#[derive(Clone, Debug)]
pub struct Study {
    pub tree: Tree,
    /// The node whose position is on the board.
    pub at: NodeId,
    /// The colour of the first seat.
    pub starts: Pen,
    /// The names that a `replay` block gives the players. They are never stored.
    pub names: Names,
}

impl Study {
    /// Creates a study that shows the end of the main line.
    pub fn of(tree: Tree) -> Self {
        Self {
            at: tree.end_of(Tree::ROOT),
            tree,
            starts: Pen::Purple,
            names: Names::default(),
        }
    }

    pub fn roster(&self) -> Roster<'_> {
        Roster {
            names: &self.names,
            ..Lineup::of_friends(self.tree.state(Tree::ROOT), self.starts).into()
        }
    }
}
