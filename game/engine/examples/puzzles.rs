//! Generates the trainer's puzzles. It reads the site's pages from standard input, so that it
//! repeats none of their positions.
//!
//!     cat content/puzzles.md content/*/*.md |
//!       cargo run --release -p engine --example puzzles > new.tsv
//!     mv new.tsv game/engine/puzzles.tsv

use std::error::Error;
use std::io;

use engine::puzzles::Theme;
use engine::puzzles::making::Finder;
use engine::rules::{Position, Size};

/// How many puzzles to find for each theme. The themes that take longest to learn get the most.
const WANTED: [(Theme, usize); 10] = [
    (Theme::Claiming, 50),
    (Theme::SafeLine, 70),
    (Theme::Cheapest, 60),
    (Theme::Pair, 110),
    (Theme::DoubleDeal, 130),
    (Theme::TakeAll, 100),
    (Theme::Loop, 60),
    (Theme::ChainCount, 270),
    (Theme::BestSafeLine, 130),
    (Theme::EarlySacrifice, 220),
];

fn main() -> Result<(), Box<dyn Error>> {
    let mut finder = Finder::new(1);
    for known in io::read_to_string(io::stdin())?
        .lines()
        .filter_map(position_in)
    {
        finder.avoid(&known);
    }
    let sizes = [3, 4, 4, 5, 5].map(Size::square);
    let mut drills = Vec::new();
    for (theme, count) in WANTED {
        for _ in 0..count {
            let found = finder.find(theme, &sizes, None);
            drills.push(found.ok_or_else(|| format!("too few puzzles of {}", theme.key()))?);
            eprint!("\r{}", drills.len());
        }
    }
    eprintln!();
    drills.sort_by_key(|drill| (drill.theme, drill.rating));
    for drill in drills {
        println!("{drill}");
    }
    Ok(())
}

/// Returns the position that this line of a page sets, if it sets one.
fn position_in(line: &str) -> Option<Position> {
    let quoted = line.strip_prefix("position = ")?;
    quoted.trim_matches('"').parse().ok()
}
