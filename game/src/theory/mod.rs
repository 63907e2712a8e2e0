//! What a player can see without searching: safe lines, sacrifices, chains and loops.

mod offers;

pub use offers::{Handback, captures, handback, is_safe, sacrifice, safe_lines, take_all};
