//! The archive's two filters: by a game's status, and by its opponent.

use engine::opponent::Level;

use crate::catalogue::say;
use crate::session::{Pen, Setup};
use crate::storage::IndexedGame;
use crate::view::text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StatusFilter {
    #[default]
    Any,
    YourTurn,
    Unfinished,
    Won,
    Lost,
}

impl StatusFilter {
    pub const ALL: [Self; 5] = [
        Self::Any,
        Self::YourTurn,
        Self::Unfinished,
        Self::Won,
        Self::Lost,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::Any => "all",
            Self::YourTurn => "your-turn",
            Self::Unfinished => "unfinished",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|status| status.key() == key)
    }

    pub fn name(self) -> String {
        match self {
            Self::Any => say!(ArchiveAll),
            Self::YourTurn => say!(ArchiveYourTurn),
            Self::Unfinished => say!(ArchiveUnfinished),
            Self::Won => say!(ArchiveWon),
            Self::Lost => say!(ArchiveLost),
        }
    }

    /// Returns whether `game` passes the filter. In a game among friends at one screen nobody is
    /// "you", so such a game is never won or lost.
    pub fn matches(self, game: &IndexedGame) -> bool {
        let has_visitor = game.setup.lineup.visitor().is_some();
        let is_visitor_foremost = game
            .leading_pen
            .map(|pen| pen == Pen::Purple)
            .filter(|_| has_visitor);
        match self {
            Self::Any => true,
            Self::YourTurn => {
                !game.is_over && (game.is_unsent || is_visitor_foremost == Some(true))
            }
            Self::Unfinished => !game.is_over,
            Self::Won => game.is_over && is_visitor_foremost == Some(true),
            Self::Lost => game.is_over && is_visitor_foremost == Some(false),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opponent {
    #[default]
    Any,
    Level(Level),
    Friends,
    ByLink,
}

impl Opponent {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Any]
            .into_iter()
            .chain(Level::all().map(Self::Level))
            .chain([Self::Friends, Self::ByLink])
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::Level(level) => level.key(),
            Self::Friends => "friends",
            Self::ByLink => "link",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::all().find(|opponent| opponent.key() == key)
    }

    pub fn name(self) -> String {
        match self {
            Self::Any => say!(ArchiveAnyone),
            Self::Level(level) => text::level_name(level),
            Self::Friends => say!(ArchiveFriends),
            Self::ByLink => say!(ArchiveByLink),
        }
    }

    pub fn matches(self, Setup { lineup, level, .. }: Setup) -> bool {
        match self {
            Self::Any => true,
            Self::Level(wanted) => lineup.computers() > 0 && level == wanted,
            Self::Friends => lineup.visitor().is_none(),
            Self::ByLink => lineup.is_by_link(),
        }
    }
}
