//! Fresh puzzles, as the keys of `puzzle` blocks.

use engine::puzzles::making::Finder;
use engine::puzzles::{Difficulty, Theme};
use engine::rules::{Line, Size};

use crate::Position;
use crate::view::drill_words;

/// A puzzle that was just found.
pub struct FreshPuzzle {
    /// The player to move can win.
    pub position: Position,
    /// In words.
    pub difficulty: String,
    /// In words.
    pub theme: String,
    /// What it asks.
    pub prompt: String,
    /// Why the solution works.
    pub explanation: String,
    /// The position's.
    pub value: i8,
    /// Every first line that wins.
    pub solutions: Vec<Line>,
}

/// Finds different puzzles for as long as it can. The same settings give the same ones.
pub struct FreshPuzzles {
    finder: Finder,
    /// Those that have not yet run dry, the next one first.
    themes: Vec<Theme>,
    sizes: Vec<Size>,
    difficulty: Option<Difficulty>,
}

impl FreshPuzzles {
    /// On a larger board, the search takes too long to find anything.
    pub const MOST_BOXES: u8 = 36;

    /// What is not given is varied.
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

/// The themes whose puzzles are often of this difficulty.
pub fn themes_of(difficulty: Option<Difficulty>) -> &'static [Theme] {
    use Theme::*;
    match difficulty {
        None => &Theme::ALL,
        Some(Difficulty::Easy) => &[Claiming, SafeLine, Cheapest, Pair, DoubleDeal, TakeAll],
        Some(Difficulty::Medium) => &[Loop, ChainCount, EarlySacrifice, BestSafeLine],
        Some(Difficulty::Hard) => &[ChainCount, EarlySacrifice, BestSafeLine],
    }
}

impl Iterator for FreshPuzzles {
    type Item = FreshPuzzle;

    fn next(&mut self) -> Option<FreshPuzzle> {
        let drill = loop {
            let theme = *self.themes.first()?;
            match self.finder.find(theme, &self.sizes, self.difficulty) {
                Some(drill) => break drill,
                None => self.themes.remove(0),
            };
        };
        self.themes.rotate_left(1);
        Some(FreshPuzzle {
            difficulty: drill_words::difficulty(Difficulty::of(drill.rating)),
            theme: drill_words::theme(drill.theme),
            prompt: drill_words::prompt(&drill),
            explanation: drill_words::explanation(&drill),
            value: drill.value,
            solutions: drill.winners.iter().collect(),
            position: Position(drill.position),
        })
    }
}
