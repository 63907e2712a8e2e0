//! Generates new puzzles, with the text that a `puzzle` block needs.

use engine::puzzles::making::Finder;
use engine::puzzles::{Difficulty, Theme};
use engine::rules::{Line, Size};

use crate::Position;
use crate::view::drill_text;

/// A puzzle that [`PuzzleGenerator`] found.
pub struct GeneratedPuzzle {
    /// The position, in which the player to move can win.
    pub position: Position,
    /// The name of the difficulty, in the current locale.
    pub difficulty: String,
    /// The name of the theme, in the current locale.
    pub theme: String,
    /// The task that the puzzle sets.
    pub prompt: String,
    /// Why the solution works.
    pub explanation: String,
    /// The value of the position.
    pub value: i8,
    /// Every first move that wins.
    pub solutions: Vec<Line>,
}

/// An iterator that yields different puzzles until it can find no more. The same settings always
/// give the same puzzles.
pub struct PuzzleGenerator {
    finder: Finder,
    /// The themes that may still yield a puzzle. The next theme to use comes first.
    themes: Vec<Theme>,
    sizes: Vec<Size>,
    difficulty: Option<Difficulty>,
}

impl PuzzleGenerator {
    /// The size limit, in boxes. On a larger board the search takes too long to find anything.
    pub const MAX_BOXES: u8 = 36;

    /// Creates a generator. Any setting that is `None` varies from puzzle to puzzle.
    pub fn new(
        seed: u64,
        difficulty: Option<Difficulty>,
        theme: Option<Theme>,
        size: Option<Size>,
    ) -> Self {
        let usual_sides: &[u8] = match difficulty {
            Some(Difficulty::Easy) => &[3, 4],
            _ => &[3, 4, 4, 5],
        };
        let usual_sizes = || usual_sides.iter().copied().map(Size::square).collect();
        Self {
            finder: Finder::new(seed),
            themes: theme.map_or_else(|| themes_of(difficulty).to_vec(), |theme| vec![theme]),
            sizes: size.map_or_else(usual_sizes, |size| vec![size]),
            difficulty,
        }
    }
}

/// Returns the themes whose puzzles often have this difficulty, or every theme for `None`.
pub fn themes_of(difficulty: Option<Difficulty>) -> &'static [Theme] {
    use Theme::*;
    match difficulty {
        None => &Theme::ALL,
        Some(Difficulty::Easy) => &[Claiming, SafeLine, Cheapest, Pair, DoubleDeal, TakeAll],
        Some(Difficulty::Medium) => &[Loop, ChainCount, EarlySacrifice, BestSafeLine],
        Some(Difficulty::Hard) => &[ChainCount, EarlySacrifice, BestSafeLine],
    }
}

impl Iterator for PuzzleGenerator {
    type Item = GeneratedPuzzle;

    fn next(&mut self) -> Option<GeneratedPuzzle> {
        let drill = loop {
            let theme = *self.themes.first()?;
            match self.finder.find(theme, &self.sizes, self.difficulty) {
                Some(drill) => break drill,
                None => self.themes.remove(0),
            };
        };
        self.themes.rotate_left(1);
        Some(GeneratedPuzzle {
            difficulty: drill_text::difficulty(Difficulty::of(drill.rating)),
            theme: drill_text::theme(drill.theme),
            prompt: drill_text::prompt(&drill),
            explanation: drill_text::explanation(&drill),
            value: drill.value,
            solutions: drill.winners.iter().collect(),
            position: Position(drill.position),
        })
    }
}
