//! What a player can see on the board without searching. The rest of the crate uses these terms:
//!
//! - A line is *safe* if it claims nothing and gives no box a third side.
//! - A box with three sides drawn is *on offer*, as is each box that can be taken after it in the
//!   same turn. A *capture* is a line that claims a box, and a *sacrifice* puts boxes on offer.
//! - A *chain* is a run of boxes with two open sides each, so that *opening* it anywhere gives them
//!   all away. It is *long* with three boxes or more, and a *pair* with two. A *loop* is a chain
//!   that closes on itself. Chains and loops are both *pieces*.
//! - A *handback*, or double-deal, declines the last two boxes of a chain or the last four of a
//!   loop. The opponent takes them and has to open the next piece. The player who can keep doing
//!   this has *control*.
//! - A capture is *free* if making it does not give up the choice of a handback.
//!
//! `offers` covers captures, sacrifices and handbacks, `pieces` finds the chains and loops,
//! `corridors` splits a board into the runs between its junctions, and `regions` splits it into
//! independent parts.

mod corridors;
mod offers;
mod pieces;
mod regions;

pub use corridors::{Corridor, End, corridors};
pub use offers::{
    Offer, captures, cheapest, free_captures, handback, is_safe, long_chain_opened, sacrifice,
    safe_lines, take_all, take_free_captures,
};
pub use pieces::{Piece, long_chains, loops, pieces, wants_even};
pub use regions::{Region, regions};
