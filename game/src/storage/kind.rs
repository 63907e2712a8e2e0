//! The kinds of stored item, and the names that they are stored under.

pub const SETTINGS: &str = "settings";
pub const BACKUP: &str = "backup";
pub const NAMES: &str = "names";
pub const SOUND: &str = "sound";

/// What an item is, which its name says before any colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Settings,
    Sound,
    Names,
    /// One item a game, with its result.
    Game,
    /// Says which game a board shows.
    Slot,
    /// One item for each solved puzzle, so that two tabs never write the same key.
    Solved,
    /// A tree of variations on an analysis board.
    Study,
    /// How a puzzle went, in the trainer or on its day.
    Attempt,
    /// A mistake that a review proved.
    Mistake,
    /// A copy of something that could not be read.
    UnreadableCopy,
    /// The answer about visit counting, which belongs to one browser.
    Consent,
    /// When an export was last made or declined, which does too.
    Backup,
    /// Version 1 kept a board's last two games together, and each result apart from its game.
    OldSave,
    OldResult,
}

impl Kind {
    const ALL: [Self; 14] = [
        Self::Settings,
        Self::Sound,
        Self::Names,
        Self::Game,
        Self::Slot,
        Self::Solved,
        Self::Study,
        Self::Attempt,
        Self::Mistake,
        Self::UnreadableCopy,
        Self::Consent,
        Self::Backup,
        Self::OldSave,
        Self::OldResult,
    ];

    fn word(self) -> &'static str {
        match self {
            Self::Settings => SETTINGS,
            Self::Sound => SOUND,
            Self::Backup => BACKUP,
            Self::Names => NAMES,
            Self::Game => "play",
            Self::Slot => "slot",
            Self::Solved => "solved",
            Self::Study => "study",
            Self::Attempt => "try",
            Self::Mistake => "mistake",
            Self::UnreadableCopy => "kept",
            Self::Consent => "consent",
            Self::OldSave => "game",
            Self::OldResult => "result",
        }
    }

    pub fn of(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|kind| name.split(':').next() == Some(kind.word()))
    }

    pub fn name(self, id: &str) -> String {
        format!("{}:{id}", self.word())
    }
}
