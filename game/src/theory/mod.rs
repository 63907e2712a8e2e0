//! What a player can see without searching: safe lines, sacrifices, chains and loops.

mod offers;
mod pieces;

pub use offers::{
    Offer, captures, free_captures, handback, is_safe, sacrifice, safe_lines, take_all, take_free,
};
pub use pieces::{Piece, long_chains, loops, pieces};
