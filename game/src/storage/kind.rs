//! The kinds of stored item, and the names that they are stored under.

pub const SETTINGS: &str = "settings";
pub const BACKUP: &str = "backup";
pub const NAMES: &str = "names";
pub const SOUND: &str = "sound";

/// The kind of a stored item, which is given by the part of its name before any colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Settings,
    Sound,
    Names,
    /// One game, including its result.
    Game,
    /// The id of the game that a board shows.
    Slot,
    /// A solved puzzle. Each has its own item, so that two tabs never overwrite each other's.
    Solved,
    /// A tree of variations on an analysis board.
    Study,
    /// An attempt at a puzzle in the trainer, or at a daily puzzle.
    Attempt,
    /// A mistake that a review proved, saved for practice.
    Mistake,
    /// A copy of an item that could not be read.
    UnreadableCopy,
    /// The visitor's answer about visit counting. It belongs to one browser, and is not exported.
    Consent,
    /// The stored size when an export was last made or declined. It is not exported either.
    Backup,
    /// A board's last two games, which storage version 1 kept in one item.
    Version1Save,
    /// A game's result, which storage version 1 kept apart from the game.
    Version1Result,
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
        Self::Version1Save,
        Self::Version1Result,
    ];

    fn prefix(self) -> &'static str {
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
            Self::Version1Save => "game",
            Self::Version1Result => "result",
        }
    }

    pub fn of(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|kind| name.split(':').next() == Some(kind.prefix()))
    }

    /// Returns the name of the item of this kind that has `id`, such as `play:ID`.
    pub fn name(self, id: &str) -> String {
        format!("{}:{id}", self.prefix())
    }
}
