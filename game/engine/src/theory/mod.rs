//! What a player can see without searching: safe lines, sacrifices, chains and loops.

mod offers;
mod pieces;
mod regions;

pub use offers::{
    Offer, captures, cheapest, free_captures, handback, is_safe, long_chain_opened, sacrifice,
    safe_lines, take_all, take_free,
};
pub use pieces::{Piece, long_chains, loops, pieces, wants_even};
pub use regions::{Region, regions};
