//! Prints the ranks that `src/search/order.rs` holds as `FITTED`.
//!
//!     cargo run --release -p game --features tools --example ranks

const ROUNDS: usize = 3000;

fn main() {
    let ranks = game::tools::ranks::fit(ROUNDS, |done| eprint!("\r{done} of {ROUNDS} rounds"));
    println!("\n{ranks:?}");
}
