//! What a player can see without searching: safe lines, sacrifices, chains and loops.

mod offers;

pub use offers::{
    Handback, Offer, captures, free_captures, handback, is_safe, sacrifice, safe_lines, take_all,
};
