//! Makes the trainer's puzzles. It reads pages, so as to repeat none of their positions.
//!
//!     cat content/puzzles.md content/*/*.md |
//!       cargo run --release -p game --features tools --example puzzles > new.tsv
//!     mv new.tsv game/puzzles.tsv

use std::error::Error;
use std::io;

use game::tools::puzzles;

fn main() -> Result<(), Box<dyn Error>> {
    let pages = io::read_to_string(io::stdin())?;
    let known: Vec<_> = pages
        .lines()
        .filter_map(|line| {
            line.strip_prefix("position = ")?
                .trim_matches('"')
                .parse()
                .ok()
        })
        .collect();
    print!("{}", puzzles::bank(&known, |count| eprint!("\r{count}"))?);
    eprintln!();
    Ok(())
}
