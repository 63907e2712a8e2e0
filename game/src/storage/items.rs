//! The kinds of stored item, and the versioned envelope around each.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::session::{Game, GameResult, Setup};

pub(super) const VERSION: u32 = 1;

pub const SETTINGS: &str = "settings";
pub const OWN_GAME: &str = "game";
pub const SHARED_GAME: &str = "game:shared";

/// What an item is, which its name says before any colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Settings,
    Game,
    /// One item a result, so that two tabs never write the same key.
    Result,
    /// One item for each solved puzzle, for the same reason.
    Solved,
    /// A copy of something that could not be read.
    Kept,
    /// The answer about visit counting, which belongs to one browser.
    Consent,
}

impl Kind {
    const ALL: [Self; 6] =
        [Self::Settings, Self::Game, Self::Result, Self::Solved, Self::Kept, Self::Consent];

    fn word(self) -> &'static str {
        match self {
            Self::Settings => SETTINGS,
            Self::Game => OWN_GAME,
            Self::Result => "result",
            Self::Solved => "solved",
            Self::Kept => "kept",
            Self::Consent => "consent",
        }
    }

    pub fn of(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| name.split(':').next() == Some(kind.word()))
    }

    pub fn name(self, id: &str) -> String {
        format!("{}:{id}", self.word())
    }

    /// Whether `text` is an item of this kind that this version understands.
    pub(super) fn can_read(self, text: &str) -> bool {
        match self {
            Self::Settings => Setup::decode(text).is_some(),
            Self::Game => SavedGame::decode(text).is_some(),
            Self::Result => GameResult::decode(text).is_some(),
            Self::Solved => Solved::decode(text).is_some(),
            Self::Kept | Self::Consent => true,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<T> {
    v: u32,
    data: T,
}

pub trait Item: Serialize + DeserializeOwned {
    fn is_consistent(&self) -> bool {
        true
    }

    fn encode(&self) -> String {
        serde_json::to_string(&Envelope { v: VERSION, data: self }).unwrap_or_default()
    }

    fn decode(text: &str) -> Option<Self> {
        let envelope: Envelope<Self> = serde_json::from_str(text).ok()?;
        (envelope.v == VERSION && envelope.data.is_consistent()).then_some(envelope.data)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedGame {
    pub game: Game,
    pub previous: Option<Game>,
    /// The link that opened a shared game, so that a reload carries on instead of starting over.
    pub link: Option<String>,
}

impl Item for SavedGame {
    fn is_consistent(&self) -> bool {
        self.game.is_consistent() && self.previous.as_ref().is_none_or(Game::is_consistent)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Solved {
    /// Milliseconds since 1970.
    pub solved_at: u64,
}

impl Item for Solved {}
impl Item for Setup {}
impl Item for GameResult {}
