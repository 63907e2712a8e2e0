//! The exact solver.
//!
//! # Terms
//!
//! The *value* of a position is the margin that the player to move gets with best play: their share
//! of the unclaimed boxes less the opponent's share.
//!
//! It helps to think of the game as *coins and strings*. Each box is a coin, and each undrawn line
//! is a string that ties two coins together, or ties a coin to the edge of the board. Drawing a
//! line cuts a string, and whoever cuts a coin's last string takes the coin. Only the connections
//! matter, and not where the coins lie, so the solver searches a graph instead of a board:
//!
//! - A *junction* is a box with three or four open sides. Each of those sides is a *port*.
//! - A *corridor* is the run of boxes with two open sides that leads from a port to another port or
//!   to the edge. It may have no boxes, and is then a single safe line.
//! - An *opening* is a move in the graph, and has nothing to do with the start of the game. It
//!   draws a line in a corridor, a chain or a loop, and so *sacrifices* all the boxes there.
//! - The opponent either takes all those boxes and moves next, or makes a *handback*: they leave
//!   the last two boxes of a long chain, or the last four of a loop. The player who opened takes
//!   those and must then move again, so the opponent keeps *control*.
//!
//! # How the files fit together
//!
//! [`Solver`] is the entry point, and `graph` is the best file to read first. A question goes
//! through the files in this order:
//!
//! 1. `solver::root` takes a board, and sets aside the boxes that are already on offer.
//! 2. `load` converts the rest into the structure that `graph` defines.
//! 3. `solver` searches the graph recursively. It caches what it proves in `table`, stops when
//!    `budget` says so, and gets the value of simple endings from a formula in `pieces`.
//! 4. At each node, `order` lists and ranks the openings, and `solver::openings` tries them. It
//!    first looks them up in the table, with keys that `peek` computes without playing them.
//! 5. `solver::threads` can run the same search on several threads.
//!
//! [`nimstring`], which works out who wins the fight for control, shares the solver's budget. So
//! does the search of the [`model`](crate::model).
//!
//! # Speed
//!
//! The wasm is compiled for size, so the compiler inlines almost nothing by itself. That is why the
//! code that runs at every node is marked `#[inline(always)]`, and uses plain loops.

mod budget;
mod graph;
mod load;
pub mod nimstring;
mod order;
mod peek;
mod pieces;
mod solver;
mod table;

pub use budget::{Budget, OutOfBudget};
pub use order::Ranks;
pub use solver::{Proof, Solver};

use crate::rules::Board;
use crate::theory::safe_lines;

/// Whether `board` may well be too much for the solver in a moment. No board of nine boxes is.
pub fn is_far_from_the_end(board: Board) -> bool {
    board.unclaimed() > 9 && safe_lines(board).len() > 12
}
