//! Finds puzzles by a seeded search, and writes them as `puzzle` blocks with the solver's own
//! figures.
//!
//!     cargo run --release -p game --features tools --example puzzles > content/puzzles.md
//!     cargo run --release -p game --features tools --example puzzles -- "Early sacrifice" 4x4 2 7
//!
//! The second form gives one block, from a theme, a size, a number of safe lines and a seed.

use std::error::Error;

use game::tools::puzzles;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let markdown = match arguments.as_slice() {
        [] => puzzles::page()?,
        [theme, size, safe, seed] => {
            puzzles::block(theme, size.parse()?, safe.parse()?, seed.parse()?)?
        }
        _ => return Err("usage: puzzles [THEME SIZE SAFE_LINES SEED]".into()),
    };
    print!("{markdown}");
    Ok(())
}
