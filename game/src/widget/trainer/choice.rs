//! What the visitor has chosen to practise, and how that choice is written in the URL.

use engine::puzzles::Theme;
use engine::rules::excerpt;

use crate::catalogue::{list, say};
use crate::view::drill_text;

const FRAGMENT_PREFIX: &str = "theme=";
/// Ends the URL's fragment while a puzzle is unfinished but its attempt is already recorded, so
/// that a reload keeps the puzzle.
pub const UNFINISHED: &str = "&unfinished";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Anything,
    Theme(Theme),
    OwnMistakes,
}

impl Choice {
    pub fn all() -> impl Iterator<Item = Self> {
        let themes = Theme::ALL.map(Self::Theme);
        [Self::Anything, Self::OwnMistakes]
            .into_iter()
            .chain(themes)
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Anything => "any",
            Self::Theme(theme) => theme.key(),
            Self::OwnMistakes => "my-mistakes",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::all().find(|choice| choice.key() == key)
    }

    pub fn label(self) -> String {
        match self {
            Self::Anything => say!(TrainerAnything),
            Self::Theme(theme) => drill_text::theme(theme),
            Self::OwnMistakes => say!(TrainerOwnMistakes),
        }
    }

    pub fn allows(self, theme: Theme) -> bool {
        self == Self::Anything || self == Self::Theme(theme)
    }

    pub fn link(self) -> String {
        format!("{FRAGMENT_PREFIX}{}", self.key())
    }

    /// Parses the choice in `fragment`, or returns `None` if it is not a link to a trainer.
    pub fn in_link(fragment: &str) -> Option<Result<Self, String>> {
        let key = fragment.strip_prefix(FRAGMENT_PREFIX)?;
        let key = key.strip_suffix(UNFINISHED).unwrap_or(key);
        let themes = || list(Self::all().map(Self::key));
        Some(
            Self::from_key(key)
                .ok_or_else(|| say!(TrainerNoSuchTheme, text = excerpt(key), themes = themes())),
        )
    }
}
