//! Makes the bank of puzzles.

use crate::practice::Theme;
use crate::practice::making::Finder;
use crate::rules::{Position, Size};

/// Most of the work is in the themes that take longest to learn.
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

/// The text of `puzzles.tsv`, with no puzzle like one of `known`. `progress` hears how many there
/// are so far.
///
/// # Errors
///
/// If the search finds too few of a theme.
pub fn bank(known: &[Position], mut progress: impl FnMut(usize)) -> Result<String, String> {
    let sizes = [3, 4, 4, 5, 5].map(Size::square);
    let mut finder = Finder::new(1);
    known.iter().for_each(|position| finder.avoid(position));
    let mut drills = Vec::new();
    for (theme, count) in WANTED {
        for _ in 0..count {
            let found = finder.find(theme, &sizes, None);
            drills.push(found.ok_or_else(|| format!("too few puzzles of {}", theme.key()))?);
            progress(drills.len());
        }
    }
    drills.sort_by_key(|drill| (drill.theme, drill.rating));
    Ok(drills.iter().map(|drill| format!("{drill}\n")).collect())
}
